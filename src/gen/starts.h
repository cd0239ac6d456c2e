/* The starts of two players on a full board that differ up to symmetry. */
#ifndef MALPAN_GEN_STARTS_H
#define MALPAN_GEN_STARTS_H

#include "core/game.h"

/* Adds each to `out` as an input, by A's cell and then by B's. */
void write_all_starts(const malpan_game *game, int rows, int columns, struct text *out);

#endif
