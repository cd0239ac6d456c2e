/* The search for an input with a given answer. */
#ifndef MALPAN_GEN_TARGET_H
#define MALPAN_GEN_TARGET_H

#include "core/game.h"
#include "core/generator.h"

struct target {
    const malpan_game *game;
    struct recipe recipe;
    int64_t answer;
    malpan_options options; /* its progress callback is ignored, and so is its time limit */

    /* Called often. Returns MALPAN_OK to go on, or the status with which to stop. */
    malpan_status (*poll)(const struct target *target);
    void *user;

    /* How it is going. */
    uint64_t tried;
    bool has_nearest;
    int64_t nearest; /* the nearest answer so far */
};

/* What it finds depends on the target and on `random` alone, and never on the clock. *found is set
 * only on MALPAN_OK. */
malpan_status target_search(struct target *target, struct random *random, malpan_position **found);

#endif
