/* What the parsers of lines and of formulas share. After a flaw they see only the end, so nothing
 * has to be checked on the way back up. */
#ifndef MALPAN_FORMAT_PARSER_H
#define MALPAN_FORMAT_PARSER_H

#include <string.h>

#include "format/tree.h"

struct parser {
    struct format *format;
    struct flaw *flaw;
    const struct token *token, *end;
    int depth;
    bool in_condition;
};

static inline bool token_is(const struct token *token, const char *text)
{
    return (token->kind == TOKEN_NAME || token->kind == TOKEN_SIGN) && !strcmp(token->text, text);
}

static inline const struct token *advance(struct parser *parser)
{
    return parser->token == parser->end ? parser->end : parser->token++;
}

static inline bool accept(struct parser *parser, const char *text)
{
    return token_is(parser->token, text) && advance(parser);
}

static inline void refuse(struct parser *parser, const struct token *token, const char *message)
{
    flaw_set(parser->flaw, token, message);
    parser->token = parser->end;
}

/* The caller lowers `depth` again. */
static inline void descend(struct parser *parser)
{
    if (++parser->depth > MOST_DEPTH) {
        refuse(parser, parser->token, N_("This is nested too deeply."));
    }
}

/* Takes the closing bracket, or refuses the opening one. */
void close_bracket(struct parser *parser, const struct token *opening, const char *closing);
struct formula *new_number(struct parser *parser, const struct token *token, int64_t number);
struct formula *parse_arithmetic(struct parser *parser);
struct formula *parse_condition(struct parser *parser);

#endif
