N in 1..1000, M in 1..1000, K in 1..10
map[N][M] of "01"
  first is "0"
  last is "0"
