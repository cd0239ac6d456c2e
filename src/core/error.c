#include "core/error.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "base/visible.h"

/* The most bytes of a line to show on each side of the fault. */
enum { EXCERPT_BEFORE = 70, EXCERPT_AFTER = 40 };

struct text_position place_after(struct text_position place, const char *text, size_t size)
{
    const char *end = text + size;
    for (const char *newline; (newline = memchr(text, '\n', (size_t)(end - text)));) {
        place = (struct text_position){place.line + 1, 1};
        text = newline + 1;
    }
    for (; text < end; text++) {
        place.column += !continues_character(*text);
    }
    return place;
}

void error_locate(malpan_error *error, const struct text *text, struct text_position start,
                  size_t offset)
{
    const char *bytes = text_string(text);
    error->place = place_after(start, bytes, offset);

    size_t first = offset;
    while (first > 0 && bytes[first - 1] != '\n' &&
           (offset - first < EXCERPT_BEFORE || continues_character(bytes[first]))) {
        first--;
    }
    size_t end = offset;
    while (end < text->size && bytes[end] != '\n' &&
           (end - offset < EXCERPT_AFTER || continues_character(bytes[end]))) {
        end++;
    }
    bool cut_before = first > 0 ? bytes[first - 1] != '\n' : start.column > 1;
    bool cut_after = end < text->size && bytes[end] != '\n';

    text_add(&error->excerpt, cut_before ? "..." : "");
    add_visible(bytes + first, offset - first, &error->excerpt);
    error->caret = error->excerpt.size;
    add_visible(bytes + offset, end - offset, &error->excerpt);
    for (size_t i = 0; i < error->excerpt.size; i++) {
        if (error->excerpt.data[i] == '\t') {
            error->excerpt.data[i] = ' ';
        }
    }
    text_add(&error->excerpt, cut_after ? "..." : "");
}

void error_clear(malpan_error *error)
{
    text_free(&error->message);
    text_free(&error->excerpt);
}

const char *malpan_error_message(const malpan_error *error)
{
    return text_string(&error->message);
}

int64_t malpan_error_line(const malpan_error *error)
{
    return error->place.line;
}

int64_t malpan_error_column(const malpan_error *error)
{
    return error->place.column;
}

void malpan_error_free(malpan_error *error)
{
    if (error) {
        error_clear(error);
        free(error);
    }
}
