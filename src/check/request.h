/* What is to be checked, and how. */
#ifndef MALPAN_CHECK_REQUEST_H
#define MALPAN_CHECK_REQUEST_H

#include "base/run.h"
#include "languages/language.h"
#include "problem/extras.h"

/* All that it points to must outlast the checker and its reports. */
struct check_request {
    struct problem *problem;
    const struct language *language;
    const char *name;   /* of the learner's file, for the report */
    const char *source; /* UTF-8 with LF line ends; NULL for a command of the user's own */
    bool is_plain;      /* a whole program that reads the plain form, whatever else it may seem */
    bool in_browser;    /* and not in the program: see weigh_doubts in report.c */
    bool only_runs;     /* the report has what the cases showed, and nothing is searched for */

    /* In each of these, a negative number asks for the default. */
    struct limits limits;
    int64_t random_count;
    /* Each search has a budget of work. These only stop one that takes too long over it. With 0,
     * there is no such search. */
    double diagnose_seconds, shrink_seconds, find_seconds;
};

static inline bool may_sanitize(const struct check_request *request)
{
    return request->language->build_sanitized && request->diagnose_seconds > 0;
}

#define CHECK_DEFAULTS                                                                             \
    .limits = {.seconds = -1, .memory = -1, .output = -1}, .random_count = -1,                     \
    .diagnose_seconds = -1, .shrink_seconds = -1, .find_seconds = -1

#endif
