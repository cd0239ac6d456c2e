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

/* In place of cmocka_unit_test, for a test that runs in an empty folder. */
#define test_in_scratch_folder(test)                                                               \
    cmocka_unit_test_setup_teardown(test, enter_scratch_folder, remove_scratch_folder)
int enter_scratch_folder(void **state);
int remove_scratch_folder(void **state);

#endif
