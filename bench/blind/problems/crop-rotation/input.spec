N in 1..500, M in 2..500
profit[N][M] in -10^7..10^7
