/* The search for an input with a given answer. */
#ifndef MALPAN_GEN_ANSWER_SEARCH_H
#define MALPAN_GEN_ANSWER_SEARCH_H

#include "core/game.h"
#include "core/generator.h"

struct answer_search {
    const malpan_game *game;
    struct game_recipe recipe;
    int64_t answer;
    malpan_options options; /* its progress callback is ignored, and so is its time limit */

    /* Called often. Returns MALPAN_OK to go on, or the status with which to stop. */
    malpan_status (*poll)(const struct answer_search *search);
    void *user;

    /* How it is going. */
    uint64_t tried;
    bool has_nearest;
    int64_t nearest; /* the nearest answer so far */
};

/* What it finds depends on the request and on `random` alone, and never on the clock. *found is set
 * only on MALPAN_OK. */
malpan_status answer_search_run(struct answer_search *search, struct random *random,
                                malpan_position **found);

#endif
