N in 1..100_000, M in 1..10
repeat N
  word[1..10] of "a".."z"
