/* Boards beyond the reference's reach: what must not change an answer, and how much work it is. */
#include <stdio.h>

#include "duel/boards.h"
#include "games/games.h"

static const malpan_game *const games[] = {&platforms_game, &landgrab_game};

static void full_boards_have_their_known_values(void **state)
{
    (void)state;
    static const int cases[][3] = {{1, 2, 1},     {5, 5, 21},   {6, 6, 34}, {6, 7, 38},
                                   {7, 7, 45},    {8, 8, 62},   {9, 9, 77}, {10, 10, 98},
                                   {11, 11, 117}, {12, 12, 142}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        malpan_position *position = full_board(&platforms_game, cases[i][0], cases[i][1]);
        assert_int_equal(must_solve(position), cases[i][2]);
        malpan_position_free(position);
    }
}

static void turning_or_mirroring_keeps_the_answer(void **state)
{
    (void)state;
    struct random random = {1};
    for (int i = 0; i < 60; i++) {
        int side = random_between(&random, 7, DUEL_MAX_SIDE);
        malpan_position *position = patch_board(games[i % 4 == 0], side, 44, &random);
        int64_t answer = must_solve(position);
        for (int symmetry = 1; symmetry < SYMMETRY_COUNT; symmetry++) {
            malpan_position *image = position_transform(position, symmetry);
            expect(must_solve(image) == answer, "the same answer in every mirror", position);
            malpan_position_free(image);
        }
        malpan_position_free(position);
    }
}

static void no_pruning_and_no_kernel_changes_the_answer(void **state)
{
    (void)state;
    enum { ONLY_WIDE_BITS = WITHOUT_NARROW_BITS | WITHOUT_MIDDLE_BITS };
    static const unsigned switches[] = {WITHOUT_SEALING,
                                        WITHOUT_SEPARATION,
                                        WITHOUT_SHAPE_BOUNDS,
                                        WITHOUT_SYMMETRY,
                                        EVERY_PRUNING,
                                        WITHOUT_NARROW_BITS,
                                        ONLY_WIDE_BITS,
                                        WITHOUT_AVX2,
                                        WITHOUT_NARROW_BITS | WITHOUT_AVX2,
                                        ONLY_WIDE_BITS | WITHOUT_AVX2};
    struct random random = {2};
    for (int i = 0; i < 80; i++) {
        malpan_position *position = i % 2 ? holed_board(games[i % 3 == 0], 6, i % 10, &random)
                                          : patch_board(games[i % 3 == 0], 8 + i % 9, 36, &random);
        int answer = solve_without(position, 0);
        for (size_t j = 0; j < sizeof switches / sizeof *switches; j++) {
            expect(solve_without(position, switches[j]) == answer, "the same answer", position);
        }
        malpan_position_free(position);
    }
}

static void little_memory_changes_no_replay(void **state)
{
    (void)state;
    static const size_t caps[] = {0, 300, 5000, 100000};
    struct random random = {3};
    for (int i = 0; i < 40; i++) {
        malpan_position *position = patch_board(games[i % 4 == 0], 7 + i % 4, 38, &random);
        struct line line = must_play(position, &default_options);
        for (size_t j = 0; j < sizeof caps / sizeof *caps; j++) {
            malpan_options options = default_options;
            options.memory = caps[j];
            struct line again = must_play(position, &options);
            expect(same_line(&line, &again), "the same replay", position);
        }
        malpan_position_free(position);
    }
}

static void starts_that_share_a_table_keep_their_own_answers(void **state)
{
    (void)state;
    struct random random = {5};
    for (int i = 0; i < 60; i++) {
        int side = 4 + i % 3;
        malpan_position *position = holed_board(games[i % 4 != 0], side, i % 12, &random);
        struct start_outcome map[6 * 6];
        assert_int_equal(position->game->two_player->solve_starts(position, &default_options, map),
                         MALPAN_OK);
        for (int cell = 0; cell < side * side; cell++) {
            position->pieces[PLAYER_B].at = cell_at(cell / side, cell % side);
            expect(!map[cell].possible || map[cell].result.answer == must_solve(position),
                   "the answer of that start alone", position);
        }
        malpan_position_free(position);
    }
}

/* The bytes that the table holds after the search has found the winner. */
static size_t table_after(const malpan_position *position, size_t cap)
{
    malpan_options options = default_options;
    options.memory = cap;
    malpan_result result;
    struct search search;
    search_open(&search, &options, 0, &result);
    search_test(&search, position, win_in(position->rows * position->columns));
    size_t bytes = table_bytes(&search.table);
    search_close(&search);
    return bytes;
}

static void the_table_grows_with_need_and_within_its_cap(void **state)
{
    (void)state;
    malpan_position *small = full_board(&platforms_game, 5, 5);
    assert_in_range(table_after(small, default_options.memory), 0, 64 * 1024);
    malpan_position *large = full_board(&platforms_game, 11, 11);
    assert_in_range(table_after(large, 100000), 50000, 100000);
    assert_true(table_after(large, default_options.memory) > 100000);
    malpan_position_free(small);
    malpan_position_free(large);
}

static uint64_t positions_for(malpan_position *position)
{
    malpan_result fast;
    malpan_result portable;
    assert_int_equal(duel_solve(position, &default_options, &fast), MALPAN_OK);
    assert_int_equal(duel_solve_without(position, &default_options, WITHOUT_AVX2, &portable),
                     MALPAN_OK);
    assert_int_equal(fast.positions, portable.positions);
    malpan_position_free(position);
    return fast.positions;
}

/* On one thread the work is the same on every machine. A change to the search changes these
 * numbers: run the benchmark to see that it is for the better, and then write in the new ones. */
static void the_count_of_positions_is_what_it_was(void **state)
{
    (void)state;
    uint64_t counts[4] = {positions_for(full_board(&platforms_game, 8, 8)),
                          positions_for(full_board(&platforms_game, 10, 11))};
    struct random random = {4};
    for (int i = 0; i < 20; i++) {
        counts[2] += positions_for(holed_board(&platforms_game, 7 + i % 4, 20, &random));
        counts[3] += positions_for(holed_board(&landgrab_game, 7 + i % 10, 5, &random));
    }
    char text[100];
    snprintf(text, sizeof text, "%llu %llu %llu %llu", (unsigned long long)counts[0],
             (unsigned long long)counts[1], (unsigned long long)counts[2],
             (unsigned long long)counts[3]);
    assert_string_equal(text, "3355 367374 295087 39937");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(full_boards_have_their_known_values),
        cmocka_unit_test(turning_or_mirroring_keeps_the_answer),
        cmocka_unit_test(no_pruning_and_no_kernel_changes_the_answer),
        cmocka_unit_test(little_memory_changes_no_replay),
        cmocka_unit_test(starts_that_share_a_table_keep_their_own_answers),
        cmocka_unit_test(the_table_grows_with_need_and_within_its_cap),
        cmocka_unit_test(the_count_of_positions_is_what_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
