/*
 * Which mutants are to be tried next, and how those of the current batch have fared.
 *
 * A mutant is first run on a case that the program fails, and then on the rest of a small sample.
 * One that breaks a case which passed is dropped at once. The one that mends the most failures,
 * though not all, becomes the parent of mutants with a second edit.
 */
#ifndef MALPAN_CHECK_REPAIR_MUTANTS_H
#define MALPAN_CHECK_REPAIR_MUTANTS_H

#include "check/repair/edits/edits.h"
#include "problem/case.h"

enum { SAMPLE_SIZE = 64, LARGEST_BATCH = 1536 };

/* A bit for each case of the sample. */
typedef uint64_t case_set;

struct sample {
    const struct test_case *cases[SAMPLE_SIZE];
    int64_t ticks[SAMPLE_SIZE]; /* that a mutant may make on each */
    int count;
    case_set passes; /* of the learner's program */
};

/* Returns its place, or -1 if the sample has it already or is full. */
int sample_add(struct sample *sample, const struct test_case *test, bool passes, int64_t ticks);

struct mutant {
    struct text source;
    int cost; /* of its edits */
    case_set tried, passed;
    bool is_dropped, has_answered_wrongly;
};

struct parent {
    struct mutant mutant; /* with an empty source if there is none */
    struct edits edits;
    size_t next; /* the first that has not been tried */
    int scope_errors;
    bool needs_own_trial; /* it gave no wrong answer, so it may have lacked only ticks */
};

/* Start from {0}, and fill in the first three. */
struct mutants {
    const struct syntax *syntax;
    const int *suspect_lines; /* ends with 0 */
    const struct sample *sample;

    struct parent parents[2]; /* the learner's program, and the best so far with one edit */
    int parent;               /* of the batch */
    struct mutant *batch;     /* the likeliest first */
    size_t count;
    uint64_t *hashes; /* of every source tried */
    size_t hash_count;
};

/* `has_run` is as edits_find takes it. False when memory runs out. */
bool mutants_begin(struct mutants *mutants, const struct outline *outline, const bool *has_run);
void mutants_free(struct mutants *mutants);

/* Takes up to so many for the next batch. False if there are none left. With `in_a_hurry`, second
 * edits get every other batch, whatever they cost. */
bool mutants_take_batch(struct mutants *mutants, size_t wanted, bool in_a_hurry);

/* The next cases for this mutant: one at first, and more as it goes on passing. There are none once
 * it has been tried on all, or dropped. */
case_set mutants_next_cases(const struct mutants *mutants, const struct mutant *mutant);
void mutants_record(const struct mutants *mutants, struct mutant *mutant, int place, bool passed);

/* The likeliest that has passed the whole sample, or NULL. */
struct mutant *mutants_leader(const struct mutants *mutants);

#endif
