/* What is to be checked, and how. */
#ifndef MALPAN_CHECK_REQUEST_H
#define MALPAN_CHECK_REQUEST_H

#include "base/run.h"
#include "check/cases.h"
#include "check/language.h"

/* All that it points to must outlast the checker and its reports. */
struct check_request {
    struct check_cases *cases; /* and with them the game */
    const struct language *language;
    const char *name;   /* of the learner's file, for the report */
    const char *source; /* the file's bytes; NULL for a command of the user's own */
    size_t source_size;
    const malpan_game *const *all_games; /* that it might have been meant for; may be NULL */
    bool is_plain;   /* a whole program that reads the plain form, whatever else it may seem */
    bool in_browser; /* and not in the program: see doubts.h */

    /* In each of these, a negative number asks for the default. */
    struct limits limits;
    int64_t random_count;
    double diagnose_seconds, shrink_seconds, find_seconds;
};

#define CHECK_DEFAULTS                                                                             \
    .limits = {.seconds = -1, .memory = -1, .output = -1}, .random_count = -1,                     \
    .diagnose_seconds = -1, .shrink_seconds = -1, .find_seconds = -1

#endif
