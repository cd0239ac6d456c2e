/* Small changes to an input of any game. */
#ifndef MALPAN_TEACHING_EDIT_H
#define MALPAN_TEACHING_EDIT_H

#include "base/random.h"
#include "core/game.h"

/* Could it be an input? Every piece must have ground under it, and a cell to itself unless the
 * game lets them share. */
bool is_legal_start(const malpan_position *position);

/* Changes a cell, a piece's place or a piece's direction, and keeps the input legal. With
 * `keep_density` two cells exchange their ground instead of one changing. */
void edit_at_random(malpan_position *position, bool keep_density, struct random *random);

/* The position after each piece has had `rounds` moves, or NULL if the game stops sooner or memory
 * runs out. It need not be a legal start. */
malpan_position *edit_skip_ahead(const malpan_position *position, int64_t rounds);

/* The cells that are not of the family's plain ground. */
int count_features(const malpan_position *position);

#endif
