/* Which mutants the search for a fix tries next. */
#include "support/unit.h"

#include "check/repair/mutants.h"
#include "languages/languages.h"

static const struct test_case cases[] = {
    {.input = "1"}, {.input = "2"}, {.input = "3"}, {.input = "4"}};

/* The program fails every case. Its first edit then passes all but the last, in this way. Returns
 * whether that edit is given a trial alone, before any second edit is tried. */
static bool is_tried_alone(bool answers_wrongly)
{
    struct sample sample = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(sample_add(&sample, &cases[i], false, 1), i);
    }
    struct mutants mutants = {&language_of(".py")->syntax, (const int[]){0}, .sample = &sample};
    struct outline outline;
    assert_true(outline_read(&outline, mutants.syntax, "n = 1\nwhile n < 1000:\n    n += 2\n"));
    assert_true(mutants_begin(&mutants, &outline, NULL));
    assert_true(mutants_take_batch(&mutants, 8, false));
    struct mutant *first = &mutants.batch[0];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        mutants_record(&mutants, first, (int)i, i + 1 < COUNT_OF(cases));
    }
    first->has_answered_wrongly = answers_wrongly;
    struct text edited = {0};
    text_add(&edited, first->source.data);
    assert_null(mutants_leader(&mutants));

    assert_true(mutants_take_batch(&mutants, 8, true));
    assert_int_equal(mutants.parent, 1);
    const struct mutant *leader = mutants_leader(&mutants);
    if (leader) {
        assert_string_equal(leader->source.data, edited.data);
    }
    bool is_leader = leader != NULL;
    text_free(&edited);
    mutants_free(&mutants);
    outline_free(&outline);
    return is_leader;
}

static void an_edit_that_only_ran_out_of_ticks_gets_no_needless_partner(void **state)
{
    (void)state;
    assert_true(is_tried_alone(false));
    assert_false(is_tried_alone(true));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_that_only_ran_out_of_ticks_gets_no_needless_partner)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
