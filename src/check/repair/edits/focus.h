/* Which of a source's tokens are worth editing. Finding edits takes time in the square of their
 * number, so a long source is gone through in windows. Each list here has an entry for each token.
 */
#ifndef MALPAN_CHECK_REPAIR_EDITS_FOCUS_H
#define MALPAN_CHECK_REPAIR_EDITS_FOCUS_H

#include "syntax/outline.h"

enum { WINDOW_TOKENS = 4000, MOST_WINDOWS = 16 };

/* `has_run` is as edits_find takes it. False when memory runs out. */
bool focus(const struct outline *outline, const bool *has_run, bool *kept);

/* Moves the next few thousand of those that are `left` to the window. False if there are none. */
bool take_window(const struct outline *outline, bool *left, bool *window);

#endif
