/* What a learner is shown. MALPAN_SHOW=1 prints every explanation, for reading. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check/explain/explain.h"
#include "games/games.h"
#include "mistakes/learner.h"
#include "mistakes/pretend.h"
#include "support/unit.h"

struct shown {
    struct explanation explanation;
    struct text text;
};

static struct shown show(const struct finding *finding)
{
    struct shown shown = {0};
    assert_int_equal(explanation_make(&shown.explanation, finding, NULL), MALPAN_OK);
    explanation_write(&shown.explanation, NULL, false, &shown.text);
    assert_false(shown.text.failed);
    if (getenv("MALPAN_SHOW")) {
        printf("==== %s\n%s", finding->position->game->name, text_string(&shown.text));
    }
    return shown;
}

/* The words may be wrapped. */
static void expect_words(const struct shown *shown, const char *words)
{
    struct text joined = {0};
    for (const char *line = text_string(&shown->text); *line; line = next_line(line)) {
        line += strspn(line, " ");
        text_format(&joined, "%.*s ", (int)strcspn(line, "\n"), line);
    }
    if (!strstr(text_string(&joined), words)) {
        fail_msg("no '%s' in:\n%s", words, text_string(&shown->text));
    }
    text_free(&joined);
}

static void put_away(struct shown *shown)
{
    explanation_free(&shown->explanation);
    text_free(&shown->text);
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

static void expect_explained(const malpan_game *game, struct variant variant)
{
    struct pretence pretence = {.program = play_with_quirks, .quirks = variant.quirks};
    assert_true(pretend_check(&pretence, game->name));
    struct shown shown = show(&pretence.finding);
    const struct explanation *explanation = &shown.explanation;
    expect_words(&shown, variant.mistake->id);
    expect_words(&shown, "The rule: ");
    assert_string_equal(text_string(&explanation->rule), variant.mistake->rule);
    assert_int_equal(explanation->right.result.answer, pretence.finding.expected);
    if (pretence.finding.outcome.has_answer) {
        assert_int_equal(explanation->mistaken.result.answer, pretence.finding.outcome.answer);
    }
    if (alike_after(explanation, 0)) {
        assert_true(alike_after(explanation, explanation->parting));
        assert_false(alike_after(explanation, explanation->parting + 1));
    } else {
        assert_int_equal(explanation->parting, 0);
        expect_words(&shown, "before the first move");
    }
    put_away(&shown);
    inquiry_free(&pretence.inquiry);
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
        enum slip slip;
        const char *words;
    } rows[] = {
        {"newgame2", REVERSES_WHEN_STUCK, "yet it and what it carries are reversed"},
        {"newgame2", NO_RED_AFTER_BOUNCE, "that cell is red, but nothing is reversed"},
        {"newgame2", NO_RED_AFTER_BOUNCE, "By the rules  "},
        {"newgame1", LIMIT_1001, "ends the game in turn 1001"},
        {"newgame1", LIMIT_1001, "but the program plays on"},
        {"newgame1", LIMIT_999, "Turn 1000: "},
        {"newgame1", LIMIT_999, "but by the rules the game goes on"},
        {"platforms", NO_FALL_TEST, "had no tile to stand on"},
        {"platforms", STRAY_DEPTH_12, "No known mistake"},
        {"platforms", STRAY_DEPTH_12, "Move 1: A "},
        {"newgame2", STRAY_LIMIT_100, "malpan replay newgame2"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct pretence pretence = {.program = play_with_slip, .slip = rows[i].slip};
        assert_true(pretend_check(&pretence, rows[i].game));
        struct shown shown = show(&pretence.finding);
        expect_words(&shown, rows[i].words);
        put_away(&shown);
        inquiry_free(&pretence.inquiry);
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
    struct shown shown = show(&pretence.finding);
    assert_int_equal(shown.text.size, 0);
    assert_int_equal(shown.explanation.mistake.size, 0);
    put_away(&shown);
    inquiry_free(&pretence.inquiry);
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
