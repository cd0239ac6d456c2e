/* What is made of a learner's output. */
#include <string.h>

#include "check/judgement.h"
#include "games/problem/problem.h"
#include "languages/excerpt.h"
#include "languages/languages.h"
#include "support/unit.h"
#include "teaching/suite.h"

enum { LIMIT = 2 };

struct row {
    const char *output;
    enum verdict verdict;
    const char *notes; /* their ids, each followed by a space */
    const char *got;   /* NULL if it does not matter */
    const char *errors, *events;
    struct run run;
};

static void capture(struct run *run, enum channel channel, const char *string)
{
    run_capture(&run->channels[channel], string ? string : "", string ? strlen(string) : 0);
}

/* As a game's case with this answer. */
static struct judgement judge_number(const struct run *run, enum answer_form form, int64_t expected)
{
    const struct problem problem = problem_of_game(malpan_game_find("newgame2"), 1);
    const struct program program = {&problem, .build.language = &any_language, .form = form,
                                    .limits.seconds = LIMIT};
    struct game_case solved = {must_read("newgame2", problem.game->example), .expected = expected};
    struct case_list cases = {0};
    assert_int_equal(case_add_as_text(&solved, "", &cases), MALPAN_OK);
    const char *answer = cases.items[0]->answer;
    struct judgement judgement =
        judge_run(run, &program, cases.items[0], (struct slice){answer, strlen(answer)});
    case_list_cut(&cases, 0);
    malpan_position_free(solved.position);
    return judgement;
}

static struct judgement judge_row(struct row row, enum answer_form form)
{
    capture(&row.run, CHANNEL_OUTPUT, row.output);
    capture(&row.run, CHANNEL_ERRORS, row.errors);
    capture(&row.run, CHANNEL_EVENTS, row.events);
    struct judgement judgement = judge_number(&row.run, form, -1);
    run_free(&row.run);
    return judgement;
}

static void expect_rows(const struct row *rows, size_t count, enum answer_form form)
{
    for (const struct row *row = rows; row < rows + count; row++) {
        struct judgement judgement = judge_row(*row, form);
        struct text notes = {0};
        for (int i = 0; i < judgement.notes.count; i++) {
            text_format(&notes, "%s ", judgement.notes.items[i].id);
        }
        if (judgement.verdict != row->verdict || strcmp(text_string(&notes), row->notes) != 0) {
            fail_msg("row %d is %s, with '%s'", (int)(row - rows), verdict_name(judgement.verdict),
                     text_string(&notes));
        }
        if (row->got) {
            assert_string_equal(text_string(&judgement.texts.got.lines), row->got);
        }
        text_free(&notes);
        judgement_free(&judgement);
    }
}

static void printed_answers_are_compared_as_tokens(void **state)
{
    (void)state;
    static const struct row rows[] = {
        {"-1", VERDICT_AC, .notes = ""},
        {"\r\n \t-1\r\n\n", VERDICT_AC, .notes = ""},
        {"-01\n", VERDICT_WA, "", .got = "-01"},
        {"-1.0\n", VERDICT_WA, "", .got = "-1.0"},
        {"- 1\n", VERDICT_WA, "", .got = "- 1"},
        {"99999999999999999999\n", VERDICT_WA, .notes = ""},
        {"", VERDICT_WA, "no-output ", .got = ""},
        {"turn 1\r\n-1\r\n", VERDICT_WA, "last-line ", .got = "turn 1\n-1"},
        {"-1\n0.3 s\n", VERDICT_WA, .notes = "extra-output "},
        {"-1\n7\n9\n", VERDICT_WA, .notes = "extra-output "},
        {"answer: -1\n", VERDICT_WA, .notes = "extra-output "},
        {"1\n2\n3\n4\n5\n6\n7\n8\n9\n", VERDICT_WA, "", .got = "1\n2\n3\n4\n...\n6\n7\n8\n9"},
    };
    expect_rows(rows, COUNT_OF(rows), ANSWER_PRINTED);
}

static void what_hides_or_looks_alike_is_spelt_out(void **state)
{
    (void)state;
    static const struct row rows[] = {
        {"\xe2\x88\x92"
         "1\n",
         VERDICT_WA, "", .got = "<U+2212>1"},
        {"\xef\xbb\xbf-1\n", VERDICT_WA, "", .got = "<U+FEFF>-1"},
        {"-1\xc2\xa0\n", VERDICT_WA, "", .got = "-1<U+00A0>"},
        {"-\xef\xbc\x91\n", VERDICT_WA, "", .got = "-<U+FF11>"},
        {"\033[33m-1\033[39m\n", VERDICT_WA, "", .got = "<U+001B>[33m-1<U+001B>[39m"},
        {"\xb4\xe4 5\r7\n", VERDICT_WA, "", .got = "<0xB4><0xE4> 5<U+000D>7"},
        {"답 5\n", VERDICT_WA, "", .got = "답 5"},
    };
    expect_rows(rows, COUNT_OF(rows), ANSWER_PRINTED);
}

static void endings_and_limits_come_before_the_answer(void **state)
{
    (void)state;
    static const struct row rows[] = {
        {"-1", VERDICT_RE, "exit-status ", .run = {.code = 3}},
        {"-1", VERDICT_RE, "crash-after-answer ", .errors = "EOFError", .run = {.code = 1}},
        {"-1", VERDICT_RE, "crash-after-answer ", .run = {ENDED_BY_SIGNAL, .code = 11}},
        {"", VERDICT_RE, "recursion ", .errors = "RecursionError: too deep", .run = {.code = 1}},
        {"", VERDICT_MLE, "", .errors = "java.lang.OutOfMemoryError", .run = {.code = 1}},
        {"-1", VERDICT_AC, "", .errors = "MemoryError", .run = {.seconds = LIMIT}},
        {"-1", VERDICT_TLE, "too-slow ", .run = {.seconds = LIMIT + 0.5}},
        {"-1", VERDICT_TLE, "asleep too-slow ", .run = {.asleep = LIMIT + 0.5}},
        {"7", VERDICT_TLE, "", .run = {.seconds = LIMIT + 0.5}},
        {"", VERDICT_TLE, "turn-limit ", .run = {.ending = ENDED_BY_TIME}},
        {"-1", VERDICT_TLE, "never-ended ", .run = {.ending = ENDED_BY_TIME}},
        {"-1", VERDICT_TLE, "asleep never-ended ", .run = {.ending = ENDED_ASLEEP}},
        {"-1", VERDICT_MLE, "over-limit ", .run = {.ending = ENDED_BY_MEMORY}},
        {"-1 -1", VERDICT_OLE, "", .run = {.ending = ENDED_BY_OUTPUT}},
        {"-1", VERDICT_OLE, "over-limit ", .run = {.ending = ENDED_BY_OUTPUT}},
        {"", VERDICT_CE, "no-main ", .events = "note no-main\n", .run = {.code = 1}},
    };
    expect_rows(rows, COUNT_OF(rows), ANSWER_PRINTED);
}

static void a_function_answers_through_its_events(void **state)
{
    (void)state;
    static const struct row rows[] = {
        {"noise", VERDICT_AC, "", .events = "returned -1\n"},
        {"", VERDICT_AC, "reads-file ", .events = "note reads-file\nnote other\nreturned -1.0\n"},
        {"", VERDICT_WA, "not-integer ", "'-1'", .events = "returned '-1'\n"},
        {"", VERDICT_WA, "not-integer ", "x.0", .events = "returned x.0\n"},
        {"", VERDICT_WA, "not-integer ", .events = "returned 'note no-main'\n"},
        {"-1\n", VERDICT_WA, "printed-answer ", .events = "returned None\n"},
        {"returned -1\n", VERDICT_WA, .notes = "never-returned "},
    };
    expect_rows(rows, COUNT_OF(rows), ANSWER_RETURNED);
}

static void numbered_answers_need_their_number(void **state)
{
    (void)state;
    static const struct row rows[] = {
        {"#1 -1\n", VERDICT_AC, .notes = ""},
        {"#1 4\n", VERDICT_WA, "", .got = "#1 4"},
        {"#2 -1\n", VERDICT_WA, .notes = ""},
        {"-1\n", VERDICT_WA, .notes = ""},
        {"debug\n#1 -1\n", VERDICT_WA, .notes = "last-line "},
    };
    expect_rows(rows, COUNT_OF(rows), ANSWER_NUMBERED);
}

static enum verdict verdict_of_long(const char *before, const char *filler, const char *after)
{
    struct run run = {0};
    capture(&run, CHANNEL_OUTPUT, before);
    for (int i = 0; i < 70000; i++) {
        capture(&run, CHANNEL_OUTPUT, filler);
    }
    capture(&run, CHANNEL_OUTPUT, after);
    assert_true(run.channels[CHANNEL_OUTPUT].size < 70000);
    struct judgement judgement = judge_number(&run, ANSWER_PRINTED, 12);
    judgement_free(&judgement);
    run_free(&run);
    return judgement.verdict;
}

static void any_amount_of_blank_space_is_ignored_and_nothing_else_is(void **state)
{
    (void)state;
    assert_int_equal(verdict_of_long("12", "\n", ""), VERDICT_AC);
    assert_int_equal(verdict_of_long("", " \r\n", "12"), VERDICT_AC);
    assert_int_equal(verdict_of_long("1", " ", "2"), VERDICT_WA);
    assert_int_equal(verdict_of_long("12", "\n", "."), VERDICT_WA);
    assert_int_equal(verdict_of_long("12", "\n.", ""), VERDICT_WA);
}

static void crashes_are_alike_if_their_exceptions_are(void **state)
{
    (void)state;
    static const char *const errors[] = {"line 3\nIndexError: list", "line 9\nIndexError: tuple",
                                         "line 3\nKeyError: 5"};
    int faults[COUNT_OF(errors)];
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        struct judgement judgement =
            judge_row((struct row){.errors = errors[i], .run.code = 1}, ANSWER_PRINTED);
        faults[i] = judgement.outcome.fault;
        judgement_free(&judgement);
    }
    assert_int_equal(faults[0], faults[1]);
    assert_int_not_equal(faults[0], faults[2]);
}

static void a_long_line_is_cut_between_characters(void **state)
{
    (void)state;
    struct text line = {0};
    struct text out = {0};
    text_add(&line, "x");
    text_repeat(&line, "말", 200);
    assert_false(excerpt_lines(line.data, line.size, 1, 0, &out));
    assert_int_equal(out.size, strlen("x...") + 99 * strlen("말"));
    text_free(&line);
    text_free(&out);
}

static void the_copy_gets_the_name_of_the_learners_file(void **state)
{
    (void)state;
    struct text text = {0};
    text_add(&text, "./malpan_solution.c:3 File \"<malpan_solution.py>\" "
                    "(file:///tmp/a b/malpan_solution.mjs:1) /tmp/a b/other.c malpan_solution");
    excerpt_rename(&text, "/tmp/a b", "풀이\xc2\x9b");
    assert_string_equal(text.data, "풀이<U+009B>:3 File \"풀이<U+009B>\" (풀이<U+009B>:1) "
                                   "/tmp/a b/other.c malpan_solution");
    text_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(printed_answers_are_compared_as_tokens),
        cmocka_unit_test(what_hides_or_looks_alike_is_spelt_out),
        cmocka_unit_test(endings_and_limits_come_before_the_answer),
        cmocka_unit_test(a_function_answers_through_its_events),
        cmocka_unit_test(numbered_answers_need_their_number),
        cmocka_unit_test(any_amount_of_blank_space_is_ignored_and_nothing_else_is),
        cmocka_unit_test(crashes_are_alike_if_their_exceptions_are),
        cmocka_unit_test(a_long_line_is_cut_between_characters),
        cmocka_unit_test(the_copy_gets_the_name_of_the_learners_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
