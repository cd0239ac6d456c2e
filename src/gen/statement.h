/* A package's statement in another form than TeX. */
#ifndef MALPAN_GEN_STATEMENT_H
#define MALPAN_GEN_STATEMENT_H

#include "base/text.h"

/* Adds what runs from \problemname to the end, as HTML. It knows only the few commands that the
 * templates use, and leaves any other as it is. */
void statement_to_html(const char *tex, struct text *out);

#endif
