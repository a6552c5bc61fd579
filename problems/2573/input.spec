# validator.rs checks that the ice is one piece.
N in 3..300, M in 3..300
heights[N][M] in 0 | 1..10
  border is 0
  at least 1 of 1..10
  at most 10_000 of 1..10
