/* A program's loops: making them tell their harness of each round, and which of them is stuck. */
#ifndef MALPAN_CHECK_EDITS_LOOPS_H
#define MALPAN_CHECK_EDITS_LOOPS_H

#include "check/edits/outline.h"

/* Adds the source with a call of `tick` in every loop, whose argument is the loop's line. The call
 * must return true, or not at all. */
void add_ticks(const struct outline *outline, const char *tick, struct text *out);

/* `lines` are numbers with a space before each: those that ran again and again, long after the
 * program should have ended. Returns the line of the one loop that the others are within, or 0. */
int find_stuck_loop(const struct outline *outline, const char *lines);

#endif
