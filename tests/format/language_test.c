#include "format/formats.h"

static void inputs_are_judged_with_a_place_and_a_reason(void **state)
{
    (void)state;
    static const char grid[] = "N=2..3\nN lines: N of 0..2", pair[] = "a=1..9 b=1..9 where a < b";
    static const char function[] = "n: 1..5\nrows: [1..3 of [1..n, 1..2 chars \"a-c\"]]";
    static const char walled[] = "3 lines: 4 chars \".#\" with \"#\" at border, 1 of \"S\"";
    static const struct {
        const char *format, *input, *why; /* NULL if it is legal */
    } cases[] = {
        {grid, "2\n0 1\n2 0\n", NULL},
        {grid, "2 \r\n0 1\t\n2 0", NULL},
        {grid, "2\n0 1\n2 0\n\n \n", NULL},
        {grid, "", "Line 1, column 1: Expected N=2..3, but found the end of the input. (f:1)"},
        {grid, "2\n0 3\n2 0\n", "Line 2, column 3: Expected 0..2, but found \"3\". (f:2)"},
        {grid, "2\n0\n2 0\n", "Line 2, column 2: Expected 0..2, but found the end of the line."},
        {grid, "2\n0 1 1\n2 0\n",
         "Line 2, column 5: Expected the end of the line, but found \"1\"."},
        {grid, "2\n0 1\n", "Line 3, column 1: Expected 0..2, but found the end of the input."},
        {grid, "2\n0 1\n2 0\n\n1\n", "Line 5, column 1: Expected the end of the input"},
        {grid, "2\n0  1\n2 0\n", "Line 2, column 3"},
        {grid, "02\n", "found \"02\""},
        {grid, "2.0\n", "found \"2.0\""},
        {grid, "2\n0 1x\n", "Line 2, column 3: Expected 0..2, but found \"1x\""},
        {grid, "18446744073709551618\n", "Expected N=2..3"},
        {grid, "\u200b2\n", "<U+200B>"},
        {"-10^18..10^18", "-1000000000000000000", NULL},
        {"-10^18..10^18", "1000000000000000001", "Expected"},
        {"-1..1", "-0", "Expected"},
        {"0.00..1.50", "1.5", NULL},
        {"0.00..1.50", "1.51", "Expected 0.00..1.50"},
        {"0.00..1.50", "0.125", "Expected"},
        {"3..9 step 2", "4", "Expected 3..9 step 2"},
        {"\"{00..23}:{00..59}\"", "09:05", NULL},
        {"\"{00..23}:{00..59}\"", "9:05", "Expected 00..23"},
        {pair, "3 3", "Line 1, column 3: A condition does not hold."},
        {"a=1..10^18 b=1..10^18 where a*b <= 10^18", "4294967296 4294967296", "condition"},
        {"3 lines: n=1..9 where sum(n) <= 10", "5\n5\n1\n", "Line 3, column 1: The sum is over"},
        {"3 of distinct 1..9", "1 2 1", "column 5: This is the same as an earlier one."},
        {"2 lines: distinct (1..2 1..2) 1..9", "1 2 3\n2 1 3\n", NULL},
        {"2 lines: distinct (1..2 1..2) 1..9", "1 2 3\n1 2 4\n",
         "Line 2, column 1: This is the same"},
        {"2 lines: 2 of distinct 1..4", "1 2\n1 2\n", NULL},
        {"2 lines: 2 of all distinct 1..4", "1 2\n3 2\n", "Line 2, column 3"},
        {"3 of sorted 1..9", "1 1 2", NULL},
        {"3 of distinct sorted 1..9", "1 1 2", "out of order"},
        {"3 of descending 1..9", "3 1 2", "out of order"},
        {"3 lines: tree 1..4", "1 2\n2 3\n3 1\n", "Line 3, column 1: The edges make a cycle."},
        {"2 lines: rooted tree 1..3", "1 2\n3 2\n", "no parent"},
        {"2 lines: graph 1..3", "1 2\n2 1\n", "joins the same vertices"},
        {"2 lines: graph 1..3", "1 2\n2 2\n", "to itself"},
        {"2 lines: directed graph 1..3", "1 2\n2 1\n", NULL},
        {"3 lines: connected graph 1..4", "1 2\n2 3\n3 1\n", "not connected"},
        {"3 lines: acyclic graph 1..4", "1 2\n2 3\n1 3\n", NULL},
        {"4 lines: acyclic graph 1..4", "4 1\n1 2\n2 3\n3 1\n", "cycle"},
        {walled, "####\n#S.#\n####\n", NULL},
        {walled, "####\n#S..\n####\n", "Line 2, column 4: Expected \"#\""},
        {walled, "####\n#SS#\n####\n", "Line 2, column 3: There are too many"},
        {walled, "####\n#..#\n####\n", "too few"},
        {"2 lines: 2 of 0..9 with symmetric", "0 1\n2 0\n", "Line 2, column 1: Expected 1,"},
        {"2 times: index", "1\n3\n", "Expected 2,"},
        {"until 0 0: 0..9 0..9", "0 1\n0 0\n", NULL},
        {"until 0 0: 0..9 0..9", "0 1\n", "found the end of the input"},
        {"K=0..2\nK of 1..9", "0\n", NULL},
        {"1..2 lines: 1..9", "1\n2\n3\n", "The length of what starts here should be 1..2."},
        {"1..5 chars \"a-z\"", "abC", "column 3"},
        {"3..5 chars \"a-z\"", "aBcd", "column 2: Expected \"a-z\""},
        {"2 lines: \"pop\" or \"push\" 1..9", "pop\npush 0\n", "Line 2, column 6: Expected 1..9"},
        {function, "2\n[[1, \"a\"], [2, \"cb\"]]\n", NULL},
        {function, "2\n[ [1,\"a\"] ,[2,\"cb\" ]]", NULL},
        {function, "2\n[[3, \"a\"]]\n", "Line 2, column 3: Expected 1..2"},
        {function, "2\n[]\n", "should be 1..3"},
        {function, "2\n[[1, a]]\n", "Line 2, column 6: Expected '\"'"},
        {"b: [1..3 of [M=1..3 of 0|1]]", "[[0, 1], [0]]", "Line 1, column 12"},
        {"b: [1..3 of [1..3 of 0|1]]", "[[0, 1], [0]]", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct format *format = must_read_format(cases[i].format);
        struct text why = {0};
        bool is_legal = format_validate(format, cases[i].input, NULL, &why);
        assert_has(text_string(&why), cases[i].why ? cases[i].why : "");
        if (is_legal != !cases[i].why) {
            fail_msg("%s: %s", cases[i].input, text_string(&why));
        }
        text_free(&why);
        format_free(format);
    }
}

static void what_people_type_reads_as_meant(void **state)
{
    (void)state;
    static const char *const formats[] = {
        "N=1..100000 -1000000000..N",
        "N = 1 ~ 100,000  -1,000,000,000 ~ N",
        "N=1..10⁵, −10⁹..N",
        "\ufeffN=1…1e5 -1e9...N\r\n\r\n",
        "Ｎ＝１．．１０＾５\u3000-10**9..N",
        "// sizes\n  N=1..10×10^4\u00a0-10^9..N\u200b # and more",
        "개수=1..min(10^6, 100,000) -10^9..개수",
        "N=1..10^6 M=-10^9..10^9 where N ≤ 10^5 && N ≥ M",
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        struct format *format = must_read_format(formats[i]);
        assert_true(format_validate(format, "100000 -1000000000", NULL, NULL));
        assert_false(format_validate(format, "100001 0", NULL, NULL));
        assert_false(format_validate(format, "5 -1000000001", NULL, NULL));
        assert_false(format_validate(format, "5 6", NULL, NULL));
        assert_null(format_parameters(format));
        format_free(format);
    }
}

static void parameters_may_have_the_names_of_keywords(void **state)
{
    (void)state;
    struct format *format = must_read_format("tree: 1..3\ntimes: [tree of 1..9]\nlines: “a”|‘b’\n");
    assert_string_equal(format_parameters(format), "tree, times, lines");
    assert_true(format_validate(format, "2\n[1, 9]\n\"b\"\n", NULL, NULL));
    format_free(format);
}

static void bad_formats_are_refused_with_what_to_write(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"N=1..5\n가 of 1..M\n", "f:2:1: 가 has no value here."},
        {"개수=1..5 1..M", "\n    개수=1..5 1..M\n                 ^"},
        {"# nothing\n", "f:1:1: The format is empty."},
        {"1 ≤ N ≤ 100", "f:1:3: Write bounds as N=1..100"},
        {"N=1-100", "f:1:4: Write a range with two dots"},
        {"N=1..5 1..2N", "as in 2*N"},
        {"N=1..", "f:1:6: The line ends where"},
        {"N=1..(5", "f:1:6: This ( is not closed"},
        {"\"abc", "f:1:1: This quote is not closed."},
        {"N=1..5 N=1..5", "f:1:8: N is the name of an earlier value."},
        {"2 times: a=1..5\n1..a", "f:2:4: a has no value here."},
        {"N=1..5\nN lines 1..9", "f:2:9: A colon should be here"},
        {"N=1..5\nN-1 lines 1..9", "f:2:11: A colon should be here"},
        {"N=1..5\nN rows: 1..9", "write N lines or T times"},
        {"3 times:\n1..9", "f:1:8: Write what is repeated"},
        {"1..9\n  1..9", "f:2:3: Line this up"},
        {"5 chars [a-z]", "Brackets are for a function's list."},
        {"5 chars a-z", "After chars, write the characters in quotes"},
        {"distinct 5 of 1..9", "must be inside something repeated"},
        {"3 of sorted 1|5", "Only one range can be sorted"},
        {"1..3 of 1..9 5", "A reader could not tell how many"},
        {"1..3 lines: 1..9\n5", "A reader could not tell how many"},
        {"1..9 with 1 of 9", "needs a plain list"},
        {"3 of 0..1 with 1 of \"x\"", "as the other cells are written"},
        {"a=1..9 where a", "A condition compares"},
        {"3 of a=1..9 where sum(a) >= 5", "A sum can only be limited"},
        {"x=0.1..0.9 1..x", "x is not a whole number."},
        {"n: 1..5\n1..9", "every line starts with a parameter's name"},
        {"a: 3 of 1..9", "Put a list in brackets"},
        {"a=[1..3 of 1..9]", "write a and a colon"},
        {"1..10^19", "not within 4*10^18"},
        {"1..99999999999999999999", "within 4*10^18"},
        {"N=0..5 1..9/N", "divides by 0"},
        {"N=1..10^5 M=1..10^5\nN lines: M of 0..1", "f:2:1: An input could be over 64 MB."},
        {"T=1..10^4\nT times:\n  N=1..10^5\n  N of 1..9", "f:2:1: An input could be over 64 MB."},
        {"N=1..10^5 M=1..10^5 where N+M <= 10^5\nN lines: M of 0..1", "over 64 MB"},
        {"10^18 times: 0 lines: 1", "over 64 MB"},
        {"5..1", "No input was found that meets the format. The range is empty"},
        {"a=1..5 b=7..9 where b < a",
         "f:1:10: No input was found that meets the format. A condition"},
        {"10 of distinct 1..9", "too few values"},
        {"N=2..9\nN lines: tree 1..N", "one edge fewer"},
        {"3 lines: 3 of 0|1 with 1 at border, 2 of 9", "too few of a value"},
        {"\"{10..99}{10..99}\"", "A reader could not tell where"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text trouble = {0};
        struct format *format = format_read(cases[i][0], "f", NULL, &trouble);
        assert_has(text_string(&trouble), cases[i][1]);
        assert_null(format);
        text_free(&trouble);
    }
}

static void a_condition_keeps_a_format_within_the_limit(void **state)
{
    (void)state;
    format_free(must_read_format("N=1..10^6 M=1..10^6 where N*M <= 10^6\nN lines: M of 1..10^9"));
    format_free(
        must_read_format("T=1..10^4\nT times:\n  N=1..10^6 where sum(N) <= 10^6\n  N of 1..10^9"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inputs_are_judged_with_a_place_and_a_reason),
        cmocka_unit_test(what_people_type_reads_as_meant),
        cmocka_unit_test(parameters_may_have_the_names_of_keywords),
        cmocka_unit_test(bad_formats_are_refused_with_what_to_write),
        cmocka_unit_test(a_condition_keeps_a_format_within_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
