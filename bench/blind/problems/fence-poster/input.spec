repeat 1..100 until "0"
  N in 1..100_000, height[N] in 0..10^9
  sum N <= 200_000
