Q in 1..100_000
repeat Q
  A in 1..10^6, B in A..10^6
