/* Every mistake, and pair of mistakes, that reproduces all of a program's output so far. */
#ifndef MALPAN_CHECK_CANDIDATES_H
#define MALPAN_CHECK_CANDIDATES_H

#include "check/observations.h"
#include "teaching/mistakes.h"

/* Single mistakes come before pairs, so the first is the simplest account. Those that derail
 * foretell the least, and come last. */
struct candidates {
    struct diagnosis *items;
    size_t count;
    size_t seen; /* how many observations they have been held to */
};

/* Takes every account, for candidates_filter to thin out, or none if the failure has the right
 * answer. Call candidates_free whatever is returned. */
malpan_status candidates_begin(struct candidates *candidates, const struct observation *failure);

/* Drops those that any new observation contradicts. */
void candidates_filter(struct candidates *candidates, const struct observations *observations);

void candidates_free(struct candidates *candidates);

/* A right answer on a board of one cell. Programs often settle that board before they search. */
bool may_be_special_case(const struct observation *observation);

bool derails(const struct diagnosis *candidate);

/* Would a program with these quirks have printed that? */
bool reproduces(quirk_set quirks, const struct observation *observation);

/* Do they name the same mistakes, in whatever forms? */
bool same_names(const struct diagnosis *one, const struct diagnosis *other);

#endif
