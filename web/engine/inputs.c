/* The calls that answer at once: words, games, and inputs read and written. */
#include "engine.h"

#include <string.h>

#include "base/catalogue.h"
#include "core/generator.h"
#include "core/reading.h"
#include "games/games.h"
#include "reply.h"
#include "view/page_data.h"

const char *engine_set_language(const char *language)
{
    language_choose(language);
    return language_code();
}

const char *engine_translate(const char *english)
{
    return translate(english);
}

const char *engine_games(void)
{
    struct text *out = reply_begin();
    json_begin_array(out, NULL);
    for (const malpan_game *const *game = all_games; *game; game++) {
        json_game(out, NULL, *game, translate);
    }
    json_end_array(out);
    return reply_end(true);
}

const char *engine_find(const char *name)
{
    const malpan_game *game = malpan_game_find(name);
    return game ? game->name : "";
}

/* Takes the position over. It may be NULL. */
static const char *reply_with_input(malpan_position *position)
{
    if (!position) {
        return NULL;
    }
    position->game->write(position, reply_begin());
    malpan_position_free(position);
    return reply_end(true);
}

const char *engine_draw(const char *name, uint32_t seed)
{
    const malpan_game *game = malpan_game_find(name);
    return reply_with_input(game->generator->draw(game, ANY_RECIPE, &(struct random){seed}));
}

const char *engine_write(const char *name, int rows, int columns, const uint8_t *ground,
                         int piece_count, const int32_t *pieces)
{
    malpan_position *position = position_new(malpan_game_find(name), rows, columns, piece_count);
    if (position) {
        memcpy(position->ground, ground, (size_t)rows * (size_t)columns);
        for (int i = 0; i < piece_count; i++, pieces += 3) {
            position->pieces[i].at = cell_at(pieces[0], pieces[1]);
            position->pieces[i].direction = (uint8_t)pieces[2];
        }
    }
    return reply_with_input(position);
}

static void add_error(const malpan_error *error, struct text *out)
{
    const char *excerpt = text_string(&error->excerpt);
    struct text before = {0};
    text_add_bytes(&before, excerpt, error->caret);
    json_begin_object(out, NULL);
    json_begin_object(out, "error");
    json_number(out, "line", error->place.line);
    json_number(out, "column", error->place.column);
    json_take_text(out, "before", &before);
    json_string(out, "rest", excerpt + error->caret);
    json_string(out, "message", text_string(&error->message));
    json_end_object(out);
    json_end_object(out);
}

static void add_accepted(const malpan_position *position, const struct scanner *scanner,
                         struct text *out)
{
    json_begin_object(out, NULL);
    json_position(out, "position", position);
    struct text faults = {0};
    position->game->validate(position, translate, &faults);
    json_take_text(out, "faults", &faults);
    json_string(out, "warning", scanner->warning ? _(scanner->warning) : "");
    if (scanner->has_stated_answer) {
        struct text stated = {0};
        text_add_number(&stated, scanner->stated_answer);
        json_take_text(out, "stated", &stated);
    }
    json_end_object(out);
}

const char *engine_read(const char *name, const char *input, size_t size)
{
    struct memory memory = {input, size};
    struct scanner scanner;
    scanner_open(&scanner, read_memory, &memory, translate);
    malpan_position *position = NULL;
    malpan_status status = read_only_position(malpan_game_find(name), &scanner, &position);
    if (status == MALPAN_OK) {
        add_accepted(position, &scanner, reply_begin());
    } else if (status == MALPAN_BAD_INPUT) {
        add_error(&scanner.error, reply_begin());
    }
    malpan_position_free(position);
    scanner_close(&scanner);
    return reply_end(status == MALPAN_OK || status == MALPAN_BAD_INPUT);
}
