/* The calls for a program that plays, against the references. */
#include "support/unit.h"

#include <limits.h>

#include "core/generator.h"
#include "games/games.h"
#include "reference/duel.h"
#include "reference/newgame.h"

/* The same position again, by way of arrays. */
static malpan_position *through_arrays(const malpan_position *position)
{
    const malpan_game *game = malpan_position_game(position);
    int rows;
    int columns;
    int cells[12 * 12];
    malpan_piece pieces[10];
    malpan_position_size(position, &rows, &columns);
    for (int i = 0; i < rows * columns; i++) {
        cells[i] =
            malpan_position_cell(position, i / columns + game->origin, i % columns + game->origin);
    }
    int count = 0;
    while (malpan_position_piece(position, count + 1, &pieces[count])) {
        count++;
    }
    assert_int_equal(count, malpan_position_piece_count(position));
    malpan_position *made;
    assert_int_equal(malpan_position_new(game, rows, columns, cells, count, pieces, &made, NULL),
                     MALPAN_OK);
    assert_true(position_equal(made, position));
    return made;
}

static malpan_position *drawn(const malpan_game *game, struct random *random)
{
    malpan_position *position = game->generator->draw(game, ANY_RECIPE, random);
    malpan_position *made = through_arrays(position);
    malpan_position_free(position);
    return made;
}

static void expect_pieces(const malpan_position *position, const struct plain_newgame *plain)
{
    for (int number = 1; number <= plain->count; number++) {
        struct plain_piece wanted = plain->pieces[number];
        malpan_piece piece;
        int stack[MALPAN_MAX_STACK];
        assert_true(malpan_position_piece(position, number, &piece));
        assert_true(piece.row == wanted.row && piece.column == wanted.column &&
                    piece.direction == wanted.direction);
        assert_true(malpan_position_stack(position, piece.row, piece.column, stack) > wanted.level);
        assert_int_equal(stack[wanted.level], number);
    }
}

static void a_newgame_moves_as_the_reference_does(void **state)
{
    (void)state;
    struct random random = {1};
    int endings = 0;
    for (int i = 0; i < 200; i++) {
        malpan_position *position = drawn(i % 2 ? &newgame1_game : &newgame2_game, &random);
        char *text;
        assert_int_equal(malpan_write(position, &text), MALPAN_OK);
        struct plain_newgame plain = plain_newgame_read(text, i % 2);
        malpan_text_free(text);
        bool ended = false;
        malpan_cell moves[MALPAN_MAX_MOVES];
        int count;
        for (int played = 0; played < 200 && !ended; played++) {
            assert_int_equal(malpan_position_mover(position), played % plain.count + 1);
            assert_int_equal(malpan_legal_moves(position, moves, &count), MALPAN_OK);
            assert_int_equal(count, 1);
            assert_int_equal(malpan_make_move(position, moves[0]), MALPAN_OK);
            ended = plain_newgame_move(&plain, played % plain.count + 1);
            expect_pieces(position, &plain);
        }
        assert_int_equal(malpan_legal_moves(position, moves, &count), MALPAN_OK);
        assert_int_equal(count, !ended);
        endings += ended;

        malpan_position *copy;
        malpan_result *result;
        malpan_analysis *analysis;
        assert_int_equal(malpan_position_copy(position, &copy), MALPAN_OK);
        assert_int_equal(malpan_solve(copy, NULL, &result), MALPAN_BAD_ARGUMENT);
        assert_int_equal(malpan_write(copy, &text), MALPAN_BAD_ARGUMENT);
        assert_int_equal(malpan_analyze(copy, NULL, &analysis), MALPAN_BAD_ARGUMENT);
        malpan_position_free(copy);
        malpan_position_free(position);
    }
    assert_in_range(endings, 20, 180);
}

/* Returns how many moves there are. */
static int expect_analysis(const malpan_position *position, malpan_cell moves[MALPAN_MAX_MOVES])
{
    struct reference_duel duel = reference_duel_from(position, position->game == &landgrab_game);
    struct reference_choice choices[MAX_CHOICES];
    int count;
    malpan_analysis *analysis;
    assert_int_equal(malpan_legal_moves(position, moves, &count), MALPAN_OK);
    assert_int_equal(count, reference_duel_choices(&duel, choices));
    assert_int_equal(malpan_analyze(position, NULL, &analysis), MALPAN_OK);
    assert_int_equal(malpan_analysis_count(analysis), count);
    int64_t whole;
    assert_true(malpan_result_answer(malpan_analysis_result(analysis), &whole));
    assert_int_equal(whole, must_solve(position));
    malpan_cell to;
    bool best;
    for (int i = 0; i < count; i++) {
        int64_t length;
        assert_true(malpan_result_answer(malpan_analysis_move(analysis, i, &to, &best), &length));
        assert_memory_equal(&to, &moves[i], sizeof to);
        assert_true(to.row == choices[i].row && to.column == choices[i].column);
        assert_int_equal(length, choices[i].length);
        assert_int_equal(best, length == whole);
    }
    assert_null(malpan_analysis_move(analysis, count, &to, &best));
    malpan_analysis_free(analysis);
    return count;
}

static void random_matches_are_analysed_as_the_reference_does(void **state)
{
    (void)state;
    struct random random = {2};
    for (int i = 0; i < 200; i++) {
        malpan_position *position = drawn(i % 2 ? &platforms_game : &landgrab_game, &random);
        malpan_cell moves[MALPAN_MAX_MOVES];
        for (int count; (count = expect_analysis(position, moves)) > 0;) {
            assert_int_equal(
                malpan_make_move(position, moves[random_between(&random, 0, count - 1)]),
                MALPAN_OK);
        }
        malpan_position_free(position);
    }
}

static void what_is_off_the_board_or_illegal_changes_nothing(void **state)
{
    (void)state;
    malpan_position *position = must_read("platforms", "AB.\n#..");
    malpan_position *before = through_arrays(position);
    static const malpan_cell wrong[] = {{1, 0}, {0, 0}, {0, 2}, {-1, 0}, {0, 65537}, {INT_MIN, 1}};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_int_equal(malpan_make_move(position, wrong[i]), MALPAN_BAD_ARGUMENT);
        assert_true(position_equal(position, before));
    }
    assert_int_equal(malpan_position_cell(position, 2, 0), -1);
    assert_int_equal(malpan_position_cell(position, 0, 65536), -1);
    assert_int_equal(malpan_make_move(position, (malpan_cell){0, 1}), MALPAN_OK);
    assert_int_equal(malpan_position_cell(position, 0, 0), 0);
    int stack[MALPAN_MAX_STACK];
    assert_int_equal(malpan_position_stack(position, 0, 1, stack), 2);
    assert_true(stack[0] == 1 && stack[1] == 2);
    malpan_position_free(before);
    malpan_position_free(position);
}

static void arrays_are_refused_with_a_reason(void **state)
{
    (void)state;
    static const struct {
        const char *game;
        int cells[4];
        malpan_piece pieces[2];
        const char *reason;
    } cases[] = {
        {"platforms", {1, 1, 1, 0}, {{0, 0, 0}, {1, 1, 0}}, "B must start on a tile"},
        {"platforms", {1, 1, 1, 1}, {{-1, 0, 0}, {1, 1, 0}}, "the start of A"},
        {"platforms", {1, 1, 7, 1}, {{0, 0, 0}, {0, 1, 0}}, "expected"},
        {"landgrab", {1, 1, 1, 1}, {{0, 0, 0}, {0, 0, 0}}, "different tiles"},
        {"newgame1", {0, 3, 0, 0}, {{1, 1, 1}, {1, 2, 1}}, "colour 2 of 2 in row 1"},
        {"newgame2", {0, 0, 0, 0}, {{1, 1, 1}, {1, 2, 0}}, "the direction of piece 2"},
    };
    malpan_position *position;
    malpan_error *error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(malpan_position_new(malpan_game_find(cases[i].game), 2, 2, cases[i].cells,
                                             2, cases[i].pieces, &position, &error),
                         MALPAN_BAD_INPUT);
        assert_has(malpan_error_message(error), cases[i].reason);
        malpan_error_free(error);
    }
    static const int shapes[][3] = {{0, 2, 2}, {2, -1, 2}, {2, 2, 1}, {INT_MAX, INT_MAX, 2}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        assert_int_equal(malpan_position_new(&platforms_game, shapes[i][0], shapes[i][1],
                                             cases->cells, shapes[i][2], cases->pieces, &position,
                                             &error),
                         MALPAN_BAD_ARGUMENT);
        assert_true(!position && !error);
    }
}

static void validation_names_each_limit(void **state)
{
    (void)state;
    malpan_position *inside = must_read("platforms", "AB");
    malpan_position *outside = must_read("newgame2", "1 1\n0\n1 1 1\n");
    bool within;
    char *faults;
    assert_int_equal(malpan_validate(inside, &within, &faults), MALPAN_OK);
    assert_true(within && !faults);
    assert_int_equal(malpan_validate(outside, &within, &faults), MALPAN_OK);
    assert_false(within);
    assert_string_equal(faults, "N is 1, and the contest allows 4 to 12.\n"
                                "K is 1, and the contest allows 4 to 10.\n");
    malpan_text_free(faults);
    malpan_position_free(inside);
    malpan_position_free(outside);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newgame_moves_as_the_reference_does),
        cmocka_unit_test(random_matches_are_analysed_as_the_reference_does),
        cmocka_unit_test(what_is_off_the_board_or_illegal_changes_nothing),
        cmocka_unit_test(arrays_are_refused_with_a_reason),
        cmocka_unit_test(validation_names_each_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
