/* Only what new processes show is reported, and a report says how sure it is. */
#include <string.h>

#include "mistakes/learner.h"
#include "mistakes/pretend.h"
#include "support/unit.h"
#include "view/report.h"

static struct outcome wrong_if(bool wrong, const malpan_position *position)
{
    return prints(must_solve(position) + (wrong ? 7777 : 0));
}

/* Frees the report. */
static void expect_in_text_and_json(struct pretence *pretence, const char *text, const char *json)
{
    struct text out = {0};
    report_write_text(&pretence->report, NULL, false, 1000, &out);
    assert_has(out.data, text);
    assert_int_equal(strstr(out.data, "No known mistake") != NULL,
                     strstr(text, "No known") != NULL);
    text_clear(&out);
    report_write_json(&pretence->report, "", &out);
    assert_has(out.data, json);
    text_free(&out);
    pretence_free(pretence);
}

static struct outcome wrong_when_warm(const malpan_position *position,
                                      const struct pretence *pretence)
{
    return wrong_if(pretence->is_warm, position);
}

static void a_failure_that_only_a_warm_process_shows_is_none(void **state)
{
    (void)state;
    struct pretence pretence = {.program = wrong_when_warm, .can_stay_warm = true};
    assert_false(pretend_check(&pretence, "platforms"));
    assert_int_equal(pretence.status, MALPAN_OK);
    size_t count = designed_suite(malpan_game_find("platforms"))->count;
    assert_int_equal(pretence.report.cases, count);
    assert_int_equal(pretence.runs, count + 3); /* the rest had new processes from the start */
    expect_in_text_and_json(&pretence, "AC  Passed all", "\"notes\":[]");
}

static struct outcome right_when_warm(const malpan_position *position,
                                      const struct pretence *pretence)
{
    return wrong_if(!pretence->is_warm, position);
}

static void a_program_that_only_a_warm_process_passes_fails(void **state)
{
    (void)state;
    struct pretence pretence = {.program = right_when_warm, .can_stay_warm = true};
    assert_true(pretend_check(&pretence, "newgame1"));
    expect_in_text_and_json(&pretence, "No known mistake", "\"cases\":1,");
}

static struct outcome wrong_on_large_boards_or_warm(const malpan_position *position,
                                                    const struct pretence *pretence)
{
    return wrong_if(position->rows > 6 || pretence->is_warm, position);
}

static void a_shrunk_input_that_fails_only_warm_is_dropped(void **state)
{
    (void)state;
    const struct suite *designed = designed_suite(malpan_game_find("newgame2"));
    const malpan_position *large = designed->cases[designed->count - 1].position;
    struct pretence pretence = {.program = wrong_on_large_boards_or_warm, .can_stay_warm = true};
    assert_true(pretend_check_on(&pretence, large));
    assert_true(position_equal(counterexample_of(&pretence), large));
    assert_false(pretence.report.failure.warm);
    expect_in_text_and_json(&pretence, "No known mistake", "\"shrunk\":false");
}

static struct outcome wrong_one_run_in_40(const malpan_position *position,
                                          const struct pretence *pretence)
{
    return wrong_if(pretence->runs % 40 == 0, position);
}

static void an_erratic_program_is_said_to_vary(void **state)
{
    (void)state;
    for (int warm = 0; warm < 2; warm++) {
        struct pretence pretence = {.program = wrong_one_run_in_40, .can_stay_warm = warm};
        assert_true(pretend_check(&pretence, "newgame2"));
        assert_int_equal(pretence.runs, warm ? 83 : 43);
        expect_in_text_and_json(&pretence, "varies from run to run", "\"notes\":[\"varies\"]");
    }
}

static void an_interrupt_before_the_confirmation_gives_no_verdict(void **state)
{
    (void)state;
    struct pretence pretence = {.program = wrong_when_warm, .can_stay_warm = true, .stop_after = 3};
    assert_false(pretend_check(&pretence, "newgame2"));
    assert_int_equal(pretence.status, MALPAN_CANCELLED);
    pretence_free(&pretence);
}

static void a_diagnosis_that_is_not_finished_claims_nothing(void **state)
{
    (void)state;
    struct pretence cut = {.program = play_with_slip, .slip = EQUALS_FOUR, .diagnose_seconds = 20};
    assert_true(pretend_check(&cut, "newgame2"));
    expect_in_text_and_json(&cut, "was cut short", "\"mistakes\":[],\"unfinished\":true");

    struct pretence none = {.program = play_with_slip, .slip = EQUALS_FOUR, .diagnose_seconds = -1};
    assert_true(pretend_check(&none, "newgame2"));
    expect_in_text_and_json(&none, "No diagnosis was made",
                            "\"mistakes\":[],\"findings\":[],\"notes\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failure_that_only_a_warm_process_shows_is_none),
        cmocka_unit_test(a_program_that_only_a_warm_process_passes_fails),
        cmocka_unit_test(a_shrunk_input_that_fails_only_warm_is_dropped),
        cmocka_unit_test(an_erratic_program_is_said_to_vary),
        cmocka_unit_test(an_interrupt_before_the_confirmation_gives_no_verdict),
        cmocka_unit_test(a_diagnosis_that_is_not_finished_claims_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
