/* Patterns for names, with *, ? and [...] as a shell has them. A set fits any character. */
#ifndef MALPAN_BASE_PATTERN_H
#define MALPAN_BASE_PATTERN_H

#include <stdbool.h>

bool pattern_matches(const char *pattern, const char *name, bool in_any_case);

/* The patterns have a space between them, and case does not count. */
bool fits_any_pattern(const char *name, const char *patterns);

#endif
