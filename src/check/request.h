/* What is to be checked, and how. */
#ifndef MALPAN_CHECK_REQUEST_H
#define MALPAN_CHECK_REQUEST_H

#include "base/run.h"
#include "languages/language.h"
#include "problem/extras.h"

enum { MOST_SOURCE_MEGABYTES = 1 };

/* Work for a folder's own programs, in place of a check. */
struct commission {
    enum {
        MAKE_INPUTS, /* as many as the request's random_count */
        MAKE_SET,    /* the given cases, and so many more of rising size, each with its answer */
        VALIDATE
    } kind;
    malpan_status (*take)(void *user, const struct test_case *test, enum case_origin origin);
    void *user;

    const struct test_case *input; /* to validate */
    const char *refused_by;        /* then the name of the file that does, or NULL */
    struct text why;
};

/* All that it points to must outlast the checker and its reports. */
struct check_request {
    struct problem *problem;
    struct commission *commission; /* NULL for a check */
    const struct language *language;
    translator words;   /* for the little that is put into words while it runs; may be NULL */
    const char *name;   /* of the learner's file, for the report */
    const char *source; /* UTF-8 with LF line ends; NULL for a command of the user's own */
    bool is_plain;      /* a whole program that reads the plain form, whatever else it may seem */
    bool in_page;       /* whoever reads the report has no command line */
    bool in_browser;    /* which also runs the programs: see weigh_doubts in report.c */
    /* If there is to be a score, the cases that count besides the given ones; or else NULL. */
    const struct case_list *marking_cases;
    bool only_runs; /* the report has what the cases showed, and nothing is searched for */

    /* In each of these, a negative number asks for the default. */
    struct limits limits;
    int64_t random_count;
    /* Each search has a budget of work. These only stop one that takes too long over it. With 0,
     * there is no such search. */
    double diagnose_seconds, shrink_seconds, find_seconds;

    bool has_own_count; /* fill_in_defaults found random_count set */
};

/* Puts the defaults for its language and its problem in place of negative limits. */
void fill_in_limits(struct check_request *request);
/* The same for all its numbers. */
void fill_in_defaults(struct check_request *request);

/* What a judge that is known for the problem gives this language; or 0. */
double judge_seconds_for(const struct check_request *request);

static inline bool may_sanitize(const struct check_request *request)
{
    return request->language->build_sanitized && request->diagnose_seconds > 0;
}

#define CHECK_DEFAULTS                                                                             \
    .limits = {.seconds = -1, .memory = -1, .output = -1}, .random_count = -1,                     \
    .diagnose_seconds = -1, .shrink_seconds = -1, .find_seconds = -1

#endif
