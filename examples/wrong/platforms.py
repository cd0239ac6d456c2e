# A solution with one mistake in it. Can you see it before malpan shows you?
def solution(board, aloc, bloc):
    tiles = {(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell}

    def play(me, other, tiles):
        """How many more moves are made, when it is my turn."""
        if me not in tiles:
            return 0
        r, c = me
        steps = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
        lengths = [1 + play(other, to, tiles - {me}) for to in steps if to in tiles and to != other]
        wins = [length for length in lengths if length % 2 == 1]
        return min(wins) if wins else max(lengths, default=0)

    return play(tuple(aloc), tuple(bloc), tiles)
