/*
 * A mutant mostly differs from its host in a statement or two, and a compiler need see no
 * more of it than that. The host takes a detour through them when it is to be that mutant:
 *
 *     if (mutant == 7) { the mutant's statements; goto rejoin; }
 *     the host's statements;
 *     rejoin:
 */
#ifndef MALPAN_LANGUAGES_C_DETOUR_H
#define MALPAN_LANGUAGES_C_DETOUR_H

#include "syntax/outline.h"

struct detour {
    /* It leaves before one of the host's tokens, and rejoins before another. If either side
     * declares something, that is the brace which ends the block. */
    int leaves, rejoins;
    struct token_range through; /* in the mutant */
};

/* False if they differ outside a function's body, or round a directive. */
bool find_detour(const struct outline *host, const struct outline *mutant, struct detour *detour);

#endif
