/* Answers, replays and analyses against the plain reference. */
#include "duel/boards.h"
#include "games/games.h"

static const malpan_game *const games[] = {&platforms_game, &landgrab_game};

static void check_answer(const malpan_position *position)
{
    malpan_result result;
    assert_int_equal(duel_solve(position, &default_options, &result), MALPAN_OK);
    int length = reference_length(position);
    expect(result.proved && result.answer == length && result.least == length &&
               result.most == length,
           "the reference's answer", position);
    char winner = duel_player_name((position->mover + length + 1) % 2);
    expect(position->game == &platforms_game ? result.winner == winner : !result.winner,
           "the right winner", position);
}

/* Returns the first of the best moves. */
static struct cell check_analysis(const malpan_position *position)
{
    struct reference_duel duel = reference_duel_from(position, position->game == &landgrab_game);
    struct reference_choice choices[MAX_CHOICES];
    int count = reference_duel_choices(&duel, choices);
    int length = reference_duel_length(&duel);
    struct analysis analysis;
    assert_int_equal(duel_analyze(position, &default_options, &analysis), MALPAN_OK);
    expect(analysis.count == count && analysis.result.proved && analysis.result.answer == length,
           "the reference's moves and answer", position);
    struct cell best = cell_at(-1, -1);
    for (int i = count - 1; i >= 0; i--) {
        const struct rated_move *choice = &analysis.choices[i];
        expect(same_cell(choice->to, cell_at(choices[i].row, choices[i].column)) &&
                   choice->outcome.proved && choice->outcome.answer == choices[i].length &&
                   choice->best == (choices[i].length == length),
               "the reference's outcome of each move", position);
        best = choice->best ? choice->to : best;
    }
    return best;
}

/* Plays the replay on `position`, and checks everything at every step. */
static void check_whole_game(malpan_position *position)
{
    struct line line = must_play(position, &default_options);
    for (int i = 0; i <= line.length; i++) {
        check_answer(position);
        struct cell best = check_analysis(position);
        if (i < line.length) {
            expect(same_cell(line.to[i], best), "the first of the best moves", position);
            malpan_move move = duel_step(position, best, i + 1);
            move_apply(position, &move);
        }
    }
}

static int check_every_start(malpan_position *position)
{
    int cells = position->rows * position->columns;
    int checked = 0;
    for (int a = 0; a < cells; a++) {
        for (int b = 0; b < cells; b++) {
            if (position->ground[a] == GROUND_TILE && position->ground[b] == GROUND_TILE &&
                (a != b || position->game == &platforms_game)) {
                position->pieces[0].at = cell_at(a / position->columns, a % position->columns);
                position->pieces[1].at = cell_at(b / position->columns, b % position->columns);
                check_answer(position);
                checked++;
            }
        }
    }
    return checked;
}

static int check_every_board(const malpan_game *game, int rows, int columns)
{
    malpan_position *position = full_board(game, rows, columns);
    int checked = 0;
    for (unsigned tiles = 0; tiles < 1U << rows * columns; tiles++) {
        for (int cell = 0; cell < rows * columns; cell++) {
            position->ground[cell] = tiles >> cell & 1 ? GROUND_TILE : GROUND_NONE;
        }
        checked += check_every_start(position);
    }
    malpan_position_free(position);
    return checked;
}

static void every_position_up_to_3_by_4(void **state)
{
    (void)state;
    for (int rows = 1; rows <= 4; rows++) {
        for (int columns = 1; columns <= 4 && rows * columns <= 12; columns++) {
            /* Two starts, and any tiles in the other cells; or one shared start. */
            int cells = rows * columns;
            int apart = (cells * (cells - 1) << cells) / 4;
            assert_int_equal(check_every_board(&landgrab_game, rows, columns), apart);
            assert_int_equal(check_every_board(&platforms_game, rows, columns),
                             apart + (cells << cells) / 2);
        }
    }
}

static void seeded_boards_of_the_contests_size(void **state)
{
    (void)state;
    struct random random = {1};
    for (int i = 0; i < 600; i++) {
        malpan_position *position = holed_board(games[i % 2], 5, i % 30, &random);
        check_whole_game(position);
        malpan_position_free(position);
    }
}

static void patches_anywhere_on_boards_up_to_16_by_16(void **state)
{
    (void)state;
    struct random random = {2};
    for (int i = 0; i < 1500; i++) {
        int side = random_between(&random, 6, DUEL_MAX_SIDE);
        malpan_position *position = patch_board(games[i % 2], side, 8 + i % 21, &random);
        check_whole_game(position);
        malpan_position_free(position);
    }
}

/* Counts the tiles joined to `cell`, and removes them. */
static int clear_from(malpan_position *position, struct cell cell)
{
    if (ground_at(position, cell) != GROUND_TILE) {
        return 0;
    }
    position->ground[cell_index(position, cell)] = GROUND_NONE;
    int count = 1;
    for (int way = DIRECTION_RIGHT; way <= DIRECTION_DOWN; way++) {
        count += clear_from(position, cell_ahead(cell, (enum direction)way));
    }
    return count;
}

static bool within_references_reach(const malpan_position *position)
{
    malpan_position *copy = position_copy(position);
    int tiles = clear_from(copy, position->pieces[PLAYER_A].at);
    tiles += clear_from(copy, position->pieces[PLAYER_B].at);
    malpan_position_free(copy);
    return tiles <= 48;
}

static void large_boards_with_many_holes(void **state)
{
    (void)state;
    struct random random = {3};
    for (int i = 0; i < 2000;) {
        int side = random_between(&random, 9, DUEL_MAX_SIDE);
        malpan_position *position = holed_board(games[i % 2], side, 40 + i % 9, &random);
        if (within_references_reach(position)) {
            check_answer(position);
            i++;
        }
        malpan_position_free(position);
    }
}

/* A corridor that winds through all of 16x16 crosses every seam between the words of a bitboard. */
static void the_longest_corridor(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * SYMMETRY_COUNT; i++) {
        malpan_position *drawn = full_board(games[i % 2], DUEL_MAX_SIDE, DUEL_MAX_SIDE);
        for (int row = 1; row < DUEL_MAX_SIDE; row += 2) {
            for (int column = 0; column < DUEL_MAX_SIDE - 1; column++) {
                drawn->ground[row * DUEL_MAX_SIDE + column + row / 2 % 2] = GROUND_NONE;
            }
        }
        drawn->pieces[PLAYER_B].at = cell_at(DUEL_MAX_SIDE - 1, 0);
        malpan_position *position = position_transform(drawn, i / 2);
        assert_true(reference_length(position) > 130);
        check_whole_game(position);
        malpan_position_free(position);
        malpan_position_free(drawn);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_position_up_to_3_by_4),
        cmocka_unit_test(seeded_boards_of_the_contests_size),
        cmocka_unit_test(patches_anywhere_on_boards_up_to_16_by_16),
        cmocka_unit_test(large_boards_with_many_holes),
        cmocka_unit_test(the_longest_corridor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
