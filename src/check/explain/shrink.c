/*
 * Greedy shrinking. The cuts come first, in rotation, until none of them helps. In these games one
 * changed cell changes all that follows, so cuts soon stall; guesses then look for a smaller
 * failure nearby or anywhere, and the cuts start again from that.
 */
#include "check/explain/shrink.h"

#include "gen/cut.h"
#include "os/threads.h"
#include "teaching/edit.h"
#include "teaching/teaching.h"

/* Most draws are no smaller than what is in hand, and are dropped without being judged. */
enum { DRAWS_A_GUESS = 20 };

struct shrinking {
    const struct shrinker *shrinker;
    struct test_case *best;
    int next; /* the number of the next cut or guess */
};

/* A game that never ends cannot be followed to its end on paper, however small its board. */
static bool is_smaller(const struct test_case *test, const struct test_case *than)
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
static bool could_be_smaller(const malpan_position *position, const struct test_case *than)
{
    const malpan_position *best = than->position;
    int more_cells = position->rows * position->columns - best->rows * best->columns;
    return more_cells < 0 || (more_cells == 0 && position->piece_count <= best->piece_count);
}

/* Takes the position, and adds it to the batch if it would be a step forward. */
static malpan_status offer(struct suite *batch, malpan_position *position,
                           const struct test_case *best)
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
        struct recipe tiny = position->game->teaching->eventful_recipe(false, &random);
        tiny.pieces = number % 3 == 0 ? position->piece_count : tiny.pieces;
        return position->game->generator->draw(position->game, tiny, &random);
    }
    malpan_position *near = position_copy(position);
    for (int edits = random_between(&random, 1, 3); near && edits > 0; edits--) {
        edit_at_random(near, false, &random);
    }
    return near;
}

static malpan_position *cut_in_rotation(const malpan_position *position, int number)
{
    return cut_make(position, number % cut_count(position));
}

/* Judges the candidates from `next` to `end`, or at most *allowed of them, until one fails. That
 * one becomes the best, and `next` then follows it. */
static malpan_status improve(struct shrinking *shrinking,
                             malpan_position *(*make)(const malpan_position *, int), int end,
                             int *allowed, bool *improved)
{
    enum { WIDEST = 64 };
    const struct shrinker *shrinker = shrinking->shrinker;
    int width = shrinker->width < 1 ? 1 : shrinker->width < WIDEST ? shrinker->width : WIDEST;
    malpan_status status = MALPAN_OK;
    *improved = false;
    while (status == MALPAN_OK && !*improved && *allowed > 0 && shrinking->next < end &&
           os_clock() < shrinker->deadline) {
        struct suite batch = {0};
        int numbers[WIDEST];
        size_t room = (size_t)(width < *allowed ? width : *allowed);
        while (status == MALPAN_OK && batch.count < room && shrinking->next < end) {
            numbers[batch.count] = shrinking->next;
            status =
                offer(&batch, make(shrinking->best->position, shrinking->next++), shrinking->best);
        }
        size_t first = batch.count;
        if (status == MALPAN_OK && batch.count > 0) {
            status = shrinker->judge(&batch, &first, shrinker->user);
        }
        *improved = status == MALPAN_OK && first < batch.count;
        *allowed -= (int)(*improved ? first + 1 : batch.count);
        if (*improved) {
            struct test_case beaten = *shrinking->best;
            *shrinking->best = batch.cases[first];
            batch.cases[first] = beaten;
            shrinking->next = numbers[first] + 1;
        }
        suite_free(&batch);
    }
    return status;
}

static malpan_status cut_all_round(const struct shrinker *shrinker, struct test_case *failing)
{
    struct shrinking cutting = {shrinker, failing, 0};
    malpan_status status = MALPAN_OK;
    for (bool improved = true; improved && status == MALPAN_OK;) {
        int cuts = cut_count(failing->position);
        status = improve(&cutting, cut_in_rotation, cutting.next + cuts, &cuts, &improved);
    }
    return status;
}

malpan_status shrink(const struct shrinker *shrinker, struct test_case *failing)
{
    struct shrinking guessing = {shrinker, failing, 0};
    int guesses = shrinker->guesses;
    malpan_status status = MALPAN_OK;
    for (bool improved = true; improved && status == MALPAN_OK;) {
        status = cut_all_round(shrinker, failing);
        if (status == MALPAN_OK) {
            status =
                improve(&guessing, guess, shrinker->guesses * DRAWS_A_GUESS, &guesses, &improved);
        }
    }
    return status;
}
