/* Upper bounds on the number of steps that a lone player on `cell` can take over `tiles`. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_PATH_BOUNDS_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_PATH_BOUNDS_PER_LAYOUT_H

#include "games/duel/search/board_per_layout.h"

/* The cells with at least two, and at least three, neighbours in a set. */
static inline bits beside_two(bits set)
{
    return (left(set) & right(set)) | (up(set) & down(set)) |
           ((left(set) | right(set)) & (up(set) | down(set)));
}

static inline bits beside_three(bits set)
{
    return (left(set) & right(set) & (up(set) | down(set))) |
           (up(set) & down(set) & (left(set) | right(set)));
}

/* The longest run that takes an `opposite` tile, an `own` one, an `opposite` one and so on. */
static inline int alternation(int opposite, int own)
{
    return smaller(2 * opposite, 2 * own + 1);
}

/* Every step changes colour on a checkerboard, so a path ends when either colour runs out. */
static inline int colour_bound(bits tiles, int cell)
{
    bits own = tiles & colour_of(cell);
    return alternation(count(tiles ^ own), count(own));
}

/* A tile with one neighbour can only be the last of a path. */
static inline bits dead_ends(bits tiles, int cell)
{
    return tiles & ~beside_two(tiles | only(cell));
}

/* So one of them counts at most. */
static inline int dead_end_bound(bits tiles, int cell)
{
    bits ends = dead_ends(tiles, cell);
    bits own = colour_of(cell);
    int opposites = count(tiles & ~ends & ~own);
    int owns = count(tiles & ~ends & own);
    return alternation(opposites + any(ends & ~own), owns + any(ends & own));
}

#endif
