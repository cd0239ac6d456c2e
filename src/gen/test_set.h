/*
 * A test set to be written as files. It holds the whole designed suite, and so catches whatever
 * that does. A folder lists its cases in this order:
 *
 *     01-NAME.in ...          the core: a few that between them catch every known mistake
 *     11-random.in ...        random cases, if any were asked for
 *     more-001-NAME.in ...    the rest of the designed suite
 */
#ifndef MALPAN_GEN_TEST_SET_H
#define MALPAN_GEN_TEST_SET_H

#include "teaching/suite.h"

struct test_set {
    struct suite core, random, rest;
    size_t random_count; /* how many `random` is to have */
};

/* Leaves the random cases to be drawn, but settles every file's name. Call test_set_free whatever
 * is returned. */
malpan_status test_set_plan(struct test_set *set, const malpan_game *game, size_t random_count);
void test_set_free(struct test_set *set);

size_t test_set_count(const struct test_set *set);
const struct game_case *test_set_case(const struct test_set *set, size_t index);

/* Adds the name that a case's files have, without an ending. */
void test_set_name_case(const struct test_set *set, size_t index, struct text *out);

/* Each case has two files: an even `file` is an input, and the odd one after it the answer. */
void test_set_name_file(const struct test_set *set, size_t file, struct text *out);
void test_set_write_file(const struct test_set *set, size_t file, struct text *out);

/* What follows "07-" or "more-012-" in a file's name; NULL if no set numbers its files so. */
const char *test_set_skip_number(const char *name);

/* Could a set of this game have a file of this name, with some other number of random cases? */
bool test_set_could_name(const struct test_set *set, const char *name);

#endif
