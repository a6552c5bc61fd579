N in 1..50_000
repeat N distinct(name)
  name[1..10] of "a".."z", P in 0..1000, Q in 0..10^6
