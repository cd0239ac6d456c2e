/* The bounds that a statement gives, in signs, in Korean or in English. */
#ifndef MALPAN_FORMAT_DRAFT_CONSTRAINTS_H
#define MALPAN_FORMAT_DRAFT_CONSTRAINTS_H

#include "base/text.h"

enum { NAME_SIZE = 32, BOUND_SIZE = 64, MOST_CONSTRAINTS = 48 };

struct constraint {
    char name[NAME_SIZE];                   /* or empty */
    char low[BOUND_SIZE], high[BOUND_SIZE]; /* as a format writes them; `low` may be empty */
    bool is_of_length, is_of_item;
    bool is_of_tests;    /* it bounds how many tests an input has */
    bool is_of_number;   /* it bounds how many there are of something */
    bool lost_its_power; /* it said 109, which was taken for 10^9 */
    size_t mention;      /* where the description of the input first has the name */
};

struct constraints {
    struct constraint items[MOST_CONSTRAINTS]; /* in the statement's order */
    size_t count;
    bool says_distinct, says_graph;
};

/* A sentence that names none of the parameters, if there are any, is about the last that was. */
void constraints_read(struct constraints *constraints, const char *statement,
                      const char *parameters);

/* The place of a name, from 0, in "n, edges"; or -1. */
int parameter_number(const char *parameters, const char *name);

#endif
