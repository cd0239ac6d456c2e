#include "format/parser.h"

static struct formula *new_formula(struct parser *parser, enum operation operation,
                                   const struct token *token, struct formula *left,
                                   struct formula *right)
{
    struct formula *formula = &parser->format->formulas[parser->format->formula_count++];
    *formula = (struct formula){operation, token, left, .right = right};
    return formula;
}

struct formula *new_number(struct parser *parser, const struct token *token, int64_t number)
{
    struct formula *formula = new_formula(parser, OP_NUMBER, token, NULL, NULL);
    formula->number = number;
    return formula;
}

void close_bracket(struct parser *parser, const struct token *opening, const char *closing)
{
    if (!accept(parser, closing)) {
        refuse(parser, opening, N_("This %s is not closed where it should be."));
    }
}

static struct formula *parse_call(struct parser *parser, enum operation operation)
{
    const struct token *name = advance(parser), *opening = advance(parser);
    struct formula *left = parse_arithmetic(parser), *right = NULL;
    if (operation == OP_MIN || operation == OP_MAX) {
        if (!accept(parser, ",")) {
            refuse(parser, name,
                   N_("%s takes two numbers, with a comma and a blank between them."));
        }
        right = parse_arithmetic(parser);
    }
    close_bracket(parser, opening, ")");
    return new_formula(parser, operation, name, left, right);
}

static struct formula *parse_operand(struct parser *parser)
{
    static const char *const calls[] = {
        [OP_SUM] = "sum", [OP_ABS] = "abs", [OP_MIN] = "min", [OP_MAX] = "max"};
    const struct token *token = parser->token;
    for (enum operation call = OP_SUM; call <= OP_MAX; call++) {
        if (token_is(token, calls[call]) && token_is(token + 1, "(")) {
            return parse_call(parser, call);
        }
    }
    if (accept(parser, "(")) {
        struct formula *inner =
            parser->in_condition ? parse_condition(parser) : parse_arithmetic(parser);
        close_bracket(parser, token, ")");
        return inner;
    }
    struct formula *operand = new_number(parser, advance(parser), token->number);
    operand->places = token->places;
    operand->width = token->width;
    if (token->kind == TOKEN_NAME && !token_is(token, "of")) {
        operand->operation = OP_NAME;
    } else if (token->kind == TOKEN_NEWLINE || token->kind == TOKEN_END) {
        refuse(parser, token, N_("The line ends where a number or a name should be."));
    } else if (token->kind != TOKEN_NUMBER) {
        refuse(parser, token, N_("A number or a name should be here, not %s."));
    }
    return operand;
}

static struct formula *parse_power(struct parser *parser)
{
    const struct token *token = parser->token;
    struct formula *formula;
    descend(parser);
    if (!accept(parser, "-")) {
        formula = parse_operand(parser);
        if (accept(parser, "^")) {
            formula = new_formula(parser, OP_POWER, token, formula, parse_power(parser));
        }
    } else if ((formula = parse_power(parser))->operation == OP_NUMBER) {
        formula->number = -formula->number;
    } else {
        formula = new_formula(parser, OP_MULTIPLY, token, new_number(parser, token, -1), formula);
    }
    parser->depth--;
    return formula;
}

static struct formula *parse_product(struct parser *parser)
{
    struct formula *left = parse_power(parser);
    while (accept(parser, "*") || accept(parser, "/") || accept(parser, "%")) {
        char sign = parser->token[-1].text[0];
        enum operation operation = sign == '*'   ? OP_MULTIPLY
                                   : sign == '/' ? OP_DIVIDE
                                                 : OP_REMAINDER;
        left = new_formula(parser, operation, left->token, left, parse_power(parser));
    }
    return left;
}

/* In `1..N -5..5` the minus starts the next value. */
static bool at_subtraction(const struct parser *parser)
{
    const struct token *token = parser->token;
    return token_is(token, "-") &&
           (parser->in_condition || !token->is_spaced || token[1].is_spaced);
}

struct formula *parse_arithmetic(struct parser *parser)
{
    struct formula *left = parse_product(parser);
    while (token_is(parser->token, "+") || at_subtraction(parser)) {
        enum operation operation = token_is(advance(parser), "+") ? OP_ADD : OP_SUBTRACT;
        left = new_formula(parser, operation, left->token, left, parse_product(parser));
    }
    return left;
}

static const struct comparison {
    const char *sign;
    enum operation operation;
    bool is_reversed;
} comparisons[] = {{"<", OP_LESS, false},    {"<=", OP_AT_MOST, false}, {">", OP_LESS, true},
                   {">=", OP_AT_MOST, true}, {"=", OP_EQUAL, false},    {"!=", OP_UNEQUAL, false}};

static const struct comparison *accept_comparison(struct parser *parser)
{
    for (size_t i = 0; i < COUNT_OF(comparisons); i++) {
        if (accept(parser, comparisons[i].sign)) {
            return &comparisons[i];
        }
    }
    return NULL;
}

/* a < b < c is a < b and b < c. */
static struct formula *parse_comparisons(struct parser *parser)
{
    const struct token *token = parser->token;
    struct formula *left = parse_arithmetic(parser), *all = NULL;
    for (const struct comparison *sign; (sign = accept_comparison(parser));) {
        struct formula *right = parse_arithmetic(parser);
        struct formula *one = sign->is_reversed
                                  ? new_formula(parser, sign->operation, token, right, left)
                                  : new_formula(parser, sign->operation, token, left, right);
        all = all ? new_formula(parser, OP_AND, token, all, one) : one;
        left = right;
    }
    return all ? all : left;
}

static struct formula *parse_conjunction(struct parser *parser)
{
    struct formula *left = parse_comparisons(parser);
    while (accept(parser, "and")) {
        left = new_formula(parser, OP_AND, left->token, left, parse_comparisons(parser));
    }
    return left;
}

struct formula *parse_condition(struct parser *parser)
{
    struct formula *left = parse_conjunction(parser);
    while (accept(parser, "or")) {
        left = new_formula(parser, OP_OR, left->token, left, parse_conjunction(parser));
    }
    if (accept(parser, ",")) {
        descend(parser);
        left = new_formula(parser, OP_AND, left->token, left, parse_condition(parser));
        parser->depth--;
    }
    return left;
}
