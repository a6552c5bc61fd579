# Stops sliding the window one position early.
MOD = (1 << 61) - 1
BASE = 911382323
text = input().encode()
motif = input().encode()
m = len(motif)
target = 0
for c in motif:
    target = (target * BASE + c) % MOD
prefix = [0]
for c in text:
    prefix.append((prefix[-1] * BASE + c) % MOD)
power = pow(BASE, m, MOD)
print(sum((prefix[i + m] - prefix[i] * power) % MOD == target for i in range(len(text) - m)))
