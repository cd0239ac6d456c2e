#!/usr/bin/env python3
"""Plays the game move by move. Each cell has a list of its pieces, the bottom one first."""

from __future__ import annotations

WHITE, RED, BLUE = 0, 1, 2
LAST_TURN = 1000
ENDING_HEIGHT = 4
STEPS = {1: (0, 1), 2: (0, -1), 3: (-1, 0), 4: (1, 0)}
OPPOSITE = {1: 2, 2: 1, 3: 4, 4: 3}

colours: dict[tuple[int, int], int] = {}
stacks: dict[tuple[int, int], list[int]] = {}
cells: list[tuple[int, int]] = []  # of each piece
directions: list[int] = []


def cell_ahead(piece: int) -> tuple[int, int]:
    row, column = cells[piece]
    row_step, column_step = STEPS[directions[piece]]
    return row + row_step, column + column_step


def colour_ahead(piece: int) -> int:
    """Whatever is off the board acts as blue."""
    return colours.get(cell_ahead(piece), BLUE)


def move(piece: int) -> None:
    stack = stacks[cells[piece]]
    level = stack.index(piece)
    # @newgame1
    if level > 0:
        return  # Only the bottom piece of a stack moves.
    # @all
    if colour_ahead(piece) == BLUE:
        directions[piece] = OPPOSITE[directions[piece]]
    if colour_ahead(piece) == BLUE:
        return  # Both ways are shut. The piece keeps its new direction.
    moving = stack[level:]
    del stack[level:]
    if colour_ahead(piece) == RED:
        moving.reverse()
    target = cell_ahead(piece)
    stacks[target].extend(moving)
    for each in moving:
        cells[each] = target


def play() -> int:
    for turn in range(1, LAST_TURN + 1):
        for piece in range(len(cells)):
            move(piece)
            # Look after every move: a later piece of this turn could break the stack up.
            if len(stacks[cells[piece]]) >= ENDING_HEIGHT:
                return turn
    return -1


def main() -> None:
    size, piece_count = map(int, input().split())
    for row in range(1, size + 1):
        for column, colour in enumerate(input().split(), start=1):
            colours[row, column] = int(colour)
            stacks[row, column] = []
    for piece in range(piece_count):
        row, column, direction = map(int, input().split())
        cells.append((row, column))
        directions.append(direction)
        stacks[row, column].append(piece)
    print(play())


main()
