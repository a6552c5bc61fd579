N in 2..100, M in 1..20_000
repeat M
  x in 1..N, y in 1..N, a in 1..N, b in 1..N
