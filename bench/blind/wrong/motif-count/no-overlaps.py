# Uses str.count, which skips overlapping occurrences.
text = input()
motif = input()
print(text.count(motif))
