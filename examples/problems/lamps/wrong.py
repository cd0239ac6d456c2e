n, k = map(int, input().split())
lit = [False] * (n + 1)
for _ in range(k):
    x, r = map(int, input().split())
    first = max(1, x - r)
    end = min(n, x + r + 1)
    for house in range(first, end):
        lit[house] = True
print(lit[1:].count(False))
