#include "check/locate/wording.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "syntax/prints.h"

static const char digits[] = "0123456789";

/* ---- Learning it ---- */

static void add_template(struct wording *wording, struct slice template)
{
    bool is_new = template.size > 0 && template.size < TEMPLATE_SIZE;
    for (int i = 0; i < wording->count && is_new; i++) {
        is_new = !slice_is(template, wording->templates[i]);
    }
    if (is_new && wording->count < MOST_TEMPLATES) {
        memcpy(wording->templates[wording->count++], template.start, template.size);
    }
}

/* Returns the size of the number that begins here, or 0. */
static size_t take_number(struct wording *wording, const char *at)
{
    size_t sign = *at == '-';
    size_t whole = strspn(at + sign, digits);
    const char *point = at + sign + whole;
    int decimals = whole > 0 && *point == '.' ? (int)strspn(point + 1, digits) : 0;
    if (whole > 1 && at[sign] == '0') {
        wording->padding = (int)whole;
    }
    if (decimals > 0) {
        wording->decimals = wording->decimals == 0 || wording->decimals == decimals ? decimals : -1;
    }
    return whole > 0 ? sign + whole + (size_t)(decimals + (decimals > 0)) : 0;
}

void wording_add_answer(struct wording *wording, struct slice answer)
{
    enum { LONGEST = 2048, LINES_OF_A_SHORT_ONE = 3 };
    size_t start = wording->seen.size;
    struct text template = {0};
    answer = trimmed_end(answer);
    text_format(&wording->seen, "%.*s\n", (int)(answer.size < LONGEST ? answer.size : LONGEST),
                answer.start);
    for (const char *at = text_string(&wording->seen) + start; !wording->seen.failed && *at;) {
        size_t size = take_number(wording, at);
        text_add_bytes(&template, size > 0 ? VALUE_MARK : at, 1);
        at += size > 0 ? size : 1;
    }
    int count = 0;
    for (struct slice lines = slice_of(&template), line; take_line(&lines, &line); count++) {
        add_template(wording, line);
    }
    if (count <= LINES_OF_A_SHORT_ONE) {
        add_template(wording, trimmed_end(slice_of(&template)));
    }
    text_free(&template);
}

void wording_add_reference(struct wording *wording, const struct outline *reference)
{
    struct literal literal;
    for (int at = 0; at < reference->source.count; at++) {
        if (is_printed_string(reference, at) && read_literal(&reference->source, at, &literal)) {
            struct text printed = {0};
            add_printed(&reference->source, &literal, *VALUE_MARK, &printed);
            text_format(&wording->seen, "%s\n", text_string(&printed));
            add_template(wording, trimmed_end(slice_of(&printed)));
            text_free(&printed);
        }
    }
}

void wording_free(struct wording *wording)
{
    text_free(&wording->seen);
}

/* ---- What is foreign to it ---- */

static bool is_letter(char byte)
{
    return isalpha((unsigned char)byte) || byte & 0x80;
}

/* One letter may well be printed among others. */
static bool has_seen(const struct wording *wording, struct slice piece)
{
    const char *seen = text_string(&wording->seen);
    for (const char *at = seen; (at = strchr(at, *piece.start)); at++) {
        if (strncmp(at, piece.start, piece.size) == 0 &&
            (piece.size == 1 ||
             ((at == seen || !is_letter(at[-1])) && !is_letter(at[piece.size])))) {
            return true;
        }
    }
    return false;
}

struct slice find_foreign(const struct wording *wording, const char *printed)
{
    for (struct slice piece = {printed, 0}; *(piece.start += piece.size);) {
        for (piece.size = 1; is_letter(*piece.start) && is_letter(piece.start[piece.size]);) {
            piece.size++;
        }
        if (!strchr(VALUE_MARK " \t\n-0123456789", *piece.start) && !has_seen(wording, piece)) {
            return piece;
        }
    }
    return (struct slice){"", 0};
}

struct stray find_stray(const struct wording *wording, const struct outline *outline,
                        const char *output)
{
    struct stray stray = {0};
    struct literal literal;
    for (int at = 0; at < outline->source.count && stray.line == 0; at++) {
        if (!is_printed_string(outline, at) || !read_literal(&outline->source, at, &literal)) {
            continue;
        }
        struct text printed = {0};
        add_printed(&outline->source, &literal, *VALUE_MARK, &printed);
        struct slice foreign = find_foreign(wording, text_string(&printed));
        size_t size = strcspn(foreign.start, VALUE_MARK "\n\t`");
        size = utf8_fit(foreign.start, size, STRAY_SIZE - 1);
        stray = (struct stray){0};
        memcpy(stray.text, foreign.start, trimmed_end((struct slice){foreign.start, size}).size);
        stray.line =
            *stray.text && strstr(output, stray.text) ? outline->source.tokens[at].line : 0;
        text_free(&printed);
    }
    return stray;
}
