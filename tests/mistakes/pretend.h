/* A check of a program that is only a function, so that thousands can be made. */
#ifndef MALPAN_TESTS_MISTAKES_PRETEND_H
#define MALPAN_TESTS_MISTAKES_PRETEND_H

#include "check/explain/inquiry.h"

struct pretence {
    /* What the program does on an input. It may look at `quirks` or `slip`. */
    struct outcome (*program)(const malpan_position *position, const struct pretence *pretence);
    quirk_set quirks;
    int slip;
    int width;
    bool no_shrinking;
    int stop_after; /* as if Ctrl-C came after so many runs past the first failure; 0 for never */

    int runs; /* past the first failure */
    malpan_status status;
    struct inquiry inquiry;
    struct finding finding;
};

/* The same suite on every call. */
const struct suite *designed_suite(const malpan_game *game);

/* Fills in one form of each mistake that can change an answer, and returns how many. */
int commonest_forms(const malpan_game *game, struct variant forms[MAX_VARIANTS]);

struct outcome prints(int64_t answer);

/* A program that has the pretence's quirks, and crashes where they allow any output. */
struct outcome play_with_quirks(const malpan_position *position, const struct pretence *pretence);

/* A program that has the pretence's slip. See learner.h. */
struct outcome play_with_slip(const malpan_position *position, const struct pretence *pretence);

/* Runs the designed suite up to the first failure, and inquires into that. False if all passed.
 * Free pretence->inquiry afterwards. */
bool pretend_check(struct pretence *pretence, const char *game);

/* The same for a failure on this one input. */
void pretend_failure(struct pretence *pretence, const malpan_position *position);

/* "exactly-four", "a+b" or "". Good until the next call. */
const char *names_of(const struct diagnosis *diagnosis);

#endif
