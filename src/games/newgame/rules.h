/* newgame1 and newgame2: stacked pieces on a coloured board. */
#ifndef MALPAN_GAMES_NEWGAME_RULES_H
#define MALPAN_GAMES_NEWGAME_RULES_H

#include "core/game.h"

enum newgame_variant { NEWGAME_BOTTOM_MOVES, NEWGAME_ANY_MOVES };

enum {
    ENDING_HEIGHT = 4,
    NEWGAME_MAX_SIDE = 1000,
    NEWGAME_MAX_PIECES = 10000,
    NEWGAME_CONTEST_MIN_SIDE = 4,
    NEWGAME_CONTEST_MAX_SIDE = 12,
    NEWGAME_CONTEST_MIN_PIECES = 4,
    NEWGAME_CONTEST_MAX_PIECES = 10
};

/* The facts of a move. */
enum {
    NEWGAME_SKIPPED = 1,    /* newgame1: the piece is not at the bottom */
    NEWGAME_MEETS_BLUE = 2, /* it turns round at blue */
    NEWGAME_MEETS_EDGE = 4, /* it turns round at the edge */
    NEWGAME_STUCK = 8,      /* and the way back is shut too */
    NEWGAME_ONTO_RED = 16,
    NEWGAME_ONTO_STACK = 32, /* there are pieces where it lands */
    NEWGAME_ENDS = 64        /* the stack that it makes ends the game */
};

/* Where a piece goes, and which way it then faces. Other pieces have no say in that. */
struct step {
    struct cell to;
    enum direction direction;
    unsigned facts;
};

struct step newgame_step(const malpan_position *position, struct cell from,
                         enum direction direction);

/* The pieces on one cell, from the bottom up. Two stacks of three make the tallest possible. */
struct stack {
    int16_t height;
    int16_t pieces[2 * (ENDING_HEIGHT - 1)];
};

/* A game in progress: the position, and each cell's stack, so that no move has to look for one. */
struct newgame {
    malpan_position *position;
    struct stack *stacks;
};

/* Sets out a copy of `start`. Call newgame_free whatever is returned. */
malpan_status newgame_set_out(struct newgame *game, const malpan_position *start);
void newgame_free(struct newgame *game);

/* Gives the next piece its move, and returns the record of it. The game must not have ended. */
malpan_move newgame_move(struct newgame *game, int64_t turn);

/* The same from a position alone, which is left as it is. See struct malpan_game. */
malpan_status newgame_next_move(const malpan_position *position, malpan_move *move, int *count);

#endif
