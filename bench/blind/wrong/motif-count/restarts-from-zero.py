# On a mismatch, drops the whole partial match rather than falling back to a border.
text = input()
motif = input()
fail = [0] * len(motif)
k = 0
for i in range(1, len(motif)):
    while k and motif[i] != motif[k]:
        k = fail[k - 1]
    if motif[i] == motif[k]:
        k += 1
    fail[i] = k
matched = count = 0
for c in text:
    if c != motif[matched]:
        matched = 0
    if c == motif[matched]:
        matched += 1
    if matched == len(motif):
        count += 1
        matched = fail[-1]
print(count)
