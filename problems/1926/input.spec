n in 1..500, m in 1..500
paper[n][m] in 0..1
