#include "format/walk.h"

#include <stdlib.h>

#include "base/utf8.h"

bool walk_begin(struct walk *walk, const struct format *format)
{
    *walk = (struct walk){format, .states = calloc(format->node_count, sizeof(struct state))};
    return walk->states;
}

static void forget(struct walk *walk, struct state *state)
{
    const struct graph *graph = &state->graph;
    walk->failed |=
        state->taken.failed || graph->failed || graph->parts.failed || graph->taken.failed;
    table_free(&state->taken);
    graph_free(&state->graph);
    free(state->grid ? state->grid->cells : NULL);
    free(state->grid);
    *state = (struct state){.set = state->set};
}

bool walk_end(struct walk *walk)
{
    for (size_t i = 0; walk->states && i < walk->format->node_count; i++) {
        forget(walk, &walk->states[i]);
        walk->failed |= walk->states[i].set.failed;
        set_free(&walk->states[i].set);
    }
    walk->failed |= !walk->states;
    free(walk->states);
    return !walk->failed;
}

static bool begin_graph(struct walk *walk, const struct node *edge, int64_t rounds)
{
    const struct set *vertices = allowed_values(walk, edge->child);
    if (!vertices) {
        return false;
    }
    struct graph *graph = &state_of(walk, edge)->graph;
    *graph = (struct graph){edge->edge, .vertices = vertices->size};
    return rounds < 0 || walk_fail(walk, edge, graph_check_count(graph, (uint64_t)rounds));
}

bool begin_repeat(struct walk *walk, const struct node *repeat, int64_t rounds)
{
    state_of(walk, repeat)->value = 0;
    state_of(walk, repeat)->rounds = rounds;
    for (const struct node *member = repeat->members; member; member = member->next_member) {
        forget(walk, state_of(walk, member));
        if (member->kind == NODE_EDGE && !begin_graph(walk, member, rounds)) {
            return false;
        }
    }
    return true;
}

bool end_repeat(struct walk *walk, const struct node *repeat)
{
    for (const struct node *member = repeat->members; member; member = member->next_member) {
        if (member->kind == NODE_EDGE
                ? !walk_fail(walk, member, graph_check_whole(&state_of(walk, member)->graph))
                : member->marks && !end_grid(walk, member)) {
            return false;
        }
    }
    return true;
}

uint64_t begin_distinct(struct walk *walk)
{
    uint64_t outer_digest = walk->digest;
    walk->digest = 0;
    return outer_digest;
}

bool end_distinct(struct walk *walk, const struct node *node, uint64_t outer_digest)
{
    struct table *taken = &state_of(walk, node)->taken;
    size_t before = taken->count;
    table_put(taken, walk->digest >> 1, 0);
    add_to_digest(walk, ~outer_digest);
    return taken->count > before ||
           walk_fail(walk, node, N_("This is the same as an earlier one."));
}

static void write_number(const struct node *node, int64_t value, struct text *out)
{
    char digits[48];
    size_t first = sizeof digits;
    int least = node->places + (node->width > 0 ? node->width : 1);
    for (int64_t rest = llabs(value), written = 0; rest > 0 || written < least; rest /= 10) {
        digits[--first] = (char)('0' + rest % 10);
        if (++written == node->places) {
            digits[--first] = '.';
        }
    }
    if (value < 0) {
        digits[--first] = '-';
    }
    text_add_bytes(out, digits + first, sizeof digits - first);
}

void write_value(const struct format *format, const struct node *node, int64_t value,
                 struct text *out)
{
    if (node->spelling == AS_NUMBER) {
        write_number(node, value, out);
    } else if (node->spelling == AS_WORD) {
        text_add(out, format->words.data + value);
    } else {
        if (node->is_json && (value == '"' || value == '\\')) {
            text_add(out, "\\");
        }
        utf8_add((uint32_t)value, out);
    }
}

struct punctuation punctuation_of(const struct node *sequence)
{
    const char *quote = sequence->is_quoted ? "\"" : "";
    if (sequence->layout == AS_LINE) {
        /* A string's hole is a line that does not end. */
        return (struct punctuation){"", " ", sequence->parent->layout == AS_STRING ? "" : "\n"};
    }
    return sequence->layout == AS_LIST ? (struct punctuation){"[", ", ", "]"}
                                       : (struct punctuation){quote, "", quote};
}
