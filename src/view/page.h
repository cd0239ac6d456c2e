/* Self-contained HTML pages, in the program's language. Each function adds a whole page to `out`,
 * and sets out->failed when memory runs out. */
#ifndef MALPAN_VIEW_PAGE_H
#define MALPAN_VIEW_PAGE_H

#include "core/history.h"

void page_of_replay(const struct history *history, struct text *out);

/* Every string is plain text, already translated, may hold any bytes, and may be NULL. */
struct check_page {
    const malpan_game *game;
    const char *solution; /* the file's name */
    const char *verdict;  /* "AC", "WA", ... */
    const char *headline; /* "Wrong answer on case 12" */
    const char *notes;    /* one a line */
    const char *input, *expected, *got;
    const char *detail; /* a compiler's errors, a traceback, a sanitizer's report */
    const char *detail_title, *got_title;
    const char *reproduce;          /* a command line */
    const char *mistake;            /* the diagnosis, or that there is none */
    const char *rule;               /* the true rule, in a sentence */
    const char *next;               /* what to do now */
    const struct history *right;    /* NULL without a counterexample */
    const struct history *mistaken; /* NULL unless a mistake is named */
    size_t parting; /* how many moves the two games share; either may have no more than that */
};

void page_of_check(const struct check_page *check, struct text *out);

#endif
