N in 1..100_000
repeat N
  S in 0..10^9, E in S..10^9
