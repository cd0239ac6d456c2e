/* A failure is made small, stays within the contest's limits, and still fails in the same way. */
#include "core/generator.h"
#include "mistakes/learner.h"
#include "mistakes/pretend.h"
#include "support/unit.h"
#include "teaching/edit.h"
#include "teaching/shrink.h"

/* One of the largest inputs that the program fails on. */
static malpan_position *large_failure(const struct pretence *pretence, const char *name)
{
    const malpan_game *game = malpan_game_find(name);
    struct game_recipe recipe = game->two_player ? (struct game_recipe){5, 5, ANY, ANY, ANY, 15}
                                                 : (struct game_recipe){12, 12, 10, 40, 5, ANY};
    for (struct random random = {3};;) {
        malpan_position *position = game->generator->draw(game, recipe, &random);
        struct outcome outcome = pretence->program(position, pretence);
        if (outcome.fault || outcome.answer != must_solve(position)) {
            return position;
        }
        malpan_position_free(position);
    }
}

static void check_large_failure(struct pretence *pretence, const char *game)
{
    malpan_position *large = large_failure(pretence, game);
    assert_true(pretend_check_on(pretence, large));
    malpan_position_free(large);
    const struct check_report *report = &pretence->report;
    const malpan_position *position = counterexample_of(pretence);
    assert_true(position->game->validate(position, NULL, NULL));
    assert_true(is_legal_start(position));
    assert_int_equal(pretence->expected, must_solve(position));
    struct outcome again = pretence->program(position, pretence);
    assert_int_equal(report->failure.code, again.fault);
    assert_int_equal(report->failure.outcome.answer, again.answer);
    assert_true(again.fault || again.answer != pretence->expected);
}

static void wrong_answers_shrink_whether_named_or_not(void **state)
{
    (void)state;
    static const struct {
        const char *game;
        enum learner_slip slip;
        int most_cells, most_pieces, most_length;
    } rows[] = {
        {"newgame1", NO_RED_AFTER_BOUNCE, 16, 4, 3},
        {"newgame2", CHECKS_AFTER_TURN, 16, 4, 2},
        {"newgame2", EQUALS_FOUR, 16, 5, 3},
        {"newgame1", STRAY_EDGE_ONLY_TURNS, 16, 4, 10},
        {"newgame2", RED_UNDERFOOT, 16, 4, 10},
        {"newgame2", STRAY_PIECE_10_NEVER_MOVES, 16, 10, 10},
        {"platforms", WINNER_TAKES_MOST, 9, 2, 7},
        {"platforms", STRAY_NEVER_STEPS_LEFT, 4, 2, 2},
        {"landgrab", STRAY_B_MOVES_FIRST, 4, 2, 2},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct pretence pretence = {.program = play_with_slip, .slip = rows[i].slip};
        check_large_failure(&pretence, rows[i].game);
        const malpan_position *small = counterexample_of(&pretence);
        assert_int_equal(pretence.status, MALPAN_OK);
        assert_true(pretence.report.shrunk);
        assert_in_range(small->rows * small->columns, 1, rows[i].most_cells);
        assert_in_range(small->piece_count, 2, rows[i].most_pieces);
        assert_in_range(pretence.expected, 0, rows[i].most_length);
        pretence_free(&pretence);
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
    check_large_failure(&pretence, "newgame2");
    assert_int_equal(pretence.report.failure.code, 11);
    assert_int_equal(counterexample_of(&pretence)->rows, 7);
    assert_int_equal(counterexample_of(&pretence)->piece_count, 4);
    assert_int_equal(pretence.report.diagnosis.count, 0);
    pretence_free(&pretence);
}

static void the_order_of_results_does_not_change_the_report(void **state)
{
    (void)state;
    struct pretence forwards = {.program = play_with_slip, .slip = STRAY_BLUE_ONLY_TURNS};
    struct pretence backwards = forwards;
    backwards.backwards = true;
    check_large_failure(&forwards, "newgame2");
    check_large_failure(&backwards, "newgame2");
    assert_true(backwards.runs > forwards.runs);
    assert_true(position_equal(counterexample_of(&forwards), counterexample_of(&backwards)));
    pretence_free(&forwards);
    pretence_free(&backwards);
}

static struct game_case shrink_to_four_moves(size_t width)
{
    malpan_position *large = must_read("platforms", "A....\n.....\n....B");
    struct shrinker shrinker;
    assert_int_equal(shrinker_begin(&shrinker, large, must_solve(large), 20), MALPAN_OK);
    while (shrinker_propose(&shrinker, width) == MALPAN_OK && shrinker.proposals.count > 0) {
        size_t first = 0;
        while (first < shrinker.proposals.count && shrinker.proposals.cases[first].expected < 4) {
            first++;
        }
        shrinker_accept(&shrinker, first);
    }
    struct game_case best = shrinker.best;
    best.position = position_copy(best.position);
    shrinker_free(&shrinker);
    malpan_position_free(large);
    return best;
}

static void the_number_of_proposals_at_once_does_not_change_the_result(void **state)
{
    (void)state;
    struct game_case narrow = shrink_to_four_moves(1);
    struct game_case wide = shrink_to_four_moves(MOST_PROPOSALS);
    assert_in_range(narrow.position->rows * narrow.position->columns, 5, 6);
    assert_true(position_equal(narrow.position, wide.position));
    malpan_position_free(narrow.position);
    malpan_position_free(wide.position);
}

/* A mistake is named only when the diagnosis is over, and is not lost after that. */
static void an_interrupt_leaves_a_true_counterexample_and_says_how_far_it_got(void **state)
{
    (void)state;
    struct pretence whole = {.program = play_with_slip, .slip = EQUALS_FOUR, .shrink_seconds = -1};
    check_large_failure(&whole, "newgame2");
    assert_int_equal(whole.report.diagnosis.count, 1);
    const int moments[] = {6, whole.runs / 2, whole.runs - 1, whole.runs, whole.runs + 2};
    for (size_t i = 0; i < COUNT_OF(moments); i++) {
        struct pretence cut = {
            .program = play_with_slip, .slip = EQUALS_FOUR, .stop_after = moments[i]};
        check_large_failure(&cut, "newgame2");
        bool in_time = moments[i] >= whole.runs;
        assert_int_equal(cut.report.diagnosis_state,
                         in_time ? DIAGNOSIS_FINISHED : DIAGNOSIS_UNFINISHED);
        assert_string_equal(names_of(&cut.report.diagnosis), in_time ? "exactly-four" : "");
        pretence_free(&cut);
    }
    pretence_free(&whole);
}

static void nothing_is_started_past_the_deadline(void **state)
{
    (void)state;
    enum { SECONDS = 7, RERUNS = 3 };
    struct pretence none = {.program = fail_by_size, .diagnose_seconds = -1, .shrink_seconds = -1};
    struct pretence short_of_time = none;
    short_of_time.shrink_seconds = SECONDS;
    check_large_failure(&none, "newgame2");
    check_large_failure(&short_of_time, "newgame2");
    assert_false(none.report.shrunk);
    assert_true(short_of_time.report.shrunk);
    assert_int_equal(short_of_time.runs, none.runs + SECONDS + RERUNS);
    pretence_free(&none);
    pretence_free(&short_of_time);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_answers_shrink_whether_named_or_not),
        cmocka_unit_test(a_crash_does_not_shrink_into_another_failure),
        cmocka_unit_test(the_order_of_results_does_not_change_the_report),
        cmocka_unit_test(the_number_of_proposals_at_once_does_not_change_the_result),
        cmocka_unit_test(an_interrupt_leaves_a_true_counterexample_and_says_how_far_it_got),
        cmocka_unit_test(nothing_is_started_past_the_deadline),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
