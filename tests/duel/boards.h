/* Positions for the tests of the search, and ways to compare what is said of them. */
#ifndef MALPAN_TESTS_DUEL_BOARDS_H
#define MALPAN_TESTS_DUEL_BOARDS_H

#include "base/random.h"
#include "games/duel/search/search.h"
#include "games/duel/solve.h"
#include "reference/duel.h"
#include "support/unit.h"

enum {
    EVERY_PRUNING = WITHOUT_SEALING | WITHOUT_SEPARATION | WITHOUT_SHAPE_BOUNDS | WITHOUT_SYMMETRY
};

/* With A and B in opposite corners. */
malpan_position *full_board(const malpan_game *game, int rows, int columns);

/* With random holes and random starts. */
malpan_position *holed_board(const malpan_game *game, int side, int percent, struct random *random);

/* A connected patch of `tiles` tiles somewhere on a board of `side` by `side`, with the players on
 * two of them. A patch keeps a large board within the reference's reach, and its game interesting.
 */
malpan_position *patch_board(const malpan_game *game, int side, int tiles, struct random *random);

int reference_length(const malpan_position *position);

/* Fails with a picture of the position unless `holds`. */
void expect(bool holds, const char *what, const malpan_position *position);

int solve_without(const malpan_position *position, unsigned without);

struct line {
    int length;
    struct cell to[DUEL_MAX_MOVES];
};

/* The replay, which must be legal, finish the game and be as long as its answer. */
struct line must_play(const malpan_position *position, const malpan_options *options);
bool same_line(const struct line *one, const struct line *other);

#endif
