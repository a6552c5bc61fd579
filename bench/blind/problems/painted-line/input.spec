N in 1..100_000
repeat N
  L in -10^9..10^9-1, R in L+1..10^9
