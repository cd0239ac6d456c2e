#include <string.h>

#include "format/draft.h"
#include "format/formats.h"

/* The draft's lines without their comments, or "" if there is none. */
static void assert_drafts(struct draft_source source, const char *wanted)
{
    struct text draft = {0}, bare = {0};
    draft_format(&source, NULL, &draft);
    for (const char *line = next_line(text_string(&draft)); *line; line = next_line(line)) {
        const char *comment = strstr(line, "  # "), *end = line + strcspn(line, "\n");
        for (end = comment && comment < end ? comment : end; end[-1] == ' ';) {
            end--;
        }
        text_format(&bare, "%s%.*s", bare.size ? "\n" : "", (int)(end - line), line);
    }
    assert_string_equal(text_string(&bare), wanted);
    text_free(&draft);
    text_free(&bare);
}

struct drafting {
    const char *inputs[2], *statement, *draft, *parameters;
    int64_t tests;
};

static void check_draftings(const struct drafting *cases, size_t count)
{
    for (const struct drafting *each = cases; each < cases + count; each++) {
        assert_drafts((struct draft_source){each->inputs, each->inputs[1] ? 2 : 1, each->parameters,
                                            each->statement, each->tests},
                      each->draft);
    }
}

static void shapes_come_from_the_examples(void **state)
{
    (void)state;
    static const struct drafting cases[] = {
        {{"4\n15 3 80 7\n"}, .draft = "N=1..10\nN of 1..100"},
        {{"2 5\n10111\n01101\n"}, .draft = "N=1..10 M=1..10\nN lines: M chars \"10\""},
        {{"3\n70\n30 8\n8 1 0\n"}, .draft = "N=1..10\nN lines: index of 0..100"},
        {{"4\n1 2\n3 1\n3 4\n"}, .draft = "N=2..10\nN-1 lines: tree 1..N"},
        {{"4\n2 4 1 3\n", "3\n3 1 2\n"}, .draft = "N=1..10\nN of distinct 1..N"},
        {{"3\n2 50 40\n3 70 90 80\n1 99\n"}, .draft = "N=1..10\nN lines: a=1..10 a of 1..100"},
        {{"2\n3\n11 7 20\n4\n50 3 6 9\n"},
         .draft = "T=1..10\nT times:\n    N=1..10\n    N of 1..100"},
        {{"3\n11 7 20\n4\n50 3 6 9\n0\n"}, .draft = "until 0:\n    N=1..10\n    N of 1..100"},
        {{"4\nadd 15\ntake\nadd 7\ntake\n"},
         .draft = "N=1..10\nN lines: \"add\" 1..100\n    or \"take\""},
        {{"3 4\n####\n#S.#\n####\n", "4 5\n#####\n#..S#\n#.#.#\n#####\n"},
         .draft = "N=1..10 M=1..10\nN lines: M chars \"#.S\" with \"#\" at border, 1 of \"S\""},
        {{"-7 0.25 seventy\n"}, .draft = "N=-10..10 M=0.00..10.00 1..10 chars \"a-z\""},
        {{"1 2\nx\n3 4 5 6\ny z\n7\n", "a b c\n"}, .draft = ""},
        {{"3\n[[1, 2], [3, 2]]\n\"up\"\n", "4\n[[2, 1], [1, 3], [4, 3]]\n\"quickly\"\n"},
         .parameters = "n, wires, s",
         .draft = "n: 2..10\nwires: [n-1 of [tree 1..n]]\ns: 1..10 chars \"a-z\""},
        {{"[[0, 1, 1], [1, 0, 0]]\ntrue\n", "[[0], [0], [1]]\nfalse\n"},
         .parameters = "board, flag",
         .draft = "board: [1..10 of [N=1..10 of 0..1]]\nflag: false|true"},
    };
    check_draftings(cases, COUNT_OF(cases));
}

static void bounds_come_from_the_statement(void **state)
{
    (void)state;
    static const char *const statements[] = {
        "N과 K가 주어진다. (2 ≤ N ≤ 100,000, 1 ≤ K ≤ N) 다음 줄에 Ai가 있다. (0 ≤ Ai ≤ 1,000)",
        "$2 \\le N \\le 100\\,000$\n$1 \\le K \\le N$\n$0 \\leq A_i \\leq 1000$",
        "- 0 <= A[i] < 1001\n- 1 < N <= 100000\n- 1 <= K <= N",
        "N은 2 이상 100,000 이하이고, K는 N보다 작거나 같은 자연수이다. 각 수는 1,000을 넘지 않는 음이 아닌 정수이다.",
        "1. N은 2~100000 이다.\n2. K는 1 이상 N 이하이다.\n3. 각 수는 0보다 크거나 같고, 1,000보다 작거나 같다.",
        "N is between 2 and 100,000. K is from 1 to N. Each value is at least 0 and at most 1000.",
    };
    for (size_t i = 0; i < COUNT_OF(statements); i++) {
        check_draftings(&(struct drafting){{"4 2\n15 3 80 7\n"},
                                           statements[i],
                                           .draft = "N=2..100000 K=1..N\nN of 0..1000"},
                        1);
    }
    static const struct drafting cases[] = {
        {{"4 -2\n"}, "1 ≤ a ≤ 2×105, |b| ≤ 10¹⁸", .draft = "a=1..2*10^5 b=-10^18..10^18"},
        {{"4\n"}, "-231 ≤ x ≤ 231-1", .draft = "x=-2^31..2^31-1"},
        {{"40\n"}, "1 ≤ n ≤ 9", .draft = "N=1..100"},
        {{"2 3\n1 20 3\n4 5 6\n"},
         "1 ≤ R, C ≤ 100,000",
         .draft = "R=1..100000 C=1..100\nR lines: C of 1..100"},
        {{"[\"kite\", \"moon\"]\n3\n", "[\"a\", \"gust\", \"fog\"]\n1\n"},
         "2 ≤ words의 길이 ≤ 500\n1 ≤ words의 원소의 길이 ≤ 20\nk는 109 이하인 자연수입니다.",
         "words: [2..500 of 1..20 chars \"a-z\"]\nk: 1..10^9",
         .parameters = "words, k"},
    };
    check_draftings(cases, COUNT_OF(cases));
}

static void labelled_answers_mean_a_series_of_tests(void **state)
{
    (void)state;
    static const struct drafting cases[] = {
        {{"1\n3 70\n11 20\n30 45\n25 13\n"},
         .tests = 1,
         .draft = "T=1..10\nT times:\n    N=1..10 M=1..100\n    N lines: 1..M 1..M"},
        {{"2\n3\n011\n010\n110\n4\n0110\n1001\n0111\n1100\n"},
         .tests = 2,
         .draft = "T=1..10\nT times:\n    N=1..10\n    N lines: N chars \"10\""},
        {{"1\n5 70\n11 20\n30 45\n25 13\n9 9\n60 8\n"},
         .tests = 1,
         .draft = "T=1..10\nT times:\n    N=1..10 M=1..100\n    N lines: 1..M 1..M"},
        {{"40\n"}, .tests = 1, .draft = "N=1..100"},
    };
    check_draftings(cases, COUNT_OF(cases));
}

static void a_bound_goes_to_what_it_is_about(void **state)
{
    (void)state;
    static const struct drafting cases[] = {
        {{"3\n15 3 80\n20\n"},
         "1 ≤ N ≤ 50, 1 ≤ Wi ≤ 700",
         .draft = "N=1..50\nN of 1..700\nM=1..100"},
        {{"20\n"}, "1 ≤ Wi ≤ 700", .draft = "N=1..700"},
        {{"2\n3\n11 7 20\n4\n25 3 6 9\n"},
         "채점에는 최대 40개의 테스트가 쓰인다.\n1 ≤ N ≤ 7\n무게는 2 이상 30 이하이다.",
         .draft = "T=1..40\nT times:\n    N=1..7\n    N of 2..30"},
        {{"3\n0 1 2\n2 1 0\n1 0 0\n"},
         "2 ≤ N ≤ 9\n나무의 개수는 3N개를 넘지 않는다.",
         .draft = "N=2..9\nN lines: N of 0..2"},
        {{"20\n"}, "출력\n점수는 5 이상 900 이하로 나온다.", .draft = "N=1..100"},
        {{"20\n"}, "출력\n점수\n제한\nX는 5 이상 900 이하이다.", .draft = "X=5..900"},
        {{"20 30\n"},
         "X는 1 이상 20만 이하이다. Y는 -1억 이상 3천만 이하이다.",
         .draft = "X=1..200000 Y=-100000000..30000000"},
    };
    check_draftings(cases, COUNT_OF(cases));
}

static void guesses_are_marked(void **state)
{
    (void)state;
    struct text draft = {0};
    const char *inputs[] = {"4\n15 3 80 7\n5\n"};
    assert_true(draft_format(
        &(struct draft_source){inputs, 1, .statement = "1 ≤ N ≤ 50, 1 ≤ X ≤ 109"}, NULL, &draft));
    assert_has(text_string(&draft),
               "N=1..50                                 # from the statement\n");
    assert_has(text_string(&draft), "N of 1..100                             # guess\n");
    assert_has(text_string(&draft), "a power was lost");
    const char *orders[] = {"[\"open a\", \"shut a\"]\n"};
    assert_true(
        draft_format(&(struct draft_source){orders, 1, .parameters = "orders"}, NULL, &draft));
    assert_has(text_string(&draft), "these texts may be illegal");
    text_free(&draft);
}

static void every_draft_accepts_its_examples(void **state)
{
    (void)state;
    size_t drafted = 0, tried = 0;
    for (size_t i = 0; i < COUNT_OF(constructive_formats); i++) {
        struct format *original = must_read_format(constructive_formats[i]);
        for (uint64_t seed = 0; seed < 9; seed++, tried++) {
            struct text texts[3] = {{0}}, draft = {0};
            const char *inputs[COUNT_OF(texts)];
            struct draft_source source = {inputs, 1 + seed % 3,
                                          .parameters = format_parameters(original)};
            for (size_t k = 0; k < source.count; k++) {
                struct choices made = {0};
                assert_true(format_generate(original,
                                            &(struct recipe){.seed = 3 * seed + k, .size = 20},
                                            &texts[k], &made));
                inputs[k] = text_string(&texts[k]);
                choices_free(&made);
            }
            struct format *format =
                draft_format(&source, NULL, &draft) ? must_read_format(draft.data) : NULL;
            drafted += format != NULL;
            for (size_t k = 0; k < source.count; k++) {
                assert_true(!format || format_validate(format, inputs[k], NULL, NULL));
                text_free(&texts[k]);
            }
            format_free(format);
            text_free(&draft);
        }
        format_free(original);
    }
    assert_in_range(drafted, tried * 9 / 10, tried);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_come_from_the_examples),
        cmocka_unit_test(bounds_come_from_the_statement),
        cmocka_unit_test(labelled_answers_mean_a_series_of_tests),
        cmocka_unit_test(a_bound_goes_to_what_it_is_about),
        cmocka_unit_test(guesses_are_marked),
        cmocka_unit_test(every_draft_accepts_its_examples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
