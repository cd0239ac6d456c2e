/* What is made of a learner's source, in each language's own syntax. */
#include <string.h>

#include "core/encoding.h"
#include "languages/c/habits.h"
#include "languages/languages.h"
#include "support/unit.h"
#include "syntax/rewrite.h"

static struct source read_as(const char *name, const char *text)
{
    struct source source;
    source_read(&source, &language_of(name)->syntax, text);
    return source;
}

struct row {
    const char *name, *text, *tokens;
};

/* With a space between them, and S for a string. Directives are left out. */
static void expect_tokens(const struct row *rows, size_t count)
{
    for (const struct row *row = rows; row < rows + count; row++) {
        struct source source = read_as(row->name, row->text);
        struct text out = {0};
        for (int at = 0; at < source.count; at++) {
            if (source.tokens[at].kind == TOKEN_STRING) {
                text_add(&out, out.size ? " S" : "S");
            } else if (!source.tokens[at].in_directive) {
                text_format(&out, "%s%.*s", out.size ? " " : "",
                            TEXT_OF(&source, range_from(at, at)));
            }
        }
        assert_string_equal(text_string(&out), row->tokens);
        text_free(&out);
        source_free(&source);
    }
}

static void comments_and_strings_are_not_code(void **state)
{
    (void)state;
    static const struct row rows[] = {
        {".c", "a /* b\nc */ d // e\nf", "a d f"},
        {".c", "f(\"a\\\"b\", '\"') x", "f ( S , S ) x"},
        {".c", "\"open\nx /* open", "S x"},
        {".cpp", "1'000 + x", "1'000 + x"},
        {".cpp", "a(R\"(x\"{\n)\", u8R\"t()\")t\", L'(') b", "a ( S , S , S ) b"},
        {".py", "a // b # it's\nc", "a // b c"},
        {".py", "'''a\n'b''' c '#' d", "S c S d"},
        {".py", "f'{a}(' or rb\"\\\"[\" if'x'", "S or S if S"},
        {".java", "\"\"\"\nmain\"\"\" x", "S x"},
        {".js", "`a\n${b}` c # d", "S c # d"},
        {".js", "`(${a ? `[${b['`']}` : {}}` c", "S c"},
        {".kt", "\"${f(\"(\")}\" + \"\"\"\\\"\"\" x", "S + S x"},
        {".cs", "F(@\"a\"\"(\\\", $\"{x}\", $@\"\\\") y", "F ( S , S , S ) y"},
        {".go", "a(`\\`, `(\n`) b", "a ( S , S ) b"},
    };
    expect_tokens(rows, COUNT_OF(rows));
}

static void a_slash_divides_only_after_an_operand(void **state)
{
    (void)state;
    static const struct row rows[] = {
        {".js", "s.replace(/\\[/g, '') / 2", "s . replace ( S , S ) / 2"},
        {".js", "return /[/'(]\\//.test(a)", "return S . test ( a )"},
        {".js", "a / b / c++ / d[0] / 2", "a / b / c ++ / d [ 0 ] / 2"},
        {".js", "x = / y\nz", "x = / y z"},
        {".c", "x = /y/ z", "x = / y / z"},
    };
    expect_tokens(rows, COUNT_OF(rows));
}

static void only_the_branch_that_is_built_is_read(void **state)
{
    (void)state;
    static const struct row rows[] = {
        {".c", "#ifdef LOCAL\nif (a) {\n#else\nif (b) {\n#endif\n}", "if ( b ) { }"},
        {".c", "#ifndef ONLINE_JUDGE\na\n#else\nb\n#endif\nc", "b c"},
        {".c", "#if 0\n#if 1\na\n#else\nb\n#endif\n#elif 1\nc\n#elif 1\nd\n#else\ne\n#endif", "c"},
        {".c", "#define A 0\n#if A\na\n#endif\n#ifdef A\nb\n#endif\n#if defined(A)\nc\n#endif",
         "b c"},
        {".cpp", "#if !defined X && __cplusplus >= 201103L\na\n#endif\n#if X || 0\nb\n#endif", "a"},
        {".cs", "#if DEBUG\na\n#elif true\nb\n#endif", "b"},
        {".c", "#endif\n#else\na\n#define F \\\n  {\nb", "a b"},
    };
    expect_tokens(rows, COUNT_OF(rows));
}

static void a_bracket_with_no_partner_leaves_the_others_paired(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        int open, close;
    } rows[] = {{"{ f(a; }", 0, 5}, {"{ a) ] }", 0, 4}, {") { } (", 1, 2},
                {"{ { }", 1, 2},    {"{ } a }", 0, 3},  {"{\n#define END }\n}", 0, 5}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct source source = read_as(".c", rows[i].text);
        for (int at = 0; at < source.count; at++) {
            int partner = at == rows[i].open    ? rows[i].close
                          : at == rows[i].close ? rows[i].open
                                                : at;
            assert_int_equal(source.tokens[at].partner, partner);
        }
        source_free(&source);
    }
}

static void tokens_match_whole_words_across_blank_space(void **state)
{
    (void)state;
    struct source source =
        read_as(".c", "avoid main(); void main2();\nvoid /**/\n main (f(a, b), c)");
    struct token_range found = FROM_THE_TOP;
    assert_true(source_find(&source, "void main (", &found));
    assert_int_equal(source.tokens[found.first].line, 2);
    assert_ptr_equal(line_start(source.text.data, 2),
                     source.text.data + source.tokens[found.first].start);
    int comma = find_outside_brackets(&source, range_from(found.last + 1, source.count - 1), ",");
    assert_string_equal(source.text.data + source.tokens[comma].start, ", c)");
    assert_int_equal(source.tokens[found.last].partner, source.count - 1);
    assert_int_equal(source.tokens[source.count - 1].partner, found.last);
    assert_false(source_find(&source, "void main (", &found));
    source_free(&source);
}

static void a_file_is_read_with_plain_line_ends(void **state)
{
    (void)state;
    static const char bytes[] = "\xef\xbb\xbf"
                                "a\r\nb\rc\0\\";
    struct text lines = {0};
    encoding_to_lines(bytes, sizeof bytes - 1, &lines);
    assert_string_equal(lines.data, "a\nb\nc?\\");
    text_free(&lines);
}

static void void_main_is_mended_on_its_own_lines(void **state)
{
    (void)state;
    static const char before[] = "void f() { return; }\nvoid main() {\n  if (x) return;\n"
                                 "  return 0; }\nvoid g() { return; }";
    struct source source = read_as(".c", before);
    mend_void_main(&source);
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
        cmocka_unit_test(a_slash_divides_only_after_an_operand),
        cmocka_unit_test(only_the_branch_that_is_built_is_read),
        cmocka_unit_test(a_bracket_with_no_partner_leaves_the_others_paired),
        cmocka_unit_test(a_file_is_read_with_plain_line_ends),
        cmocka_unit_test(tokens_match_whole_words_across_blank_space),
        cmocka_unit_test(void_main_is_mended_on_its_own_lines),
        cmocka_unit_test(a_missing_return_is_traced_to_the_head_of_its_function),
        cmocka_unit_test(a_call_is_replaced_with_its_qualifiers),
        cmocka_unit_test(every_linker_is_understood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
