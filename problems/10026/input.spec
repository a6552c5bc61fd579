N in 1..100
picture[N][N] of "RGB"
