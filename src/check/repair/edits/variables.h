/* A source's variables, each with the part that it plays, so that those of two programs can be
 * paired. */
#ifndef MALPAN_CHECK_REPAIR_EDITS_VARIABLES_H
#define MALPAN_CHECK_REPAIR_EDITS_VARIABLES_H

#include "syntax/outline.h"

enum { MOST_VARIABLES = 64 };

struct variable {
    int name;            /* the token where it first appears */
    int function;        /* that it first appears in, or -1 */
    uint64_t company[2]; /* a bit for each kind of thing that comes before it, and after it */
    int parameter;       /* its place among its function's, from 1; or 0 */
    int read;            /* its place among those that are read from the input, likewise */
};

struct variables {
    const struct outline *outline;
    struct variable items[MOST_VARIABLES];
    int count;
};

void find_variables(struct variables *variables, const struct outline *outline);

/* The place in the list of the one that this token names, or -1. */
int variable_at(const struct variables *variables, int at);

/* From 0 to about 30. */
int likeness_of(const struct variables *these, int one, const struct variables *those, int other);

#endif
