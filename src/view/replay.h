/* A game told as it is played, so that a replay of any length takes no memory. */
#ifndef MALPAN_VIEW_REPLAY_H
#define MALPAN_VIEW_REPLAY_H

#include "core/game.h"

struct replay_output {
    const malpan_result *result;
    translator words;
    bool colour;
    bool brief;         /* sentences without boards */
    int64_t first_turn; /* the first that is written */
    int64_t moves_written;
    struct text out; /* for the caller to print and empty as it goes */
};

/* Call begin, then move for each move, and then end. */
struct replay_view {
    void (*begin)(struct replay_output *output, const malpan_position *start);
    void (*move)(struct replay_output *output, const malpan_move *move,
                 const malpan_position *after);
    /* With any status but MALPAN_OK, the game was cut short at `last`. */
    void (*end)(struct replay_output *output, const malpan_position *last, malpan_status status);
    /* In place of `end`, when the game goes on past the turns asked for. The result need not be
     * proved. NULL if the view always tells how the whole game ends. */
    void (*leave_off)(struct replay_output *output);
};

extern const struct replay_view replay_as_text, replay_as_json;

#endif
