# What a valid input looks like, a line here for a line there. Cases are checked against it, and
# `stress` generates and shrinks inputs by it. Other forms:
#
#   R in 1..50, C in 1..50        two integers on a line
#   map[R][C] of ".#S"            R lines of C symbols
#     exactly 1 of "S"
#   K in 0..10^5
#   repeat K                      K lines
#     row in 1..R, column in 1..C

numbers[3] in 0..100
