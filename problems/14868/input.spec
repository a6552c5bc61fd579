N in 2..2000, K in 1..min(100_000, N*N)
repeat K distinct
  x in 1..N, y in 1..N
