/* platforms and landgrab, played by a program that may have got the rules wrong. */
#ifndef MALPAN_GAMES_DUEL_TEACHING_MISTAKEN_RULES_H
#define MALPAN_GAMES_DUEL_TEACHING_MISTAKEN_RULES_H

#include "games/duel/rules.h"
#include "games/duel/teaching/parts.h"

enum duel_quirk {
    /* Sharing a tile */
    SHARED_START_GIVES_ONE = 1 << 0,
    SHARING_FORBIDDEN = 1 << 1,
    SHARING_ALLOWED = 1 << 2,
    NEVER_FALLS = 1 << 3,
    FALLS_ONLY_IF_LEFT = 1 << 4, /* and not just for having no tile underfoot */
    SHARING_WINS_AT_ONCE = 1 << 5,
    SHARING_LOSES_AT_ONCE = 1 << 6,
    SHARING_WINS_IN_ONE = 1 << 7,
    TESTS_STUCK_FIRST = 1 << 8,
    /* What the players want */
    PLAY_TO_WIN = 1 << 9,
    WINNER_PROLONGS = 1 << 10,
    LOSER_HURRIES = 1 << 11,
    TAKES_FIRST_WIN = 1 << 12,
    A_HURRIES = 1 << 13,
    B_HURRIES = 1 << 14,
    BOTH_HURRY = 1 << 15,
    BOTH_PROLONG = 1 << 16,
    BOTH_HELP_A = 1 << 17,
    NO_WIN_GIVES_ZERO = 1 << 18,
    EXPECTS_HELP = 1 << 19,
    KEEPS_LAST_LOSS = 1 << 20,
    A_WINS_SOONEST = 1 << 21, /* these two go with BOTH_HELP_A */
    A_LOSES_SOONEST = 1 << 22,
    /* Reading and counting */
    SWAPS_ROW_AND_COLUMN = 1 << 23,
    COUNTS_ONE_MORE = 1 << 24,
    COUNTS_ROUNDS_BEGUN = 1 << 25,
    COUNTS_WHOLE_ROUNDS = 1 << 26,
    COUNTS_TWICE = 1 << 27,
    /* Searching */
    NEVER_RESTORES = 1 << 28,
    DROPS_RESULT = 1 << 29
};

/* The board has a rim without tiles, and a square is row * ROW_STRIDE + column, from 1. */
enum { ROW_STRIDE = 8 };

struct mistaken_duel {
    uint64_t tiles; /* a bit for each square */
    int own, other; /* the squares of the player to move and of the opponent */
    int mover;
};

/* How a program plays: its quirks, with those that the game's own rules amount to. */
struct strategy {
    quirk_set quirks;
    int strides[MAX_CHOICES]; /* the steps, in the order in which it tries them */
};

/* What a program expects of a position. */
struct prediction {
    int length;
    int winner;
    int to; /* the square of the move that it chooses, or 0 if the game is over */
};

struct strategy strategy_of(const malpan_game *game, quirk_set quirks);

/* False if the program puts a player off the board. */
bool mistaken_duel_set_out(struct mistaken_duel *state, const malpan_position *position,
                           quirk_set quirks);

int mistaken_duel_square(struct cell cell);
struct mistaken_duel mistaken_duel_after(struct mistaken_duel state, int to);

/* The same as the program has it, which is without any tiles that it lost in trying other moves. */
struct mistaken_duel mistaken_duel_follow(const struct strategy *strategy,
                                          struct mistaken_duel state, int to);

/* Of equally good moves it chooses the one to `preferred`, which may be 0. */
struct prediction mistaken_duel_predict(const struct strategy *strategy, struct mistaken_duel state,
                                        int preferred);

#endif
