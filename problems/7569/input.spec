M in 2..100, N in 2..100, H in 1..100
box[H][N][M] in 0 | -1 | 1  # unripe, empty, ripe
  at least 1 of 0..1
