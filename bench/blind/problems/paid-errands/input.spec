N in 1..200_000
repeat N
  D in 1..200_000, P in 1..100_000
