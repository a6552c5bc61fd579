T in 1..100
repeat T
  w in 1..1000, h in 1..1000
  sum w*h <= 1_100_000
  map[h][w] of ".#*@"
    exactly 1 of "@"
