# A learner's attempt at newgame2. It has one mistake, which malpan finds:
#     malpan check newgame2 examples/learner.py
WHITE, RED, BLUE = 0, 1, 2
STEP = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}

n, k = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
pieces = [list(map(int, input().split())) for _ in range(k)]
stacks = {(r, c): [i] for i, (r, c, _) in enumerate(pieces)}


def colour(r: int, c: int) -> int:
    return board[r - 1][c - 1] if 1 <= r <= n and 1 <= c <= n else BLUE


def move(i: int) -> int:
    r, c, d = pieces[i]
    if colour(r + STEP[d][0], c + STEP[d][1]) == BLUE:
        d = pieces[i][2] = OPPOSITE[d]
    to = (r + STEP[d][0], c + STEP[d][1])
    if colour(*to) == BLUE:
        return 0
    level = stacks[r, c].index(i)
    stacks[r, c], moving = stacks[r, c][:level], stacks[r, c][level:]
    for piece in moving:
        pieces[piece][:2] = to
    stacks[to] = stacks.get(to, []) + moving
    if colour(*to) == RED:
        stacks[to].reverse()
    return len(stacks[to])


def play() -> int:
    for turn in range(1, 1001):
        if any(move(i) >= 4 for i in range(k)):
            return turn
    return -1


print(play())
