T in 1..20
repeat T
  N in 1..100_000, M in 0..(150_000 if N > 1 else 0)
  sum N <= 100_000
  sum M <= 150_000
  duration[N] in 1..100_000
  repeat M dag
    A in 1..N, B in 1..N
