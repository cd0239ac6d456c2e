/* Decoding, searching and editing a learner's source text. */
#include "check/build/source.h"

#include <string.h>

#include "core/encoding.h"

/* The length of the comment, string or character that starts here, or 0. */
static size_t prose_size(const char *at)
{
    if (strncmp(at, "//", 2) == 0) {
        return strcspn(at, "\n");
    }
    if (strncmp(at, "/*", 2) == 0) {
        const char *end = strstr(at + 2, "*/");
        return end ? (size_t)(end + 2 - at) : strlen(at);
    }
    if (*at != '"' && *at != '\'' && *at != '`') {
        return 0;
    }
    size_t size = 1;
    while (at[size] && at[size] != *at && (at[size] != '\n' || *at == '`')) {
        size += at[size] == '\\' && at[size + 1] ? 2 : 1;
    }
    return size + (at[size] == *at);
}

static void blank_prose(char *code)
{
    while (*code) {
        size_t size = prose_size(code);
        size_t first =
            *code != '/'; /* a string keeps its opening quote, and so stays an argument */
        for (size_t i = first; i < size; i++) {
            code[i] = code[i] == '\n' ? '\n' : ' ';
        }
        code += size ? size : 1;
    }
}

void source_decode(struct source *source, const char *bytes, size_t size)
{
    struct text utf8 = {0};
    encoding_to_utf8(bytes, size, &utf8);
    const char *text = text_string(&utf8);
    text_add(&source->text, "");
    for (size_t i = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0; i < utf8.size; i++) {
        if (text[i] != '\r' || text[i + 1] != '\n') {
            text_add_bytes(&source->text, text[i] == '\r' ? "\n" : text[i] ? &text[i] : "?", 1);
        }
    }
    text_add(&source->code, text_string(&source->text));
    source->text.failed |= utf8.failed || source->code.failed;
    if (!source->text.failed) {
        blank_prose(source->code.data);
    }
    text_free(&utf8);
}

void source_free(struct source *source)
{
    text_free(&source->text);
    text_free(&source->code);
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

size_t source_argument_end(const struct source *source, size_t start)
{
    size_t at = start;
    for (int depth = 0; at < source->code.size; at++) {
        char letter = source->code.data[at];
        depth += (strchr("([{", letter) != NULL) - (strchr(")]}", letter) != NULL);
        if (depth < 0 || (depth == 0 && letter == ',')) {
            break;
        }
    }
    return at;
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
