import random

q = random.randint(1, 1000)
print(q)
inside = []
for _ in range(q):
    member = random.randint(1, 9999)
    if inside and random.random() < 0.4:
        member = random.choice(inside)
    if member in inside:
        inside.remove(member)
        print("out", member)
    else:
        inside.append(member)
        print("in", member)
