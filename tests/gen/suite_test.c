/* The designed suite has what it is meant to have, and so has a written set. */
#include <string.h>

#include "games/games.h"
#include "games/newgame/rules.h"
#include "gen/cover.h"
#include "gen/test_set.h"
#include "support/unit.h"
#include "teaching/design.h"
#include "teaching/edit.h"

static const char *const newgames[] = {"newgame1", "newgame2"};

static struct suite designed(const malpan_game *game)
{
    struct suite suite = {0};
    assert_int_equal(design_suite(&suite, game), MALPAN_OK);
    return suite;
}

static void expect_fair(const struct game_case *test)
{
    assert_true(test->position->game->validate(test->position, NULL, NULL));
    assert_true(is_legal_start(test->position));
    assert_int_equal(test->expected, must_solve(test->position));
}

static void cases_are_fair_distinct_and_smallest_first(void **state)
{
    (void)state;
    for (const malpan_game *const *game = all_games; *game; game++) {
        struct suite suite = designed(*game);
        assert_in_range(suite.count, 150, 200);
        for (size_t i = 0; i < suite.count; i++) {
            const malpan_position *position = suite.cases[i].position;
            expect_fair(&suite.cases[i]);
            for (size_t k = 0; k < i; k++) {
                const malpan_position *earlier = suite.cases[k].position;
                assert_false(position_equal(earlier, position));
                assert_true(earlier->rows * earlier->columns <= position->rows * position->columns);
            }
        }
        suite_free(&suite);
    }
}

static void random_cases_are_fair_and_can_be_drawn_in_parts(void **state)
{
    (void)state;
    for (const malpan_game *const *game = all_games; *game; game++) {
        struct suite whole = {0};
        struct suite parts = {0};
        struct random random = {7};
        assert_int_equal(suite_add_random(&whole, *game, &(struct random){7}, 300), MALPAN_OK);
        assert_int_equal(suite_add_random(&parts, *game, &random, 1), MALPAN_OK);
        assert_int_equal(suite_add_random(&parts, *game, &random, 299), MALPAN_OK);
        size_t eventful = 0;
        for (size_t i = 0; i < whole.count; i++) {
            expect_fair(&whole.cases[i]);
            assert_true(position_equal(whole.cases[i].position, parts.cases[i].position));
            eventful += whole.cases[i].expected > 1;
        }
        assert_true(2 * eventful > whole.count);
        suite_free(&whole);
        suite_free(&parts);
    }
}

/* ---- The newgames ---- */

static bool has_ending(const struct suite *suite, int64_t least, int64_t most)
{
    malpan_options options = default_options;
    options.max_turns = MALPAN_NO_TURN_LIMIT;
    for (size_t i = 0; i < suite->count; i++) {
        const malpan_position *position = suite->cases[i].position;
        malpan_result result;
        assert_int_equal(position->game->solve(position, &options, &result), MALPAN_OK);
        if (result.answer >= least && result.answer <= most) {
            return true;
        }
    }
    return false;
}

static void newgames_end_in_a_spread_of_turns(void **state)
{
    (void)state;
    static const int spans[][2] = {{-1, -1},     {1, 1},       {2, 2},      {10, 19},   {20, 49},
                                   {50, 127},    {128, 255},   {256, 499},  {500, 998}, {999, 999},
                                   {1000, 1000}, {1001, 1001}, {1002, 1002}};
    for (size_t game = 0; game < COUNT_OF(newgames); game++) {
        struct suite suite = designed(malpan_game_find(newgames[game]));
        for (size_t i = 0; i < COUNT_OF(spans); i++) {
            assert_true(has_ending(&suite, spans[i][0], spans[i][1]));
        }
        suite_free(&suite);
    }
}

/* A move's facts, with these above them. */
enum { CARRYING = 128, FROM_A_STACK = 256, STANDS_ON_RED = 512, STANDS_ON_BLUE = 1024, FACTS = 11 };

struct seen {
    unsigned with[FACTS]; /* for each fact, those that have held in the same move */
    bool bounced[13][5];  /* by the board's side, and the edge's direction */
    bool ran_along[13][5];
};

static bool note_move(const malpan_move *move, const malpan_position *after, void *user)
{
    struct seen *seen = user;
    unsigned facts = move->facts;
    if (!(facts & NEWGAME_SKIPPED)) {
        enum ground under = ground_at(after, move->from);
        facts |= (move->change_count > 1 ? CARRYING : 0U) |
                 (move->changes[0].before.level > 0 ? FROM_A_STACK : 0U) |
                 (under == GROUND_RED ? STANDS_ON_RED : 0U) |
                 (under == GROUND_BLUE ? STANDS_ON_BLUE : 0U);
    }
    for (int fact = 0; fact < FACTS; fact++) {
        seen->with[fact] |= facts >> fact & 1U ? facts : 0;
    }
    if (facts & NEWGAME_MEETS_EDGE) {
        seen->bounced[after->rows][move->changes[0].before.direction] = true;
    }
    for (enum direction side = DIRECTION_RIGHT; side <= DIRECTION_DOWN; side++) {
        seen->ran_along[after->rows][side] |= !same_cell(move->from, move->to) &&
                                              !on_board(after, cell_ahead(move->from, side)) &&
                                              !on_board(after, cell_ahead(move->to, side));
    }
    return true;
}

/* A slip in a game that never ends may well leave its answer at -1. */
static struct seen watch_games_that_end(const struct suite *suite)
{
    struct seen seen = {0};
    for (size_t i = 0; i < suite->count; i++) {
        const malpan_position *position = suite->cases[i].position;
        malpan_result result;
        if (suite->cases[i].expected != -1) {
            assert_int_equal(
                position->game->play(position, &default_options, &result, note_move, &seen),
                MALPAN_OK);
        }
    }
    return seen;
}

static void newgames_have_every_pair_of_rules_and_every_edge(void **state)
{
    (void)state;
    for (size_t index = 0; index < COUNT_OF(newgames); index++) {
        const malpan_game *game = malpan_game_find(newgames[index]);
        struct suite suite = designed(game);
        struct suite many = {0};
        assert_int_equal(suite_add_random(&many, game, &(struct random){1}, 5000), MALPAN_OK);
        struct seen in_suite = watch_games_that_end(&suite);
        struct seen possible = watch_games_that_end(&many);
        assert_memory_equal(in_suite.with, possible.with, sizeof possible.with);
        for (int side = DIRECTION_RIGHT; side <= DIRECTION_DOWN; side++) {
            assert_true(in_suite.bounced[4][side] && in_suite.bounced[12][side]);
            assert_true(in_suite.ran_along[4][side] && in_suite.ran_along[12][side]);
        }
        assert_int_equal(suite.cases[0].position->piece_count, 4);
        assert_int_equal(suite.cases[suite.count - 1].position->piece_count, 10);
        suite_free(&many);
        suite_free(&suite);
    }
}

/* ---- The two-player games ---- */

static void duels_have_every_shape_and_length(void **state)
{
    (void)state;
    static const char *const duels[] = {"platforms", "landgrab"};
    for (size_t index = 0; index < COUNT_OF(duels); index++) {
        const malpan_game *game = malpan_game_find(duels[index]);
        struct suite suite = designed(game);
        uint32_t shapes = 0;
        uint32_t lengths = 0;
        uint32_t shared_lengths = 0;
        for (const struct game_case *test = suite.cases; test < suite.cases + suite.count; test++) {
            const malpan_position *position = test->position;
            shapes |= 1U << (5 * (position->rows - 1) + position->columns - 1);
            lengths |= 1U << test->expected;
            if (same_cell(position->pieces[PLAYER_A].at, position->pieces[PLAYER_B].at)) {
                shared_lengths |= 1U << test->expected;
            }
        }
        bool may_share = game->two_player->may_share_tile;
        assert_int_equal(shapes, (1U << 25) - (may_share ? 1 : 2));
        assert_int_equal(lengths & 0x7fff, 0x7fff);
        assert_true(lengths >> 21);
        assert_int_equal(shared_lengths, may_share ? 3 : 0);
        suite_free(&suite);
    }
}

/* ---- A written set ---- */

static void the_core_catches_every_form_twice(void **state)
{
    (void)state;
    for (const malpan_game *const *game = all_games; *game; game++) {
        struct suite suite = {0};
        struct suite rest = designed(*game);
        assert_int_equal(take_cover(&rest, &suite), MALPAN_OK);
        assert_in_range(suite.count, 4, 15);
        suite_free(&rest);
        struct variant variants[MAX_VARIANTS];
        int count = variants_of(*game, variants);
        int caught[MAX_VARIANTS] = {0};
        for (const struct game_case *test = suite.cases; test < suite.cases + suite.count; test++) {
            struct text listed = {0};
            list_mistakes_caught(test, &listed);
            for (int i = 0; i < count; i++) {
                bool shows = variant_shows(test->position, variants[i], test->expected);
                assert_true(!shows || strstr(text_string(&listed), variants[i].mistake->id));
                caught[i] += shows;
            }
            text_free(&listed);
        }
        for (int i = 0; i < count; i++) {
            if ((caught[i] >= 2) != mistake_can_change_answer(variants[i].mistake, *game)) {
                fail_msg("%s: %s in the form %llx is caught %d times", (*game)->name,
                         variants[i].mistake->id, (unsigned long long)variants[i].quirks,
                         caught[i]);
            }
        }
        suite_free(&suite);
    }
}

static void a_written_set_has_every_designed_case(void **state)
{
    (void)state;
    for (const malpan_game *const *game = all_games; *game; game++) {
        struct suite suite = designed(*game);
        struct test_set set;
        assert_int_equal(test_set_plan(&set, *game, 0), MALPAN_OK);
        assert_int_equal(test_set_count(&set), suite.count);
        for (size_t i = 0; i < suite.count; i++) {
            const malpan_position *position = suite.cases[i].position;
            assert_true(suite_has(&set.core, position) || suite_has(&set.rest, position));
        }
        test_set_free(&set);
        suite_free(&suite);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cases_are_fair_distinct_and_smallest_first),
        cmocka_unit_test(random_cases_are_fair_and_can_be_drawn_in_parts),
        cmocka_unit_test(newgames_end_in_a_spread_of_turns),
        cmocka_unit_test(newgames_have_every_pair_of_rules_and_every_edge),
        cmocka_unit_test(duels_have_every_shape_and_length),
        cmocka_unit_test(the_core_catches_every_form_twice),
        cmocka_unit_test(a_written_set_has_every_designed_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
