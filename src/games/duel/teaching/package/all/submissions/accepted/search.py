#!/usr/bin/env python3
"""Minimax: tries every step, plays the rest of the game after it, and takes the step back."""

from __future__ import annotations

tiles: set[tuple[int, int]] = set()


def choose(lengths: list[int], moves: int) -> int:
    """The length of game that the player who has the move after `moves` moves likes best."""
    # @platforms
    # Whoever makes the last move wins, so the mover wins if an odd number of moves is left.
    wins = [length for length in lengths if (length - moves) % 2 == 1]
    return min(wins) if wins else max(lengths)  # Win soon, or lose late.
    # @landgrab
    is_a = moves % 2 == 0
    return min(lengths) if is_a else max(lengths)  # A hurries, and B stalls.
    # @all


def play(mover: tuple[int, int], opponent: tuple[int, int], moves: int) -> int:
    """The length of the whole game, if `moves` moves have been made and both play perfectly."""
    # @platforms
    if mover not in tiles:
        return moves  # The opponent has left the tile that the two shared.
    # @all
    row, column = mover
    lengths = []
    tiles.remove(mover)
    for to in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
        # @landgrab
        if to == opponent:
            continue
        # @all
        if to in tiles:
            lengths.append(play(opponent, to, moves + 1))
    tiles.add(mover)
    return choose(lengths, moves) if lengths else moves


def main() -> None:
    rows, _ = map(int, input().split())
    for row in range(rows):
        for column, cell in enumerate(input().split()):
            if cell == "1":
                tiles.add((row, column))
    a_row, a_column = map(int, input().split())
    b_row, b_column = map(int, input().split())
    print(play((a_row, a_column), (b_row, b_column), 0))


main()
