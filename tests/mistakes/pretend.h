/* A whole check of a program that is only a function, so that thousands can be made. */
#ifndef MALPAN_TESTS_MISTAKES_PRETEND_H
#define MALPAN_TESTS_MISTAKES_PRETEND_H

#include "check/checker.h"
#include "teaching/explanation.h"
#include "teaching/suite.h"

struct pretence {
    /* What the program does on an input. A fault becomes its exit status. */
    struct outcome (*program)(const malpan_position *position, const struct pretence *pretence);
    quirk_set quirks;
    int slip;

    /* How it is checked. Each run takes a second, and it has no random cases. */
    bool can_stay_warm;
    bool backwards;                          /* a job's runs come back last first */
    double diagnose_seconds, shrink_seconds; /* 0 for no limit, and negative for none of it */
    int stop_after;                          /* as if Ctrl-C came after so many runs; 0 for never */

    const malpan_game *game;
    bool is_warm; /* the current run */
    int runs;
    malpan_status status;
    struct check_report report;
    struct explanation explanation; /* of its counterexample */
    int64_t expected;
};

void pretence_free(struct pretence *pretence);

/* The same suite on every call. */
const struct suite *designed_suite(const malpan_game *game);

/* Fills in one form of each mistake that can change an answer, and returns how many. */
int commonest_forms(const malpan_game *game, struct variant forms[MAX_VARIANTS]);

struct outcome prints(int64_t answer);

/* A program that has the pretence's quirks, and crashes where they allow any output. */
struct outcome play_with_quirks(const malpan_position *position, const struct pretence *pretence);

/* A program that has the pretence's slip. See learner.h. */
struct outcome play_with_slip(const malpan_position *position, const struct pretence *pretence);

/* Checks it on the designed suite. False if all passed. Free the pretence afterwards. */
bool pretend_check(struct pretence *pretence, const char *game);

/* The same with this input first. */
bool pretend_check_on(struct pretence *pretence, const malpan_position *position);

const malpan_position *counterexample_of(const struct pretence *pretence);

/* "exactly-four", "a+b" or "". Good until the next call. */
const char *names_of(const struct diagnosis *diagnosis);

#endif
