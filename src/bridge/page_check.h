/*
 * A check that the page has asked for, from its question to the JSON of its result. Whoever has one
 * does its checker's jobs: the page's engine in sandboxed workers, or `malpan open` with processes.
 * web/checker/protocol.js has the same two shapes, as Request and Result.
 */
#ifndef MALPAN_BRIDGE_PAGE_CHECK_H
#define MALPAN_BRIDGE_PAGE_CHECK_H

#include "check/checker.h"

/* None of its strings is NULL, and each must outlast page_check_begin. */
struct page_question {
    const char *game;           /* its name, or "" for the problem in the folder */
    const char *folder, *title; /* where that problem's files are, and what to call it */
    double tolerance;
    const char *language; /* the first ending of its files */
    const char *name, *code;
    const char *input; /* for a game: unless it is "", only this is run */
    bool wants_inputs; /* a few from the folder's generator, in place of a check */
    bool in_browser;
};

/* Start from {0}. One serves check after check, and keeps a game's cases from one to the next. */
struct page_check {
    struct checker *checker; /* NULL if the question was refused */
    struct text trouble;     /* why there is no result. Whoever does the jobs may add to it */

    struct problem game, own;
    struct text folder, title, name, source;
    struct commission commission;
    struct case_list inputs;
};

/* Reads a folder as `malpan check` does. False with a sentence in `trouble`. */
bool page_read_folder(struct problem *problem, const struct page_question *question,
                      struct text *trouble);

void page_check_begin(struct page_check *check, const struct page_question *question);
void page_check_free(struct page_check *check);

/* Adds the member `report`: all that is known so far in both languages, or else null. */
void page_check_add_report(const struct page_check *check, struct text *out);
/* The same at the end, with `trouble` or `inputs` if there are any. */
void page_check_add_result(struct page_check *check, struct text *out);

/* Adds as much of an input as is worth showing beside its format. */
void json_sample(struct text *out, const char *input);

#endif
