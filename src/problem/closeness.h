/* How near a wrong output is to its answer. A search for a fix climbs by this, where an edit mends
 * one fault of several and so passes no more cases than before. */
#ifndef MALPAN_PROBLEM_CLOSENESS_H
#define MALPAN_PROBLEM_CLOSENESS_H

#include "problem/compare.h"

/* From 0, if they share nothing, to 100. Words and numbers count whole, and for more than the
 * blanks and signs between them. */
int closeness_of(struct slice output, struct slice answer);

#endif
