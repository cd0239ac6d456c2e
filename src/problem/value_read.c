/* From any spelling of a value to the canonical one. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "problem/value.h"

static void skip(struct slice *text, size_t size)
{
    *text = (struct slice){text->start + size, text->size - size};
}

static void skip_blanks(struct slice *text)
{
    while (text->size > 0 && is_white_space(*text->start)) {
        skip(text, 1);
    }
}

static bool take_byte(struct slice *text, char byte)
{
    bool is_there = text->size > 0 && *text->start == byte;
    skip(text, is_there);
    return is_there;
}

/* ---- Strings ---- */

static bool take_hexadecimal(struct slice *text, size_t digits, uint32_t *code)
{
    char copy[9] = "";
    for (size_t i = 0; i < digits; i++) {
        if (i == text->size || !isxdigit((unsigned char)text->start[i])) {
            return false;
        }
        copy[i] = text->start[i];
    }
    *code = (uint32_t)strtoul(copy, NULL, 16);
    skip(text, digits);
    return true;
}

/* JSON writes a character beyond U+FFFF as two halves. One half alone is no character. */
static uint32_t join_surrogates(uint32_t code, struct slice *text)
{
    struct slice rest = *text;
    uint32_t low;
    if (code >> 10 == 0xd800 >> 10 && take_byte(&rest, '\\') && take_byte(&rest, 'u') &&
        take_hexadecimal(&rest, 4, &low) && low >> 10 == 0xdc00 >> 10) {
        *text = rest;
        return 0x10000 + ((code & 0x3ff) << 10) + (low & 0x3ff);
    }
    return code >> 11 == 0xd800 >> 11 || code > 0x10ffff ? REPLACEMENT_CHARACTER : code;
}

/* What follows a backslash. As in Python, one that begins no escape stands for itself. */
static uint32_t take_escape(struct slice *text)
{
    static const char letters[] = "bfnrt/\\\"'";
    static const char meanings[] = "\b\f\n\r\t/\\\"'";
    for (size_t i = 0; letters[i]; i++) {
        if (take_byte(text, letters[i])) {
            return (uint32_t)meanings[i];
        }
    }
    struct slice rest = *text;
    size_t digits = take_byte(&rest, 'x')   ? 2
                    : take_byte(&rest, 'u') ? 4
                    : take_byte(&rest, 'U') ? 8
                                            : 0;
    uint32_t code;
    if (digits == 0 || !take_hexadecimal(&rest, digits, &code)) {
        return '\\';
    }
    *text = rest;
    return join_surrogates(code, text);
}

static void add_escaped(uint32_t code, struct text *out)
{
    static const char meanings[] = "\n\r\t\\\"";
    static const char letters[] = "nrt\\\"";
    const char *named = code > 0 && code < 0x80 ? strchr(meanings, (int)code) : NULL;
    if (named) {
        text_format(out, "\\%c", letters[named - meanings]);
    } else if (code < ' ') {
        text_format(out, "\\u%04x", (unsigned)code);
    } else {
        utf8_add(code, out);
    }
}

/* Bytes that are not UTF-8 stay as they are, for a report to show. */
static bool take_string(struct slice *text, void (*add)(uint32_t code, struct text *out),
                        struct text *out)
{
    char quote = *text->start;
    skip(text, 1);
    while (text->size > 0 && *text->start != quote && *text->start != '\n') {
        const char *byte = text->start;
        skip(text, 1);
        if ((unsigned char)*byte >= 0x80) {
            text_add_bytes(out, byte, 1);
        } else {
            add(*byte == '\\' ? take_escape(text) : (uint32_t)*byte, out);
        }
    }
    return take_byte(text, quote);
}

void add_string_bytes(struct slice string, struct text *out)
{
    take_string(&string, utf8_add, out);
}

/* ---- Numbers and words ---- */

static bool add_integer(struct slice word, struct text *out)
{
    bool is_negative = take_byte(&word, '-');
    for (size_t i = 0; i < word.size; i++) {
        if (!isdigit((unsigned char)word.start[i])) {
            return false;
        }
    }
    while (word.size > 1 && *word.start == '0') {
        skip(&word, 1);
    }
    text_add(out, is_negative && word.size > 0 && *word.start != '0' ? "-" : "");
    text_add_bytes(out, word.start, word.size);
    return word.size > 0;
}

/* With the fewest digits that read back as the same number. */
static bool add_decimal(struct slice word, struct text *out)
{
    double number;
    char digits[32] = "0";
    if (!read_decimal(word, &number)) {
        return false;
    }
    for (int count = 15; strtod(digits, NULL) != number && count <= 17; count++) {
        snprintf(digits, sizeof digits, "%.*g", count, number);
    }
    text_add(out, digits);
    text_add(out, strpbrk(digits, ".e") ? "" : ".0");
    return true;
}

static bool take_word(struct slice *text, struct text *out)
{
    static const char *const spellings[][2] = {
        {"True", "true"}, {"False", "false"}, {"None", "null"}};
    struct slice word = {text->start, 0};
    while (text->size > 0 && (isalnum((unsigned char)*text->start) || *text->start == '+' ||
                              *text->start == '-' || *text->start == '.')) {
        skip(text, 1);
        word.size++;
    }
    if (add_integer(word, out) || add_decimal(word, out)) {
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        if (slice_is(word, spellings[i][0])) {
            text_add(out, spellings[i][1]);
            return true;
        }
    }
    /* No word may pass for a number in the canonical text. */
    struct slice name = word;
    take_byte(&name, '-');
    text_add_bytes(out, word.start, word.size);
    return name.size > 0 && isalpha((unsigned char)*name.start);
}

/* ---- Lists ---- */

static bool take_value(struct slice *text, int depth, struct text *out);

/* A comma may follow the last item, as in Python's (1,). */
static bool take_items(struct slice *text, char close, int depth, struct text *out)
{
    text_add(out, "[");
    skip_blanks(text);
    for (bool is_first = true, may_go_on = true; !take_byte(text, close); is_first = false) {
        text_add(out, is_first ? "" : ", ");
        if (!may_go_on || depth == DEEPEST_LIST || !take_value(text, depth + 1, out)) {
            return false;
        }
        skip_blanks(text);
        may_go_on = take_byte(text, ',');
        skip_blanks(text);
    }
    text_add(out, "]");
    return depth < DEEPEST_LIST;
}

static bool take_value(struct slice *text, int depth, struct text *out)
{
    if (take_byte(text, '[')) {
        return take_items(text, ']', depth, out);
    }
    if (take_byte(text, '(')) {
        return take_items(text, ')', depth, out);
    }
    if (text->size == 0 || (*text->start != '"' && *text->start != '\'')) {
        return take_word(text, out);
    }
    text_add(out, "\"");
    bool is_closed = take_string(text, add_escaped, out);
    text_add(out, "\"");
    return is_closed;
}

bool value_take(struct slice *text, struct text *out)
{
    skip_blanks(text);
    return take_value(text, 0, out) && !out->failed;
}

bool value_read(struct slice text, struct text *out)
{
    return value_take(&text, out) && trimmed(text).size == 0;
}
