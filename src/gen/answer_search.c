/*
 * Hill-climbing: change an input a little, and keep the change unless the answer gets further
 * from the one wanted. Most changes make no difference, and keeping those lets the climb wander
 * until a way up appears. Now and then it keeps a small step back too, because the inputs around
 * one that ends in turn 999 seldom include one that ends in turn 1000.
 */
#include "gen/answer_search.h"

#include <stdlib.h>

#include "teaching/edit.h"

/* How many changes may bring it no nearer before a climb is given up. */
enum { MOST_IDLE_TRIES = 5000 };

/* One try in so many may step back, by up to this share of the answer. */
enum { STEP_BACK_PERIOD = 8, STEP_BACK_SHARE = 5 };

#define MAX_DISTANCE INT64_MAX

struct climb {
    struct answer_search *search;
    malpan_options options;
    malpan_status stopped; /* why a solve was cancelled */
    malpan_position *best; /* where the climb stands */
    int64_t distance;
};

static bool keep_solving(const malpan_result *so_far, void *user)
{
    (void)so_far;
    struct climb *climb = user;
    climb->stopped = climb->search->poll(climb->search);
    return climb->stopped == MALPAN_OK;
}

/* A game that never ends is near no other, and is likelier the longer a game lasts. */
static int64_t distance_of(int64_t answer, int64_t wanted)
{
    if (answer == wanted) {
        return 0;
    }
    if (answer == -1) {
        return MAX_DISTANCE;
    }
    return wanted == -1 ? MAX_DISTANCE - answer : llabs(answer - wanted);
}

/* Takes the position, and keeps it if it is as near as the best. */
static malpan_status try_position(struct climb *climb, malpan_position *position)
{
    struct answer_search *search = climb->search;
    malpan_result result = {0};
    malpan_status status = position ? search->poll(search) : MALPAN_NO_MEMORY;
    if (status == MALPAN_OK) {
        status = search->game->solve(position, &climb->options, &result);
    }
    if (status != MALPAN_OK) {
        malpan_position_free(position);
        return status == MALPAN_CANCELLED && climb->stopped != MALPAN_OK ? climb->stopped : status;
    }
    search->tried++;
    int64_t distance = distance_of(result.answer, search->answer);
    if (!search->has_nearest || distance < distance_of(search->nearest, search->answer)) {
        search->has_nearest = true;
        search->nearest = result.answer;
    }
    int64_t step_back = search->tried % STEP_BACK_PERIOD == 0 && search->answer > 0
                            ? search->answer / STEP_BACK_SHARE
                            : 0;
    if (distance - climb->distance <= (distance == MAX_DISTANCE ? 0 : step_back)) {
        malpan_position *beaten = climb->best;
        climb->best = position;
        climb->distance = distance;
        position = beaten;
    }
    malpan_position_free(position);
    return MALPAN_OK;
}

/* Climbs from a fresh input until it has long got no nearer. */
static malpan_status climb_once(struct climb *climb, struct random *random)
{
    const struct answer_search *search = climb->search;
    struct game_recipe recipe = search->recipe;
    bool keep_density = recipe.red != ANY || recipe.blue != ANY || recipe.holes != ANY;
    climb->distance = MAX_DISTANCE;
    malpan_status status =
        try_position(climb, search->game->generator->draw(search->game, recipe, random));
    int64_t record = climb->distance;
    for (int idle = 0; status == MALPAN_OK && climb->distance > 0 && idle < MOST_IDLE_TRIES;
         idle++) {
        malpan_position *next = position_copy(climb->best);
        if (next) {
            edit_at_random(next, keep_density, random);
        }
        status = try_position(climb, next);
        if (climb->distance < record) {
            record = climb->distance;
            idle = 0;
        }
    }
    return status;
}

malpan_status answer_search_run(struct answer_search *search, struct random *random,
                                malpan_position **found)
{
    struct climb climb = {.search = search, .options = search->options, .distance = MAX_DISTANCE};
    climb.options.progress = keep_solving;
    climb.options.user = &climb;
    climb.options.time_limit = 0;
    /* A game that ends a little too late is a near miss, so play on past the limit. */
    if (search->answer > 0 && search->answer < INT64_MAX / 4) {
        climb.options.max_turns = search->answer + search->answer / 2 + 100;
    }
    malpan_status status = MALPAN_OK;
    while (status == MALPAN_OK && climb.distance > 0) {
        status = climb_once(&climb, random);
    }
    if (status == MALPAN_OK) {
        *found = climb.best;
    } else {
        malpan_position_free(climb.best);
    }
    return status;
}
