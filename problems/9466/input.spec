T in 1..100
repeat T
  n in 2..100_000
  sum n <= 1_000_000
  picks[n] in 1..n
