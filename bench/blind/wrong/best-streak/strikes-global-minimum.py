# Only tries striking out the worst day of the whole list.
def kadane(values: list[int]) -> int:
    best = current = values[0]
    for v in values[1:]:
        current = max(v, current + v)
        best = max(best, current)
    return best


n = int(input())
days = list(map(int, input().split()))
answer = kadane(days)
if n > 1:
    days.remove(min(days))
    answer = max(answer, kadane(days))
print(answer)
