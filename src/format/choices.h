/*
 * A random input as the choices that made it, each a whole number from 0 to some most. Whatever the
 * choices are, what is made from them is legal, and smaller choices tend to make simpler inputs. So
 * an input is varied, or shrunk, by changing its choices and making it again.
 */
#ifndef MALPAN_FORMAT_CHOICES_H
#define MALPAN_FORMAT_CHOICES_H

#include "base/text.h"

/* No more are recorded of one input. The rest come from the recipe's seed. */
enum { MOST_CHOICES = 8192 };

struct choice {
    uint64_t value, most;
};

/* Start from {0}. */
struct choices {
    struct choice *items;
    size_t count;
    bool failed; /* as a text does */
};

void choices_add(struct choices *choices, struct choice choice);
/* Those from `first` up to `end`, which is left out. */
void choices_add_part(struct choices *choices, const struct choices *other, size_t first,
                      size_t end);
void choices_free(struct choices *choices);

/* 0 asks for the least that is legal, and FULL_SIZE for the most. In between, counts grow by equal
 * factors. EXTREME_SIZE asks a format for the largest values too. */
enum { FULL_SIZE = 100, EXTREME_SIZE };

/* One recipe always makes the same input. */
struct recipe {
    /* These are taken first. Only their values count, and one that is too large is its most. */
    struct choices given;
    uint64_t seed;
    int size;
};

#endif
