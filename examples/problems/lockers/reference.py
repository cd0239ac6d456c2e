import heapq

q = int(input())
free = list(range(1, q + 1))
locker_of = {}
for _ in range(q):
    action, member = input().split()
    if action == "in":
        locker_of[member] = heapq.heappop(free)
        print(locker_of[member])
    else:
        heapq.heappush(free, locker_of.pop(member))
