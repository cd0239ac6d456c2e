/* A game kept in memory, for the views that go back and forth in it. */
#ifndef MALPAN_CORE_HISTORY_H
#define MALPAN_CORE_HISTORY_H

#include "core/game.h"

/* About 180 MB of moves. */
enum { HISTORY_MAX_MOVES = 1000000 };

/* Both ends are included. */
struct turn_range {
    int64_t first, last;
};

#define ALL_TURNS ((struct turn_range){1, INT64_MAX})

struct history {
    malpan_position *start; /* before the first move kept */
    malpan_position *end;   /* where the whole game stops, which may lie past the moves kept */
    malpan_move *moves;
    size_t count, capacity;
    malpan_result result;
    const struct narrator *narrator; /* the game's own, unless the rules played were not */
};

/* Plays the game and keeps the moves of `turns`. More than HISTORY_MAX_MOVES of them give
 * MALPAN_NO_MEMORY with `count` at that number. Call history_free whatever is returned. */
malpan_status history_record(struct history *history, const malpan_position *position,
                             const malpan_options *options, struct turn_range turns);

/* For a game that the caller plays: begin, add each move, and fill in the result. */
malpan_status history_begin(struct history *history, const malpan_position *position);
malpan_status history_add(struct history *history, const malpan_move *move);

void history_free(struct history *history);

/* "Turn 3: piece 2 meets blue, turns round and steps onto white" */
void narrate_move(const struct narrator *narrator, const malpan_move *move, translator words,
                  struct text *out);

#endif
