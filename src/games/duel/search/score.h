/*
 * One number holds both the winner and the length of a game, as the player to move sees it:
 *
 *     lose now  <  lose in 2  < ... <  0  < ... <  win in 3  <  win in 1
 *       -WIN        2 - WIN                         WIN - 3      WIN - 1
 *
 * So the winner hurries and the loser delays, and each simply wants a high score. landgrab fits
 * the same scale as a game that A always "wins": A hurries and B delays, whoever gets stuck.
 */
#ifndef MALPAN_GAMES_DUEL_SEARCH_SCORE_H
#define MALPAN_GAMES_DUEL_SEARCH_SCORE_H

#include <stdbool.h>

enum { WIN = 1000 };

/* The true score lies from `low` to `high`, both included. */
struct range {
    int low, high;
};

#define ANY_SCORE ((struct range){-WIN, WIN})

static inline int win_in(int moves)
{
    return WIN - moves;
}

static inline int lose_in(int moves)
{
    return moves - WIN;
}

static inline int score_length(int score)
{
    return score > 0 ? WIN - score : WIN + score;
}

/* What a move is worth to its maker, given the score of the position that it leads to. */
static inline int score_before(int after)
{
    return after > 0 ? 1 - after : -1 - after;
}

/* The inverse: the score that the opponent must be held to, for a move to be worth `before`. */
static inline int score_after(int before)
{
    return before > 0 ? -1 - before : 1 - before;
}

static inline int smaller(int left, int right)
{
    return left < right ? left : right;
}

static inline int larger(int left, int right)
{
    return left > right ? left : right;
}

static inline struct range range_meet(struct range left, struct range right)
{
    return (struct range){larger(left.low, right.low), smaller(left.high, right.high)};
}

/* The range of the greater of two values. */
static inline struct range range_best(struct range left, struct range right)
{
    return (struct range){larger(left.low, right.low), larger(left.high, right.high)};
}

static inline struct range range_shift(struct range range, int by)
{
    return (struct range){range.low + by, range.high + by};
}

static inline struct range exactly(int score)
{
    return (struct range){score, score};
}

/* What a move is worth to its maker, given the range of the position that it leads to. */
static inline struct range range_before(struct range after)
{
    return (struct range){score_before(after.high), score_before(after.low)};
}

/* A move is worth `target` just if the position after it is not worth this. */
static inline int target_after(int target)
{
    return score_after(target) + 1;
}

/* Does the range tell whether the true value is at least `target`? */
static inline bool range_decides(struct range range, int target)
{
    return range.low >= target || range.high < target;
}

#endif
