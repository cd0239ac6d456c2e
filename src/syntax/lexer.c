#include "syntax/lexer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* `new` is a variable's name in Python, and `from` in Java. */
static const char indented_keywords[] =
    "if else elif for while break continue return try except finally def lambda class import from "
    "global nonlocal pass del in is not and or as with int bool float True False None self";
static const char braced_keywords[] =
    "if else for while do switch case default break continue return try catch finally function "
    "class struct enum typedef import include define using namespace package public private static "
    "final const let var new throws in of not and or void int long short char bool boolean double "
    "float unsigned auto size_t true false null undefined this";

static const char symbols[] = "=== !== ... <= >= == != && || ++ -- += -= *= /= %= ^= |= &= << >> "
                              "-> => :: := ?. ?? // **";

static bool in_word(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_' || letter == '$' || (letter & 0x80);
}

/* ---- Comments, strings and regular expressions. Each function returns where one ends. ---- */

static const struct enclosure *opening_at(const struct syntax *syntax, const char *text)
{
    const struct enclosure *each = syntax->enclosures;
    while (each->open && !starts_with(text, each->open)) {
        each++;
    }
    return each->open ? each : NULL;
}

static const char *skip_enclosed(const struct syntax *syntax, const char *text, int depth)
{
    enum { MOST_DEPTH = 16 };
    const struct enclosure *enclosure = opening_at(syntax, text);
    int braces = 0; /* that are open in a template's code */
    text += strlen(enclosure->open);
    while (*text && (*text != '\n' || enclosure->form & MULTILINE)) {
        if (braces > 0 && depth < MOST_DEPTH && opening_at(syntax, text)) {
            text = skip_enclosed(syntax, text, depth + 1);
        } else if (braces > 0 || (enclosure->form & TEMPLATE && starts_with(text, "${"))) {
            text += braces == 0;
            braces += (*text == '{') - (*text == '}');
            text++;
        } else if (enclosure->form & RAW && !enclosure->close[1] && *text == *enclosure->close &&
                   text[1] == *text) {
            text += 2; /* C# doubles a quote there */
        } else if (starts_with(text, enclosure->close)) {
            return text + strlen(enclosure->close);
        } else {
            text +=
                (enclosure->form & (STRING | RAW)) == STRING && *text == '\\' && text[1] ? 2 : 1;
        }
    }
    return text;
}

/* C++'s R"tag(...)tag", from its quote. */
static const char *skip_tagged_string(const char *quote)
{
    size_t tag = strcspn(quote + 1, "( \n");
    const char *close = quote;
    while ((close = strchr(close + 1, ')')) &&
           (strncmp(close + 1, quote + 1, tag) != 0 || close[tag + 1] != '"')) {
    }
    return close ? close + tag + 2 : quote + strcspn(quote, "\n");
}

/* NULL if the slash divides, or the line ends first. */
static const char *skip_regular_expression(const struct source *source, const char *text)
{
    int before = source->count - 1;
    if (token_ends_operand(source, before) || token_is(source, before, "++ --") ||
        token_at(source, before).kind == TOKEN_STRING) {
        return NULL;
    }
    bool in_class = false;
    for (text++; *text && *text != '\n'; text += *text == '\\' && text[1] ? 2 : 1) {
        if (*text == '/' && !in_class) {
            return text + 1 + strspn(text + 1, "dgimsuvy");
        }
        in_class = *text == '[' || (in_class && *text != ']');
    }
    return NULL;
}

/* ---- One token. A comment is of the kind TOKEN_NONE. ---- */

static const char *skip_word(const struct syntax *syntax, const char *text, enum token_kind *kind)
{
    const char *end = text;
    bool is_number = isdigit((unsigned char)*text);
    /* C++ may write a thousand as 1'000. */
    while (in_word(*end) || (is_number && *end == '\'' && isalnum((unsigned char)end[1]))) {
        end++;
    }
    size_t size = (size_t)(end - text);
    const struct enclosure *next = opening_at(syntax, end);
    if (next && next->form & STRING && syntax->prefixes && strspn(text, syntax->prefixes) == size) {
        *kind = TOKEN_STRING;
        return syntax->has_types && starts_with(end - 1, "R\"") ? skip_tagged_string(end)
                                                                : skip_enclosed(syntax, end, 0);
    }
    bool is_keyword = is_among(text, size, syntax->indents ? indented_keywords : braced_keywords) ||
                      (syntax->keywords && is_among(text, size, syntax->keywords));
    *kind = is_number ? TOKEN_NUMBER : is_keyword ? TOKEN_KEYWORD : TOKEN_NAME;
    return end;
}

static const char *skip_token(const struct source *source, const char *text, enum token_kind *kind)
{
    const struct syntax *syntax = source->syntax;
    if (in_word(*text)) {
        return skip_word(syntax, text, kind);
    }
    const struct enclosure *enclosure = opening_at(syntax, text);
    if (enclosure) {
        *kind = enclosure->form & STRING ? TOKEN_STRING : TOKEN_NONE;
        return skip_enclosed(syntax, text, 0);
    }
    const char *end = *text == '/' && syntax->has_regular_expressions
                          ? skip_regular_expression(source, text)
                          : NULL;
    *kind = end ? TOKEN_STRING : TOKEN_SYMBOL;
    for (size_t size = 3; !end; size--) {
        bool fits = size == 1 || (ispunct((unsigned char)text[1]) && text[size - 1] &&
                                  is_among(text, size, symbols));
        end = fits ? text + size : NULL;
    }
    return end;
}

/* ---- The branches of #if ---- */

struct branches {
    int depth;
    int skipped_from; /* the depth at which code is being skipped, or 0 */
    bool was_taken;   /* one of the branches there has been */
};

/* A macro is taken to be 1, unless it is defined as 0 or not at all. */
static bool is_set(const struct source *source, int name, bool needs_value)
{
    for (int at = name - 1; at >= 2; at--) {
        if (source->tokens[at].in_directive && tokens_alike(source, at, name) &&
            token_is(source, at - 1, "define undef")) {
            return token_is(source, at - 1, "define") &&
                   !(needs_value && token_is(source, at + 1, "0"));
        }
    }
    return token_is(source, name, source->syntax->macros) || token_is(source, name, "true");
}

/* Of the directive that the tokens end with. Comparisons are taken to hold, and brackets are not
 * heeded: the wrong branch costs only the edits that the right one would have had. */
static bool holds(const struct source *source, int word)
{
    bool negated = token_is(source, word, "ifndef");
    bool any = false;
    bool all = true;
    for (int at = word + 1; at < source->count; at++) {
        bool is_number = source->tokens[at].kind == TOKEN_NUMBER;
        negated ^= token_is(source, at, "!");
        if (token_is(source, at, "||")) {
            any |= all;
            all = true;
        } else if (source->tokens[at].kind != TOKEN_SYMBOL && !token_is(source, at, "defined") &&
                   !token_is(source, at - 1, "< <= > >= == !=")) {
            bool needs_value = token_is(source, word, "if elif") &&
                               !token_is(source, at - 1 - token_is(source, at - 1, "("), "defined");
            all &= negated ^
                   (is_number ? !token_is(source, at, "0") : is_set(source, at, needs_value));
            negated = false;
        }
    }
    return any || all;
}

static void obey_directive(const struct source *source, int word, struct branches *branches)
{
    bool opens = token_is(source, word, "if ifdef ifndef");
    branches->depth += opens;
    if (branches->skipped_from == 0 || branches->skipped_from == branches->depth) {
        if (opens || token_is(source, word, "elif else")) {
            branches->was_taken = !opens && (branches->was_taken || branches->skipped_from == 0);
            branches->skipped_from =
                !branches->was_taken && holds(source, word) ? 0 : branches->depth;
        }
        branches->skipped_from *= !token_is(source, word, "endif");
    }
    branches->depth -= token_is(source, word, "endif") && branches->depth > 0;
}

/* ---- All of them ---- */

static void add_token(struct source *source, struct token token, int *capacity)
{
    if (source->count == *capacity) {
        *capacity = 2 * *capacity + 256;
        struct token *grown = realloc(source->tokens, (size_t)*capacity * sizeof *grown);
        source->tokens = grown ? grown : source->tokens;
        source->text.failed |= !grown;
    }
    if (!source->text.failed) {
        source->tokens[source->count++] = token;
    }
}

void lex(struct source *source)
{
    const char *text = text_string(&source->text);
    struct token token = {.line = 1, .starts_line = true};
    struct branches branches = {0};
    int directive = 0;
    int capacity = source->count = 0;
    for (const char *at = text, *end; *at && !source->text.failed; at = end) {
        token.kind = TOKEN_NONE;
        end = strchr(" \t\f\v\n\\" NEW_LINE, *at) ? at + 1 : skip_token(source, at, &token.kind);
        if ((*at == '\n' && (at == text || at[-1] != '\\')) || *at == *NEW_LINE) {
            if (token.in_directive) {
                obey_directive(source, directive + 1, &branches);
            }
            token.starts_line = true;
            token.in_directive = false;
        } else if (token.starts_line && *at == '#' && source->syntax->macros) {
            token.in_directive = true;
            directive = source->count;
        }
        if (token.kind != TOKEN_NONE && (token.in_directive || branches.skipped_from == 0)) {
            token.start = (size_t)(at - text);
            token.end = (size_t)(end - text);
            add_token(source, token, &capacity);
            token.starts_line = false;
        }
        for (; at < end; at++) {
            token.line += *at == '\n';
        }
    }
}
