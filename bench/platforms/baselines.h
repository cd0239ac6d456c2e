/* The two searches that the engine is measured against. Each takes a starting position of
 * platforms, and returns the length of the game. */
#ifndef MALPAN_BENCH_PLATFORMS_BASELINES_H
#define MALPAN_BENCH_PLATFORMS_BASELINES_H

#include "core/position.h"

int plain_alpha_beta(const malpan_position *position);

/* For boards of up to 128 cells. Returns -1 if it cannot have its tables. */
int simple_search(const malpan_position *position);

#endif
