/*
 * Ways to make an input's choices simpler. They know nothing of what the choices mean, but they
 * learn which are counts: lowering one leaves later choices unused, as many as an item takes. A
 * count can then be lowered together with the choices of any of its items.
 */
#ifndef MALPAN_CHECK_REDUCE_CHOICE_CUTS_H
#define MALPAN_CHECK_REDUCE_CHOICE_CUTS_H

#include "format/choices.h"

enum { MOST_COUNTS = 16 };

/* Start from {0}. */
struct choice_cuts {
    struct choice_cut *items;
    size_t count;
    size_t probe_count; /* the first so many teach, and the rest follow from what they taught */
    bool failed;

    const struct choices *base;
    struct count {
        size_t place;
        uint64_t step; /* lowering it by this much */
        size_t width;  /* leaves so many unused; or 0 */
        bool is_stale; /* that was learnt of an earlier base */
    } counts[MOST_COUNTS];
    int count_count;
};

/* Lists the cuts of choices that must outlast them. */
void choice_cuts_plan(struct choice_cuts *self, const struct choices *base);

/* Puts the choices with that cut into an empty list. False if it would change nothing. */
bool choice_cuts_make(const struct choice_cuts *self, size_t index, struct choices *out);

/* A tiny step down from a large value. It is worth taking only if the input gets shorter. */
bool choice_cut_is_slight(const struct choice_cuts *self, size_t index);

/* Tells it how many choices the generator used after a cut. */
void choice_cuts_learn(struct choice_cuts *self, size_t index, size_t used);

void choice_cuts_free(struct choice_cuts *self);

#endif
