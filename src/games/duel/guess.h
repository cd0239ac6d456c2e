/* The move that the opponent makes when it may not finish thinking. */
#ifndef MALPAN_GAMES_DUEL_GUESS_H
#define MALPAN_GAMES_DUEL_GUESS_H

#include "core/game.h"

/* See struct two_player. */
malpan_move duel_guess(malpan_position *position, int64_t turn);

#endif
