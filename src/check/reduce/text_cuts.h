/* Ways to cut an input's text down: a count with what it counts, and a number toward its least.
 * Many leave it illegal, so they are only for use under a validator. */
#ifndef MALPAN_CHECK_REDUCE_TEXT_CUTS_H
#define MALPAN_CHECK_REDUCE_TEXT_CUTS_H

#include "check/reduce/lists.h"

enum { MOST_VERDICTS = 512 };

/* Start from {0}. */
struct text_cuts {
    struct text_cut *items;
    size_t count;
    size_t probe_count; /* the first so many only find out which lists are real */
    bool failed;

    struct sheet sheet;
    struct list lists[MOST_LISTS];
    int list_count;
    struct list_verdict {
        uint64_t key;
        bool is_real;
    } verdicts[MOST_VERDICTS];
    int verdict_count;
};

/* Lists the cuts of a text that must outlast them. */
void text_cuts_plan(struct text_cuts *self, const char *text);

/* Adds the text with that cut. False if it is not worth making. */
bool text_cuts_make(struct text_cuts *self, size_t index, struct text *out);

void text_cuts_learn(struct text_cuts *self, size_t index, bool is_legal);
/* A list may have seemed false only because of a number that has changed since. */
void text_cuts_forgive(struct text_cuts *self);

void text_cuts_free(struct text_cuts *self);

#endif
