/* wcwidth() would answer only under a UTF-8 locale, and the program's text is UTF-8 under any. */
#include "base/columns.h"

#include <stdint.h>
#include <string.h>

#include "base/utf8.h"

static int character_width(uint32_t code)
{
    static const struct {
        uint32_t first, last;
        int width;
    } ranges[] = {
        {0x0300, 0x036f, 0},   /* accents */
        {0x1100, 0x115f, 2},   /* the first letter of a Hangul syllable spelt in parts */
        {0x1160, 0x11ff, 0},   /* and the rest of it */
        {0x200b, 0x200f, 0},   /* joiners */
        {0x2e80, 0xa4cf, 2},   /* Chinese, Japanese, and Hangul letters on their own */
        {0xac00, 0xd7a3, 2},   /* Hangul syllables */
        {0xf900, 0xfaff, 2},   /* more Chinese */
        {0xfe00, 0xfe0f, 0},   /* variation selectors */
        {0xff01, 0xff60, 2},   /* ASCII at full width */
        {0x1f300, 0x1faff, 2}, /* emoji */
        {0x20000, 0x3fffd, 2}, /* rare Chinese */
    };
    for (size_t i = 0; i < COUNT_OF(ranges) && code >= ranges[i].first; i++) {
        if (code <= ranges[i].last) {
            return ranges[i].width;
        }
    }
    return 1;
}

/* Steps over one character or colour code, and returns its width. */
static int take_glyph(const char **cursor, const char *end)
{
    struct character next = utf8_read(*cursor, (size_t)(end - *cursor));
    *cursor += next.size;
    if (next.code == '\033') {
        const char *last = memchr(*cursor, 'm', (size_t)(end - *cursor));
        *cursor = last ? last + 1 : *cursor;
        return 0;
    }
    return character_width(next.code);
}

int columns_width(const char *string, size_t size)
{
    int width = 0;
    for (const char *end = string + size; string < end;) {
        width += take_glyph(&string, end);
    }
    return width;
}

size_t columns_fit(const char *string, int width)
{
    const char *end = string + strlen(string);
    const char *fitted = string;
    for (const char *next = string; next < end && (width -= take_glyph(&next, end)) >= 0;) {
        fitted = next;
    }
    return (size_t)(fitted - string);
}

void columns_pad(const char *string, int width, struct text *out)
{
    text_add(out, string);
    text_repeat(out, " ", width - columns_width(string, strlen(string)));
}

void columns_wrap(const char *paragraph, int indent, int width, struct text *out)
{
    int column = indent;
    for (const char *word = paragraph; *word; word += strspn(word, " ")) {
        size_t size = strcspn(word, " \n");
        int word_width = columns_width(word, size);
        if (*word == '\n' || (column > indent && column + 1 + word_width > width)) {
            text_add(out, "\n");
            text_repeat(out, " ", indent);
            column = indent;
        } else if (column > indent) {
            text_add(out, " ");
            column++;
        }
        text_add_bytes(out, word, size);
        column += word_width;
        word += *word == '\n' ? 1 : size;
    }
    text_add(out, "\n");
}

void columns_take_paragraph(struct text *paragraph, int indent, int width, struct text *out)
{
    text_repeat(out, " ", indent);
    columns_wrap(text_string(paragraph), indent, width, out);
    out->failed |= paragraph->failed;
    text_free(paragraph);
}

static int line_width(const char *line)
{
    return columns_width(line, strcspn(line, "\n"));
}

int columns_widest(const char *lines)
{
    int widest = 0;
    for (const char *line = lines; *line; line = next_line(line)) {
        widest = line_width(line) > widest ? line_width(line) : widest;
    }
    return widest;
}

void columns_side_by_side(const char *left, const char *right, int gap, struct text *out)
{
    int widest = columns_widest(left);
    for (; *left || *right; left = next_line(left), right = next_line(right)) {
        size_t right_size = strcspn(right, "\n");
        text_add_bytes(out, left, strcspn(left, "\n"));
        text_repeat(out, " ", right_size ? widest + gap - line_width(left) : 0);
        text_add_bytes(out, right, right_size);
        text_add(out, "\n");
    }
}
