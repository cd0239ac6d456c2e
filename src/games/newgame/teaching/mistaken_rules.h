/* The newgames, played by a program that may have got the rules wrong. */
#ifndef MALPAN_GAMES_NEWGAME_TEACHING_MISTAKEN_RULES_H
#define MALPAN_GAMES_NEWGAME_TEACHING_MISTAKEN_RULES_H

#include "games/newgame/rules.h"
#include "games/newgame/teaching/parts.h"

/* To bounce is to turn round; a piece is stuck if the way back is shut too. */
enum newgame_quirk {
    /* Counting turns */
    PLAYS_TURN_1001 = 1 << 0,
    STOPS_AFTER_TURN_999 = 1 << 1,
    ANSWERS_ONE_LESS = 1 << 2,
    ANSWERS_ONE_MORE = 1 << 3,
    /* Seeing the end */
    NEEDS_EXACTLY_FOUR = 1 << 4,
    NEEDS_FIVE = 1 << 5,
    LOOKS_AT_TURN_END = 1 << 6,
    LOOKS_EVERYWHERE = 1 << 7,
    LOOKS_WHEN_STUCK = 1 << 8,
    BOUNCE_NEVER_LOOKS = 1 << 9,
    /* Turning round */
    STUCK_KEEPS_DIRECTION = 1 << 10,
    STUCK_ON_RED_REVERSES = 1 << 11,
    BOUNCE_IGNORES_RED = 1 << 12,
    BOUNCE_STAYS = 1 << 13,
    BOUNCE_FORGETS = 1 << 14,
    BOUNCE_ENTERS_BLUE = 1 << 15,
    BOUNCE_TURNS_CARRIED = 1 << 16,
    BOUNCE_ALIGNS_CARRIED = 1 << 17,
    STUCK_SPARES_CARRIED = 1 << 18,
    /* Carrying and landing */
    STEP_ALIGNS_CARRIED = 1 << 19,
    CARRIES_WHOLE_STACK = 1 << 20,
    RED_REVERSES_TOGETHER = 1 << 21,
    RED_REVERSES_APART = 1 << 22,
    RED_IGNORED = 1 << 23,
    WHITE_REVERSES = 1 << 24,
    LANDS_UNDERNEATH = 1 << 25,
    /* Reading the problem */
    PLAYS_OTHER_GAME = 1 << 26,
    SWAPS_UP_AND_DOWN = 1 << 27,
    SWAPS_LEFT_AND_RIGHT = 1 << 28,
    SWAPS_AXES = 1 << 29
};

/* Slips of the hand. An enum has no room for these bits. */
#define RED_OF_CELL_LEFT ((quirk_set)1 << 30)
#define MISSES_LAST_LINES ((quirk_set)1 << 31)
#define LEAVES_TOP_OR_LEFT ((quirk_set)1 << 32)
#define LEAVES_BOTTOM_OR_RIGHT ((quirk_set)1 << 33)
#define LOSES_CARRIED ((quirk_set)1 << 34)
#define LEAVES_BOARD (LEAVES_TOP_OR_LEFT | LEAVES_BOTTOM_OR_RIGHT)

/* In place of a move's facts: there is no telling what the program does. */
enum { DERAILS = 1 << 15 };

/* The board has a rim of GROUND_NONE, and a square is row * ROW_STRIDE + column, from 1. */
enum {
    ROW_STRIDE = NEWGAME_CONTEST_MAX_SIDE + 2,
    SQUARE_COUNT = ROW_STRIDE * ROW_STRIDE,
    MOST_PIECES = NEWGAME_CONTEST_MAX_PIECES
};

struct mistaken_piece {
    uint8_t square, level, direction;
};

/* A game in progress. A copy of it is a game of its own. */
struct mistaken_newgame {
    quirk_set quirks;
    bool only_bottom_moves;
    int side, piece_count;
    struct mistaken_piece pieces[MOST_PIECES];
    uint8_t noted[MOST_PIECES]; /* with LOSES_CARRIED, the square where it looks for each piece */
    uint8_t ground[SQUARE_COUNT];
    uint8_t heights[SQUARE_COUNT];
};

void mistaken_newgame_set_out(struct mistaken_newgame *state, const malpan_position *position,
                              quirk_set quirks);

/* Gives a piece its move, and returns the move's facts. NEWGAME_ENDS is among them if the program
 * takes the game to be over. */
unsigned mistaken_newgame_move(struct mistaken_newgame *state, int piece);

/* Plays until the program stops or is seen to go round in a circle, and returns its answer.
 * *moves is set to the number of moves made, without one that derails. */
int64_t mistaken_newgame_play(struct mistaken_newgame *state, int *moves);

#endif
