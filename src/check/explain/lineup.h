/* The suspects: every mistake and pair of mistakes that reproduces all of a program's output. */
#ifndef MALPAN_CHECK_EXPLAIN_LINEUP_H
#define MALPAN_CHECK_EXPLAIN_LINEUP_H

#include "check/explain/inquiry.h"

/* Single mistakes come before pairs, so the first suspect is the simplest account. */
struct lineup {
    struct diagnosis *suspects;
    size_t count;
    size_t heard; /* how many of the inquiry's observations they have been held to */
};

/* Lines up whatever explains the failure. Call lineup_free whatever is returned. */
malpan_status lineup_begin(struct lineup *lineup, const struct observation *failure);

/* Dismisses the suspects that any new observation contradicts. */
void lineup_hear(struct lineup *lineup, const struct inquiry *inquiry);

void lineup_free(struct lineup *lineup);

/* Would a program with these quirks have printed that? */
bool reproduces(quirk_set quirks, const struct observation *observation);

/* Do they name the same mistakes, in whatever forms? */
bool same_names(const struct diagnosis *one, const struct diagnosis *other);

#endif
