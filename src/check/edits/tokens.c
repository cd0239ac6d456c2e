#include "check/edits/tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TOKENS = 8000, MOST_DEPTH = 64 };

/* `new` is a variable's name in Python, and `from` in Java. */
static const char indented_keywords[] =
    "if else elif for while break continue return try except finally def lambda class import from "
    "global nonlocal pass del in is not and or as with int bool float True False None self";
static const char braced_keywords[] =
    "if else for while do switch case default break continue return try catch finally function "
    "class struct enum typedef import include define using namespace package public private static "
    "final const let var new throws in of not and or void int long short char bool boolean double "
    "float unsigned auto size_t true false null undefined this";

/* The longest come first. */
static const char symbols[] = "=== !== ... <= >= == != && || ++ -- += -= *= /= %= ^= |= &= << >> "
                              "-> => :: := ?. ?? // **";

static bool is_among(const char *word, size_t size, const char *words)
{
    for (size_t length; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        if (length == size && memcmp(word, words, size) == 0) {
            return true;
        }
    }
    return false;
}

static bool in_word(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_' || letter == '$' || (letter & 0x80);
}

static struct token read_token(const char *code, size_t start, const char *keywords)
{
    struct token token = {.start = start, .end = start + 1, .kind = TOKEN_SYMBOL};
    if (in_word(code[start])) {
        while (in_word(code[token.end])) {
            token.end++;
        }
        token.kind = isdigit((unsigned char)code[start])                   ? TOKEN_NUMBER
                     : is_among(code + start, token.end - start, keywords) ? TOKEN_KEYWORD
                                                                           : TOKEN_NAME;
    } else if (strchr("\"'`", code[start])) {
        token.kind = TOKEN_STRING;
    }
    for (size_t size = 2; token.kind == TOKEN_SYMBOL && size <= 3 && code[start + size - 1];
         size++) {
        token.end = is_among(code + start, size, symbols) ? start + size : token.end;
    }
    return token;
}

static bool pair_brackets(struct tokens *tokens)
{
    int open = -1;
    int depth = 0;
    for (int at = 0; at < tokens->count && depth <= MOST_DEPTH; at++) {
        struct token *token = &tokens->items[at];
        token->partner = at;
        if (token_is(tokens, at, ") ] }")) {
            if (open < 0) {
                return false;
            }
            token->partner = open;
            tokens->items[open].partner = at;
            open = tokens->items[open].parent;
            depth--;
        }
        token->parent = open;
        if (token_is(tokens, at, "( [ {")) {
            open = at;
            depth++;
        }
    }
    return open < 0;
}

/* A '<' that is closed with nothing but names between is no comparison. */
static void mark_types(struct tokens *tokens, int open)
{
    int depth = 0;
    for (int at = open; at < tokens->count; at++) {
        depth +=
            token_is(tokens, at, "<") - token_is(tokens, at, ">") - 2 * token_is(tokens, at, ">>");
        if (tokens->items[at].kind == TOKEN_SYMBOL &&
            !token_is(tokens, at, "< > >> , :: [ ] * . /")) {
            return;
        }
        for (int inside = open; depth <= 0 && inside <= at; inside++) {
            tokens->items[inside].is_in_type = true;
        }
        if (depth <= 0) {
            return;
        }
    }
}

bool tokens_read(struct tokens *tokens, const struct syntax *syntax, const char *text)
{
    *tokens = (struct tokens){.items = calloc(MOST_TOKENS, sizeof *tokens->items)};
    source_read(&tokens->source, syntax, text, strlen(text));
    if (!tokens->items || tokens->source.text.failed) {
        return false;
    }
    const char *code = text_string(&tokens->source.code);
    bool starts_line = true;
    int line = 1;
    for (size_t at = 0; code[at];) {
        if (strchr(" \t\f\v\n\\" NEW_LINE, code[at])) {
            bool is_continued = at > 0 && code[at - 1] == '\\';
            starts_line |= (code[at] == '\n' && !is_continued) || code[at] == *NEW_LINE;
            line += code[at++] == '\n';
            continue;
        }
        if (tokens->count == MOST_TOKENS) {
            return false;
        }
        struct token *token = &tokens->items[tokens->count++];
        *token = read_token(code, at, syntax->indents ? indented_keywords : braced_keywords);
        if (syntax->keywords && token_is(tokens, tokens->count - 1, syntax->keywords)) {
            token->kind = TOKEN_KEYWORD;
        }
        token->line = line;
        token->starts_line = starts_line;
        starts_line = false;
        at = token->end;
    }
    for (int at = 0; at < tokens->count && syntax->has_types; at++) {
        if (token_is(tokens, at, "<")) {
            mark_types(tokens, at);
        }
    }
    return pair_brackets(tokens);
}

void tokens_free(struct tokens *tokens)
{
    source_free(&tokens->source);
    free(tokens->items);
    *tokens = (struct tokens){0};
}

struct token token_at(const struct tokens *tokens, int at)
{
    size_t edge = at < 0 ? 0 : tokens->source.text.size;
    return at >= 0 && at < tokens->count
               ? tokens->items[at]
               : (struct token){
                     .start = edge, .end = edge, .starts_line = true, .partner = at, .parent = -1};
}

bool token_is(const struct tokens *tokens, int at, const char *words)
{
    struct token token = token_at(tokens, at);
    return token.kind != TOKEN_NONE &&
           is_among(tokens->source.code.data + token.start, token.end - token.start, words);
}

bool tokens_alike(const struct tokens *tokens, int one, int other)
{
    struct token left = token_at(tokens, one);
    struct token right = token_at(tokens, other);
    const char *code = text_string(&tokens->source.code);
    return left.end - left.start == right.end - right.start &&
           memcmp(code + left.start, code + right.start, left.end - left.start) == 0;
}

bool token_ends_operand(const struct tokens *tokens, int at)
{
    enum token_kind kind = token_at(tokens, at).kind;
    return kind == TOKEN_NAME || kind == TOKEN_NUMBER || token_is(tokens, at, ") ] this self");
}

bool runs_alike(const struct tokens *tokens, struct run_of_tokens one, struct run_of_tokens other)
{
    bool alike = one.last - one.first == other.last - other.first;
    for (int i = 0; alike && one.first + i <= one.last; i++) {
        alike = tokens_alike(tokens, one.first + i, other.first + i);
    }
    return alike;
}

struct span span_of(const struct tokens *tokens, struct run_of_tokens run)
{
    size_t start = token_at(tokens, run.first).start;
    return (struct span){start, run.last < run.first ? start : token_at(tokens, run.last).end};
}

int find_outside_brackets(const struct tokens *tokens, struct run_of_tokens run, const char *words)
{
    for (int at = run.first; at <= run.last; at++) {
        struct token token = token_at(tokens, at);
        if (token_is(tokens, at, words) && !token.is_in_type) {
            return at;
        }
        at = token.partner > at ? token.partner : at;
    }
    return run.last + 1;
}

struct run_of_tokens operand_ending_at(const struct tokens *tokens, int last)
{
    int first = last;
    for (;;) {
        bool is_bracket = token_at(tokens, first).partner < first;
        first = is_bracket ? token_at(tokens, first).partner : first;
        if (token_is(tokens, first - 1, ". -> ?.")) {
            first -= 2;
        } else if (is_bracket && token_ends_operand(tokens, first - 1) &&
                   !token_at(tokens, first).starts_line) {
            first--;
        } else {
            return run_from(first < 0 ? 0 : first, last);
        }
    }
}

struct run_of_tokens operand_starting_at(const struct tokens *tokens, int first)
{
    int last = token_at(tokens, first).partner > first ? token_at(tokens, first).partner : first;
    for (;;) {
        if (token_is(tokens, last + 1, ". ->") && token_at(tokens, last + 2).kind == TOKEN_NAME) {
            last += 2;
        } else if (token_is(tokens, last + 1, "( [") && !token_at(tokens, last + 1).starts_line) {
            last = token_at(tokens, last + 1).partner;
        } else {
            return run_from(first, last);
        }
    }
}
