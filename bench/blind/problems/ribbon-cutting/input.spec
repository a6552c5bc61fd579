N in 1..10_000, K in 1..10^6
repeat N
  length in 1..2*10^9
