/*
 * Greedy shrinking. The cuts come first, in rotation, until none of them helps. In these games one
 * changed cell changes all that follows, so cuts soon stall; guesses then look for a smaller
 * failure nearby or anywhere, and the cuts start again from that.
 */
#include "teaching/shrink.h"

#include <assert.h>

#include "teaching/cut.h"
#include "teaching/edit.h"
#include "teaching/teaching.h"

/* Most draws are no smaller than the smallest so far, and are dropped without being judged. */
enum { DRAWS_A_GUESS = 20 };

/* A game that never ends cannot be followed to its end on paper, however small its board. */
static bool is_smaller(const struct game_case *test, const struct game_case *than)
{
    if (test->expected == -1 && than->expected != -1) {
        return false;
    }
    if (case_size(test) != case_size(than)) {
        return case_size(test) < case_size(than);
    }
    return count_features(test->position) < count_features(than->position);
}

/* Saves solving a position that is too large however its game goes. */
static bool could_be_smaller(const malpan_position *position, const struct game_case *than)
{
    const malpan_position *best = than->position;
    int more_cells = position->rows * position->columns - best->rows * best->columns;
    return more_cells < 0 || (more_cells == 0 && position->piece_count <= best->piece_count);
}

/* Takes the position, and adds it to the batch if it would be a step forward. */
static malpan_status offer(struct suite *batch, malpan_position *position,
                           const struct game_case *best)
{
    if (!position || !could_be_smaller(position, best) || !is_legal_start(position) ||
        !position->game->validate(position, NULL, NULL)) {
        malpan_position_free(position);
        return MALPAN_OK;
    }
    malpan_status status = suite_add(batch, position, "shrunk");
    if (status == MALPAN_OK && !is_smaller(&batch->cases[batch->count - 1], best)) {
        malpan_position_free(batch->cases[--batch->count].position);
    }
    return status;
}

/* Each guess has a seed of its own, so that it does not matter how many were drawn in vain. */
static malpan_position *guess(const malpan_position *position, int number)
{
    struct random random = {(uint64_t)number};
    if (number % 3 < 2) {
        struct game_recipe tiny = position->game->teaching->eventful_recipe(false, &random);
        tiny.pieces = number % 3 == 0 ? position->piece_count : tiny.pieces;
        return position->game->generator->draw(position->game, tiny, &random);
    }
    malpan_position *near = position_copy(position);
    for (int edits = random_between(&random, 1, 3); near && edits > 0; edits--) {
        edit_at_random(near, false, &random);
    }
    return near;
}

/* One whole round of the cuts, from this one on. */
static void cut_from(struct shrinker *shrinker, int number)
{
    shrinker->guessing = false;
    shrinker->next_cut = number;
    shrinker->last_cut = number + cut_count(shrinker->best.position) - 1;
}

malpan_status shrinker_begin(struct shrinker *shrinker, const malpan_position *failing,
                             int64_t expected, int guesses)
{
    *shrinker = (struct shrinker){.best = {position_copy(failing), expected, .name = ""},
                                  .last_guess = guesses * DRAWS_A_GUESS - 1,
                                  .guesses_left = guesses};
    if (!shrinker->best.position) {
        return MALPAN_NO_MEMORY;
    }
    cut_from(shrinker, 0);
    return MALPAN_OK;
}

malpan_status shrinker_propose(struct shrinker *shrinker, size_t width)
{
    assert(width >= 1 && width <= MOST_PROPOSALS);
    struct suite *proposals = &shrinker->proposals;
    const malpan_position *best = shrinker->best.position;
    malpan_status status = MALPAN_OK;
    while (status == MALPAN_OK && proposals->count < width &&
           shrinker->next_cut <= shrinker->last_cut) {
        int number = shrinker->numbers[proposals->count] = shrinker->next_cut++;
        status = offer(proposals, cut_make(best, number % cut_count(best)), &shrinker->best);
    }
    shrinker->guessing = proposals->count == 0;
    while (status == MALPAN_OK && shrinker->guessing && proposals->count < width &&
           proposals->count < (size_t)shrinker->guesses_left &&
           shrinker->next_guess <= shrinker->last_guess) {
        int number = shrinker->numbers[proposals->count] = shrinker->next_guess++;
        status = offer(proposals, guess(best, number), &shrinker->best);
    }
    return status;
}

void shrinker_accept(struct shrinker *shrinker, size_t first_failing)
{
    struct suite *proposals = &shrinker->proposals;
    bool improved = first_failing < proposals->count;
    if (shrinker->guessing) {
        shrinker->guesses_left -= (int)(improved ? first_failing + 1 : proposals->count);
    }
    if (improved) {
        struct game_case beaten = shrinker->best;
        shrinker->best = proposals->cases[first_failing];
        proposals->cases[first_failing] = beaten;
        int after = shrinker->numbers[first_failing] + 1;
        shrinker->next_guess = shrinker->guessing ? after : shrinker->next_guess;
        cut_from(shrinker, shrinker->guessing ? 0 : after);
    }
    suite_free(proposals);
}

malpan_status shrinker_finish(struct shrinker *shrinker,
                              bool (*fails)(const void *context, const struct game_case *test),
                              const void *context)
{
    malpan_status status;
    while ((status = shrinker_propose(shrinker, 1)) == MALPAN_OK && shrinker->proposals.count > 0) {
        shrinker_accept(shrinker, !fails(context, shrinker->proposals.cases));
    }
    return status;
}

void shrinker_free(struct shrinker *shrinker)
{
    malpan_position_free(shrinker->best.position);
    suite_free(&shrinker->proposals);
    *shrinker = (struct shrinker){0};
}
