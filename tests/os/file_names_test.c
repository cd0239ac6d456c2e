/* How a class's files are named and ordered. */
#include "os/file_names.h"

#include "support/unit.h"

static void names_are_shown_whole_on_one_line(void **state)
{
    (void)state;
    static const struct {
        const char *path, *shown;
    } names[] = {
        {"김철수/Main.java", "김철수/Main.java"},
        {"\u1100\u1175\u11b7\u1109\u116e.py", "김수.py"},
        {"\u1112\u1175\u11c2\u1100\u1161\u11a8", "힣각"},
        {"각\u11a8\u1100", "각\u11a8\u1100"},
        {"과제/\xc8\xab\xb1\xe6\xb5\xbf/a.c", "과제/홍길동/a.c"},
        {"\xff\xff.c", "<0xFF><0xFF>.c"},
        {"a\nb\tc\r\033[2J\u202e.c", "a<U+000A>b<U+0009>c<U+000D><U+001B>[2J<U+202E>.c"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct text shown = {0};
        add_file_name(names[i].path, &shown);
        assert_string_equal(text_string(&shown), names[i].shown);
        text_free(&shown);
    }
}

static void names_are_in_natural_order(void **state)
{
    (void)state;
    static const char *const names[] = {"2.c",
                                        "03.c",
                                        "10.c",
                                        "99999999999999999999.c",
                                        "100000000000000000000.c",
                                        "ann.c",
                                        "Bob.c",
                                        "kim",
                                        "kim/z.c",
                                        "kim.c",
                                        "kim 2/a.c",
                                        "kim9.c",
                                        "kim10.c",
                                        "강.c",
                                        "김.c"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        for (size_t j = 0; j < COUNT_OF(names); j++) {
            int order = compare_naturally(names[i], names[j]);
            assert_int_equal((order > 0) - (order < 0), (i > j) - (i < j));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(names_are_shown_whole_on_one_line),
                                       cmocka_unit_test(names_are_in_natural_order)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
