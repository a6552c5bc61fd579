M in 2..1000, N in 2..1000
box[N][M] in 0 | -1 | 1  # unripe, empty, ripe
  at least 1 of 0..1
