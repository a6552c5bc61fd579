N in 5..25
map[N][N] of "01"
