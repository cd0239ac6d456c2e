/*
 * Cases made from a folder's format or generators, a batch at a time, smallest first. An input that
 * reaches a new branch of the solution, or has a new kind of answer, is varied. The largest come
 * last.
 *
 * A batch is added to the problem's random cases. Once it has passed, only a few of them are kept
 * there, so memory does not grow with their number.
 */
#ifndef MALPAN_CHECK_EXPLORE_EXPLORE_H
#define MALPAN_CHECK_EXPLORE_EXPLORE_H

#include "check/explore/coverage.h"
#include "check/make/recipes.h"
#include "check/make/tally.h"
#include "check/observations.h"
#include "check/prepare/prepare.h"

/* What the cases were worth. It owns nothing. */
struct exploration {
    size_t made, largest; /* cases, and bytes */
    size_t answers;       /* different ones */
    bool has_more_answers;
    size_t commonest_count;
    char commonest[48]; /* or empty, if it is long */
    struct discards illegal, unanswered, too_much;
    bool was_slow; /* the programs were, so fewer cases were made than usual */

    size_t traced; /* cases, or 0 if it is not known which branches ran */
    int unreached_count, unreached[MOST_UNREACHED];
};

/* Start from {0}. */
struct explorer {
    struct exploration found;
    enum { NOTHING_LEFT, GROWING, AT_THE_LARGEST, ENDING } stage;
    struct maker maker;
    struct cookbook cookbook;
    struct coverage coverage;
    struct corroboration corroboration;
    struct tally inputs, answers, kinds;

    int origins[MOST_MATERIALS], origin_count;
    size_t batch, tried, in_vain; /* the last is since one was new and legal */
    int ceiling, roof;            /* the greatest size for now, and for all but the largest cases */
    int finale;                   /* how many of those have been tried */
    double quickest;              /* seconds, of the reference */

    size_t kept, kept_bytes, largest_kept; /* the batch follows those */
    bool is_new[MOST_CANDIDATES];
};

/* Until this is called, it has nothing to add. */
void explorer_begin(struct explorer *self, const struct check_request *request,
                    struct workshop *workshop);

/* Call it when all the problem's cases have passed. It adds more, from `explorer.kept` on, or none
 * at the end. */
bool explore(struct explorer *self, struct executor *executor, const struct check_request *request,
             const struct program *program, struct observations *seen);

/* After a failure: adds small cases for a fix to be tried on. */
bool stock_up(struct explorer *self, struct executor *executor,
              const struct check_request *request);

/* The candidate of the last batch that the case was made from, or NULL. */
const struct candidate *find_candidate(const struct explorer *self, const struct test_case *test);

void explorer_free(struct explorer *self);

#endif
