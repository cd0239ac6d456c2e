/* The answer to a newgame, and its moves. See struct malpan_game for the contracts. */
#ifndef MALPAN_GAMES_NEWGAME_SOLVE_H
#define MALPAN_GAMES_NEWGAME_SOLVE_H

#include "core/game.h"

/* The result has the cycle of an endless game only if there is no turn limit. */
malpan_status newgame_solve(const malpan_position *position, const malpan_options *options,
                            malpan_result *result);

/* Stops at the first repeat, and gives its cycle, if that comes within the turn limit. */
malpan_status newgame_play(const malpan_position *position, const malpan_options *options,
                           malpan_result *result, move_visitor visit, void *user);

#endif
