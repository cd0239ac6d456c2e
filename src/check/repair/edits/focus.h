/* Which of a source's tokens are worth editing. Finding edits takes time in the square of their
 * number, so a long source is gone through in windows. Each list here has an entry for each token.
 */
#ifndef MALPAN_CHECK_REPAIR_EDITS_FOCUS_H
#define MALPAN_CHECK_REPAIR_EDITS_FOCUS_H

#include "check/repair/edits/edits.h"

enum { WINDOW_TOKENS = 4000, MOST_WINDOWS = 16 };

/* The spectrum may be NULL. False when memory runs out. */
bool focus(const struct outline *outline, const struct spectrum *spectrum, bool *kept);

/* For each line, from 1, the percentage of an edit's cost that counts there. NULL when memory runs
 * out. Free the list. */
int *weigh_lines(const struct outline *outline, const struct clues *clues);

/* Moves the next few thousand of those that are `left` to the window. False if there are none. */
bool take_window(const struct outline *outline, bool *left, bool *window);

#endif
