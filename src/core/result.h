/* What a search has proved: an answer, or bounds on one. */
#ifndef MALPAN_CORE_RESULT_H
#define MALPAN_CORE_RESULT_H

#include "core/position.h"

/* In a two-player game, lengths count the moves still to come from the position given. */
struct malpan_result {
    bool proved;
    int64_t answer;                    /* means nothing until `proved` */
    int64_t least, most;               /* bounds on the game's length; `most` may be INT64_MAX */
    char winner;                       /* 'A', 'B', or 0 for none or not known yet */
    int64_t cycle_start, cycle_length; /* a length of 0 means that no cycle was measured */
    uint64_t positions;
    double seconds;
};

enum { MAX_CHOICES = 4 };

/* One legal move, and the game that follows from it. Its lengths count that move too. */
struct rated_move {
    struct cell to;
    bool best; /* proved to be as good as any, for the player to move */
    malpan_result outcome;
};

/* Every legal move, in the order that breaks ties: up, down, left, right. */
struct analysis {
    malpan_result result;
    int count;
    struct rated_move choices[MAX_CHOICES];
};

#endif
