/* Two counts, each of which no walk of the mover over the free tiles can be longer than. */
#ifndef VERIFY_PATHS_H
#define VERIFY_PATHS_H

#include "board.h"

int count_by_cuts(const struct board *board);

/* It is true whichever tiles are marked, and low if they are the right ones. */
int count_by_shortages(const struct board *board, const bool marked[CELLS]);

#endif
