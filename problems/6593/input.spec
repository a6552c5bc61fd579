repeat 1..50 until "0 0 0"
  L in 1..30, R in 1..30, C in 1..30
  sum L*R*C <= 300_000
  building[L][R][C] of ".#SE"
    exactly 1 of each "SE"
    blank after each layer
