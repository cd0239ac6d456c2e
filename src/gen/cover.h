/* A few cases that between them catch every known mistake. */
#ifndef MALPAN_GEN_COVER_H
#define MALPAN_GEN_COVER_H

#include "teaching/mistakes.h"
#include "teaching/suite.h"

/* Moves into `cover` the fewest cases that a greedy choice needs to catch every form of every
 * mistake twice, with the smallest case, the largest and the longest game. It takes no rare case,
 * and both suites stay smallest first. */
malpan_status take_cover(struct suite *designed, struct suite *cover);

/* Adds the ids of the mistakes that the case catches, with spaces between. One that is caught in
 * only some of its forms is in brackets. */
void list_mistakes_caught(const struct game_case *test, struct text *out);

#endif
