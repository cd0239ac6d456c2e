/* The books of the search for a fix. */
#include "support/unit.h"

#include <stdlib.h>

#include "check/findings/repair.h"
#include "languages/languages.h"

static const char *const inputs[] = {"AB", "A.B", "A..B", "A...B"};

/* The program fails every case. Its first edit then passes all but the last, in this way. Returns
 * whether that edit is given a trial alone, before any second edit is tried. */
static bool is_tried_alone(bool answers_wrongly)
{
    struct repair *repair = calloc(1, sizeof *repair);
    assert_non_null(repair);
    repair->syntax = &language_of(".py")->syntax;
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        malpan_position *position = must_read("platforms", inputs[i]);
        assert_int_equal(repair_add_case(repair, position, false, 1), MALPAN_OK);
        malpan_position_free(position);
    }
    assert_true(repair_begin(repair, "n = 1\nwhile n < 1000:\n    n += 2\n"));
    assert_true(repair_take_batch(repair, 8, false));
    struct candidate *first = &repair->in_hand[0];
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        repair_record(repair, first, (int)i, i + 1 < COUNT_OF(inputs));
    }
    first->has_answered_wrongly = answers_wrongly;
    struct text edited = {0};
    text_add(&edited, first->source.data);
    assert_null(repair_leader(repair));

    assert_true(repair_take_batch(repair, 8, true));
    assert_int_equal(repair->base, 1);
    const struct candidate *leader = repair_leader(repair);
    if (leader) {
        assert_string_equal(leader->source.data, edited.data);
    }
    bool is_leader = leader != NULL;
    text_free(&edited);
    repair_free(repair);
    free(repair);
    return is_leader;
}

static void an_edit_that_only_ran_out_of_time_gets_no_needless_partner(void **state)
{
    (void)state;
    assert_true(is_tried_alone(false));
    assert_false(is_tried_alone(true));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_that_only_ran_out_of_time_gets_no_needless_partner)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
