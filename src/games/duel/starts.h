/* Solving a position for every start of B. */
#ifndef MALPAN_GAMES_DUEL_STARTS_H
#define MALPAN_GAMES_DUEL_STARTS_H

#include "core/game.h"

/* See struct two_player. */
malpan_status duel_solve_starts(const malpan_position *position, const malpan_options *options,
                                struct start_outcome *map);

#endif
