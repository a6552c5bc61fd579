N in 2..100_000, M in 1..150_000
repeat M no loops
  U in 1..N, V in 1..N, C in 1..10^6
