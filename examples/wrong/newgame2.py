# A solution with one mistake in it. Can you see it before malpan shows you?
RED, BLUE = 1, 2
STEP = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}

n, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
pieces = [list(map(int, input().split())) for _ in range(k)]
stacks = {(r, c): [i] for i, (r, c, _) in enumerate(pieces)}


def colour(r, c):
    return board[r - 1][c - 1] if 1 <= r <= n and 1 <= c <= n else BLUE


def move(i):
    r, c, d = pieces[i]
    level = stacks[r, c].index(i)
    if colour(r + STEP[d][0], c + STEP[d][1]) == BLUE:
        d = OPPOSITE[d]
    to = (r + STEP[d][0], c + STEP[d][1])
    if colour(*to) == BLUE:
        return 0
    stacks[r, c], moving = stacks[r, c][:level], stacks[r, c][level:]
    if colour(*to) == RED:
        moving.reverse()
    for piece in moving:
        pieces[piece][:2] = to
    stacks[to] = stacks.get(to, []) + moving
    return len(stacks[to])


def play():
    for turn in range(1, 1001):
        if any(move(i) >= 4 for i in range(k)):
            return turn
    return -1


print(play())
