#include "base/json.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"

static void add_quoted(const char *string, struct text *out)
{
    text_add(out, "\"");
    for (const char *end = string + strlen(string); string < end;) {
        struct character next = utf8_read(string, (size_t)(end - string));
        bool control = next.code < ' ' || (next.code >= 0x7f && next.code < 0xa0);
        if (next.code == '\n') {
            text_add(out, "\\n");
        } else if (next.code == '"' || next.code == '\\') {
            text_format(out, "\\%c", *string);
        } else if (control || next.code == '<' || !next.valid) {
            /* Without a '<', nothing can close an element or open a comment. */
            text_format(out, "\\u%04x", (unsigned)next.code);
        } else {
            text_add_bytes(out, string, next.size);
        }
        string += next.size;
    }
    text_add(out, "\"");
}

/* Adds all that comes before a value, and then `opening`. */
static void begin_value(struct text *out, const char *name, const char *opening)
{
    unsigned char last = out->size > 0 ? (unsigned char)out->data[out->size - 1] : '\n';
    if (last == '"' || last == '}' || last == ']' || isalnum(last)) {
        text_add(out, ",");
    }
    if (name) {
        add_quoted(name, out);
        text_add(out, ":");
    }
    text_add(out, opening);
}

void json_begin_object(struct text *out, const char *name)
{
    begin_value(out, name, "{");
}

void json_end_object(struct text *out)
{
    text_add(out, "}");
}

void json_begin_array(struct text *out, const char *name)
{
    begin_value(out, name, "[");
}

void json_end_array(struct text *out)
{
    text_add(out, "]");
}

void json_null(struct text *out, const char *name)
{
    begin_value(out, name, "null");
}

void json_boolean(struct text *out, const char *name, bool value)
{
    begin_value(out, name, value ? "true" : "false");
}

void json_number(struct text *out, const char *name, long long value)
{
    begin_value(out, name, "");
    text_add_number(out, value);
}

void json_string(struct text *out, const char *name, const char *string)
{
    begin_value(out, name, string ? "" : "null");
    if (string) {
        add_quoted(string, out);
    }
}

void json_take_text(struct text *out, const char *name, struct text *text)
{
    json_string(out, name, text_string(text));
    out->failed |= text->failed;
    text_free(text);
}

void json_seconds(struct text *out, const char *name, double seconds)
{
    long long microseconds = (long long)(seconds * 1e6);
    json_number(out, name, microseconds / 1000000);
    text_format(out, ".%06lld", microseconds % 1000000);
}
