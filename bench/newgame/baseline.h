/* The newgames as a careful contestant writes them: constant work a move, and a fast reader. */
#ifndef MALPAN_BENCH_NEWGAME_BASELINE_H
#define MALPAN_BENCH_NEWGAME_BASELINE_H

#include <stdbool.h>
#include <stdio.h>

/* Answers every contest-sized input in `in`, one a line. */
void baseline_batch(FILE *in, FILE *out, bool only_bottom_moves);

#endif
