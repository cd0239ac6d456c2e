/* Strings, games and positions for the pages. Replays are in page_replay.c. */
#include "view/page_data.h"

#include <string.h>

#include "core/decoder.h"

/* The size of the UTF-8 character at `bytes`, or 0 if there is none. */
static size_t character_size(const unsigned char *bytes, size_t room)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    if (bytes[0] < 0x80) {
        return 1;
    }
    size_t size = bytes[0] >= 0xf0 ? 4 : bytes[0] >= 0xe0 ? 3 : 2;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4 || size > room) {
        return 0;
    }
    uint32_t code = bytes[0] & (0x7fU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!continues_character((char)bytes[i])) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < least[size] || code > 0x10ffff || surrogate ? 0 : size;
}

void data_add_bytes(const char *bytes, size_t size, struct text *out)
{
    text_add(out, "\"");
    for (size_t at = 0; at < size;) {
        unsigned char byte = (unsigned char)bytes[at];
        size_t length = character_size((const unsigned char *)bytes + at, size - at);
        if (length == 0) {
            text_add(out, "\\ufffd");
        } else if (byte == '\n') {
            text_add(out, "\\n");
        } else if (byte < ' ' || strchr("\"\\<", byte)) {
            /* Without a '<', nothing can close the element or open a comment. */
            text_format(out, "\\u%04x", byte);
        } else {
            text_add_bytes(out, bytes + at, length);
        }
        at += length ? length : 1;
    }
    text_add(out, "\"");
}

void data_add_member(const char *name, const char *string, struct text *out)
{
    if (string && *string) {
        text_format(out, ",\"%s\":", name);
        data_add_bytes(string, strlen(string), out);
    }
}

void data_take_member(const char *name, struct text *text, struct text *out)
{
    data_add_member(name, text_string(text), out);
    out->failed |= text->failed;
    text_free(text);
}

void data_add_game(const malpan_game *game, translator words, struct text *out)
{
    text_format(out, "{\"origin\":%d,\"twoPlayer\":%s", game->origin,
                game->two_player ? "true" : "false");
    data_add_member("name", game->name, out);
    data_add_member("number", game->number, out);
    data_add_member("title", say(words, game->title), out);
    data_add_member("example", game->example, out);
    text_add(out, ",\"rules\":[");
    for (const char *const *rule = game->rules; *rule; rule++) {
        const char *paragraph = say(words, *rule);
        text_add(out, rule == game->rules ? "" : ",");
        data_add_bytes(paragraph, strlen(paragraph), out);
    }
    text_add(out, "]}");
}

void data_add_position(const malpan_position *position, struct text *out)
{
    text_format(out, "{\"rows\":%d,\"columns\":%d,\"ground\":\"", position->rows,
                position->columns);
    for (int cell = 0; cell < position->rows * position->columns; cell++) {
        char digit = (char)('0' + position->ground[cell]);
        text_add_bytes(out, &digit, 1);
    }
    text_add(out, "\",\"pieces\":[");
    for (int i = 0; i < position->piece_count; i++) {
        const struct piece *piece = &position->pieces[i];
        text_format(out, "%s[%d,%d,%d,%d]", i ? "," : "", piece->at.row, piece->at.column,
                    piece->level, piece->direction);
    }
    text_add(out, "]}");
}
