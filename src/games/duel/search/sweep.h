/* The longest path in a region that is too stubborn to search: sweep.c tells how. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_SWEEP_H
#define MALPAN_GAMES_DUEL_SEARCH_SWEEP_H

#include "games/duel/search/worker.h"

/* Tiles by number. The player is on tile 0, and can reach all the others. */
struct region {
    int count;
    struct neighbours {
        int count;
        uint8_t tiles[MAX_CHOICES];
    } beside[DUEL_MAX_MOVES];
};

/* Bounds the longest path closely enough to tell whether it has `need` steps, which is at least 1.
 * It tells nothing if the region is too wide, if memory runs out, or if the round ends. */
struct range sweep_paths(struct worker *worker, const struct region *region, int need);

#endif
