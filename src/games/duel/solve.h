/* Exact play of platforms and landgrab. They work in mid-game, with either player to move,
 * and a time limit covers the whole call. See struct malpan_game for the rest of each contract. */
#ifndef MALPAN_GAMES_DUEL_SOLVE_H
#define MALPAN_GAMES_DUEL_SOLVE_H

#include "core/game.h"
#include "games/duel/search/score.h"

struct search;

/* Narrows `range` to one score, unless the search stops or pauses. `shown` may be NULL. */
struct range duel_narrow(struct search *search, const malpan_position *position, struct range range,
                         malpan_result *shown);

malpan_status duel_solve(const malpan_position *position, const malpan_options *options,
                         malpan_result *result);

/* For cross-checks: the same answer, found without some parts of the search. See search.h. */
malpan_status duel_solve_without(const malpan_position *position, const malpan_options *options,
                                 unsigned without, malpan_result *result);

/* Of equally good moves it plays the first that duel_legal_moves lists. */
malpan_status duel_play(const malpan_position *position, const malpan_options *options,
                        malpan_result *result, move_visitor visit, void *user);

/* This one only from a start of platforms. */
malpan_status duel_prove(const malpan_position *position, const malpan_options *options,
                         malpan_result *result, struct text *out);

malpan_status duel_analyze(const malpan_position *position, const malpan_options *options,
                           struct analysis *analysis);

#endif
