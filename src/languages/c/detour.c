#include "languages/c/detour.h"

/* The brace that opens the block which this token is in, or ends. */
static int block_at(const struct tokens *tokens, int at)
{
    return token_is(tokens, at, "}") ? token_at(tokens, at).partner : token_at(tokens, at).parent;
}

/* Could a further statement be put before this token, and a jump pass over the next? */
static bool is_between_statements(const struct outline *outline, int at)
{
    const struct tokens *tokens = &outline->tokens;
    int block = block_at(tokens, at);
    int head = block < 0 || !token_is(tokens, block, "{") ? -1 : outline->statement_of[block];
    int first = head < 0 ? -1 : outline->statement_of[block + 1];
    if (first == head || function_of(outline, first) < 0 || !token_is(tokens, at - 1, "; { }") ||
        token_is(tokens, outline->statements[head].own.first, "switch struct class")) {
        return false;
    }
    int statement = outline->statement_of[at];
    return token_is(tokens, at, "}") ||
           (outline->statements[statement].own.first == at && !token_is(tokens, at, "else catch") &&
            token_is(tokens, at, "while") <= is_loop(outline, statement));
}

static bool declares(const struct outline *outline, struct run_of_tokens run)
{
    bool found = false;
    for (int at = run.first; at <= run.last; at++) {
        int statement = outline->statement_of[at];
        found |= outline->statements[statement].own.first == at &&
                 outline->tokens.items[at].parent == outline->tokens.items[run.first].parent &&
                 is_declaration(outline, statement);
    }
    return found;
}

/* How many of the host's tokens lie in the text that the two begin with, or end with. */
static int count_shared(const struct tokens *host, const struct tokens *copy, bool from_end)
{
    const struct text *one = &host->source.text;
    const struct text *other = &copy->source.text;
    size_t size = 0;
    while (size < one->size && size < other->size &&
           one->data[from_end ? one->size - 1 - size : size] ==
               other->data[from_end ? other->size - 1 - size : size]) {
        size++;
    }
    int count = 0;
    while (count < host->count &&
           (from_end ? one->size - host->items[host->count - 1 - count].start < size
                     : host->items[count].end < size)) {
        count++;
    }
    return count;
}

bool find_detour(const struct outline *host, const struct outline *copy, struct detour *detour)
{
    int gained = copy->tokens.count - host->tokens.count;
    int first_same = host->tokens.count - count_shared(&host->tokens, &copy->tokens, true);
    for (int leaves = count_shared(&host->tokens, &copy->tokens, false); leaves > 0; leaves--) {
        int block = block_at(&host->tokens, leaves);
        int close = token_at(&host->tokens, block).partner;
        if (!is_between_statements(host, leaves) || !is_between_statements(copy, leaves) ||
            block_at(&copy->tokens, leaves) != block || close < first_same ||
            token_at(&copy->tokens, block).partner != close + gained) {
            continue;
        }
        int rejoins = first_same > leaves ? first_same : leaves;
        while (rejoins < close &&
               !(rejoins + gained >= leaves && block_at(&host->tokens, rejoins) == block &&
                 block_at(&copy->tokens, rejoins + gained) == block &&
                 is_between_statements(host, rejoins) &&
                 is_between_statements(copy, rejoins + gained))) {
            rejoins++;
        }
        if (declares(host, run_from(leaves, rejoins - 1)) ||
            declares(copy, run_from(leaves, rejoins + gained - 1))) {
            rejoins = close;
        }
        *detour = (struct detour){leaves, rejoins, run_from(leaves, rejoins + gained - 1)};
        return true;
    }
    return false;
}
