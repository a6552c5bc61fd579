N in 1..1000, M in 1..1000, P in 1..min(9, N*M)
S[P] in 1..10^9
board[N][M] of ".#" | 1..P
  at least 1 of each 1..P
