#include "languages/c/detour.h"

/* The brace that opens the block which this token is in, or ends. */
static int block_at(const struct source *source, int at)
{
    return token_is(source, at, "}") ? token_at(source, at).partner : token_at(source, at).parent;
}

/* Could a further statement be put before this token, and a jump pass over the next? */
static bool is_between_statements(const struct outline *outline, int at)
{
    const struct source *source = &outline->source;
    int block = block_at(source, at);
    int head = block < 0 || !token_is(source, block, "{") ? -1 : outline->statement_of[block];
    int first = head < 0 ? -1 : outline->statement_of[block + 1];
    if (first == head || token_at(source, at).in_directive || function_of(outline, first) < 0 ||
        !token_is(source, at - 1, "; { }") ||
        token_is(source, outline->statements[head].own.first, "switch struct class")) {
        return false;
    }
    int statement = outline->statement_of[at];
    return token_is(source, at, "}") ||
           (statement >= 0 && outline->statements[statement].own.first == at &&
            !token_is(source, at, "else catch") &&
            token_is(source, at, "while") <= is_loop(outline, statement));
}

/* A detour must not take part of an #if with it, or pass by a #define. */
static bool has_directive(const struct source *source, struct token_range range)
{
    bool found = false;
    for (int at = range.first; at <= range.last; at++) {
        found |= source->tokens[at].in_directive;
    }
    return found;
}

static bool declares(const struct outline *outline, struct token_range range)
{
    bool found = false;
    for (int at = range.first; at <= range.last; at++) {
        int statement = outline->statement_of[at];
        found |= statement >= 0 && outline->statements[statement].own.first == at &&
                 outline->source.tokens[at].parent == outline->source.tokens[range.first].parent &&
                 is_declaration(outline, statement);
    }
    return found;
}

/* How many of the host's tokens lie in the text that the two begin with, or end with. */
static int count_shared(const struct source *host, const struct source *mutant, bool from_end)
{
    const struct text *one = &host->text;
    const struct text *other = &mutant->text;
    size_t size = 0;
    while (size < one->size && size < other->size &&
           one->data[from_end ? one->size - 1 - size : size] ==
               other->data[from_end ? other->size - 1 - size : size]) {
        size++;
    }
    int count = 0;
    while (count < host->count &&
           (from_end ? one->size - host->tokens[host->count - 1 - count].start < size
                     : host->tokens[count].end < size)) {
        count++;
    }
    return count;
}

bool find_detour(const struct outline *host, const struct outline *mutant, struct detour *detour)
{
    int gained = mutant->source.count - host->source.count;
    int first_same = host->source.count - count_shared(&host->source, &mutant->source, true);
    for (int leaves = count_shared(&host->source, &mutant->source, false); leaves > 0; leaves--) {
        int block = block_at(&host->source, leaves);
        int close = token_at(&host->source, block).partner;
        if (!is_between_statements(host, leaves) || !is_between_statements(mutant, leaves) ||
            block_at(&mutant->source, leaves) != block || close < first_same ||
            token_at(&mutant->source, block).partner != close + gained) {
            continue;
        }
        int rejoins = first_same > leaves ? first_same : leaves;
        while (rejoins < close &&
               !(rejoins + gained >= leaves && block_at(&host->source, rejoins) == block &&
                 block_at(&mutant->source, rejoins + gained) == block &&
                 is_between_statements(host, rejoins) &&
                 is_between_statements(mutant, rejoins + gained))) {
            rejoins++;
        }
        if (declares(host, range_from(leaves, rejoins - 1)) ||
            declares(mutant, range_from(leaves, rejoins + gained - 1))) {
            rejoins = close;
        }
        struct token_range through = range_from(leaves, rejoins + gained - 1);
        if (has_directive(&mutant->source, through)) {
            return false;
        }
        *detour = (struct detour){leaves, rejoins, through};
        return true;
    }
    return false;
}
