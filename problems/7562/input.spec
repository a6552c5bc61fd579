T in 1..100
repeat T
  l in 4..300
  sum l*l <= 500_000
  a in 0..l-1, b in 0..l-1
  c in 0..l-1, d in 0..l-1
