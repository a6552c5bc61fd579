K in 0..30
W in 1..200, H in 1..200
board[H][W] in 0..1
  first is 0
  last is 0
