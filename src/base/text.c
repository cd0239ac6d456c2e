#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Makes room for `extra` more bytes and a terminator. */
static bool make_room(struct text *text, size_t extra)
{
    if (text->failed) {
        return false;
    }
    size_t needed = text->size + extra + 1;
    if (text->data && needed <= text->capacity) {
        return true;
    }
    size_t capacity = needed < 64 ? 128 : 2 * needed;
    char *data = realloc(text->data, capacity);
    if (!data) {
        text->failed = true;
        return false;
    }
    text->data = data;
    text->capacity = capacity;
    return true;
}

void text_add_bytes(struct text *text, const char *bytes, size_t size)
{
    if (make_room(text, size)) {
        memcpy(text->data + text->size, bytes, size);
        text->size += size;
        text->data[text->size] = '\0';
    }
}

void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_add_number(struct text *text, long long number)
{
    char digits[24];
    size_t first = sizeof digits;
    long long rest = number;
    do {
        digits[--first] = (char)('0' + llabs(rest % 10));
        rest /= 10;
    } while (rest != 0);
    if (number < 0) {
        digits[--first] = '-';
    }
    text_add_bytes(text, digits + first, sizeof digits - first);
}

void text_repeat(struct text *text, const char *string, int times)
{
    for (int i = 0; i < times; i++) {
        text_add(text, string);
    }
}

void text_format_list(struct text *text, const char *format, va_list arguments)
{
    va_list measuring;
    va_copy(measuring, arguments);
    int size = vsnprintf(NULL, 0, format, measuring);
    va_end(measuring);
    if (size < 0) {
        text->failed = true;
    } else if (make_room(text, (size_t)size)) {
        vsnprintf(text->data + text->size, (size_t)size + 1, format, arguments);
        text->size += (size_t)size;
    }
}

void text_format(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, format, arguments);
    va_end(arguments);
}

void text_replace_all(struct text *text, const char *string, const char *replacement)
{
    struct text replaced = {.failed = text->failed};
    const char *rest = text_string(text);
    for (const char *found; *string && (found = strstr(rest, string));
         rest = found + strlen(string)) {
        text_add_bytes(&replaced, rest, (size_t)(found - rest));
        text_add(&replaced, replacement);
    }
    text_add(&replaced, rest);
    text_free(text);
    *text = replaced;
}

const char *text_string(const struct text *text)
{
    return text->data ? text->data : "";
}

void text_clear(struct text *text)
{
    text->size = 0;
    if (text->data) {
        text->data[0] = '\0';
    }
}

void text_free(struct text *text)
{
    free(text->data);
    *text = (struct text){0};
}

const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

/* FNV-1a. */
uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t size)
{
    hash = hash ? hash : 14695981039346656037U;
    for (size_t at = 0; at < size; at++) {
        hash = (hash ^ (unsigned char)bytes[at]) * 1099511628211U;
    }
    return hash;
}

bool starts_with(const char *string, const char *beginning)
{
    while (*beginning && *string == *beginning) {
        string++;
        beginning++;
    }
    return !*beginning;
}

const char *next_line_after(const char **lines, const char *beginning)
{
    for (const char *line = *lines; *line; line = next_line(line)) {
        if (starts_with(line, beginning)) {
            *lines = next_line(line);
            return line + strlen(beginning);
        }
    }
    return NULL;
}

/* The room is a power of two, so it need not be stored. */
void *array_grow(void *items, size_t count, size_t item_size)
{
    return count & (count - 1) ? items : realloc(items, (count ? 2 * count : 1) * item_size);
}
