/*
 * Proposes ever smaller inputs, all within the contest's limits, in place of one that fails.
 * Smaller means fewer cells, then fewer pieces, then a shorter game, then a plainer board.
 *
 *     while (shrinker_propose(&shrinker, width) == MALPAN_OK && shrinker.proposals.count > 0)
 *         shrinker_accept(&shrinker, the place of the first that fails, or their number);
 */
#ifndef MALPAN_TEACHING_SHRINK_H
#define MALPAN_TEACHING_SHRINK_H

#include "teaching/suite.h"

/* A run of a program costs a thousand times what a mistaken game does. */
enum { MOST_PROPOSALS = 16, PROGRAM_GUESSES = 40, MISTAKE_GUESSES = 1000 };

struct shrinker {
    struct game_case best;
    struct suite proposals;

    int numbers[MOST_PROPOSALS]; /* of the cut or guess that each proposal is */
    bool guessing;
    int next_cut, last_cut;
    int next_guess, last_guess, guesses_left;
};

/* `guesses` is how many random inputs to propose when no plain cut fails any more. Call
 * shrinker_free whatever is returned. */
malpan_status shrinker_begin(struct shrinker *shrinker, const malpan_position *failing,
                             int64_t expected, int guesses);

/* Makes up to `width` proposals, or none when it has finished. The result does not depend on it. */
malpan_status shrinker_propose(struct shrinker *shrinker, size_t width);
void shrinker_accept(struct shrinker *shrinker, size_t first_failing);

/* Goes on to the end, where `fails` can tell at once. */
malpan_status shrinker_finish(struct shrinker *shrinker,
                              bool (*fails)(const void *context, const struct game_case *test),
                              const void *context);

void shrinker_free(struct shrinker *shrinker);

#endif
