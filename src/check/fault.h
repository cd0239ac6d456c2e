/* Something wrong with the problem itself, for which no solution is to be blamed. It ends a check.
 */
#ifndef MALPAN_CHECK_FAULT_H
#define MALPAN_CHECK_FAULT_H

#include "check/judgement.h"

enum fault_kind {
    NO_FAULT,
    DOES_NOT_BUILD,
    REFERENCE_FAILS,
    REFERENCE_CRASHES,
    REFERENCES_DISAGREE,
    REFERENCE_VARIES,
    GENERATOR_CRASHES,
    CHECKER_CRASHES,
    CHECKER_REFUSES_ANSWER,
    FORMAT_REFUSES_CASE,
    CASE_IS_NOT_VALUES,
    NOTHING_TO_RUN
};

/* Start from {0}. */
struct fault {
    enum fault_kind kind;
    struct text culprit, other; /* the names of a file, and of a case or a second file */
    struct text input, detail;  /* either may be empty */
    struct text expected, got;
    bool lacks_function; /* the culprit has none that takes the arguments */
};

/* Only the first counts. `test` and `run` may be NULL, and so may `other`. */
void fault_set(struct fault *fault, enum fault_kind kind, const char *culprit, const char *other,
               const struct test_case *test, const struct judgement *run);

/* Adds several lines, of which the last is the next step. */
void fault_describe(const struct fault *fault, translator words, struct text *out);

void fault_free(struct fault *fault);

#endif
