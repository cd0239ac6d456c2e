n, k = map(int, input().split())
lamps = [tuple(map(int, input().split())) for _ in range(k)]
lit = {house for x, r in lamps for house in range(x - r, x + r + 1)}
print(sum(house not in lit for house in range(1, n + 1)))
