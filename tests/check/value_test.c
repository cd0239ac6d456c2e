/* A function's values: reading, comparing, and handing them to a harness. */
#include <string.h>

#include "languages/languages.h"
#include "problem/arguments.h"
#include "problem/value.h"
#include "support/unit.h"

static struct slice slice_from(const char *string)
{
    return (struct slice){string, strlen(string)};
}

static void every_spelling_has_one_canonical_form(void **state)
{
    (void)state;
    static const char *const rows[][2] = {
        {" [ [1 ,2],\n[ ] ] ", "[[1, 2], []]"},
        {"((1,), (True, False), None)", "[[1], [true, false], null]"},
        {"[-0, 007, 123456789012345678901234567890]", "[0, 7, 123456789012345678901234567890]"},
        {"[0.50, 1.0E10, 1e22, -0.0, 0.10000000000000001, .5]",
         "[0.5, 10000000000.0, 1e+22, 0.0, 0.1, 0.5]"},
        {"0.30000000000000004", "0.30000000000000004"},
        {"'it\\'s \"a\"'", "\"it's \\\"a\\\"\""},
        {"\"\\ud55c\\ud83d\\ude00\\U0001f600\\xe9\\/\"", "\"한😀😀é/\""},
        {"\"\\u000a\t\\u0000\\d\"", "\"\\n\\t\\u0000\\\\d\""},
        {"\"\\ud800\"", "\"\xef\xbf\xbd\""},
        {"[NaN, -inf]", "[NaN, -inf]"},
        {"", NULL},
        {"-", NULL},
        {"1 2", NULL},
        {"1.2.3", NULL},
        {"1e999", NULL},
        {"[1 2]", NULL},
        {"[1,,2]", NULL},
        {"[1, 2)", NULL},
        {"[1, 2, ...]", NULL},
        {"\"open", NULL},
        {"{1: 2}", NULL},
        {"[[[[[[[[[]]]]]]]]]", NULL},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct text out = {0};
        bool is_read = value_read(slice_from(rows[i][0]), &out);
        assert_string_equal(is_read ? text_string(&out) : "none", rows[i][1] ? rows[i][1] : "none");
        text_free(&out);
    }
}

static void values_are_compared_as_values(void **state)
{
    (void)state;
    static const struct {
        const char *given, *wanted;
        const char *place; /* NULL if they match; or the index, and then any lengths */
        double tolerance;
        bool are_decimals;
    } rows[] = {
        {"[5.0, 5]", "[5, 5.0]", .place = NULL},
        {"1e+18", "1000000000000000000", .place = NULL},
        {"0.30000000000000004", "0.3", .place = NULL},
        {"5.5e-17", "0.0", .place = NULL},
        {"0.3333333", "0.3333333333333333", .place = ""},
        {"0.3333333", "0.3333333333333333", .tolerance = 1e-6},
        {"2.9999999999999996", "3", .place = ""},
        {"2.9999999999999996", "3", .are_decimals = true},
        {"9007199254740992.0", "9007199254740993", .place = ""},
        {"9223372036854775806", "9223372036854775807", "", .are_decimals = true},
        {"100000000000001", "100000000000000.0", .place = ""},
        {"\"5\"", "5", "", .tolerance = 1},
        {"\"0.5\"", "\"0.50\"", "", .tolerance = 1},
        {"1", "true", .place = ""},
        {"[5]", "5", .place = ""},
        {"[[1], [2], [4, 5]]", "[[1], [2], [3]]", .place = "[2][0]"},
        {"[\"a, b\", \"]\\\"\", \"c\"]", "[\"a, b\", \"]\\\"\", \"d\"]", .place = "[2]"},
        {"[1, 2]", "[1, 2, 3]", .place = "[2] 2 3"},
        {"[[], [1]]", "[[], []]", .place = "[1][0] 1 0"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct difference found;
        struct text place = {0};
        bool matches = values_match(slice_from(rows[i].given), slice_from(rows[i].wanted),
                                    (struct leeway){.absolute = rows[i].tolerance},
                                    rows[i].are_decimals, &found);
        for (int level = 0; level < found.depth; level++) {
            text_format(&place, "[%zu]", found.index[level]);
        }
        if (found.lengths[0] != found.lengths[1]) {
            text_format(&place, " %zu %zu", found.lengths[0], found.lengths[1]);
        }
        assert_string_equal(matches ? "same" : text_string(&place),
                            rows[i].place ? rows[i].place : "same");
        text_free(&place);
    }
}

static void arguments_become_lines_and_tokens(void **state)
{
    (void)state;
    struct text out = {0};
    struct slice input = slice_from("n = 5\n[(1,2),[]], 'a=가'\r\nTrue\n");
    assert_true(arguments_write_lines(input, "n, rows, word, flag", &out));
    assert_string_equal(out.data, "n = 5\nrows = [[1, 2], []]\nword = \"a=가\"\nflag = true\n");
    text_clear(&out);
    assert_true(arguments_write_lines(input, "too, few", &out));
    assert_string_equal(out.data, "5\n[[1, 2], []]\n\"a=가\"\ntrue\n");
    text_clear(&out);
    arguments_write_tokens(input, slice_from("[[7], [8, 9]]\n"), &out);
    assert_string_equal(out.data, "[4 5 [2 [2 1 2 [0 \"613deab080 true 2 1 2\n");
    text_clear(&out);
    assert_false(arguments_write_lines(slice_from("5\nword\n"), NULL, &out));
    assert_string_equal(out.data, "5\nword\n");
    text_free(&out);
}

static void a_signature_fits_all_of_its_cases(void **state)
{
    (void)state;
    static const char *const rows[][2] = {
        {".c", "double* solution(long long n, int** grid, size_t grid_rows, size_t grid_cols,\n"
               "                 const char*** rows, size_t rows_rows, size_t rows_cols[])"},
        {".cpp", "vector<double> solution(long long n, vector<vector<int>> grid,\n"
                 "                        vector<vector<string>> rows)"},
        {".java",
         "class Solution { public double[] solution(long n, int[][] grid, String[][] rows) }"},
        {".kt", "class Solution {\n    fun solution(n: Long, grid: Array<IntArray>, "
                "rows: Array<Array<String>>): DoubleArray\n}"},
        {".cs",
         "public class Solution { public double[] solution(long n, int[,] grid, string[][] rows) }"},
        {".go", "func solution(n int64, grid [][]int, rows [][]string) []float64"},
    };
    struct signature signature = {0};
    widen_signature(&signature, &(struct test_case){.input = "2147483648\n[]\n[]", "[1]"});
    widen_signature(&signature, &(struct test_case){
                                    .input = "1\n[[-2147483648], [2]]\n[[\"a\"], []]", "[0.5]"});
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct text out = {0};
        write_declaration(&language_of(rows[i][0])->declaration, &signature, "n, grid, rows", &out);
        assert_string_equal(out.data, rows[i][1]);
        text_free(&out);
    }
}

/* Whatever can be read is canonical after one reading. */
static void any_text_is_read_safely(void **state)
{
    (void)state;
    static const char *const pieces[] = {"[", "[",  "]",  "]",    ",",    ",",    " ",     "\"",
                                         "'", "\\", "u",  "d83d", "1",    "-",    ".5",    "e",
                                         "(", ")",  "가", "\n",   "True", "\xb5", "\"a\"", "0"};
    struct random random = {1};
    struct text earlier = {0};
    int read = 0;
    text_add(&earlier, "[]");
    for (int round = 0; round < 100000; round++) {
        struct text texts[3] = {{0}};
        for (int left = random_between(&random, 1, 9); left > 0; left--) {
            text_add(&texts[0], pieces[random_between(&random, 0, COUNT_OF(pieces) - 1)]);
        }
        if (value_read(slice_of(&texts[0]), &texts[1])) {
            struct difference found;
            read++;
            assert_true(value_read(slice_of(&texts[1]), &texts[2]));
            assert_string_equal(texts[1].data, texts[2].data);
            values_match(slice_of(&texts[1]), slice_of(&earlier), (struct leeway){0}, false,
                         &found);
            assert_true(found.offsets[0] <= texts[1].size && found.offsets[1] <= earlier.size);
            text_clear(&earlier);
            text_add(&earlier, texts[1].data);
        }
        arguments_write_tokens(slice_of(&texts[0]), slice_of(&texts[0]), &texts[2]);
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            text_free(&texts[i]);
        }
    }
    assert_true(read > 1000);
    text_free(&earlier);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_has_one_canonical_form),
        cmocka_unit_test(values_are_compared_as_values),
        cmocka_unit_test(arguments_become_lines_and_tokens),
        cmocka_unit_test(a_signature_fits_all_of_its_cases),
        cmocka_unit_test(any_text_is_read_safely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
