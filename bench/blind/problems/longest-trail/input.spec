N in 1..100_000
repeat N-1 tree
  U in 1..N, V in 1..N, W in 1..10^6
