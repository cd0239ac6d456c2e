/* Checking a value's conditions, and finding a value that meets them without drawing again. */
#include "format/walk.h"

/* How far to look from a value, for conditions such as a != b and N % 10 = 0. */
enum { NEAR = 2, FAR = 128 };

static bool all_hold(struct walk *walk, const struct node *node, int64_t value)
{
    state_of(walk, node)->value = value;
    const struct formula *condition = node->conditions;
    while (condition && evaluate(walk, condition)) {
        condition = condition->next_condition;
    }
    return !condition;
}

bool admit_value(struct walk *walk, const struct node *node, int64_t value)
{
    struct state *state = state_of(walk, node);
    int64_t previous = state->value;
    const char *fault = NULL;
    if (node->order && state->seen > 0 && (value - previous) * node->order < node->is_strict) {
        fault = N_("This value is out of order.");
    } else if (node->total && state->total + value > evaluate(walk, node->total)) {
        fault = N_("The sum is over its limit.");
    } else if (!all_hold(walk, node, value)) {
        fault = N_("A condition does not hold.");
    }
    if (fault) {
        state->value = previous;
        return walk_fail(walk, node, fault);
    }
    if (node->total) {
        state->total = state->total + value < -MOST_VALUE ? -MOST_VALUE : state->total + value;
    }
    state->seen++;
    add_to_digest(walk, (uint64_t)value);
    return true;
}

/* The places of a span that are still thought possible. */
struct search {
    struct walk *walk;
    const struct node *node;
    const struct span *span;
    uint64_t low, high;
};

static int64_t value_at(const struct search *search, uint64_t place)
{
    return span_value(&state_of(search->walk, search->node)->set, search->span, place);
}

static bool holds_at(const struct search *search, const struct formula *condition, uint64_t place)
{
    state_of(search->walk, search->node)->value = value_at(search, place);
    return evaluate(search->walk, condition);
}

/* Where a condition holds at just one end, it is taken to change once, and bisection finds where.
 */
static void narrow(struct search *search, const struct formula *condition)
{
    bool at_low = holds_at(search, condition, search->low);
    if (at_low == holds_at(search, condition, search->high)) {
        return;
    }
    uint64_t low = search->low, high = search->high;
    while (high - low > 1) {
        uint64_t middle = low + (high - low) / 2;
        *(holds_at(search, condition, middle) == at_low ? &low : &high) = middle;
    }
    search->low = at_low ? search->low : high;
    search->high = at_low ? low : search->high;
}

static void narrow_by_all(struct search *search)
{
    for (const struct formula *each = search->node->conditions; each; each = each->next_condition) {
        if (each->operation == OP_EQUAL) {
            narrow(search, &(struct formula){OP_AT_MOST, .left = each->left, .right = each->right});
            narrow(search, &(struct formula){OP_AT_MOST, .left = each->right, .right = each->left});
        } else {
            narrow(search, each);
        }
    }
}

static bool look_round(const struct search *search, uint64_t place, uint64_t reach, int64_t *value)
{
    for (uint64_t i = 0; i <= 2 * reach; i++) {
        uint64_t near = i % 2 ? place + (i + 1) / 2 : place - i / 2;
        if (near >= search->low && near <= search->high &&
            all_hold(search->walk, search->node, value_at(search, near))) {
            *value = value_at(search, near);
            return true;
        }
    }
    return false;
}

static bool search_span(struct search search, int64_t *value, struct random *random)
{
    const struct set *set = &state_of(search.walk, search.node)->set;
    uint64_t place = span_nearest(set, search.span, *value);
    search.high = span_size(set, search.span) - 1;
    if (look_round(&search, place, NEAR, value)) {
        return true;
    }
    narrow_by_all(&search);
    if (random) {
        place = search.low + random_next(random) % (search.high - search.low + 1);
    }
    place = place < search.low ? search.low : place > search.high ? search.high : place;
    return look_round(&search, place, FAR, value);
}

int64_t meet_conditions(struct walk *walk, const struct node *node, int64_t value,
                        struct random *random)
{
    struct state *state = state_of(walk, node);
    int64_t previous = state->value;
    bool is_met = all_hold(walk, node, value);
    for (size_t i = 0; i < state->set.count && !is_met; i++) {
        is_met =
            search_span((struct search){walk, node, .span = &state->set.spans[i]}, &value, random);
    }
    state->value = previous;
    return value;
}
