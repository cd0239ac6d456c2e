/* What the C side writes into a page. The browser tests beside this one see how it looks. */
#include <jansson.h>
#include <string.h>

#include "support/unit.h"
#include "view/page.h"

/* Reads the data as a browser would, up to the first '<', and frees the page. */
static json_t *data_of(struct text *page)
{
    static const char opening[] = "id=\"data\">";
    assert_false(page->failed);
    const char *data = strstr(text_string(page), opening) + strlen(opening);
    json_t *parsed = json_loadb(data, strcspn(data, "<"), 0, NULL);
    assert_non_null(parsed);
    text_free(page);
    return parsed;
}

static json_t *data_of_output(const char *output)
{
    struct text page = {0};
    page_of_check(&(struct check_page){.game = malpan_game_find("newgame2"), .got = output}, &page);
    return data_of(&page);
}

static void any_bytes_become_text(void **state)
{
    (void)state;
    static const struct {
        const char *bytes, *shown;
    } cases[] = {
        {"</script><!--", "</script><!--"},
        {"\"\\\n\t\x1b{{data}}", "\"\\\n\t\x1b{{data}}"},
        {"말판 \U0001F3B2", "말판 \U0001F3B2"},
        {"\xb8\xbb", "\ufffd\ufffd"},                     /* CP949 */
        {"1\xeb\xa7", "1\ufffd\ufffd"},                   /* cut short */
        {"\xc0\xbc", "\ufffd\ufffd"},                     /* an overlong '<' */
        {"\xed\xa0\x80", "\ufffd\ufffd\ufffd"},           /* a surrogate */
        {"\xf4\x90\x80\x80", "\ufffd\ufffd\ufffd\ufffd"}, /* past Unicode's end */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_t *data = data_of_output(cases[i].bytes);
        assert_string_equal(json_string_value(json_object_get(data, "got")), cases[i].shown);
        json_decref(data);
    }
}

static void a_flood_keeps_both_ends_and_whole_characters(void **state)
{
    (void)state;
    struct text flood = {0};
    text_add(&flood, "first!");
    text_repeat(&flood, "말", 1000000);
    text_add(&flood, "last");
    json_t *data = data_of_output(text_string(&flood));
    const char *kept = json_string_value(json_object_get(data, "got"));
    assert_in_range(strlen(kept), 10000, 20000);
    assert_memory_equal(kept, "first!", 6);
    assert_string_equal(kept + strlen(kept) - 4, "last");
    assert_null(strstr(kept, "\ufffd"));
    json_decref(data);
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
        json_t *data = data_of(&page);
        json_t *cut = json_object_get(json_object_get(data, "replay"), "cut");
        assert_int_equal(json_is_true(cut), cases[i].cut);
        assert_int_equal(json_object_get(data, "input") != NULL, cases[i].has_input);
        json_decref(data);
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
