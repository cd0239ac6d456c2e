/*
 * A whole check, from a file's name to all that there is to say about it.
 *
 *     build --> run the cases in order --> first failure --> diagnose and shrink --> sanitizers
 */
#ifndef MALPAN_CHECK_CHECK_H
#define MALPAN_CHECK_CHECK_H

#include "check/build/program.h"
#include "check/explain/explain.h"
#include "check/run/judge.h"

/* Wherever there is a default, a negative number asks for it. */
struct check_request {
    const malpan_game *game;
    const struct language *language;
    const char *path;        /* may be NULL if there is a command */
    const char *command;     /* for shell_language */
    const struct suite *own; /* the user's cases, which run first */
    struct limits limits;
    int64_t random_count;
    int64_t seed;
    double shrink_seconds;
    int lanes;

    translator words;
    bool (*interrupted)(void);          /* asked on any thread */
    void (*progress)(const char *line); /* told on the caller's */
};

struct check_report {
    enum verdict verdict;
    size_t cases;         /* all of them, or those up to the first failure and that one too */
    struct limits limits; /* those that were applied */
    note_set notes;
    struct text detail;  /* a compiler's errors, a traceback, a sanitizer's findings */
    struct text trouble; /* why there is no verdict; empty after an interruption */

    /* These hold something only if a case failed. */
    char case_name[CASE_NAME_SIZE]; /* of the first that did */
    bool case_is_own;
    struct text input; /* the counterexample */
    int64_t expected;
    bool shrunk;
    struct judgement failure;       /* of the counterexample */
    struct explanation explanation; /* its `right` is always filled in */

    /* Seconds on the clock during which compilers ran, or the solution did on the average lane. */
    double solution_seconds;
};

/* Call it while the process has one thread. False if there is no verdict. Call check_report_free
 * whatever is returned. */
bool check_run(const struct check_request *request, struct check_report *report);
void check_report_free(struct check_report *report);

#endif
