#include "check/source.h"

#include <ctype.h>
#include <string.h>

#include "core/encoding.h"

static bool starts_with(const char *string, const char *start)
{
    return strncmp(string, start, strlen(start)) == 0;
}

static const struct enclosure *first_to_open(const struct enclosure *enclosures, size_t most,
                                             const char *text)
{
    for (size_t i = 0; i < most && enclosures[i].open; i++) {
        if (starts_with(text, enclosures[i].open)) {
            return &enclosures[i];
        }
    }
    return NULL;
}

static const struct enclosure *opening_at(const struct syntax *syntax, const char *text, size_t at)
{
    /* C++ may write a thousand as 1'000. */
    if (text[at] == '\'' && at > 0 && isdigit((unsigned char)text[at - 1])) {
        return NULL;
    }
    return first_to_open(syntax->enclosures, COUNT_OF(syntax->enclosures), text + at);
}

/* One that is never closed ends with its line, or with the text. */
static size_t enclosed_size(const struct enclosure *enclosure, bool has_escapes, const char *text)
{
    size_t size = strlen(enclosure->open);
    while (text[size] && (text[size] != '\n' || enclosure->spans_lines)) {
        if (starts_with(text + size, enclosure->close)) {
            return size + strlen(enclosure->close);
        }
        size += has_escapes && text[size] == '\\' && text[size + 1] ? 2 : 1;
    }
    return size;
}

static void separate_code(struct source *source, const struct syntax *syntax)
{
    const char *text = source->text.data;
    for (size_t at = 0; text[at];) {
        const struct enclosure *raw =
            first_to_open(syntax->raw_strings, COUNT_OF(syntax->raw_strings), text + at);
        const struct enclosure *enclosure = raw ? raw : opening_at(syntax, text, at);
        if (!enclosure) {
            at++;
            continue;
        }
        size_t end = at + enclosed_size(enclosure, enclosure->is_string && !raw, text + at);
        if (enclosure->is_string) {
            text_add_bytes(&source->strings, text + at, end - at);
            at++; /* with its quote, it is still seen to be an argument */
        }
        for (; at < end; at++) {
            source->code.data[at] = text[at] == '\n' ? '\n' : ' ';
        }
    }
}

void source_read(struct source *source, const struct syntax *syntax, const char *bytes, size_t size)
{
    struct text utf8 = {0};
    encoding_to_utf8(bytes, size, &utf8);
    const char *text = text_string(&utf8);
    text_add(&source->text, "");
    for (size_t i = starts_with(text, "\xef\xbb\xbf") ? 3 : 0; i < utf8.size; i++) {
        if (text[i] != '\r' || text[i + 1] != '\n') {
            text_add_bytes(&source->text, text[i] == '\r' ? "\n" : text[i] ? &text[i] : "?", 1);
        }
    }
    text_add(&source->code, text_string(&source->text));
    source->text.failed |= utf8.failed || source->code.failed;
    if (!source->text.failed) {
        separate_code(source, syntax);
    }
    text_free(&utf8);
}

void source_free(struct source *source)
{
    text_free(&source->text);
    text_free(&source->code);
    text_free(&source->strings);
}

static bool in_word(char letter)
{
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') || letter == '_' || (letter & 0x80);
}

/* Where the tokens end if they start at `at`, or NULL. */
static const char *match(const char *at, const char *tokens)
{
    for (; *tokens; tokens++) {
        if (*tokens == ' ') {
            at += strspn(at, " \t\n");
        } else if (*at++ != *tokens || (in_word(*tokens) && !in_word(tokens[1]) && in_word(*at))) {
            return NULL;
        }
    }
    return at;
}

bool source_find(const struct source *source, const char *tokens, struct span *found)
{
    const char *code = text_string(&source->code);
    for (size_t start = found->end; code[start]; start++) {
        bool mid_word = start > 0 && in_word(code[start - 1]) && in_word(code[start]);
        const char *end = mid_word ? NULL : match(code + start, tokens);
        if (end) {
            *found = (struct span){start, (size_t)(end - code)};
            return true;
        }
    }
    return false;
}

bool source_has(const struct source *source, const char *tokens)
{
    return source_find(source, tokens, &(struct span){0});
}

bool source_next_word(const struct source *source, struct span *found)
{
    const char *code = text_string(&source->code);
    for (found->start = found->end; code[found->start] && !in_word(code[found->start]);) {
        found->start++;
    }
    for (found->end = found->start; in_word(code[found->end]);) {
        found->end++;
    }
    return found->end > found->start;
}

/* 1 for an opening bracket, and -1 for a closing one. */
static int nesting(char letter)
{
    return (letter == '(' || letter == '[' || letter == '{') -
           (letter == ')' || letter == ']' || letter == '}');
}

size_t source_argument_end(const struct source *source, size_t start)
{
    size_t at = start;
    for (int depth = 0; at < source->code.size; at++) {
        char letter = source->code.data[at];
        depth += nesting(letter);
        if (depth < 0 || (depth == 0 && letter == ',')) {
            break;
        }
    }
    return at;
}

size_t source_partner(const struct source *source, size_t bracket)
{
    const char *code = text_string(&source->code);
    size_t step = nesting(code[bracket]) > 0 ? 1 : (size_t)-1;
    int depth = 0;
    for (size_t at = bracket; at < source->code.size; at += step) {
        depth += nesting(code[at]);
        if (depth == 0) {
            return at;
        }
    }
    return source->code.size;
}

int source_line_at(const struct source *source, size_t offset)
{
    int line = 1;
    for (size_t at = 0; at < offset && at < source->text.size; at++) {
        line += source->text.data[at] == '\n';
    }
    return line;
}

size_t source_line_start(const struct source *source, int line)
{
    const char *text = text_string(&source->text);
    const char *start = text;
    for (; line > 1 && *start; line--) {
        start = next_line(start);
    }
    return (size_t)(start - text);
}

static void replace(struct text *text, struct span span, const char *replacement)
{
    size_t after = text->size - span.end;
    size_t size = strlen(replacement);
    text_add(text, replacement); /* makes room */
    if (!text->failed) {
        memmove(text->data + span.start + size, text->data + span.end, after);
        memmove(text->data + span.start, replacement, size);
        text->size = span.start + size + after;
        text->data[text->size] = '\0';
    }
}

void source_replace(struct source *source, struct span span, const char *replacement)
{
    if (!source->text.failed) {
        replace(&source->text, span, replacement);
        replace(&source->code, span, replacement);
        source->text.failed |= source->code.failed;
    }
}

void source_wrap_argument(struct source *source, const char *call, const char *wrapper)
{
    for (struct span at = {0}; source_find(source, call, &at);) {
        size_t end = source_argument_end(source, at.end);
        const char *argument = source->code.data + at.end;
        argument += strspn(argument, " \t\n");
        if (*argument != ')') {
            source_replace(source, (struct span){end, end}, ")");
            source_replace(source, (struct span){at.end, at.end}, wrapper);
        }
    }
}

void source_replace_call(struct source *source, const char *call, const char *replacement)
{
    for (struct span at = {0}; source_find(source, call, &at);) {
        const char *code = source->code.data;
        while (at.start > 0 && (in_word(code[at.start - 1]) || code[at.start - 1] == '.')) {
            at.start--;
        }
        if (code[at.start] != '.' && !memchr(code + at.start, '\n', at.end - at.start)) {
            source_replace(source, at, replacement);
            at.end = source->text.failed ? at.end : at.start + strlen(replacement);
        }
    }
}
