#include "teaching/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "teaching/teaching.h"

malpan_status suite_add(struct suite *suite, malpan_position *position, const char *name)
{
    malpan_result result = {0};
    struct game_case *cases =
        position ? array_grow(suite->cases, suite->count, sizeof *cases) : NULL;
    suite->cases = cases ? cases : suite->cases;
    malpan_status status = cases ? MALPAN_OK : MALPAN_NO_MEMORY;
    if (status == MALPAN_OK) {
        status = position->game->solve(position, &default_options, &result);
    }
    if (status != MALPAN_OK) {
        malpan_position_free(position);
        return status;
    }
    struct game_case *added = &suite->cases[suite->count++];
    *added = (struct game_case){.position = position, .expected = result.answer};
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
    bool has_plain_form = game->teaching->write_plain != NULL;
    (plain && has_plain_form ? game->teaching->write_plain : game->write)(position, out);
}

static const struct note note_turn_limit = {
    "turn-limit", .sentence = N_("This game does not end in 1000 turns. Make sure that the program "
                                 "stops after turn 1000, and prints -1.")};

malpan_status case_add_as_text(const struct game_case *solved, const char *name,
                               struct case_list *cases)
{
    /* Even a call for each move stays within a browser's stack. */
    enum { LONGEST_SHORT_GAME = 30 };
    const malpan_game *game = solved->position->game;
    struct text input = {0};
    struct text plain = {0};
    char answer[24];
    snprintf(answer, sizeof answer, "%lld", (long long)solved->expected);
    game->write(solved->position, &input);
    if (game->teaching->write_plain) {
        game->teaching->write_plain(solved->position, &plain);
    }
    bool added =
        !input.failed && !plain.failed &&
        case_list_add(cases, (struct test_case){
                                 name, input.data, answer, .size = input.size,
                                 .answer_size = strlen(answer), .plain = plain.data,
                                 .timeout_note = solved->expected == -1 ? &note_turn_limit : NULL,
                                 .is_short = solved->expected >= 0 &&
                                             solved->expected <= LONGEST_SHORT_GAME});
    text_free(&input);
    text_free(&plain);
    return added ? MALPAN_OK : MALPAN_NO_MEMORY;
}

malpan_status suite_move(struct suite *suite, malpan_status status, struct case_list *cases)
{
    size_t before = cases->count;
    for (size_t i = 0; i < suite->count && status == MALPAN_OK; i++) {
        status = case_add_as_text(&suite->cases[i], suite->cases[i].name, cases);
    }
    if (status != MALPAN_OK) {
        case_list_cut(cases, before);
    }
    suite_free(suite);
    return status;
}

malpan_position *position_of_case(const malpan_game *game, const struct test_case *test)
{
    malpan_position *position = NULL;
    malpan_read(game, test->input, test->size, &position, NULL);
    return position;
}

int64_t case_size(const struct game_case *test)
{
    const malpan_position *position = test->position;
    int64_t length = test->expected == -1 ? CONTEST_MAX_TURNS + 1 : test->expected;
    return ((int64_t)position->rows * position->columns << 32) +
           ((int64_t)position->piece_count << 16) + length;
}

malpan_position *draw_eventful(const malpan_game *game, bool large, struct random *random)
{
    struct game_recipe recipe = game->teaching->eventful_recipe(large, random);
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
