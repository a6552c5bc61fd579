N in 1..100_000
profit[N] in -10^6..10^6
