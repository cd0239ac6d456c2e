/* What is known part of the way through an input, whether it is being made, read or measured. */
#ifndef MALPAN_FORMAT_WALK_H
#define MALPAN_FORMAT_WALK_H

#include "base/random.h"
#include "format/graph.h"
#include "format/set.h"
#include "format/tree.h"

enum { MOST_CASE_BYTES = MOST_CASE_MEGABYTES << 20, MOST_EMPTY_ROUNDS = 1 << 20 };

struct grid {
    int64_t rows, columns;
    int64_t open_cells; /* still to come, that no mark fixes */
    /* For each mark, in the order written: the values of its two formulas, and its cells so far. */
    struct {
        int64_t first, second, found;
    } marks[MOST_MARKS];
    int64_t *cells; /* kept only if it is symmetric */
};

/* Of one node. */
struct state {
    int64_t value;  /* the latest; of a repeat, its round from 1 */
    int64_t rounds; /* of a repeat; -1 if that is not known beforehand */
    struct set set;

    /* Since its owner began. */
    int64_t seen, total;
    struct table taken;
    struct graph graph;
    struct grid *grid;
};

struct walk {
    const struct format *format;
    struct state *states;
    uint64_t digest; /* of the values so far, by which a distinct node knows its child */
    int64_t empty_rounds;
    const char *fault; /* in English: why the latest step failed */
    const struct node *faulty;
    bool failed; /* memory ran out */
};

bool walk_begin(struct walk *walk, const struct format *format);
/* False if memory ran out at any time. */
bool walk_end(struct walk *walk);

static inline struct state *state_of(const struct walk *walk, const struct node *node)
{
    return &walk->states[node->id];
}

/* Returns false, unless there is no fault. */
static inline bool walk_fail(struct walk *walk, const struct node *node, const char *fault)
{
    if (fault) {
        walk->fault = fault;
        walk->faulty = node;
    }
    return !fault;
}

/* Beyond MOST_VALUE either way if it overflows or divides by 0. */
int64_t evaluate(const struct walk *walk, const struct formula *formula);
extern const char overflow_fault[];

/* Adds a value's options to a set. */
bool add_options(struct walk *walk, const struct node *value, int group, struct set *set);
/* What the value may be just now. NULL, with a fault, if it can be nothing. */
const struct set *allowed_values(struct walk *walk, const struct node *value);

/* Takes this as the node's value, if it keeps its order, its total and its conditions. */
bool admit_value(struct walk *walk, const struct node *node, int64_t value);
/* Moves a value of the set to one that meets its conditions, if one is found: a near one, or with
 * `random` any. */
int64_t meet_conditions(struct walk *walk, const struct node *node, int64_t value,
                        struct random *random);

bool begin_repeat(struct walk *walk, const struct node *repeat, int64_t rounds);
bool end_repeat(struct walk *walk, const struct node *repeat);

/* A distinct node's child is walked between these, and the first returns what the second needs. */
uint64_t begin_distinct(struct walk *walk);
bool end_distinct(struct walk *walk, const struct node *node, uint64_t outer_digest);
static inline void add_to_digest(struct walk *walk, uint64_t value)
{
    walk->digest = random_next(&(struct random){walk->digest ^ value});
}

/* The values that the next cell of a grid may have, leaving aside how many of each there are.
 * `is_open` says whether it is one of those that are counted. NULL, with a fault, if none. */
const struct set *next_cell(struct walk *walk, const struct node *cell, bool *is_open);
bool admit_cell(struct walk *walk, const struct node *cell, bool is_open, int64_t value);
bool end_grid(struct walk *walk, const struct node *cell);

/* A value as an input spells it. */
void write_value(const struct format *format, const struct node *node, int64_t value,
                 struct text *out);

/* What a sequence that is no group puts before, between and after its values. */
struct punctuation {
    const char *opening, *separator, *closing;
};
struct punctuation punctuation_of(const struct node *sequence);

#endif
