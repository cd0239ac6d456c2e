/* cmocka, with the headers that it needs before it, and a few ways to get a position. */
#ifndef MALPAN_TESTS_UNIT_H
#define MALPAN_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/game.h"

/* These fail the test rather than return a failure. */
malpan_position *must_read(const char *game, const char *input);
int64_t must_solve(const malpan_position *position);
void assert_has(const char *text, const char *part);

#endif
