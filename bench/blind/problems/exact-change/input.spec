N in 1..100, K in 1..10_000
repeat N
  value in 1..100_000
