/* What a learner is shown. MALPAN_SHOW=1 prints every explanation, for reading. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "games/games.h"
#include "mistakes/learner.h"
#include "mistakes/pretend.h"
#include "support/unit.h"
#include "view/report.h"

/* The report, with each run of blank space as one space, since lines may break anywhere. */
static struct text show(const struct pretence *pretence)
{
    struct text lines = {0};
    struct text shown = {0};
    report_write_text(&pretence->report, NULL, false, 80, &lines);
    if (getenv("MALPAN_SHOW")) {
        printf("==== %s\n%s", counterexample_of(pretence)->game->name, text_string(&lines));
    }
    for (const char *at = text_string(&lines); *at; at += strspn(at, " \n")) {
        size_t size = strcspn(at, " \n");
        text_format(&shown, "%.*s ", (int)size, at);
        at += size;
    }
    assert_false(lines.failed || shown.failed);
    text_free(&lines);
    return shown;
}

/* Whether the two games stand alike after so many moves. */
static bool alike_after(const struct explanation *explanation, size_t moves)
{
    if (moves > explanation->right.count || moves > explanation->mistaken.count) {
        return false;
    }
    malpan_position *right = position_copy(explanation->right.start);
    malpan_position *mistaken = position_copy(explanation->mistaken.start);
    for (size_t i = 0; i < moves; i++) {
        move_apply(right, &explanation->right.moves[i]);
        move_apply(mistaken, &explanation->mistaken.moves[i]);
    }
    bool alike = position_equal(right, mistaken);
    malpan_position_free(right);
    malpan_position_free(mistaken);
    return alike;
}

/* Two boards stand side by side only after the same piece's move in the same turn, or with labels.
 */
static void expect_boards_of_one_moment(const struct explanation *explanation, const char *shown)
{
    size_t next = explanation->parting;
    bool side_by_side = strstr(shown, "In the program 0") || strstr(shown, "In the program 1");
    if (next >= explanation->right.count || next >= explanation->mistaken.count) {
        assert_false(side_by_side);
        return;
    }
    const malpan_move *right = &explanation->right.moves[next];
    const malpan_move *mistaken = &explanation->mistaken.moves[next];
    assert_int_equal(side_by_side,
                     right->turn == mistaken->turn && right->piece == mistaken->piece);
    assert_int_equal(side_by_side, strstr(shown, "In the program (turn ") == NULL);
}

static void expect_explained(const malpan_game *game, struct variant variant)
{
    struct pretence pretence = {.program = play_with_quirks, .quirks = variant.quirks};
    assert_true(pretend_check(&pretence, game->name));
    struct text shown = show(&pretence);
    const struct explanation *explanation = &pretence.explanation;
    assert_has(shown.data, variant.mistake->id);
    assert_has(shown.data, "The rule: ");
    assert_has(shown.data, variant.mistake->rule);
    assert_has(shown.data, "Next: ");
    assert_int_equal(explanation->right.result.answer, pretence.expected);
    if (pretence.report.failure.outcome.has_answer) {
        assert_int_equal(explanation->mistaken.result.answer,
                         pretence.report.failure.outcome.answer);
    }
    if (alike_after(explanation, 0)) {
        assert_true(alike_after(explanation, explanation->parting));
        assert_false(alike_after(explanation, explanation->parting + 1));
        expect_boards_of_one_moment(explanation, shown.data);
    } else {
        assert_int_equal(explanation->parting, 0);
        assert_has(shown.data, "before the first move");
    }
    text_free(&shown);
    pretence_free(&pretence);
}

static void every_mistake_is_shown_where_the_games_part(void **state)
{
    (void)state;
    for (const malpan_game *const *game = all_games; *game; game++) {
        struct variant variants[MAX_VARIANTS];
        int count = commonest_forms(*game, variants);
        for (int i = 0; i < count; i++) {
            expect_explained(*game, variants[i]);
        }
    }
}

static void the_parting_is_told_in_words(void **state)
{
    (void)state;
    static const struct {
        const char *game;
        enum learner_slip slip;
        const char *words;
    } rows[] = {
        {"newgame2", REVERSES_WHEN_STUCK, "yet it and what it carries are reversed"},
        {"newgame2", NO_RED_AFTER_BOUNCE, "that cell is red, but nothing is reversed"},
        {"newgame2", NO_RED_AFTER_BOUNCE, "Before By the rules In the program"},
        {"newgame1", LIMIT_1001, "ends the game in turn 1001"},
        {"newgame1", LIMIT_1001, "but the program plays on"},
        {"newgame1", LIMIT_999, "Turn 1000: "},
        {"newgame1", LIMIT_999, "but by the rules the game goes on"},
        {"platforms", NO_FALL_TEST, "had no tile to stand on"},
        {"newgame2", RED_UNDERFOOT, "the colour of the cell that it leaves"},
        {"newgame2", NO_SECOND_BOUNDS_TEST, "The program lets it leave the board"},
        {"newgame2", UPDATES_ONLY_MOVER, "can be followed as far as this move"},
        {"newgame2", UPDATES_ONLY_MOVER, "looks for it where it was before"},
        {"platforms", LEAVES_TILE_OUT, "are still missing from its board"},
        {"platforms", HALVES_LENGTH, "a move by each player as one"},
        {"platforms", DOUBLES_LENGTH, "each of these moves twice"},
        {"platforms", IGNORES_REPLY, "nothing after the first move"},
        {"platforms", STRAY_DEPTH_12, "No known mistake"},
        {"platforms", STRAY_DEPTH_12, "Move 1: A "},
        {"newgame2", STRAY_LIMIT_100, "malpan replay newgame2"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct pretence pretence = {.program = play_or_crash, .slip = rows[i].slip};
        assert_true(pretend_check(&pretence, rows[i].game));
        struct text shown = show(&pretence);
        assert_has(shown.data, rows[i].words);
        text_free(&shown);
        pretence_free(&pretence);
    }
}

static struct outcome right_but_exits_badly(const malpan_position *position,
                                            const struct pretence *pretence)
{
    (void)pretence;
    return (struct outcome){.fault = 255, .has_answer = true, .answer = must_solve(position)};
}

static void a_right_answer_needs_no_explaining(void **state)
{
    (void)state;
    struct pretence pretence = {.program = right_but_exits_badly};
    assert_true(pretend_check(&pretence, "newgame1"));
    struct text shown = show(&pretence);
    assert_null(strstr(text_string(&shown), "istake"));
    assert_null(strstr(text_string(&shown), "right game"));
    text_free(&shown);
    pretence_free(&pretence);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mistake_is_shown_where_the_games_part),
        cmocka_unit_test(the_parting_is_told_in_words),
        cmocka_unit_test(a_right_answer_needs_no_explaining),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
