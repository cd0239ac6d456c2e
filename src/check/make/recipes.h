/* Choosing what to make next: a new input of some size, or a variation of an earlier one. */
#ifndef MALPAN_CHECK_MAKE_RECIPES_H
#define MALPAN_CHECK_MAKE_RECIPES_H

#include "check/make/maker.h"

enum { MOST_PARENTS = 48, OPENING = 4 };

/* Start from {0}. */
struct cookbook {
    struct random random;
    uint64_t last_seed; /* that a generator was given */
    /* The mosts of each generator's first choices, as they were last seen. */
    uint64_t openings[MOST_MATERIALS][OPENING];
    int overflows[MOST_MATERIALS]; /* capping only so many of them has given a large input */
    struct ancestor {
        int origin, size;
        struct choices choices;
    } parents[MOST_PARENTS];
    int parent_count;
};

/* One seed has two volumes, 0 and 1, with different recipes. */
void cookbook_begin(struct cookbook *self, int64_t seed, int volume);

/* Each adds a candidate. The second needs a parent. */
void add_new_recipe(struct cookbook *self, struct maker *maker, int origin, int size);
void add_variation(struct cookbook *self, struct maker *maker);

/* Learns from those that have been generated. */
void note_openings(struct cookbook *self, const struct maker *maker);
/* Keeps its choices to be varied, if it has some and they are few. */
void add_parent(struct cookbook *self, const struct candidate *candidate);

void cookbook_free(struct cookbook *self);

#endif
