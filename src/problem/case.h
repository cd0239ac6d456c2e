/* An input with its answer, as text. */
#ifndef MALPAN_PROBLEM_CASE_H
#define MALPAN_PROBLEM_CASE_H

#include "base/note.h"

struct test_case {
    const char *name;
    const char *input, *answer;
    /* Unless this is NULL, those two are paths, and it puts what is in one into an empty text. So
     * a folder of any size takes little memory. */
    bool (*load)(const char *path, struct text *out);
    bool has_made_answer;     /* that a reference gave, and which is never a path */
    size_t size, answer_size; /* in bytes */

    /* Any of the rest may be left out. */
    const char *plain;   /* the input as bare numbers, for a whole program in place of a function */
    const char *request; /* for a harness that follows variables */
    const struct note *timeout_note; /* a likely reason for running out of time on it */
    bool is_short;                   /* no right solution needs a deep stack for it */
};

/* Each puts the text into an empty one, or else sets out->failed. */
void case_read_input(const struct test_case *test, bool is_plain, struct text *out);
void case_read_answer(const struct test_case *test, struct text *out);

bool same_case(const struct test_case *one, const struct test_case *other);

/* Start from {0}. It owns its cases, and each stays where it is in memory. */
struct case_list {
    struct test_case **items;
    size_t count;
};

/* Adds a copy, with its strings. False when memory runs out. */
bool case_list_add(struct case_list *list, struct test_case test);
/* Frees the cases from this place on. */
void case_list_cut(struct case_list *list, size_t count);

#endif
