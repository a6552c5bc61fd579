# validator.rs checks that a cell stays uncovered.
M in 1..100, N in 1..100, K in 1..100
repeat K
  x1 in 0..N-1, y1 in 0..M-1, x2 in x1+1..N, y2 in y1+1..M
