# validator.rs checks that there are at least two islands.
N in 2..100
map[N][N] in 0..1
  at least 2 of 1
