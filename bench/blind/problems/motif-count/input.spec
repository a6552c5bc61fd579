text[1..500_000] of "a".."z"
motif[1..500_000] of "a".."z"
