/* What programs and compilers print, cut down to what helps a learner. */
#ifndef MALPAN_LANGUAGES_EXCERPT_H
#define MALPAN_LANGUAGES_EXCERPT_H

#include "base/text.h"

/* Adds the `first` and the `last` so many lines of any bytes, with "..." for what is left out. Long
 * lines are cut, and there is no final newline. True if it had to spell out a character, as
 * add_visible does. */
bool excerpt_lines(const char *bytes, size_t size, size_t first, size_t last, struct text *out);

/* Puts the learner's own `name` for malpan's copy of the file, which is in `folder`. */
void excerpt_rename(struct text *text, const char *folder, const char *name);

/* Puts down the lines of the copy that a compiler's errors are on, or else the one line where a
 * crash happened. `lines` starts as zeros. */
void excerpt_find_lines(const char *detail, int *lines, int most);

#endif
