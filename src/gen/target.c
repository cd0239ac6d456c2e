/*
 * Hill-climbing: change an input a little, and keep the change unless the answer gets further
 * from the one wanted. Most changes make no difference, and keeping those lets the climb wander
 * until a way up appears. Now and then it keeps a small step back too, because the inputs around
 * one that ends in turn 999 seldom include one that ends in turn 1000.
 */
#include "gen/target.h"

#include <stdlib.h>

#include "teaching/edit.h"

/* How many changes may bring it no nearer before a climb is given up. */
enum { PATIENCE = 5000 };

/* One try in so many may step back, by up to this share of the answer. */
enum { SLIP_PERIOD = 8, SLIP_SHARE = 5 };

#define FAR_AWAY INT64_MAX

struct climb {
    struct target *target;
    malpan_options options;
    malpan_status stopped; /* why a solve was cancelled */
    malpan_position *best; /* where the climb stands */
    int64_t distance;
};

static bool keep_solving(const malpan_result *so_far, void *user)
{
    (void)so_far;
    struct climb *climb = user;
    climb->stopped = climb->target->poll(climb->target);
    return climb->stopped == MALPAN_OK;
}

/* A game that never ends is near no other, and is likelier the longer a game lasts. */
static int64_t distance_of(int64_t answer, int64_t wanted)
{
    if (answer == wanted) {
        return 0;
    }
    if (answer == -1) {
        return FAR_AWAY;
    }
    return wanted == -1 ? FAR_AWAY - answer : llabs(answer - wanted);
}

/* Takes the position, and keeps it if it is as near as the best. */
static malpan_status try_position(struct climb *climb, malpan_position *position)
{
    struct target *target = climb->target;
    malpan_result result = {0};
    malpan_status status = position ? target->poll(target) : MALPAN_NO_MEMORY;
    if (status == MALPAN_OK) {
        status = target->game->solve(position, &climb->options, &result);
    }
    if (status != MALPAN_OK) {
        malpan_position_free(position);
        return status == MALPAN_CANCELLED && climb->stopped != MALPAN_OK ? climb->stopped : status;
    }
    target->tried++;
    int64_t distance = distance_of(result.answer, target->answer);
    if (!target->has_nearest || distance < distance_of(target->nearest, target->answer)) {
        target->has_nearest = true;
        target->nearest = result.answer;
    }
    int64_t slip =
        target->tried % SLIP_PERIOD == 0 && target->answer > 0 ? target->answer / SLIP_SHARE : 0;
    if (distance - climb->distance <= (distance == FAR_AWAY ? 0 : slip)) {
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
    const struct target *target = climb->target;
    struct recipe recipe = target->recipe;
    bool keep_density = recipe.red != ANY || recipe.blue != ANY || recipe.holes != ANY;
    climb->distance = FAR_AWAY;
    malpan_status status =
        try_position(climb, target->game->generator->draw(target->game, recipe, random));
    int64_t record = climb->distance;
    for (int idle = 0; status == MALPAN_OK && climb->distance > 0 && idle < PATIENCE; idle++) {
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

malpan_status target_search(struct target *target, struct random *random, malpan_position **found)
{
    struct climb climb = {.target = target, .options = target->options, .distance = FAR_AWAY};
    climb.options.progress = keep_solving;
    climb.options.user = &climb;
    climb.options.time_limit = 0;
    /* A game that ends a little too late is a near miss, so play on past the limit. */
    if (target->answer > 0 && target->answer < INT64_MAX / 4) {
        climb.options.max_turns = target->answer + target->answer / 2 + 100;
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
