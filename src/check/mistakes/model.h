/* What a family of games supplies so that its rules can be played with mistakes in them. */
#ifndef MALPAN_CHECK_MISTAKES_MODEL_H
#define MALPAN_CHECK_MISTAKES_MODEL_H

#include "check/mistakes/mistakes.h"

/* A mistake that follows an order keeps the order's number in the top bits of its quirks. */
enum { ORDER_COUNT = 24, ORDER_SHIFT = 56 };

struct model {
    const struct generator *family; /* the games of a family share their generator */
    const struct mistake *mistakes;
    size_t mistake_count;
    /* Sets of quirks that decide the same thing, then 0. One set serves one mistake of a pair. */
    const quirk_set *alternatives;
    /* See mistaken_answer and mistaken_history. */
    int64_t (*answer)(const malpan_position *position, quirk_set quirks);
    malpan_status (*record)(struct history *history, const struct history *right, quirk_set quirks);
};

extern const struct model newgame_model, duel_model;

#endif
