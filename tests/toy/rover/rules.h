/*
 * A toy game, which shows what a new one must supply. It is of neither real family: it plays
 * itself with a numbered piece, as a newgame does, but on a rectangle of vanishing tiles.
 */
#ifndef MALPAN_TESTS_TOY_ROVER_RULES_H
#define MALPAN_TESTS_TOY_ROVER_RULES_H

#include "core/game.h"

enum { ROVER_MAX_SIDE = 9, ROVER_CONTEST_MAX_SIDE = 5 };

/* The true rules have none of these. */
enum rover_quirk { TURNS_ANTICLOCKWISE = 1, NEVER_TURNS_ROUND = 2 };

/* Plays to the end, and fills in the result before the first visit. `visit` may be NULL. */
malpan_status rover_play(const malpan_position *start, unsigned quirks, malpan_result *result,
                         move_visitor visit, void *user);

#endif
