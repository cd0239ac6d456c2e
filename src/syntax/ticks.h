/*
 * Instrumenting a program, so that its work can be counted: it calls its harness at each round of a
 * loop and each call of a function. Such a call is a tick, and the place that makes it is a site.
 */
#ifndef MALPAN_SYNTAX_TICKS_H
#define MALPAN_SYNTAX_TICKS_H

#include "syntax/outline.h"

/* A harness need not tell sites apart from this number on. */
enum { SITE_COUNT = 1 << 20 };

/* May the statement's body begin with one? Unless it `is_branch`, only a loop's or a function's. */
bool can_tick(const struct outline *outline, int statement, bool is_branch);

/* For each statement its site, or 0 if it makes no tick; NULL if memory runs out. An edit changes
 * only the sites of its own lines. Free the list. */
int *list_sites(const struct outline *outline);

/* Adds the source with `tick(SITE)` at each site. That must return true, or not at all. */
void add_ticks(const struct outline *outline, const char *tick, struct text *out);

/* `is_running` has, for each statement, whether it still made ticks long after the program should
 * have ended. Returns the line of the one loop that the others are within, or 0. */
int find_stuck_loop(const struct outline *outline, const bool *is_running);

#endif
