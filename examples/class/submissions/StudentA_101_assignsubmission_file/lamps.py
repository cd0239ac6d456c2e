n, k = map(int, input().split())
dark = set(range(1, n + 1))
for _ in range(k):
    x, r = map(int, input().split())
    dark -= set(range(x - r, x + r + 1))
print(len(dark))
