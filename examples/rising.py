# The longest stretch of days on which a price never falls.
n = int(input())
prices = list(map(int, input().split()))
best = stretch = 1
for day in range(1, n):
    if prices[day] > prices[day - 1]:
        stretch += 1
    else:
        stretch = 1
    best = max(best, stretch)
print(best)
