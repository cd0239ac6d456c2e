/* platforms and landgrab in words. */
#ifndef MALPAN_GAMES_DUEL_NARRATOR_H
#define MALPAN_GAMES_DUEL_NARRATOR_H

#include "core/game.h"

extern const struct narrator duel_narrator;

/* Of a step, to be translated. */
const char *duel_direction_name(struct cell from, struct cell to);

/* See struct two_player. */
void duel_describe_no_move(const malpan_position *position, translator words, struct text *out);

#endif
