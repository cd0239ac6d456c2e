/* A good path for a lone player, found without a search. Its length is a lower bound. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_WALK_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_WALK_PER_LAYOUT_H

#include "games/duel/search/path_bounds_per_layout.h"

struct walk {
    bits across, along; /* the cells that it links to the one on their right, and to that below */
    bits unused;
    int length;
};

/* Links two neighbouring cells, or takes their link away. */
static inline void toggle_link(struct walk *walk, bits pair)
{
    walk->across ^= pair & left(pair);
    walk->along ^= pair & up(pair);
}

/* Taking the tile with the fewest ways on keeps to the walls, and often fills a whole room. */
static inline struct walk greedy_walk(bits tiles, int cell)
{
    struct walk walk = {NO_CELLS, NO_CELLS, NO_CELLS, 0};
    for (bits at = only(cell), steps; any(steps = around(at) & tiles); walk.length++) {
        bits open = steps & around(tiles);
        steps = any(open) ? open : steps;
        bits tight = steps & ~beside_two(tiles);
        bits narrow = steps & ~beside_three(tiles);
        bits to = only(first_cell(any(tight) ? tight : any(narrow) ? narrow : steps));
        toggle_link(&walk, at | to);
        tiles ^= to;
        at = to;
    }
    walk.unused = tiles;
    return walk;
}

/* Where two unused tiles lie alongside a link, the path can go round by them:
 *
 *     . .        o-o
 *                | |
 *    -o-o-      -o o-
 */
static inline bool add_detour(struct walk *walk)
{
    bits lying = walk->unused & left(walk->unused);
    bits standing = walk->unused & up(walk->unused);
    /* Each is a square of four cells, by its top left one. */
    bits squares = (walk->across & up(lying)) | (lying & up(walk->across)) |
                   (walk->along & left(standing)) | (standing & left(walk->along));
    if (!any(squares)) {
        return false;
    }
    bits corner = only(first_cell(squares));
    walk->across ^= corner | down(corner);
    walk->along ^= corner | right(corner);
    walk->unused &= ~(corner | right(corner) | down(corner | right(corner)));
    walk->length += 2;
    return true;
}

static inline struct walk good_walk(bits tiles, int cell)
{
    struct walk walk = greedy_walk(tiles, cell);
    while (add_detour(&walk)) {
    }
    return walk;
}

/* Takes the first link off a walk that begins at `cell`, and returns where it now begins. */
static inline int walk_on(struct walk *walk, int cell)
{
    bits at = only(cell);
    bits to = right(at & walk->across) | (left(at) & walk->across) | down(at & walk->along) |
              (up(at) & walk->along);
    toggle_link(walk, at | to);
    return first_cell(to);
}

#endif
