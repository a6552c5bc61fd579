N in 1..100_000, S in 1..10^9
fruits[N] in 1..10_000
