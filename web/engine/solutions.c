/* What the page asks about a solution before it is checked, and the test set to take away. */
#include "engine.h"

#include "base/json.h"
#include "core/encoding.h"
#include "gen/test_set.h"
#include "languages/languages.h"
#include "reply.h"

const char *engine_detect(const char *file, const char *source)
{
    const struct language *language = *file ? language_of(file) : language_like(source);
    return language ? language->endings[0] : "";
}

const char *engine_decode(const char *bytes, size_t size)
{
    encoding_to_lines(bytes, size, reply_begin());
    return reply_end(true);
}

const char *engine_test_set(const char *name)
{
    struct test_set set;
    malpan_status status = test_set_plan(&set, malpan_game_find(name), 0);
    struct text *out = reply_begin();
    json_begin_object(out, NULL);
    for (size_t file = 0; status == MALPAN_OK && file < 2 * test_set_count(&set); file++) {
        struct text file_name = {0};
        struct text contents = {0};
        test_set_name_file(&set, file, &file_name);
        test_set_write_file(&set, file, &contents);
        json_take_text(out, text_string(&file_name), &contents);
        text_free(&file_name);
    }
    json_end_object(out);
    test_set_free(&set);
    return reply_end(status == MALPAN_OK);
}
