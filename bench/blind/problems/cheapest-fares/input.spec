N in 1..50_000, M in 0..(150_000 if N > 1 else 0), S in 1..N
repeat M directed no loops
  U in 1..N, V in 1..N, W in 0..10^6
