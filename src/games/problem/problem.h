/* A game as a problem for the checker, with its extras. */
#ifndef MALPAN_GAMES_PROBLEM_PROBLEM_H
#define MALPAN_GAMES_PROBLEM_PROBLEM_H

#include "problem/extras.h"

/* It has no cases yet. Without its source, it will have only those that it is given. */
struct problem problem_of_game(const malpan_game *game, int64_t seed);

#endif
