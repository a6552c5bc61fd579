T in 1..100
repeat T
  h in 2..100, w in 2..100
  sum h*w <= 200_000
  map[h][w] of ".*$" | "A".."Z" | "a".."z"
  keys[1..26] of "a".."z"
    or "0"
