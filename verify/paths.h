/* Two counts, each of which no walk of the mover over the free tiles can be longer than. */
#ifndef VERIFY_PATHS_H
#define VERIFY_PATHS_H

#include "board.h"

int count_by_cuts(const struct board *board);

/* For a walk of an odd number of steps, and for one of an even number. */
struct limits {
    int odd, even;
};

/* They are true whichever tiles are marked, and low if those are the right ones. */
struct limits count_by_shortages(const struct board *board, const bool marked[CELLS]);

/* Takes away the dead ends at which a walk of an odd length, or of an even one, would end. Returns
 * how many. A walk that steps on a dead end can go no further. */
int drop_dead_ends(struct board *board, bool odd);

#endif
