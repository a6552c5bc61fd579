# validator.rs checks that a path exists.
N in 2..100, M in 2..100
maze[N][M] of "10"
  first is "1"
  last is "1"
