Q in 1..150_000
repeat Q
  either
    command in "add" | "remove" | "ceil", X in -10^9..10^9
    query in "pop" | "size"
