R in 1..1000, C in 1..1000
maze[R][C] of ".#FJ"
  exactly 1 of "J"
