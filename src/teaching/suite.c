#include "teaching/suite.h"

#include <stdio.h>
#include <stdlib.h>

#include "teaching/teaching.h"

static malpan_status make_room(struct suite *suite)
{
    if (suite->count == suite->capacity) {
        size_t capacity = suite->capacity ? 2 * suite->capacity : 256;
        struct test_case *cases = realloc(suite->cases, capacity * sizeof *cases);
        if (!cases) {
            return MALPAN_NO_MEMORY;
        }
        suite->cases = cases;
        suite->capacity = capacity;
    }
    return MALPAN_OK;
}

malpan_status suite_add(struct suite *suite, malpan_position *position, const char *name)
{
    malpan_result result = {0};
    malpan_status status = position ? make_room(suite) : MALPAN_NO_MEMORY;
    if (status == MALPAN_OK) {
        status = position->game->solve(position, &default_options, &result);
    }
    if (status != MALPAN_OK) {
        malpan_position_free(position);
        return status;
    }
    struct test_case *added = &suite->cases[suite->count++];
    *added = (struct test_case){.position = position, .expected = result.answer};
    snprintf(added->name, sizeof added->name, "%s", name);
    return MALPAN_OK;
}

bool suite_has(const struct suite *suite, const malpan_position *position)
{
    for (size_t i = 0; i < suite->count; i++) {
        if (position_equal(suite->cases[i].position, position)) {
            return true;
        }
    }
    return false;
}

void write_position(const malpan_position *position, bool plain, struct text *out)
{
    const malpan_game *game = position->game;
    bool has_plain_form = game->teaching->write_arguments != NULL;
    (plain && has_plain_form ? game->teaching->write_arguments : game->write)(position, out);
}

int64_t case_size(const struct test_case *test)
{
    const malpan_position *position = test->position;
    int64_t length = test->expected == -1 ? CONTEST_MAX_TURNS + 1 : test->expected;
    return ((int64_t)position->rows * position->columns << 32) +
           ((int64_t)position->piece_count << 16) + length;
}

malpan_position *draw_eventful(const malpan_game *game, bool large, struct random *random)
{
    struct recipe recipe = game->teaching->eventful_recipe(large, random);
    return game->generator->draw(game, recipe, random);
}

static malpan_position *draw_any(const malpan_game *game, struct random *random)
{
    if (random_chance(random, 30)) {
        return game->generator->draw(game, ANY_RECIPE, random);
    }
    bool large = random_chance(random, 75);
    return draw_eventful(game, large, random);
}

/* A game that is over at once, or never, tests little. Most of those are drawn again. */
static malpan_status add_one_random(struct suite *suite, const malpan_game *game,
                                    struct random *random)
{
    for (;;) {
        malpan_status status = suite_add(suite, draw_any(game, random), RANDOM_CASE);
        if (status != MALPAN_OK || suite->cases[suite->count - 1].expected > 1 ||
            random_chance(random, 20)) {
            return status;
        }
        malpan_position_free(suite->cases[--suite->count].position);
    }
}

malpan_status suite_add_random(struct suite *suite, const malpan_game *game, struct random *random,
                               size_t count)
{
    malpan_status status = MALPAN_OK;
    for (size_t i = 0; i < count && status == MALPAN_OK; i++) {
        status = add_one_random(suite, game, random);
    }
    return status;
}

void suite_free(struct suite *suite)
{
    for (size_t i = 0; i < suite->count; i++) {
        malpan_position_free(suite->cases[i].position);
    }
    free(suite->cases);
    *suite = (struct suite){0};
}
