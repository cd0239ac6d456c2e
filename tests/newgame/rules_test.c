/* Each rule on a board small enough to check by eye. */
#include "support/unit.h"

#include "core/history.h"
#include "view/board.h"

struct rule_case {
    const char *name, *game, *input;
    size_t move; /* from 1 */
    const char *sentence, *board;
};

static const struct rule_case cases[] = {
    {"white keeps the order", "newgame2", "3 2\n0 0 0\n0 0 0\n0 0 0\n1 1 1\n1 2 4\n", 2,
     "Turn 1: piece 2 at (1,2) steps down and carries piece 1 onto white at (2,2)",
     "2 . . 2v1> .\n"},
    {"red reverses what moves", "newgame2", "3 2\n0 0 0\n0 1 0\n0 0 0\n1 1 1\n1 2 4\n", 2,
     "Turn 1: piece 2 at (1,2) steps down and carries piece 1 onto red at (2,2); they swap",
     "2 . R 1>2v .\n"},
    {"red leaves what is there", "newgame2", "3 3\n0 0 0\n0 1 0\n0 0 0\n1 1 1\n1 2 4\n2 2 3\n", 2,
     "Turn 1: piece 2 at (1,2) steps down and carries piece 1 onto red at (2,2); they swap; "
     "the stack there is now 3 high",
     "R 3^1>2v"},
    {"only the mover turns round", "newgame2", "3 2\n0 0 0\n1 0 2\n0 0 0\n1 2 4\n2 2 1\n", 2,
     "Turn 1: piece 2 at (2,2) meets blue, turns round, steps left and carries piece 1 onto red at (2,1); they swap",
     "2 R 1v2< . B\n"},
    {"the edge is like blue", "newgame2", "2 1\n0 0\n0 0\n1 1 3\n", 1,
     "Turn 1: piece 1 at (1,1) meets the edge, turns round and steps down onto white at (2,1)",
     "2 . 1v .\n"},
    {"stuck on red keeps the order and the new direction", "newgame2",
     "3 2\n0 0 0\n2 1 2\n0 0 0\n1 2 4\n2 2 1\n", 2,
     "Turn 1: piece 2 at (2,2) meets blue, turns to face left, is blocked again and stays",
     "2 B R 2<1v B\n"},
    {"a piece may start on blue", "newgame2", "2 1\n2 0\n0 0\n1 1 1\n", 1,
     "Turn 1: piece 1 at (1,1) steps right onto white at (1,2)", "1 B . 1>\n"},
    {"newgame2 splits a stack", "newgame2", "3 2\n0 0 0\n0 0 0\n0 0 0\n1 1 1\n1 2 4\n", 3,
     "Turn 2: piece 1 at (2,2) steps right onto white at (2,3)", "2 . . 2v . 1>\n"},
    {"newgame1 skips a rider", "newgame1", "3 2\n0 0 0\n0 0 0\n0 0 0\n1 1 1\n1 2 4\n", 3,
     "Turn 2: piece 1 at (2,2) is not at the bottom of its stack, and is skipped",
     "2 . . 2v1> .\n"},
    {"three reverse on red", "newgame1",
     "4 3\n0 0 0 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 1 1\n1 2 1\n1 3 1\n", 3,
     "Turn 1: piece 3 at (1,3) steps right and carries pieces 2 and 1 (from the bottom up) onto red at (1,4); their order is reversed",
     "R 1>2>3>"},
};

/* Makes each run of spaces one, so that a row reads the same whatever its columns' widths. */
static const char *squeezed(struct text *text)
{
    size_t size = 0;
    for (size_t i = 0; i <= text->size; i++) {
        if (text->data[i] != ' ' || text->data[i + 1] != ' ') {
            text->data[size++] = text->data[i];
        }
    }
    return text->data;
}

static void each_rule_moves_and_reads_as_written(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        print_message("%s\n", cases[i].name);
        malpan_position *position = must_read(cases[i].game, cases[i].input);
        struct history history;
        assert_int_equal(history_record(&history, position, &default_options, ALL_TURNS),
                         MALPAN_OK);
        assert_true(history.count >= cases[i].move);
        for (size_t move = 0; move < cases[i].move; move++) {
            move_apply(position, &history.moves[move]);
        }
        struct text text = {0};
        narrate_move(history.narrator, &history.moves[cases[i].move - 1], NULL, &text);
        assert_string_equal(text_string(&text), cases[i].sentence);
        text_clear(&text);
        board_draw(position, (struct board_style){0}, &text);
        assert_has(squeezed(&text), cases[i].board);
        text_free(&text);
        history_free(&history);
        malpan_position_free(position);
    }
}

static void the_game_ends_in_the_middle_of_a_turn(void **state)
{
    (void)state;
    /* Piece 3 makes the four, and piece 4 would at once carry them onto piece 5. */
    malpan_position *position =
        must_read("newgame2", "5 5\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n"
                              "1 1 1\n1 2 1\n1 3 1\n1 4 1\n1 5 4\n");
    struct history history;
    assert_int_equal(history_record(&history, position, &default_options, ALL_TURNS), MALPAN_OK);
    assert_int_equal(history.result.answer, 1);
    assert_int_equal(history.count, 3);
    history_free(&history);
    malpan_position_free(position);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_moves_and_reads_as_written),
        cmocka_unit_test(the_game_ends_in_the_middle_of_a_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
