/* What a two-player game looks like at each stage. match.c plays it. */
#ifndef MALPAN_TUI_MATCH_DRAW_H
#define MALPAN_TUI_MATCH_DRAW_H

#include "core/history.h"
#include "tui/frame.h"

enum stage {
    STAGE_YOUR_MOVE,
    STAGE_THEIR_MOVE,
    STAGE_STOPPED, /* their move, but the user has stopped the search for it */
    STAGE_OVER
};

struct match {
    struct history history; /* its `end` is the position on the screen */
    int side;               /* the user's */
    enum stage stage;
    const char *remark; /* on the last key, translated, or NULL */
    bool guessed;       /* the last move was the opponent's, and is not proved best */

    malpan_options options;
    bool thinking;        /* a search has run for long enough to be worth showing */
    malpan_result so_far; /* what the latest search has proved */
    double drawn_at;      /* how far into that search the screen was last drawn */
    int waiting_key;      /* the key that stopped it, still to be handled */

    bool wants_hint, has_hint;
    struct analysis hint;
    malpan_result best_play; /* from the start, if it is proved; for when the game is over */

    struct frame frame;
};

void match_draw(struct match *match);

#endif
