/* What programs and compilers print, cut down to what helps a learner. */
#ifndef MALPAN_CHECK_RUN_EXCERPT_H
#define MALPAN_CHECK_RUN_EXCERPT_H

#include "base/text.h"

/* Adds any bytes as UTF-8 with nothing in it that could upset a terminal. */
void excerpt_clean(const char *bytes, size_t size, struct text *out);

/* The same for the `first` and the `last` so many lines, with "..." for what is left out. Long
 * lines are cut, and there is no final newline. */
void excerpt_lines(const char *bytes, size_t size, size_t first, size_t last, struct text *out);

/* Puts the learner's own `name` for malpan's copy of the file, which is in `folder`. */
void excerpt_rename(struct text *text, const char *folder, const char *name);

/* Adds what a sanitizer found and the learner's lines that led there, without addresses. Adds
 * nothing if `errors` holds no finding. */
void excerpt_sanitizer(const char *errors, struct text *out);

#endif
