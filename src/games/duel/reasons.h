/* Why a player chooses a move, in words. See struct two_player. */
#ifndef MALPAN_GAMES_DUEL_REASONS_H
#define MALPAN_GAMES_DUEL_REASONS_H

#include "core/game.h"

const struct aim *duel_aim_of(const malpan_position *position, const malpan_result *result);
void duel_describe_choice(const malpan_position *position, const struct analysis *analysis,
                          int chosen, translator words, struct text *out);
void duel_describe_best_move(const malpan_position *after, const malpan_move *move,
                             const malpan_result *whole, translator words, struct text *out);

#endif
