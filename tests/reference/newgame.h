/* The newgames, played the plainest way, from the text of an input. It shares no code with the
 * engine, not even the reader. */
#ifndef MALPAN_TESTS_REFERENCE_NEWGAME_H
#define MALPAN_TESTS_REFERENCE_NEWGAME_H

#include <stdbool.h>

enum { PLAIN_MAX_SIDE = 24, PLAIN_MAX_PIECES = 40 };

/* Rows, columns and pieces count from 1. */
struct plain_piece {
    int row, column, direction, level;
};

struct plain_newgame {
    bool only_bottom_moves;
    int side, count;
    int colours[PLAIN_MAX_SIDE + 2][PLAIN_MAX_SIDE + 2];
    struct plain_piece pieces[PLAIN_MAX_PIECES + 1];
};

struct plain_newgame plain_newgame_read(const char *input, bool only_bottom_moves);

/* Returns whether the move has ended the game. */
bool plain_newgame_move(struct plain_newgame *game, int piece);

int plain_newgame_answer(struct plain_newgame game, int max_turns);

/* Keeps every position of a game that does not end. False if none returns within `max_turns`. */
bool plain_newgame_cycle(struct plain_newgame game, int max_turns, int *start, int *length);

#endif
