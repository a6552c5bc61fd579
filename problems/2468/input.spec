N in 2..100
heights[N][N] in 1..100
