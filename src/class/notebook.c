/* JSON is only walked here: each value is known by where it starts, and NULL stands for none. */
#include "class/notebook.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

static const char *skip_blanks(const char *at)
{
    return at + strspn(at, " \t\n");
}

static const char *skip_string(const char *at)
{
    for (at++; *at && *at != '"'; at++) {
        at += *at == '\\' && at[1];
    }
    return *at ? at + 1 : NULL;
}

/* To the comma, the colon or the closing bracket after it. */
static const char *skip_value(const char *at)
{
    size_t depth = 0;
    while (at && *at && (depth > 0 || !strchr(",:]}", *at))) {
        depth += *at == '[' || *at == '{';
        depth -= *at == ']' || *at == '}';
        at = *at == '"' ? skip_string(at) : at + 1;
    }
    return depth == 0 ? at : NULL;
}

/* In an object, names and values count alike as items. */
static const char *first_item(const char *value, char bracket)
{
    const char *item = value && *value == bracket ? skip_blanks(value + 1) : NULL;
    return item && !strchr("]}", *item) ? item : NULL;
}

static const char *next_item(const char *item)
{
    const char *end = item ? skip_value(item) : NULL;
    return end && (*end == ',' || *end == ':') ? skip_blanks(end + 1) : NULL;
}

static bool is_string(const char *value, const char *string)
{
    return value && *value == '"' && starts_with(value + 1, string) &&
           value[strlen(string) + 1] == '"';
}

static const char *member(const char *object, const char *name)
{
    const char *key = first_item(object, '{');
    while (key && !is_string(key, name)) {
        key = next_item(next_item(key));
    }
    return next_item(key);
}

/* Steps over an escape such as \u00e9, or else gives 0. */
static uint32_t read_unit(const char **at)
{
    char digits[5] = "";
    if (!starts_with(*at, "\\u") || strspn(*at + 2, "0123456789abcdefABCDEF") < 4) {
        return 0;
    }
    memcpy(digits, *at + 2, 4);
    *at += strlen("\\u0000");
    return (uint32_t)strtoul(digits, NULL, 16);
}

static void add_string(const char *value, struct text *out)
{
    enum { HIGH = 0xd800, LOW = 0xdc00, HALF = 0x400, BEYOND = 0x10000 };
    static const char letters[] = "ntrbf", meanings[] = "\n\t\r\b\f";
    for (const char *at = value && *value == '"' ? value + 1 : ""; *at && *at != '"';) {
        uint32_t code = read_unit(&at);
        if (code - HIGH < HALF) {
            code = BEYOND + (code - HIGH) * HALF + (read_unit(&at) - LOW) % HALF;
        }
        if (code > 0) {
            utf8_add(code - LOW < HALF ? REPLACEMENT_CHARACTER : code, out);
        } else if (*at == '\\' && at[1]) {
            const char *letter = strchr(letters, at[1]);
            text_add_bytes(out, letter ? &meanings[letter - letters] : at + 1, 1);
            at += 2;
        } else if (*at && *at != '"') {
            text_add_bytes(out, at++, 1);
        }
    }
}

/* A line of a long expression may begin with "% m" or "!= 0" too. */
static bool is_command(const char *line)
{
    return starts_with(line, "%%") ||
           ((*line == '%' || *line == '!') && line[1] >= 'a' && line[1] <= 'z');
}

static void add_cell(const char *source, struct text *code)
{
    struct text cell = {0};
    add_string(source, &cell);
    for (const char *line = first_item(source, '['); line; line = next_item(line)) {
        add_string(line, &cell);
    }
    for (const char *line = text_string(&cell); *line; line = next_line(line)) {
        text_add_bytes(code, line, is_command(line) ? 0 : strcspn(line, "\r\n"));
        text_add(code, "\n");
    }
    code->failed |= cell.failed;
    text_free(&cell);
}

bool read_notebook(const char *json, struct text *code, struct text *language)
{
    const char *notebook = skip_blanks(json);
    const char *cells = skip_value(notebook) ? member(notebook, "cells") : NULL;
    for (const char *cell = first_item(cells, '['); cell; cell = next_item(cell)) {
        if (is_string(member(cell, "cell_type"), "code")) {
            add_cell(member(cell, "source"), code);
        }
    }
    const char *metadata = member(notebook, "metadata");
    const char *name = member(member(metadata, "language_info"), "name");
    add_string(name ? name : member(member(metadata, "kernelspec"), "language"), language);
    return cells != NULL;
}
