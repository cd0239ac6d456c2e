n, k = map(int, input().split())
lamps = [tuple(map(int, input().split())) for _ in range(k)]
count = 0
for house in range(1, n + 1):
    if not any(x - r <= house < x + r for x, r in lamps):
        count += 1
print(count)
