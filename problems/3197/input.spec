R in 1..1500, C in 1..1500
lake[R][C] of ".XL"
  exactly 2 of "L"
