/* What the C side writes into a page. The browser tests beside this one see how it looks. */
#include <string.h>

#include "games/problem/problem.h"
#include "support/unit.h"
#include "view/page.h"
#include "view/report.h"

/* The data as a browser would find it, up to the first '<'. It lies in `page`. */
static const char *data_of(struct text *page)
{
    static const char opening[] = "id=\"data\">";
    assert_false(page->failed);
    char *data = strstr(page->data, opening) + strlen(opening);
    data[strcspn(data, "<")] = '\0';
    return data;
}

/* The member "detail", as it is written. */
static const char *written_output(const char *output, struct text *page)
{
    static const char opening[] = "\"detail\":\"";
    struct problem problem = problem_of_game(malpan_game_find("newgame2"), 1);
    struct check_report report = {.request.problem = &problem, .verdict = VERDICT_CE};
    text_add(&report.detail, output);
    report_write_page(&report, NULL, page);
    check_report_free(&report);
    char *got = strstr(data_of(page), opening) + strlen(opening);
    char *end = strstr(got, "\",\"detailTitle\":");
    assert_non_null(end);
    *end = '\0';
    return got;
}

static void any_bytes_become_text(void **state)
{
    (void)state;
    static const struct {
        const char *bytes, *written;
    } cases[] = {
        {"</script><!--", "\\u003c/script>\\u003c!--"},
        {"\"\\\n\t\x1b{{data}}", "\\\"\\\\\\n\\u0009\\u001b{{data}}"},
        {"말판 \U0001F3B2", "말판 \U0001F3B2"},
        {"\xb8\xbb", "\\ufffd\\ufffd"},                       /* CP949 */
        {"1\xeb\xa7", "1\\ufffd\\ufffd"},                     /* cut short */
        {"\xc0\xbc", "\\ufffd\\ufffd"},                       /* an overlong '<' */
        {"\xed\xa0\x80", "\\ufffd\\ufffd\\ufffd"},            /* a surrogate */
        {"\xf4\x90\x80\x80", "\\ufffd\\ufffd\\ufffd\\ufffd"}, /* past Unicode's end */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text page = {0};
        assert_string_equal(written_output(cases[i].bytes, &page), cases[i].written);
        text_free(&page);
    }
}

static void a_flood_keeps_both_ends_and_whole_characters(void **state)
{
    (void)state;
    struct text flood = {0};
    struct text page = {0};
    text_add(&flood, "first!");
    text_repeat(&flood, "말", 1000000);
    text_add(&flood, "last");
    const char *kept = written_output(text_string(&flood), &page);
    assert_in_range(strlen(kept), 10000, 20000);
    assert_memory_equal(kept, "first!", 6);
    assert_string_equal(kept + strlen(kept) - 4, "last");
    assert_null(strstr(kept, "\\ufffd"));
    text_free(&page);
    text_free(&flood);
}

static void a_range_of_turns_knows_what_it_lacks(void **state)
{
    (void)state;
    static const struct {
        struct turn_range turns;
        bool cut, has_input;
    } cases[] = {{{1, 6}, false, true}, {{1, 5}, true, true}, {{2, 6}, false, false}};
    /* The piece is home again after six turns. */
    malpan_position *position =
        must_read("newgame2", "4 1\n0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n1 2 1\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct history history;
        assert_int_equal(history_record(&history, position, &default_options, cases[i].turns),
                         MALPAN_OK);
        struct text page = {0};
        page_of_replay(&history, &page);
        const char *data = data_of(&page);
        assert_non_null(strstr(data, cases[i].cut ? "\"cut\":true" : "\"cut\":false"));
        assert_int_equal(strstr(data, "\"input\":\"") != NULL, cases[i].has_input);
        text_free(&page);
        history_free(&history);
    }
    malpan_position_free(position);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_bytes_become_text),
        cmocka_unit_test(a_flood_keeps_both_ends_and_whole_characters),
        cmocka_unit_test(a_range_of_turns_knows_what_it_lacks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
