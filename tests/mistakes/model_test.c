/* The mistaken rules: true when no quirk is on, and with a game that fits each answer. */
#include <stdio.h>
#include <string.h>

#include "games/games.h"
#include "support/unit.h"
#include "teaching/design.h"
#include "teaching/mistakes.h"
#include "teaching/suite.h"

static struct suite random_cases(const malpan_game *game, size_t count)
{
    struct suite suite = {0};
    assert_int_equal(suite_add_random(&suite, game, &(struct random){5}, count), MALPAN_OK);
    return suite;
}

static void without_quirks_the_answers_are_the_engines(void **state)
{
    (void)state;
    for (const malpan_game *const *game = all_games; *game; game++) {
        struct suite suite = random_cases(*game, 1000);
        assert_int_equal(design_suite(&suite, *game), MALPAN_OK);
        for (size_t i = 0; i < suite.count; i++) {
            assert_int_equal(mistaken_answer(suite.cases[i].position, 0), suite.cases[i].expected);
        }
        suite_free(&suite);
    }
}

static quirk_set commonest_form(const malpan_game *game, const char *id)
{
    struct variant variants[MAX_VARIANTS];
    int count = variants_of(game, variants);
    for (int i = 0; i < count; i++) {
        if (strcmp(variants[i].mistake->id, id) == 0) {
            return variants[i].quirks;
        }
    }
    fail_msg("%s has no mistake %s", game->name, id);
    return 0;
}

#define WHITE_4X4 "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"
/* Piece 1 gathers 2 and piece 2 gathers 3, and so on along the top row. */
#define ROW_OF_FOUR "4 4\n" WHITE_4X4 "1 1 1\n1 2 1\n1 3 1\n1 4 2\n"

/* Each is small enough to play through on paper. */
static void small_games_come_out_as_the_mistake_says(void **state)
{
    (void)state;
    static const struct {
        const char *game, *id, *input;
        int right, mistaken;
    } rows[] = {
        {"newgame2", "turn-off-by-one", ROW_OF_FOUR, 1, 0},
        {"newgame2", "turn-one-too-many", ROW_OF_FOUR, 1, 2},
        {"newgame1", "more-than-four", ROW_OF_FOUR, 1, -1},
        {"platforms", "shared-start-always-one", "*", 0, 1},
        {"platforms", "shared-tile-wins-when-stuck", "AB", 1, 2},
        {"platforms", "shared-tile-forbidden", "AB", 1, 0},
        {"platforms", "shared-tile-survives", "*.", 1, 2},
        {"platforms", "shared-tile-ends-at-once", "AB.", 2, 1},
        {"platforms", "shared-tile-captures", "*.", 1, 0},
        {"platforms", "loser-hurries", ".A..\n####\nB...", 4, 2},
        {"platforms", "shortest-playout", ".A..\n####\nB...", 4, 2},
        {"platforms", "a-hurries-b-prolongs", ".A..\n####\nB...", 4, 2},
        {"platforms", "longest-win-for-a", "A.#B.", 2, 0},
        {"platforms", "row-column-swapped", "#A.\n###\n##B", 1, 0},
        {"platforms", "move-off-by-one", "AB", 1, 2},
        {"platforms", "shortest-win-for-a", "A....\n#####\n.B...", 7, 3},
        {"platforms", "counts-rounds", "A..\n###\nB.#", 3, 2},
        {"platforms", "counts-moves-twice", "A..\n###\nB.#", 3, 6},
        {"platforms", "only-first-move-counted", "A..\n###\nB.#", 3, 1},
        {"platforms", "tile-not-restored", ".A.\n###\nB.#", 2, 1},
        {"platforms", "last-loss-taken", "..A.\n####\nB...", 4, 2},
        {"landgrab", "shared-tile-allowed", "AB", 0, 1},
        {"landgrab", "longest-playout", ".A..\n####\nB...", 2, 4},
        {"landgrab", "aims-swapped", ".A..\n####\nB...", 2, 4},
        {"landgrab", "plays-to-win", ".A..\n####\nB.##", 2, 3},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        malpan_position *position = must_read(rows[i].game, rows[i].input);
        int64_t mistaken = mistaken_answer(position, commonest_form(position->game, rows[i].id));
        if (must_solve(position) != rows[i].right || mistaken != rows[i].mistaken) {
            fail_msg("%s gives %d and %d", rows[i].id, (int)must_solve(position), (int)mistaken);
        }
        malpan_position_free(position);
    }
}

/* Scripts match on these. */
static void the_ids_stay_as_they_are(void **state)
{
    (void)state;
    static const char *const of_newgames[] = {"plays-turn-1001",
                                              "stops-before-turn-1000",
                                              "height-at-turn-end",
                                              "exactly-four",
                                              "stuck-keeps-direction",
                                              "stuck-on-red-reverses",
                                              "bounce-ignores-red",
                                              "bounce-stays",
                                              "bounce-forgets-direction",
                                              "red-reverses-whole-stack",
                                              "bounce-turns-carried",
                                              "red-ignored",
                                              "other-game",
                                              "turn-off-by-one"};
    for (size_t i = 0; i < COUNT_OF(of_newgames); i++) {
        assert_true(commonest_form(malpan_game_find("newgame1"), of_newgames[i]));
        assert_true(commonest_form(malpan_game_find("newgame2"), of_newgames[i]));
    }
    assert_true(commonest_form(malpan_game_find("platforms"), "longest-playout"));
}

static void harmless_mistakes_change_no_answer(void **state)
{
    (void)state;
    const malpan_game *game = malpan_game_find("newgame1");
    struct suite suite = random_cases(game, 3000);
    struct variant variants[MAX_VARIANTS];
    int count = variants_of(game, variants);
    int harmless = 0;
    for (int i = 0; i < count; i++) {
        if (!mistake_can_change_answer(variants[i].mistake, game)) {
            harmless++;
            for (size_t k = 0; k < suite.count; k++) {
                assert_int_equal(mistaken_answer(suite.cases[k].position, variants[i].quirks),
                                 suite.cases[k].expected);
            }
        }
    }
    assert_int_equal(harmless, 3);
    suite_free(&suite);
}

static bool names_cell(const char *sentence, const malpan_game *game, struct cell cell)
{
    char name[32];
    snprintf(name, sizeof name, game->two_player ? "[%d,%d]" : "(%d,%d)", cell.row + game->origin,
             cell.column + game->origin);
    return strstr(sentence, name);
}

static bool moves_under(const malpan_move *move, const malpan_position *after)
{
    int height = 0;
    int arrivals = 0;
    for (int piece = 0; piece < after->piece_count; piece++) {
        height += same_cell(after->pieces[piece].at, move->to);
    }
    for (int i = 0; i < move->change_count; i++) {
        arrivals += same_cell(move->changes[i].before.at, move->from);
    }
    return height > arrivals && move->changes[0].after.level < arrivals;
}

/* Whatever a sentence claims must be so on the boards before and after its move. */
static void expect_true_sentence(const char *sentence, const malpan_move *move,
                                 const malpan_position *after)
{
    struct cell from = move->from;
    struct cell to = move->to;
    struct change mover = move->changes[0];
    bool carries = move->change_count > 1;
    bool turned = mover.after.direction != mover.before.direction;
    const struct {
        const char *words;
        bool hold;
    } claims[] = {
        {"steps up", to.row < from.row},
        {"steps down", to.row > from.row},
        {"steps left", to.column < from.column},
        {"steps right", to.column > from.column},
        {"stays", same_cell(from, to)},
        {"does not step", same_cell(from, to)},
        {"blocked both ways", same_cell(from, to)},
        {"has not turned round", !turned},
        {"afterwards it faces", !turned && !same_cell(from, to)},
        {"is blue", ground_at(after, to) == GROUND_BLUE},
        {"is red", ground_at(after, to) == GROUND_RED},
        {"onto red", ground_at(after, to) == GROUND_RED},
        {"onto white", ground_at(after, to) == GROUND_WHITE},
        {"as if on red", ground_at(after, to) != GROUND_RED && carries},
        {"what it carries", carries},
        {"under it", mover.before.level > 0},
        {"goes under", moves_under(move, after)},
        {"not at the bottom", move->change_count == 0 || mover.before.level > 0},
        {"vanishes", move->vanishes},
        {"had no tile", !move->vanishes},
    };
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        if (strstr(sentence, claims[i].words) && !claims[i].hold) {
            fail_msg("'%s' is not so in: %s", claims[i].words, sentence);
        }
    }
    assert_true(names_cell(sentence, move->game, from) && names_cell(sentence, move->game, to));
    assert_true(same_cell(from, to) || strstr(sentence, "steps "));
}

static void a_start_outside_the_board_is_named(void **state)
{
    (void)state;
    malpan_position *position = must_read("platforms", "A.B");
    struct history right, game;
    struct text sentence = {0};
    assert_int_equal(history_record(&right, position, &default_options, ALL_TURNS), MALPAN_OK);
    quirk_set swapped = commonest_form(position->game, "row-column-swapped");
    assert_int_equal(mistaken_history(&game, &right, swapped), MALPAN_OK);
    game.narrator->describe_end(game.end, &game.result, NULL, &sentence);
    assert_true(position_equal(game.end, position));
    assert_non_null(strstr(text_string(&sentence),
                           "B starts at [0,2], as drawn. The program reads that as [2,0]"));
    text_free(&sentence);
    history_free(&game);
    history_free(&right);
    malpan_position_free(position);
}

/* A first tries the step down, and B a reply to it. B's tile stays gone when A steps right. */
static void tiles_that_are_not_put_back_leave_the_board(void **state)
{
    (void)state;
    malpan_position *position = must_read("platforms", "A.\n.B");
    struct history right, game;
    assert_int_equal(history_record(&right, position, &default_options, ALL_TURNS), MALPAN_OK);
    quirk_set quirks = commonest_form(position->game, "tile-not-restored");
    assert_int_equal(mistaken_history(&game, &right, quirks), MALPAN_OK);
    const uint8_t left[] = {GROUND_NONE, GROUND_TILE, GROUND_TILE, GROUND_NONE};
    assert_memory_equal(game.end->ground, left, sizeof left);
    assert_int_equal(game.moves[0].change_count, 0);
    assert_int_equal(game.moves[game.count - 1].turn, 1);
    assert_int_equal(game.result.answer, 1);
    history_free(&game);
    history_free(&right);
    malpan_position_free(position);
}

/* A page steps back and forth through the moves, so each must start where the last one ended. */
static void expect_sound_game(const struct history *right, quirk_set quirks)
{
    struct history game;
    assert_int_equal(mistaken_history(&game, right, quirks), MALPAN_OK);
    int64_t answer = mistaken_answer(right->start, quirks);
    assert_int_equal(game.result.answer, answer == ANY_ANSWER ? -1 : answer);
    malpan_position *position = position_copy(game.start);
    struct text sentence = {0};
    for (size_t played = 0; played < game.count; played++) {
        const malpan_move *move = &game.moves[played];
        assert_int_equal(move->piece, position->mover);
        if (move->vanishes && move->change_count == 0) { /* a tile that was not put back */
            assert_int_equal(ground_at(position, move->from), GROUND_TILE);
            move_apply(position, move);
            position->mover = move->piece;
            continue;
        }
        for (int i = 0; i < move->change_count; i++) {
            const struct change *change = &move->changes[i];
            assert_memory_equal(&position->pieces[change->piece], &change->before,
                                sizeof change->before);
            assert_true(on_board(position, change->after.at));
        }
        move_apply(position, move);
        text_clear(&sentence);
        narrate_move(game.narrator, move, NULL, &sentence);
        expect_true_sentence(text_string(&sentence), move, position);
    }
    for (size_t i = game.count; i > 0; i--) {
        move_undo(position, &game.moves[i - 1]);
    }
    assert_true(position_equal(position, game.start));
    text_free(&sentence);
    malpan_position_free(position);
    history_free(&game);
}

static void mistaken_games_can_be_played_forwards_and_back(void **state)
{
    (void)state;
    for (const malpan_game *const *game = all_games; *game; game++) {
        struct variant variants[MAX_VARIANTS];
        int count = variants_of(*game, variants);
        struct suite suite = random_cases(*game, 40);
        struct random random = {1};
        for (size_t k = 0; k < suite.count; k++) {
            struct history right;
            assert_int_equal(
                history_record(&right, suite.cases[k].position, &default_options, ALL_TURNS),
                MALPAN_OK);
            for (int i = 0; i < count; i++) {
                struct variant other = variants[random_between(&random, 0, count - 1)];
                bool both = k % 2 && variants_combine(*game, variants[i], other);
                expect_sound_game(&right, variants[i].quirks | (both ? other.quirks : 0));
            }
            history_free(&right);
        }
        suite_free(&suite);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_quirks_the_answers_are_the_engines),
        cmocka_unit_test(small_games_come_out_as_the_mistake_says),
        cmocka_unit_test(the_ids_stay_as_they_are),
        cmocka_unit_test(harmless_mistakes_change_no_answer),
        cmocka_unit_test(a_start_outside_the_board_is_named),
        cmocka_unit_test(tiles_that_are_not_put_back_leave_the_board),
        cmocka_unit_test(mistaken_games_can_be_played_forwards_and_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
