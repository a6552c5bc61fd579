N in 1..100_000, Q in 1..200_000
repeat Q
  either
    kind in 1..2, A in 1..N, B in 1..N
    "3", student in 1..N
