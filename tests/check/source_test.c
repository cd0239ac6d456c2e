/* What is made of a learner's source, in each language's own syntax. */
#include <string.h>

#include "languages/c/habits.h"
#include "languages/languages.h"
#include "support/unit.h"

static struct source read_as(const char *name, const char *text)
{
    struct source source = {0};
    source_read(&source, &language_of(name)->syntax, text, strlen(text));
    assert_int_equal(source.text.size, source.code.size);
    return source;
}

static void comments_and_strings_are_not_code(void **state)
{
    (void)state;
    static const struct {
        const char *name, *text, *code;
    } rows[] = {
        {".c", "a /* b\nc */ d // e\nf", "a     \n     d     \nf"},
        {".c", "f(\"a\\\"b\", '\"') x", "f(\"     , '  ) x"},
        {".c", "\"open\nx /* open", "\"    \nx        "},
        {".cpp", "1'000 + x", "1'000 + x"},
        {".py", "a // b # it's\nc", "a // b       \nc"},
        {".py", "'''a\n'b''' c '#' d", "'   \n      c '   d"},
        {".java", "\"\"\"\nmain\"\"\" x", "\"  \n        x"},
        {".js", "`a\n${b}` c # d", "` \n      c # d"},
        {".js",
         "\xef\xbb\xbf"
         "a\r\nb\rc\\",
         "a\nb\nc\\"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct source source = read_as(rows[i].name, rows[i].text);
        assert_string_equal(source.code.data, rows[i].code);
        source_free(&source);
    }
}

static void tokens_match_whole_words_across_blank_space(void **state)
{
    (void)state;
    struct source source =
        read_as(".c", "avoid main(); void main2();\nvoid /**/\n main (f(a, b), c)");
    struct span found = {0};
    assert_true(source_find(&source, "void main (", &found));
    assert_int_equal(source_line_at(&source, found.start), 2);
    assert_int_equal(source_line_start(&source, 2), found.start);
    assert_string_equal(source.text.data + source_argument_end(&source, found.end), ", c)");
    assert_int_equal(source_partner(&source, found.end - 1), source.code.size - 1);
    assert_int_equal(source_partner(&source, source.code.size - 1), found.end - 1);
    assert_false(source_find(&source, "void main (", &found));
    source_free(&source);
}

static void void_main_is_mended_on_its_own_lines(void **state)
{
    (void)state;
    static const char before[] = "void f() { return; }\nvoid main() {\n  if (x) return;\n"
                                 "  return 0; }\nvoid g() { return; }";
    struct source source = read_as(".c", before);
    assert_true(mend_void_main(&source));
    assert_string_equal(source.text.data,
                        "void f() { return; }\nint  main() {\n  if (x) return 0;\n"
                        "  return 0; }\nvoid g() { return; }");
    struct text errors = {0};
    text_add(&errors, "malpan_solution.c:3:7: error: x\n    3 |   if (x) return 0;\n      |  ^\n");
    restore_quoted_lines(&errors, source.text.data, before);
    assert_string_equal(errors.data,
                        "malpan_solution.c:3:7: error: x\n    3 |   if (x) return;\n      |  ^\n");
    text_free(&errors);
    source_free(&source);
}

static void a_missing_return_is_traced_to_the_head_of_its_function(void **state)
{
    (void)state;
    struct source source =
        read_as(".cpp", "int n;\n  int carry(int a,\n int b)\n{\n { } // }\n}\n");
    struct note note =
        describe_missing_return(&source, "./malpan_solution.c:6:1: warning: no [-Wreturn-type]\n");
    assert_int_equal(note.line, 2);
    assert_string_equal(note.quote, "int carry(int a,");
    source_free(&source);
}

static void every_linker_is_understood(void **state)
{
    (void)state;
    assert_true(lacks_a_symbol("x.c:(.text+0x9): undefined reference to `f'"));
    assert_true(lacks_a_symbol("ld.lld: error: undefined symbol: f"));
    assert_true(lacks_a_symbol("Undefined symbols for architecture arm64:"));
    assert_false(lacks_a_symbol("x.c:1:1: error: 'f' was not declared"));
}

static void a_call_is_replaced_with_its_qualifiers(void **state)
{
    (void)state;
    struct source source =
        read_as(".cs", "F(@\"\\\"); A.B.Exit(1); Exit (2); G().Exit(3); MyExit(4);");
    source_replace_call(&source, "Exit (", "H.Exit(");
    assert_string_equal(source.text.data,
                        "F(@\"\\\"); H.Exit(1); H.Exit(2); G().Exit(3); MyExit(4);");
    source_free(&source);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comments_and_strings_are_not_code),
        cmocka_unit_test(tokens_match_whole_words_across_blank_space),
        cmocka_unit_test(void_main_is_mended_on_its_own_lines),
        cmocka_unit_test(a_missing_return_is_traced_to_the_head_of_its_function),
        cmocka_unit_test(a_call_is_replaced_with_its_qualifiers),
        cmocka_unit_test(every_linker_is_understood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
