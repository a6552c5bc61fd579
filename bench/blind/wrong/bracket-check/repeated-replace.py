# Deletes adjacent pairs pass after pass, which is quadratic on deep nesting.
for _ in range(int(input())):
    s = input()
    while "()" in s or "[]" in s or "{}" in s:
        s = s.replace("()", "").replace("[]", "").replace("{}", "")
    print("NO" if s else "YES")
