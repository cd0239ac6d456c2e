#include "class/online_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/pattern.h"
#include "base/utf8.h"

enum { NO_BREAK_SPACE = 0xa0 };

struct reader {
    struct text *out;
    int hiding;       /* how many elements are open whose text is not the student's code */
    bool is_verbatim; /* within <pre> */
    bool is_at_break; /* that a tag has made, so blank lines in the HTML itself are only layout */
};

static void end_line(struct text *out)
{
    text_add(out, out->size > 0 && out->data[out->size - 1] != '\n' ? "\n" : "");
}

static void obey_tag(struct reader *reader, const char *name, bool closes)
{
    if (fits_any_pattern(name, "title style script h1")) {
        reader->hiding += closes ? -(reader->hiding > 0) : 1;
    } else if (fits_any_pattern(name, "pre")) {
        end_line(reader->out);
        text_add(reader->out, "````\n");
        reader->is_verbatim = !closes;
        reader->is_at_break = true;
    } else if (fits_any_pattern(name, "br")) {
        text_add(reader->out, "\n");
        reader->is_at_break = true;
    } else if (fits_any_pattern(name, "p div li tr h? body blockquote")) {
        end_line(reader->out);
        reader->is_at_break = true;
    }
}

/* Each of these returns what follows, or NULL if the text does not begin with such a thing. */

static const char *read_tag(struct reader *reader, const char *at)
{
    if (starts_with(at, "<!--")) {
        const char *end = strstr(at, "-->");
        return end ? end + strlen("-->") : at + strlen(at);
    }
    bool closes = starts_with(at, "</");
    if (*at != '<' || !(isalpha((unsigned char)at[1 + closes]) || at[1] == '!')) {
        return NULL;
    }
    char name[16] = "";
    at += 1 + closes;
    for (size_t i = 0; isalnum((unsigned char)*at) && i + 1 < sizeof name; i++) {
        name[i] = *at++;
    }
    for (; *at && *at != '>'; at++) {
        const char *closing = at[-1] == '=' && strchr("\"'", *at) ? strchr(at + 1, *at) : NULL;
        at = closing ? closing : at;
    }
    obey_tag(reader, name, closes);
    return at + (*at == '>');
}

static const char *read_entity(const char *at, uint32_t *code)
{
    enum { FIRST_SURROGATE = 0xd800, SURROGATES = 0x800, LAST_CODE = 0x10ffff };
    static const struct {
        const char *name;
        char meaning;
    } entities[] = {{"&lt;", '<'},   {"&gt;", '>'},    {"&amp;", '&'},   {"&quot;", '"'},
                    {"&nbsp;", ' '}, {"&apos;", '\''}, {"&emsp;", '\t'}, {"&ensp;", ' '}};
    for (size_t i = 0; i < COUNT_OF(entities); i++) {
        if (starts_with(at, entities[i].name)) {
            *code = (uint32_t)entities[i].meaning;
            return at + strlen(entities[i].name);
        }
    }
    if (!starts_with(at, "&#")) {
        return NULL;
    }
    bool is_hexadecimal = tolower((unsigned char)at[2]) == 'x';
    char *end = NULL;
    unsigned long number = strtoul(at + 2 + is_hexadecimal, &end, is_hexadecimal ? 16 : 10);
    *code = (uint32_t)number;
    bool is_character = number > 0 && number <= LAST_CODE && *code - FIRST_SURROGATE >= SURROGATES;
    return *end == ';' && is_character ? end + 1 : NULL;
}

static const char *read_layout(const struct reader *reader, const char *at)
{
    const char *end = at + strspn(at, " \t\n");
    bool is_layout = reader->is_at_break && !reader->is_verbatim && *at == '\n';
    return !is_layout ? NULL : *end == '<' ? end : at + 1;
}

void read_online_text(const char *html, struct text *out)
{
    struct reader reader = {.out = out, .is_at_break = true};
    for (const char *at = html, *end = html + strlen(html), *next; at < end; at = next) {
        if ((next = read_tag(&reader, at)) || (next = read_layout(&reader, at))) {
            continue;
        }
        uint32_t code;
        if (!(next = read_entity(at, &code))) {
            struct character character = utf8_read(at, (size_t)(end - at));
            code = character.code;
            next = at + character.size;
        }
        if (reader.hiding == 0) {
            utf8_add(code == NO_BREAK_SPACE ? ' ' : code, out);
            reader.is_at_break = false;
        }
    }
}
