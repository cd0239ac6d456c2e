/* Many games of the contest's size, played side by side in one thread. */
#ifndef MALPAN_GAMES_NEWGAME_ABREAST_H
#define MALPAN_GAMES_NEWGAME_ABREAST_H

#include "core/game.h"

/* See solve_many in struct malpan_game. */
void newgame_solve_many(malpan_position *const *positions, int count, const malpan_options *options,
                        malpan_result *results);

#endif
