/* Comparisons that take too long for every run of the tests: `build/tests/duel_crosscheck`. */
#include "duel/boards.h"
#include "games/games.h"
#include "platforms/baselines.h"

static void the_reference_on_200000_boards(void **state)
{
    (void)state;
    struct random random = {101};
    for (int i = 0; i < 200000; i++) {
        const malpan_game *game = i % 2 ? &landgrab_game : &platforms_game;
        int side = random_between(&random, 6, DUEL_MAX_SIDE);
        malpan_position *position = i % 6 < 2 ? holed_board(game, 5, i % 25, &random)
                                              : patch_board(game, side, 12 + i % 19, &random);
        expect(must_solve(position) == reference_length(position), "the same answer", position);
        malpan_position_free(position);
    }
}

static void plain_alpha_beta_on_100000_larger_boards(void **state)
{
    (void)state;
    struct random random = {102};
    for (int i = 0; i < 100000; i++) {
        int side = random_between(&random, 7, DUEL_MAX_SIDE);
        malpan_position *position = i % 2
                                        ? holed_board(&platforms_game, 7, 12 + i % 17, &random)
                                        : patch_board(&platforms_game, side, 28 + i % 13, &random);
        expect(must_solve(position) == plain_alpha_beta(position), "the same answer", position);
        malpan_position_free(position);
    }
}

/* Solves it again when turned, again without some prunings, and with the simple search. */
static void check_large(malpan_position *position, unsigned without)
{
    int64_t answer = must_solve(position);
    malpan_position *image = position_transform(position, FLIP_ROWS | TRANSPOSE);
    malpan_options options = default_options;
    options.threads = 2;
    malpan_result result;
    assert_int_equal(duel_solve(image, &options, &result), MALPAN_OK);
    expect(result.answer == answer, "the same answer when turned", position);
    assert_int_equal(duel_solve_without(position, &options, without, &result), MALPAN_OK);
    expect(result.answer == answer, "the same answer with less pruning", position);
    if (position->rows <= 11) {
        expect(simple_search(position) == answer, "the simple search's answer", position);
    }
    malpan_position_free(image);
    malpan_position_free(position);
}

static void large_boards_with_holes_turned_and_with_less_pruning(void **state)
{
    (void)state;
    struct random random = {103};
    for (int i = 0; i < 100; i++) {
        int side = 8 + i % 5;
        check_large(holed_board(&platforms_game, side, 5 * (side - 7), &random),
                    EVERY_PRUNING & ~WITHOUT_SEPARATION);
    }
}

static void full_boards_turned_and_with_less_pruning(void **state)
{
    (void)state;
    for (int side = 8; side <= 11; side++) {
        check_large(full_board(&platforms_game, side, side), EVERY_PRUNING & ~WITHOUT_SEPARATION);
    }
    check_large(full_board(&platforms_game, 12, 12), WITHOUT_SEALING);
}

int main(int count, char **words)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_on_200000_boards),
        cmocka_unit_test(plain_alpha_beta_on_100000_larger_boards),
        cmocka_unit_test(large_boards_with_holes_turned_and_with_less_pruning),
        cmocka_unit_test(full_boards_turned_and_with_less_pruning),
    };
    if (count > 1) {
        cmocka_set_test_filter(words[1]);
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
