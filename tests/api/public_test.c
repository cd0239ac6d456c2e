/* What malpan.h promises. */
#include "support/unit.h"

#include <math.h>

/* Three pieces that never meet, each going to and fro on a row of a different length. */
static const char slow_to_repeat[] = "12 3\n"
                                     "0 0 0 0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 2 2 2 2\n"
                                     "0 0 0 0 0 0 2 2 2 2 2 2\n2 2 2 2 2 2 2 2 2 2 2 2\n"
                                     "2 2 2 2 2 2 2 2 2 2 2 2\n2 2 2 2 2 2 2 2 2 2 2 2\n"
                                     "2 2 2 2 2 2 2 2 2 2 2 2\n2 2 2 2 2 2 2 2 2 2 2 2\n"
                                     "2 2 2 2 2 2 2 2 2 2 2 2\n2 2 2 2 2 2 2 2 2 2 2 2\n"
                                     "2 2 2 2 2 2 2 2 2 2 2 2\n2 2 2 2 2 2 2 2 2 2 2 2\n"
                                     "1 1 1\n2 1 1\n3 1 1\n";

static malpan_position *huge_board(void)
{
    struct text picture = {0};
    text_add(&picture, "A...............\n");
    text_repeat(&picture, "................\n", 13);
    text_add(&picture, ".............B..\n");
    malpan_position *position = must_read("platforms", picture.data);
    text_free(&picture);
    return position;
}

static void games_are_found_by_name_or_number(void **state)
{
    (void)state;
    assert_string_equal(malpan_game_name(malpan_game_find("17780")), "newgame1");
    assert_string_equal(malpan_game_name(malpan_game_find("17837")), "newgame2");
    assert_string_equal(malpan_game_name(malpan_game_find("92345")), "platforms");
    assert_string_equal(malpan_game_name(malpan_game_find("landgrab")), "landgrab");
    assert_null(malpan_game_find("chess"));
    assert_null(malpan_game_find(NULL));
}

static void bad_arguments_are_refused(void **state)
{
    (void)state;
    malpan_options *options;
    malpan_position *position;
    malpan_result *result;
    char *text;
    assert_int_equal(malpan_options_new(&options), MALPAN_OK);
    const malpan_status statuses[] = {
        malpan_read(NULL, "", 0, &position, NULL),
        malpan_read(malpan_game_find("platforms"), NULL, 1, &position, NULL),
        malpan_write(NULL, &text),
        malpan_solve(NULL, NULL, &result),
        malpan_replay(NULL, NULL, NULL, NULL, NULL),
        malpan_options_new(NULL),
        malpan_options_set_max_turns(options, -1),
        malpan_options_set_threads(options, 257),
        malpan_options_set_memory(options, 0),
        malpan_options_set_time_limit(options, NAN),
        malpan_options_set_progress(NULL, NULL, NULL),
    };
    for (size_t i = 0; i < COUNT_OF(statuses); i++) {
        assert_int_equal(statuses[i], MALPAN_BAD_ARGUMENT);
    }
    assert_true(!position && !result && !text);
    malpan_options_free(options);
}

static void an_endless_game_has_its_cycle(void **state)
{
    (void)state;
    malpan_position *position = must_read("newgame2", slow_to_repeat);
    malpan_options *options;
    malpan_result *result;
    int64_t answer = 0;
    int64_t start = 0;
    int64_t length = 0;
    assert_int_equal(malpan_options_new(&options), MALPAN_OK);
    assert_int_equal(malpan_options_set_max_turns(options, MALPAN_NO_TURN_LIMIT), MALPAN_OK);
    assert_int_equal(malpan_solve(position, options, &result), MALPAN_OK);
    assert_true(malpan_result_answer(result, &answer));
    assert_int_equal(answer, -1);
    assert_true(malpan_result_cycle(result, &start, &length));
    assert_int_equal(start, 1); /* a piece comes back to its first cell facing the other way */
    assert_int_equal(length, 2 * 11 * 7 * 5);
    malpan_result_free(result);
    malpan_options_free(options);
    malpan_position_free(position);
}

static bool cancel_at_third_call(const malpan_result *so_far, void *calls)
{
    int64_t answer;
    assert_false(malpan_result_answer(so_far, &answer));
    return ++*(int *)calls < 3;
}

static void assert_stops_with_bounds(const malpan_options *options, malpan_status expected)
{
    malpan_position *position = huge_board();
    malpan_result *result;
    int64_t answer;
    int64_t least;
    int64_t most;
    assert_int_equal(malpan_solve(position, options, &result), expected);
    assert_false(malpan_result_answer(result, &answer));
    malpan_result_bounds(result, &least, &most);
    assert_true(least < most && most <= 15 * 16);
    assert_true(malpan_result_positions(result) > 0 && malpan_result_seconds(result) > 0);
    malpan_result_free(result);
    malpan_position_free(position);
}

static void a_search_can_be_cancelled_or_timed(void **state)
{
    (void)state;
    malpan_options *options;
    int calls = 0;
    assert_int_equal(malpan_options_new(&options), MALPAN_OK);
    assert_int_equal(malpan_options_set_threads(options, 2), MALPAN_OK);
    assert_int_equal(malpan_options_set_memory(options, 8), MALPAN_OK);
    assert_int_equal(malpan_options_set_progress(options, cancel_at_third_call, &calls), MALPAN_OK);
    assert_stops_with_bounds(options, MALPAN_CANCELLED);
    assert_int_equal(calls, 3);
    assert_int_equal(malpan_options_set_progress(options, NULL, NULL), MALPAN_OK);
    assert_int_equal(malpan_options_set_time_limit(options, 0.1), MALPAN_OK);
    assert_stops_with_bounds(options, MALPAN_TIME_LIMIT);
    malpan_options_free(options);
}

static bool note_two_moves(const malpan_move *move, void *notes)
{
    int from[2];
    int to[2];
    malpan_move_from(move, &from[0], &from[1]);
    malpan_move_to(move, &to[0], &to[1]);
    text_format(notes, "%d: %d %d,%d %d,%d; ", (int)malpan_move_turn(move), malpan_move_piece(move),
                from[0], from[1], to[0], to[1]);
    return malpan_move_piece(move) == 1;
}

static void moves_come_in_the_inputs_own_coordinates(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"newgame2", slow_to_repeat, "1: 1 1,1 1,2; 1: 2 2,1 2,2; "},
        {"platforms", "A..#..B", "1: 1 0,0 0,1; 2: 2 0,6 0,5; "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        malpan_position *position = must_read(cases[i][0], cases[i][1]);
        struct text notes = {0};
        malpan_result *result;
        int64_t answer = 0;
        assert_int_equal(malpan_replay(position, NULL, note_two_moves, &notes, &result),
                         MALPAN_CANCELLED);
        assert_true(malpan_result_answer(result, &answer));
        assert_int_equal(answer, must_solve(position));
        malpan_result_free(result);
        assert_string_equal(notes.data, cases[i][2]);
        text_free(&notes);
        malpan_position_free(position);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(games_are_found_by_name_or_number),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(an_endless_game_has_its_cycle),
        cmocka_unit_test(a_search_can_be_cancelled_or_timed),
        cmocka_unit_test(moves_come_in_the_inputs_own_coordinates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
