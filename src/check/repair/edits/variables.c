#include "check/repair/edits/variables.h"

#include "syntax/prints.h"
#include "syntax/scopes.h"

/* A function's head belongs to it. */
static int function_at(const struct outline *outline, int at)
{
    int statement = outline->statement_of[at];
    return statement >= 0 && outline->statements[statement].is_function
               ? statement
               : function_of(outline, statement);
}

int variable_at(const struct variables *variables, int at)
{
    const struct outline *outline = variables->outline;
    int found = -1;
    if (outline->source.tokens[at].kind != TOKEN_NAME || selects_member(&outline->source, at - 1)) {
        return -1;
    }
    for (int i = 0; i < variables->count; i++) {
        const struct variable *each = &variables->items[i];
        if (tokens_alike(&outline->source, each->name, at) &&
            (each->function < 0 || each->function == function_at(outline, at))) {
            found = i;
        }
    }
    return found;
}

/* A call is known by its name, and any other name is as good as the next. */
static uint64_t bit_of(const struct source *source, int at, int beyond)
{
    struct token token = token_at(source, at);
    uint64_t hash = token.kind == TOKEN_NAME || (token.starts_line && beyond > at)
                        ? 1
                        : hash_bytes(0, source->text.data + token.start, token.end - token.start);
    bool says_more = beyond < at ? token_is(source, at, "(") : token_is(source, at, ". =");
    token = token_at(source, beyond);
    if (says_more && (token.kind != TOKEN_NAME || token_is(source, beyond + 1, "("))) {
        hash = hash_bytes(hash, source->text.data + token.start, token.end - token.start);
    }
    return (uint64_t)1 << (hash ^ hash >> 32) % 64;
}

static bool is_read_at(const struct outline *outline, int at)
{
    const struct source *source = &outline->source;
    struct token_range own = outline->statements[outline->statement_of[at]].own;
    bool reads = false;
    for (int other = own.first; other <= own.last; other++) {
        reads |= reads_input(source, other);
    }
    return reads && (token_is(source, at - 1, "& >>") ||
                     at < assignment_in(outline, outline->statement_of[at]));
}

void find_variables(struct variables *variables, const struct outline *outline)
{
    const struct source *source = &outline->source;
    *variables = (struct variables){.outline = outline};
    for (int at = 0, parameters = 0, reads = 0; at < source->count; at++) {
        int statement = outline->statement_of[at];
        if (statement < 0 || source->tokens[at].kind != TOKEN_NAME) {
            continue;
        }
        bool is_in_head = outline->statements[statement].is_function &&
                          at <= outline->statements[statement].own.last;
        int place = variable_at(variables, at);
        parameters *= is_in_head;
        if ((place < 0 || is_in_head) && variables->count < MOST_VARIABLES &&
            (is_set_at(outline, at) || is_declared_at(outline, at)) &&
            !token_is(source, at + 1, "(") && !is_directive(outline, statement)) {
            place = variables->count++;
            variables->items[place] = (struct variable){at, function_at(outline, at),
                                                        .parameter = is_in_head ? ++parameters : 0};
        }
        if (place >= 0) {
            struct variable *variable = &variables->items[place];
            variable->company[0] |= bit_of(source, at - 1, at - 2);
            variable->company[1] |= bit_of(source, at + 1, at + 2);
            variable->read = !variable->read && is_read_at(outline, at) ? ++reads : variable->read;
        }
    }
}

int likeness_of(const struct variables *these, int one, const struct variables *those, int other)
{
    const struct variable *left = &these->items[one];
    const struct variable *right = &those->items[other];
    int shared = 0;
    int all = 1;
    for (int side = 0; side < 2; side++) {
        shared += __builtin_popcountll(left->company[side] & right->company[side]);
        all += __builtin_popcountll(left->company[side] | right->company[side]);
    }
    return 16 * shared / all +
           4 * spelt_alike(&these->outline->source, left->name, &those->outline->source,
                           right->name) +
           (left->parameter != right->parameter ? 0
            : left->parameter                   ? 10
                                                : 3) +
           (left->read && left->read == right->read ? 8 : 0);
}
