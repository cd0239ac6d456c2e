#include "format/tokens.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "format/typed.h"

struct lexer {
    struct tokens *tokens;
    struct flaw *flaw;
    const char *at;
    char *room; /* for the next token's text */
    int indent, parentheses, strings;
    bool is_spaced;
};

static void read_token(struct lexer *lexer);

static uint32_t peek(const struct lexer *lexer, int ahead)
{
    const char *at = lexer->at;
    uint32_t code = plain_character(&at);
    for (; ahead > 0; ahead--) {
        code = plain_character(&at);
    }
    return code;
}

/* Moves on by a character, which joins the token's text as ASCII if it can. */
static uint32_t take(struct lexer *lexer)
{
    const char *from = lexer->at;
    uint32_t code = plain_character(&lexer->at);
    if (code < 0x80) {
        *lexer->room++ = (char)code;
    }
    while (code >= 0x80 && code != INVISIBLE && from < lexer->at) {
        *lexer->room++ = *from++;
    }
    return code;
}

static struct token *begin(struct lexer *lexer, enum token_kind kind)
{
    struct tokens *tokens = lexer->tokens;
    struct token *token = &tokens->items[tokens->count];
    *token =
        (struct token){kind, lexer->at, ++lexer->room, lexer->is_spaced, .indent = lexer->indent};
    lexer->is_spaced = false;
    if (tokens->count < MOST_TOKENS) {
        tokens->count++;
    } else {
        flaw_set(lexer->flaw, token, N_("The format is too long. Write a generator instead."));
    }
    return token;
}

static void add_digit(struct lexer *lexer, struct token *token, int digit)
{
    if (token->number > (MOST_VALUE - digit) / 10 || token->places > 18) {
        flaw_set(lexer->flaw, token, N_("A number must be within 4*10^18 of 0."));
    } else {
        token->number = 10 * token->number + digit;
    }
}

/* In min(1,500) the comma is not the number's. */
static bool at_thousands(const struct lexer *lexer)
{
    return peek(lexer, 0) == ',' && is_digit(peek(lexer, 1)) && is_digit(peek(lexer, 2)) &&
           is_digit(peek(lexer, 3)) && !is_digit(peek(lexer, 4)) &&
           (lexer->parentheses == 0 || peek(lexer, 1) == '0');
}

static void read_exponent(struct lexer *lexer, struct token *token)
{
    int exponent = 0;
    take(lexer);
    while (is_digit(peek(lexer, 0)) && exponent < 100) {
        exponent = 10 * exponent + (int)(take(lexer) - '0');
    }
    for (; exponent > 0; exponent--) {
        if (token->places > 0) {
            token->places--;
        } else {
            add_digit(lexer, token, 0);
        }
    }
}

static void read_number(struct lexer *lexer)
{
    struct token *token = begin(lexer, TOKEN_NUMBER);
    bool is_padded = peek(lexer, 0) == '0' && is_digit(peek(lexer, 1));
    while (is_digit(peek(lexer, 0)) || (at_thousands(lexer) && take(lexer))) {
        add_digit(lexer, token, (int)(take(lexer) - '0'));
        token->width += is_padded && token->width < 18;
    }
    if (peek(lexer, 0) == '.' && is_digit(peek(lexer, 1))) {
        take(lexer);
        while (is_digit(peek(lexer, 0))) {
            token->places++;
            add_digit(lexer, token, (int)(take(lexer) - '0'));
        }
    }
    if ((peek(lexer, 0) | 0x20) == 'e' && is_digit(peek(lexer, 1))) {
        read_exponent(lexer, token);
    }
    if (is_letter(peek(lexer, 0))) {
        flaw_set(lexer->flaw, token, N_("Put a blank after %s, or * to multiply, as in 2*N."));
    }
}

static void read_raised_number(struct lexer *lexer)
{
    begin(lexer, TOKEN_SIGN)->text = "^";
    struct token *token = begin(lexer, TOKEN_NUMBER);
    while (raised_digit(peek(lexer, 0)) >= 0) {
        add_digit(lexer, token, raised_digit(take(lexer)));
    }
}

static bool is_of_name(uint32_t code)
{
    return is_letter(code) || is_digit(code) || is_hangul(code) || code == '_';
}

static bool is_quote(uint32_t code)
{
    return code == '"' || code == '\'';
}

/* A brace that no value follows, as in "(){}", is only a character. */
static bool at_hole(const struct lexer *lexer)
{
    uint32_t next = peek(lexer, 1);
    return peek(lexer, 0) == '{' &&
           (is_of_name(next) || (next == ' ' && peek(lexer, 2) != '}') ||
            ((is_quote(next) || next == '-') && is_of_name(peek(lexer, 2))));
}

static bool goes_on(const struct lexer *lexer, uint32_t end)
{
    uint32_t code = peek(lexer, 0);
    return code && code != '\n' && code != end && !lexer->flaw->message;
}

static void read_hole(struct lexer *lexer)
{
    const struct token *brace = begin(lexer, TOKEN_SIGN);
    take(lexer);
    while (goes_on(lexer, '}')) {
        read_token(lexer);
    }
    if (peek(lexer, 0) != '}') {
        flaw_set(lexer->flaw, brace,
                 N_("This { is not closed. For the character itself, write \\{."));
    }
    begin(lexer, TOKEN_SIGN);
    take(lexer);
}

static void read_string(struct lexer *lexer)
{
    struct token *opening = begin(lexer, TOKEN_SIGN);
    uint32_t quote = plain_character(&lexer->at);
    opening->text = "\"";
    if (++lexer->strings > MOST_DEPTH) {
        flaw_set(lexer->flaw, opening, N_("This is nested too deeply."));
    }
    while (goes_on(lexer, quote)) {
        if (at_hole(lexer)) {
            read_hole(lexer);
            continue;
        }
        begin(lexer, TOKEN_TEXT);
        while (goes_on(lexer, quote) && !at_hole(lexer)) {
            if (peek(lexer, 0) == '\\' && peek(lexer, 1) && peek(lexer, 1) != '\n') {
                plain_character(&lexer->at);
            }
            take(lexer);
        }
    }
    lexer->strings--;
    begin(lexer, TOKEN_SIGN)->text = "\"";
    if (plain_character(&lexer->at) != quote) {
        flaw_set(lexer->flaw, opening, N_("This quote is not closed."));
    }
}

static void read_sign(struct lexer *lexer)
{
    static const struct {
        uint32_t typed[3];
        const char *sign;
    } signs[] = {
        {{'.', '.', '.'}, ".."}, {{'.', '.'}, ".."}, {{'~'}, ".."},     {{0x2026}, ".."},
        {{0x2025}, ".."},        {{'<', '='}, "<="}, {{0x2264}, "<="},  {{0x2266}, "<="},
        {{'>', '='}, ">="},      {{0x2265}, ">="},   {{0x2267}, ">="},  {{'!', '='}, "!="},
        {{0x2260}, "!="},        {{'=', '='}, "="},  {{'*', '*'}, "^"}, {{'/', '/'}, "/"},
        {{'&', '&'}, "and"},     {{'|', '|'}, "or"},
    };
    struct token *token = begin(lexer, TOKEN_SIGN);
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        int size = 0;
        while (size < 3 && signs[i].typed[size] && signs[i].typed[size] == peek(lexer, size)) {
            size++;
        }
        if (size == 3 || !signs[i].typed[size]) {
            for (token->text = signs[i].sign; size > 0; size--) {
                take(lexer);
            }
            return;
        }
    }
    uint32_t code = take(lexer);
    lexer->parentheses += (code == '(') - (code == ')');
}

static void read_token(struct lexer *lexer)
{
    uint32_t code = peek(lexer, 0);
    if (code == ' ' || code == INVISIBLE) {
        lexer->is_spaced |= plain_character(&lexer->at) == ' ';
    } else if (is_digit(code)) {
        read_number(lexer);
    } else if (raised_digit(code) >= 0) {
        read_raised_number(lexer);
    } else if (is_of_name(code)) {
        begin(lexer, TOKEN_NAME);
        while (is_of_name(peek(lexer, 0))) {
            take(lexer);
        }
    } else if (is_quote(code)) {
        read_string(lexer);
    } else {
        read_sign(lexer);
    }
}

static void read_line(struct lexer *lexer)
{
    size_t before = lexer->tokens->count;
    lexer->indent = lexer->parentheses = 0;
    while (peek(lexer, 0) == ' ' || peek(lexer, 0) == INVISIBLE) {
        int width = *lexer->at == '\t' ? 4 - lexer->indent % 4 : 1;
        lexer->indent += plain_character(&lexer->at) == ' ' ? width : 0;
    }
    while (goes_on(lexer, '#') &&
           (lexer->tokens->count > before || !starts_with(lexer->at, "//"))) {
        read_token(lexer);
    }
    if (lexer->tokens->count > before) {
        begin(lexer, TOKEN_NEWLINE);
    }
    lexer->at = next_line(lexer->at);
}

bool tokens_read(struct tokens *tokens, const char *source, struct flaw *flaw)
{
    *tokens = (struct tokens){.items = calloc(MOST_TOKENS + 1, sizeof(struct token)),
                              .texts = calloc(strlen(source) + 2 * (size_t)MOST_TOKENS, 1)};
    if (!tokens->items || !tokens->texts) {
        return false;
    }
    struct lexer lexer = {tokens, flaw, source, .room = tokens->texts};
    while (*lexer.at && !flaw->message) {
        read_line(&lexer);
    }
    if (!flaw->message) {
        lexer.at = tokens->count > 0 ? tokens->items[tokens->count - 1].at : source;
        lexer.indent = -1;
        begin(&lexer, TOKEN_END);
    }
    return !flaw->message;
}

void tokens_free(struct tokens *tokens)
{
    free(tokens->items);
    free(tokens->texts);
}
