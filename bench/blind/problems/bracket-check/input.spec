T in 1..1000
repeat T
  s[1..100_000] of "()[]{}"
  sum len(s) <= 500_000
