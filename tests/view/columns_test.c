#include "support/unit.h"

#include <string.h>

#include "base/columns.h"

static void width_counts_columns_and_not_bytes(void **state)
{
    (void)state;
    static const struct {
        const char *string;
        int width;
    } cases[] = {
        {"", 0},         {"abc", 3},
        {"말판", 4},     {"\u1106\u1161\u11af", 2},
        {"e\u0301×", 2}, {"\033[1;31mR\033[0m", 1},
        {"🙂", 2},     {"\xff\x80", 2},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(columns_width(cases[i].string, strlen(cases[i].string)), cases[i].width);
    }
    assert_int_equal(columns_fit("a말판", 4), strlen("a말"));
}

static void paragraphs_wrap_by_width(void **state)
{
    (void)state;
    struct text out = {0};
    columns_wrap("하나 둘 셋 넷\nunbreakable-word x", 2, 9, &out);
    assert_string_equal(out.data, "하나 둘\n  셋 넷\n  unbreakable-word\n  x\n");
    text_free(&out);
}

static void blocks_line_up_side_by_side(void **state)
{
    (void)state;
    struct text out = {0};
    columns_side_by_side("말판\na\nlast\n", "1\n2\n", 2, &out);
    assert_string_equal(out.data, "말판  1\na     2\nlast\n");
    text_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(width_counts_columns_and_not_bytes),
        cmocka_unit_test(paragraphs_wrap_by_width),
        cmocka_unit_test(blocks_line_up_side_by_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
