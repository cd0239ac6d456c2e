/*
 * statement  NAME: item  |  item lines|times [until items]: body  |  line {or line}
 * line       items [with mark {, mark}] [where condition]
 * item       [distinct|sorted|...] [NAME=] atom {| atom} [of|chars item]  |  tree|graph range
 * atom       LOW[..HIGH [step N]]  |  "text{item}"  |  (items {or items})  |  [items]
 */
#include <stdlib.h>

#include "format/parser.h"

/* Of a repeat that has only `until`. */
enum { MOST_UNCOUNTED = 100 };

static struct node *parse_item(struct parser *parser);
static struct node *parse_statement(struct parser *parser);

static struct node *new_node(struct parser *parser, enum node_kind kind, const struct token *token,
                             struct node *child)
{
    size_t id = parser->format->node_count++;
    parser->format->nodes[id] = (struct node){kind, id, token, .child = child, .step = 1};
    return &parser->format->nodes[id];
}

static struct node *new_sequence(struct parser *parser, enum layout layout,
                                 const struct token *token, struct node *child)
{
    struct node *node = new_node(parser, NODE_SEQUENCE, token, child);
    node->layout = layout;
    return node;
}

static struct node *new_value(struct parser *parser, const struct token *token,
                              struct option option)
{
    struct node *node = new_node(parser, NODE_VALUE, token, NULL);
    node->options = &parser->format->options[parser->format->option_count++];
    *node->options = option;
    return node;
}

static bool at_any(const struct parser *parser, const char *const *texts)
{
    while (*texts && !token_is(parser->token, *texts)) {
        texts++;
    }
    return *texts;
}

static bool at_line_end(const struct parser *parser)
{
    return parser->token->kind == TOKEN_NEWLINE || parser->token->kind == TOKEN_END;
}

static struct node *parse_items(struct parser *parser, enum layout layout,
                                const struct token *start)
{
    static const char *const ends[] = {")", "]", "}", ":", "or", "with", "where", NULL};
    struct node *sequence = new_sequence(parser, layout, start, NULL);
    for (struct node **last = &sequence->child; !at_line_end(parser) && !at_any(parser, ends);
         last = &(*last)->next) {
        *last = parse_item(parser);
        sequence->weight = sequence->weight ? sequence->weight : (*last)->weight;
        accept(parser, ",");
    }
    return sequence;
}

static struct node *parse_group(struct parser *parser, const char *closing)
{
    const struct token *opening = advance(parser);
    struct node *first = parse_items(parser, AS_GROUP, opening);
    for (struct node *last = first; accept(parser, "or"); last = last->next) {
        last->next = parse_items(parser, AS_GROUP, parser->token);
    }
    close_bracket(parser, opening, closing);
    return first->next ? new_node(parser, NODE_EITHER, opening, first) : first;
}

static struct node *parse_string(struct parser *parser)
{
    struct node *string = new_sequence(parser, AS_STRING, advance(parser), NULL);
    for (struct node **last = &string->child; !at_line_end(parser) && !accept(parser, "\"");
         last = &(*last)->next) {
        const struct token *token = parser->token;
        if (token->kind == TOKEN_TEXT) {
            *last = new_value(parser, advance(parser), (struct option){.text = token->text});
        } else {
            /* The line's blanks still go between the values of one hole. */
            *last = new_sequence(parser, AS_LINE, token, parse_group(parser, "}"));
        }
    }
    struct node *only = string->child;
    return only && !only->next && only->kind == NODE_VALUE ? only : string;
}

static struct node *parse_range(struct parser *parser)
{
    static const char *const comparisons[] = {"<", "<=", ">", ">=", "!=", NULL};
    const struct token *token = parser->token;
    struct formula *low = parse_arithmetic(parser);
    struct formula *high = accept(parser, "..") ? parse_arithmetic(parser) : low;
    struct node *value = new_value(parser, token, (struct option){low, .high = high});
    if (low != high && accept(parser, "step")) {
        const struct token *step = advance(parser);
        value->step = step->number;
        if (step->number < 1 || step->places > 0) {
            refuse(parser, step, N_("A step is a whole number from 1, as in 3..99 step 2."));
        }
    } else if (at_any(parser, comparisons)) {
        refuse(parser, parser->token,
               N_("Write bounds as N=1..100, and put any other condition after the word where."));
    } else if (low == high && low->operation == OP_SUBTRACT && token->kind == TOKEN_NUMBER &&
               token->number <= 1 && token_is(token + 1, "-")) {
        refuse(parser, token + 1, N_("Write a range with two dots, as in 1..100."));
    }
    return value;
}

/* A parenthesis starts arithmetic, as in (N+1)/2, if it can. */
static bool at_group(struct parser *parser)
{
    if (!token_is(parser->token, "(")) {
        return false;
    }
    struct flaw flaw = {0};
    struct parser trial = *parser;
    size_t formula_count = parser->format->formula_count;
    trial.flaw = &flaw;
    parse_arithmetic(&trial);
    parser->format->formula_count = formula_count;
    return flaw.message;
}

static struct node *parse_atom(struct parser *parser)
{
    const struct token *token = parser->token;
    struct node *atom;
    if (at_group(parser)) {
        atom = parse_group(parser, ")");
    } else if (accept(parser, "[")) {
        atom = parse_items(parser, AS_LIST, token);
        close_bracket(parser, token, "]");
    } else if (token_is(token, "\"")) {
        atom = parse_string(parser);
    } else if (accept(parser, "true") || accept(parser, "false")) {
        atom = new_value(parser, token, (struct option){.text = token->text});
    } else {
        atom = parse_range(parser);
    }
    if (accept(parser, "@")) {
        const struct token *weight = advance(parser);
        if (weight->number < 1 || weight->number > 1000000 || weight->places > 0) {
            refuse(parser, weight,
                   N_("A weight is a whole number from 1 to 1000000, as in 0@9|1."));
        } else {
            atom->weight = weight->number * UNIT_WEIGHT;
        }
    }
    return atom;
}

static bool can_merge(const struct node *one, const struct node *other)
{
    return one->kind == NODE_VALUE && other->kind == NODE_VALUE && one->step == 1 &&
           other->step == 1 && one->token->kind != TOKEN_END &&
           !one->options->text == !other->options->text;
}

/* Numbers become one value with many options, and so do texts. */
static struct node *parse_options(struct parser *parser)
{
    struct node *first = parse_atom(parser);
    bool merges = true;
    for (struct node *last = first; accept(parser, "|"); last = last->next) {
        last->next = parse_atom(parser);
        merges = merges && can_merge(last, last->next);
    }
    if (!first->next || !merges) {
        return first->next ? new_node(parser, NODE_EITHER, first->token, first) : first;
    }
    for (struct node *node = first; node; node = node->next) {
        node->options->weight = node->weight;
        node->options->next = node->next ? node->next->options : NULL;
    }
    first->next = NULL;
    first->weight = 0;
    return first;
}

/* These words may also be names, as a parameter called `tree` is. */
static bool accept_prefix(struct parser *parser, const char *word)
{
    const struct token *next = parser->token + 1;
    return token_is(parser->token, word) &&
           (next->kind == TOKEN_NAME || next->kind == TOKEN_NUMBER || token_is(next, "(") ||
            token_is(next, "[") || token_is(next, "\"") ||
            (token_is(next, "-") && next->is_spaced)) &&
           !token_is(next, "of") && advance(parser);
}

/* NULL if there is none here. */
static struct node *parse_edge(struct parser *parser)
{
    const struct token *token = parser->token;
    int edge = 0;
    for (int before = -1; before != edge;) {
        before = edge;
        edge |= accept_prefix(parser, "connected") ? EDGE_CONNECTED : 0;
        edge |= accept_prefix(parser, "directed") || accept_prefix(parser, "rooted") ? EDGE_DIRECTED
                                                                                     : 0;
        edge |= accept_prefix(parser, "acyclic") ? EDGE_DIRECTED | EDGE_ACYCLIC : 0;
    }
    if (accept_prefix(parser, "tree")) {
        edge = (edge & EDGE_DIRECTED) | EDGE_TREE | EDGE_CONNECTED;
    } else if (!accept_prefix(parser, "graph")) {
        parser->token = token;
        return NULL;
    }
    struct node *node = new_node(parser, NODE_EDGE, token, parse_range(parser));
    node->edge = edge;
    if (node->child->options->low == node->child->options->high || node->child->step != 1) {
        refuse(parser, node->child->token, N_("Give the vertices as a range, as in tree 1..N."));
    }
    return node;
}

static struct node *parse_named(struct parser *parser)
{
    const struct token *name = NULL;
    if (parser->token->kind == TOKEN_NAME && token_is(parser->token + 1, "=")) {
        name = advance(parser);
        advance(parser);
    }
    struct node *node = parse_options(parser);
    node->name = name;
    return node;
}

static struct node *new_repeat(struct parser *parser, enum repetition repetition,
                               struct node *count)
{
    struct node *repeat = new_node(parser, NODE_REPEAT, count->token, NULL);
    repeat->repetition = repetition;
    repeat->count = count;
    return repeat;
}

static struct node *parse_repeated(struct parser *parser)
{
    struct node *node = parse_named(parser);
    bool is_word = accept(parser, "chars") || accept(parser, "char");
    if (is_word || accept(parser, "of")) {
        node = new_repeat(parser, is_word ? REPEAT_CHARS : REPEAT_OF, node);
        node->child = parse_item(parser);
    }
    return is_word ? new_sequence(parser, AS_STRING, node->token, node) : node;
}

static struct node *parse_item(struct parser *parser)
{
    const struct token *token = parser->token;
    bool spans_rows = accept_prefix(parser, "all"), is_distinct = accept_prefix(parser, "distinct");
    int order = accept_prefix(parser, "sorted") ? 1 : -accept_prefix(parser, "descending");
    is_distinct = is_distinct || accept_prefix(parser, "distinct");
    if (spans_rows && (!is_distinct || order)) {
        refuse(parser, token, N_("The word all goes only before distinct."));
    }
    descend(parser);
    struct node *node = parse_edge(parser);
    node = node ? node : parse_repeated(parser);
    parser->depth--;
    if (order) {
        node->order = order;
        node->is_strict = is_distinct;
    } else if (is_distinct) {
        node = new_node(parser, NODE_DISTINCT, token, node);
        node->spans_rows = spans_rows;
    }
    return node;
}

static void parse_place(struct parser *parser, struct mark *mark)
{
    const struct token *opening = parser->token;
    if (accept(parser, "border")) {
        mark->kind = MARK_BORDER;
    } else if (accept(parser, "diagonal")) {
        mark->kind = MARK_DIAGONAL;
    } else if (accept(parser, "(")) {
        mark->kind = MARK_CELL;
        mark->first = new_number(parser, opening, 1);
        mark->second = parse_arithmetic(parser);
        if (accept(parser, ",")) {
            mark->first = mark->second;
            mark->second = parse_arithmetic(parser);
        }
        close_bracket(parser, opening, ")");
    } else {
        refuse(parser, opening, N_("After at, write border, diagonal or a cell such as (1, 1)."));
    }
}

static struct mark *parse_mark(struct parser *parser)
{
    struct mark *mark = &parser->format->marks[parser->format->mark_count++];
    if (accept(parser, "symmetric")) {
        mark->kind = MARK_SYMMETRIC;
        return mark;
    }
    struct node *first = mark->value = parse_options(parser);
    if (accept(parser, "at")) {
        parse_place(parser, mark);
    } else if (first->kind == NODE_VALUE && first->options->low && !first->options->next &&
               first->step == 1 && accept(parser, "of")) {
        mark->first = first->options->low;
        mark->second = first->options->high;
        mark->value = parse_options(parser);
    } else {
        refuse(parser, first->token,
               N_("After with, write something like 1 of 9, or 1 at border, or symmetric."));
    }
    return mark;
}

static void parse_line_end(struct parser *parser, struct node *line)
{
    struct mark **last = &line->marks;
    for (bool more = accept(parser, "with"); more; last = &(*last)->next) {
        *last = parse_mark(parser);
        more = accept(parser, ",");
        more = accept(parser, "and") || accept(parser, "with") || more;
    }
    if (accept(parser, "where")) {
        parser->in_condition = true;
        line->conditions = parse_condition(parser);
        parser->in_condition = false;
    }
    if (at_line_end(parser)) {
        advance(parser);
    } else if (!token_is(parser->token, "or")) {
        refuse(parser, parser->token, N_("The line should end before this %s."));
    }
}

static struct node *parse_line(struct parser *parser)
{
    struct node *line = parse_items(parser, AS_LINE, parser->token);
    if (!line->child && !token_is(parser->token, "where")) {
        parse_arithmetic(parser); /* for its complaint */
    }
    line->layout = line->child ? AS_LINE : AS_GROUP;
    parse_line_end(parser, line);
    return line;
}

static struct node *parse_block(struct parser *parser, int outer_indent)
{
    struct node *block = new_sequence(parser, AS_GROUP, parser->token, NULL);
    for (struct node **last = &block->child; parser->token->indent > outer_indent;
         last = &(*last)->next) {
        if (parser->token->indent != block->token->indent) {
            refuse(
                parser, parser->token,
                N_("Line this up with the lines above. Only a line that ends with a colon starts an indented block."));
        }
        *last = parse_statement(parser);
    }
    return block;
}

static struct node *parse_lines(struct parser *parser)
{
    const struct token *token = parser->token;
    struct node *repeat;
    if (token_is(token, "until")) {
        struct option any = {new_number(parser, token, 1),
                             .high = new_number(parser, token, MOST_UNCOUNTED)};
        repeat = new_repeat(parser, REPEAT_TIMES, new_value(parser, token, any));
    } else {
        repeat = new_repeat(parser, REPEAT_LINES, parse_named(parser));
        if (accept(parser, "times")) {
            repeat->repetition = REPEAT_TIMES;
        } else if (!accept(parser, "lines") && !accept(parser, "line")) {
            refuse(parser, parser->token, N_("Before a colon, write N lines or T times."));
        }
    }
    if (accept(parser, "until")) {
        repeat->until = parse_items(parser, AS_LINE, parser->token);
    }
    const struct token *colon = parser->token;
    if (!accept(parser, ":")) {
        refuse(parser, colon, N_("A colon should be here, as in N lines: 1..9."));
    } else if (at_line_end(parser) && parser->token[1].indent <= token->indent) {
        refuse(parser, colon,
               N_("Write what is repeated after the colon, or indented on the lines below."));
    }
    repeat->child = at_line_end(parser) && advance(parser) ? parse_block(parser, token->indent)
                                                           : parse_statement(parser);
    return repeat;
}

static bool at_lines(const struct parser *parser)
{
    const struct token *token = parser->token;
    for (; token->kind != TOKEN_NEWLINE && token->kind != TOKEN_END; token++) {
        if (token_is(token, ":") || token_is(token, "until") ||
            (token > parser->token && token[-1].kind != TOKEN_SIGN &&
             (token_is(token, "lines") || token_is(token, "times")))) {
            return true;
        }
    }
    return false;
}

static struct node *parse_parameter(struct parser *parser)
{
    const struct token *name = advance(parser);
    advance(parser);
    struct node *line = new_sequence(parser, AS_LINE, name, parse_item(parser));
    line->is_json = true;
    if (line->child->kind == NODE_VALUE && line->child->options->low && !line->child->name) {
        line->child->name = name;
    }
    parse_line_end(parser, line);
    return line;
}

static struct node *parse_statement(struct parser *parser)
{
    struct node *node;
    descend(parser);
    if (parser->token->kind == TOKEN_NAME && token_is(parser->token + 1, ":")) {
        node = parse_parameter(parser);
    } else if (at_lines(parser)) {
        node = parse_lines(parser);
    } else {
        node = parse_line(parser);
        for (struct node *last = node; accept(parser, "or"); last = last->next) {
            last->next = parse_line(parser);
        }
        node = node->next ? new_node(parser, NODE_EITHER, node->token, node) : node;
    }
    parser->depth--;
    return node;
}

bool format_parse(struct format *format, struct flaw *flaw)
{
    /* After a flaw, each level that is open still adds a few. */
    size_t room = 3 * format->tokens.count + 8 * (size_t)MOST_DEPTH;
    const struct token *first = format->tokens.items;
    format->nodes = calloc(room, sizeof(struct node));
    format->formulas = calloc(room, sizeof(struct formula));
    format->options = calloc(room + strlen(format->source), sizeof(struct option));
    format->marks = calloc(format->tokens.count, sizeof(struct mark));
    if (!format->nodes || !format->formulas || !format->options || !format->marks) {
        return false;
    }
    struct parser parser = {format, flaw, first, .end = first + format->tokens.count - 1};
    if (first == parser.end) {
        return flaw_set(flaw, first, N_("The format is empty. Its first line might be N=1..100."));
    }
    format->root = parse_block(&parser, -1);
    return !flaw->message;
}
