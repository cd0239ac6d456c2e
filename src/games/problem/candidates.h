/* Every mistake, and pair of mistakes, that reproduces all of a program's output so far. */
#ifndef MALPAN_GAMES_PROBLEM_CANDIDATES_H
#define MALPAN_GAMES_PROBLEM_CANDIDATES_H

#include "teaching/mistakes.h"

/* One run of the program. */
struct game_run {
    malpan_position *position;
    struct outcome outcome;
};

struct game_runs {
    struct game_run *items;
    size_t count;
};

/* Single mistakes come before pairs, so the first is the simplest account. Those that derail
 * foretell the least, and come last. */
struct candidates {
    struct diagnosis *items;
    size_t count;
    size_t seen; /* how many runs they have been held to */
};

/* Takes every account, for candidates_filter to thin out, or none if the failure has the right
 * answer. Free the items whatever is returned. */
malpan_status candidates_begin(struct candidates *candidates, const struct game_run *failure);

/* Drops those that any new run contradicts. */
void candidates_filter(struct candidates *candidates, const struct game_runs *runs);

/* A right answer on a board of one cell. Programs often settle that board before they search. */
bool may_be_special_case(const struct game_run *run);

bool derails(const struct diagnosis *candidate);

/* Would a program with these quirks have printed that? */
bool reproduces(quirk_set quirks, const struct game_run *run);

/* Do they name the same mistakes, in whatever forms? */
bool same_names(const struct diagnosis *one, const struct diagnosis *other);

#endif
