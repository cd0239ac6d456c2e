/* A failure is made small, stays within the contest's limits, and still fails in the same way. */
#include "check/explain/shrink.h"
#include "core/generator.h"
#include "mistakes/learner.h"
#include "mistakes/pretend.h"
#include "os/threads.h"
#include "support/unit.h"
#include "teaching/edit.h"

/* One of the largest inputs that the program fails on. */
static malpan_position *large_failure(const struct pretence *pretence, const char *name)
{
    const malpan_game *game = malpan_game_find(name);
    struct recipe recipe = game->two_player ? (struct recipe){5, 5, ANY, ANY, ANY, 15}
                                            : (struct recipe){12, 12, 10, 40, 5, ANY};
    for (struct random random = {3};;) {
        malpan_position *position = game->generator->draw(game, recipe, &random);
        struct outcome outcome = pretence->program(position, pretence);
        if (outcome.fault || outcome.answer != must_solve(position)) {
            return position;
        }
        malpan_position_free(position);
    }
}

static void inquire_into_large_failure(struct pretence *pretence, const char *game)
{
    malpan_position *large = large_failure(pretence, game);
    pretend_failure(pretence, large);
    malpan_position_free(large);
    const struct finding *finding = &pretence->finding;
    assert_true(finding->position->game->validate(finding->position, NULL, NULL));
    assert_true(is_legal_start(finding->position));
    assert_int_equal(finding->expected, must_solve(finding->position));
    struct outcome again = pretence->program(finding->position, pretence);
    assert_int_equal(finding->outcome.fault, again.fault);
    assert_int_equal(finding->outcome.answer, again.answer);
    assert_true(again.fault || again.answer != finding->expected);
}

static void wrong_answers_shrink_whether_named_or_not(void **state)
{
    (void)state;
    static const struct {
        const char *game;
        enum slip slip;
        int most_cells, most_pieces, most_length;
    } rows[] = {
        {"newgame1", NO_RED_AFTER_BOUNCE, 16, 4, 3},
        {"newgame2", CHECKS_AFTER_TURN, 16, 4, 2},
        {"newgame2", EQUALS_FOUR, 16, 5, 3},
        {"newgame1", STRAY_EDGE_ONLY_TURNS, 16, 4, 10},
        {"newgame2", STRAY_RED_OF_CELL_LEFT, 16, 4, 10},
        {"newgame2", STRAY_PIECE_10_NEVER_MOVES, 16, 10, 10},
        {"platforms", WINNER_TAKES_MOST, 9, 2, 7},
        {"platforms", STRAY_NEVER_STEPS_LEFT, 4, 2, 2},
        {"landgrab", STRAY_B_MOVES_FIRST, 4, 2, 2},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct pretence pretence = {.program = play_with_slip, .slip = rows[i].slip};
        inquire_into_large_failure(&pretence, rows[i].game);
        const malpan_position *small = pretence.finding.position;
        assert_int_equal(pretence.status, MALPAN_OK);
        assert_true(pretence.finding.shrunk);
        assert_in_range(small->rows * small->columns, 1, rows[i].most_cells);
        assert_in_range(small->piece_count, 2, rows[i].most_pieces);
        assert_in_range(pretence.finding.expected, 0, rows[i].most_length);
        inquiry_free(&pretence.inquiry);
    }
}

/* Crashes in one way from 7x7 up, in another on 6x6, and is wrong below that. */
static struct outcome fail_by_size(const malpan_position *position, const struct pretence *pretence)
{
    (void)pretence;
    return position->rows >= 6 ? (struct outcome){.fault = position->rows == 6 ? 6 : 11}
                               : prints(-7);
}

static void a_crash_does_not_shrink_into_another_failure(void **state)
{
    (void)state;
    struct pretence pretence = {.program = fail_by_size};
    inquire_into_large_failure(&pretence, "newgame2");
    assert_int_equal(pretence.finding.outcome.fault, 11);
    assert_int_equal(pretence.finding.position->rows, 7);
    assert_int_equal(pretence.finding.position->piece_count, 4);
    assert_int_equal(pretence.finding.diagnosis.count, 0);
    inquiry_free(&pretence.inquiry);
}

static void the_number_of_cores_does_not_change_the_result(void **state)
{
    (void)state;
    struct pretence narrow = {.program = play_with_slip, .slip = STRAY_BLUE_ONLY_TURNS, .width = 1};
    struct pretence wide = narrow;
    wide.width = 100;
    inquire_into_large_failure(&narrow, "newgame2");
    inquire_into_large_failure(&wide, "newgame2");
    assert_true(position_equal(narrow.finding.position, wide.finding.position));
    inquiry_free(&narrow.inquiry);
    inquiry_free(&wide.inquiry);
}

static void an_interrupt_leaves_a_true_counterexample_and_no_name(void **state)
{
    (void)state;
    struct pretence whole = {.program = play_with_slip, .slip = EQUALS_FOUR};
    inquire_into_large_failure(&whole, "newgame2");
    assert_int_equal(whole.finding.diagnosis.count, 1);
    const int moments[] = {1, whole.runs / 2, whole.runs - 5, whole.runs};
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        struct pretence cut = {
            .program = play_with_slip, .slip = EQUALS_FOUR, .stop_after = moments[i]};
        inquire_into_large_failure(&cut, "newgame2");
        assert_int_equal(cut.status, MALPAN_CANCELLED);
        assert_int_equal(cut.finding.diagnosis.count, 0);
        inquiry_free(&cut.inquiry);
    }
    inquiry_free(&whole.inquiry);
}

static malpan_status count_and_fail(const struct suite *cases, size_t *first, void *user)
{
    *(size_t *)user += cases->count;
    *first = 0;
    return MALPAN_OK;
}

static void nothing_is_run_past_the_deadline(void **state)
{
    (void)state;
    struct test_case test = {must_read("platforms", "A...\n...B"), 0, .name = ""};
    test.expected = must_solve(test.position);
    size_t runs = 0;
    struct shrinker shrinker = {count_and_fail, &runs, 2, 10, os_clock() - 1};
    assert_int_equal(shrink(&shrinker, &test), MALPAN_OK);
    assert_int_equal(runs, 0);
    assert_int_equal(test.position->columns, 4);

    shrinker.deadline += 600;
    assert_int_equal(shrink(&shrinker, &test), MALPAN_OK);
    assert_in_range(test.position->rows * test.position->columns, 1, 2);
    malpan_position_free(test.position);
}

static void a_failure_beyond_the_contest_is_left_alone(void **state)
{
    (void)state;
    const malpan_game *game = malpan_game_find("newgame2");
    malpan_position *large = game->generator->draw(
        game, (struct recipe){40, 40, 300, ANY, ANY, ANY}, &(struct random){1});
    struct pretence pretence = {.program = fail_by_size};
    pretend_failure(&pretence, large);
    assert_int_equal(pretence.status, MALPAN_OK);
    assert_int_equal(pretence.runs, 0);
    assert_false(pretence.finding.shrunk);
    assert_true(position_equal(pretence.finding.position, large));
    inquiry_free(&pretence.inquiry);
    malpan_position_free(large);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_answers_shrink_whether_named_or_not),
        cmocka_unit_test(a_crash_does_not_shrink_into_another_failure),
        cmocka_unit_test(the_number_of_cores_does_not_change_the_result),
        cmocka_unit_test(an_interrupt_leaves_a_true_counterexample_and_no_name),
        cmocka_unit_test(nothing_is_run_past_the_deadline),
        cmocka_unit_test(a_failure_beyond_the_contest_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
