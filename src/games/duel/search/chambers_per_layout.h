/*
 * A bound on a lone player's path from the doors in its region. A door is a tile whose loss cuts
 * the region in two, and the doors divide it into chambers. A door vanishes behind the player, so
 * a path visits one chain of chambers and none of the side branches:
 *
 *     . . # # . .
 *     P d d d d .        P may go on to the right or downwards, but not both
 *     # d # # # #
 *     . d . # # #
 *
 * One depth-first walk finds the doors: a tile is one when nothing found beyond it touches a tile
 * that was found before it.
 */
#ifndef MALPAN_GAMES_DUEL_SEARCH_CHAMBERS_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_CHAMBERS_PER_LAYOUT_H

#include "games/duel/search/path_bounds_per_layout.h"

enum { NO_SUCH_TILE = -1000 };

struct door_search {
    bits open[MAX_CHOICES]; /* for each direction, the cells that have a neighbour there */
    int found;
    uint16_t number[SIDE * SIDE]; /* in the order of finding, from 1; 0 if not found yet */
};

/* As much of one chamber as has been found from some tile on. Arrays go by colour, with that
 * tile's own colour first. */
struct chamber {
    int earliest;  /* the lowest number among the tiles that it touches */
    int tiles[2];  /* how many it has */
    int beyond[2]; /* the most steps that could follow after leaving it from one of those */
};

/* The most steps from a door into `chamber` and on. The colour of the tile where the path leaves
 * the chamber settles whether it has used as many of the second colour, or one fewer. */
static inline int steps_through(const struct chamber *chamber)
{
    int first = chamber->tiles[0];
    int second = chamber->tiles[1];
    return larger(2 * smaller(first - 1, second) + 1 + chamber->beyond[0],
                  2 * smaller(first, second) + chamber->beyond[1]);
}

static struct chamber find_doors(struct door_search *search, int cell)
{
    static const int offsets[] = {-SIDE, SIDE, -1, 1};
    int number = search->number[cell] = (uint16_t)++search->found;
    struct chamber here = {number, {1, 0}, {0, NO_SUCH_TILE}};
    int onward = 0;
#pragma GCC unroll 4
    for (int way = 0; way < MAX_CHOICES; way++) {
        if (!holds(&search->open[way], cell)) {
            continue;
        }
        int next = cell + offsets[way];
        if (search->number[next]) {
            here.earliest = smaller(here.earliest, search->number[next]);
            continue;
        }
        struct chamber part = find_doors(search, next);
        if (part.earliest >= number) {
            onward = larger(onward, steps_through(&part));
            continue;
        }
        here.earliest = smaller(here.earliest, part.earliest);
        for (int colour = 0; colour < 2; colour++) {
            here.tiles[colour] += part.tiles[!colour];
            here.beyond[colour] = larger(here.beyond[colour], part.beyond[!colour]);
        }
    }
    here.beyond[0] = larger(here.beyond[0], onward);
    return here;
}

/* The player's own cell is the first door. Kept out of line, so that its numbering takes no room on
 * the stack of a deep search. */
__attribute__((noinline, unused)) static int chamber_bound(bits tiles, int cell)
{
    bits all = tiles | only(cell);
    struct door_search search = {.open = {down(all), up(all), right(all), left(all)}};
    return find_doors(&search, cell).beyond[0];
}

#endif
