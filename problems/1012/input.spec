T in 1..50
repeat T
  M in 1..50, N in 1..50, K in 1..min(2500, M*N)
  repeat K distinct
    X in 0..M-1, Y in 0..N-1
