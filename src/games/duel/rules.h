/* platforms and landgrab: two players on tiles that vanish behind them. */
#ifndef MALPAN_GAMES_DUEL_RULES_H
#define MALPAN_GAMES_DUEL_RULES_H

#include "core/game.h"

enum duel_variant { DUEL_PLATFORMS, DUEL_LANDGRAB };

enum { DUEL_MAX_SIDE = 16, DUEL_CONTEST_MAX_SIDE = 5, DUEL_MAX_MOVES = 256 };

/* The facts of a move. */
enum {
    DUEL_JOINS = 1, /* it steps onto the opponent's tile */
    DUEL_DROPS = 2  /* it leaves a shared tile, which vanishes under the opponent */
};

static inline char duel_player_name(int player)
{
    return player == PLAYER_A ? 'A' : 'B';
}

/* The step of the player to move onto `to`, legal or not, as a move numbered `turn`. */
malpan_move duel_step(const malpan_position *position, struct cell to, int64_t turn);

/* See struct two_player. */
int duel_legal_moves(const malpan_position *position, int64_t turn, malpan_move moves[MAX_CHOICES]);

/* No game is longer: each move uses up a tile. */
int duel_tile_count(const malpan_position *position);

#endif
