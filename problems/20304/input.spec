N in 0..1_000_000
M in 1..100_000
tried[M] in 0..N
