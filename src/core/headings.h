/* The lines that come along when an input is copied from a problem's page or a blog. */
#ifndef MALPAN_CORE_HEADINGS_H
#define MALPAN_CORE_HEADINGS_H

#include "core/scanner.h"

/* Skips blank lines, headings, and examples' outputs. Returns the byte that it stops at. */
int skip_headings(struct scanner *scanner);

/* Would skip_headings skip the line at the cursor? */
bool at_heading(struct scanner *scanner);

#endif
