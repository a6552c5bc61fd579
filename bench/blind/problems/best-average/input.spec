N in 1..100_000, K in 1..N
reading[N] in -1000..1000 decimals 2
