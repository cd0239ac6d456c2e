/* Arithmetic in which an overflow is an infinity of the right sign, so that N*M <= 10^18 is simply
 * false when the product is too large. */
#include <stdlib.h>

#include "format/walk.h"

#define INFINITE (MOST_VALUE + 1)

const char overflow_fault[] = N_("This divides by 0, or is not within 4*10^18 of 0.");

static bool is_infinite(int64_t value)
{
    return llabs(value) > MOST_VALUE;
}

static int64_t add(int64_t left, int64_t right)
{
    int64_t sum = is_infinite(left) ? left : is_infinite(right) ? right : left + right;
    return !is_infinite(sum) ? sum : sum < 0 ? -INFINITE : INFINITE;
}

static int64_t multiply(int64_t left, int64_t right)
{
    int64_t product;
    if (__builtin_mul_overflow(left, right, &product) || product > MOST_VALUE ||
        product < -MOST_VALUE) {
        return (left < 0) == (right < 0) ? INFINITE : -INFINITE;
    }
    return product;
}

static int64_t power(int64_t base, int64_t exponent)
{
    int64_t result = exponent < 0 ? INFINITE : 1;
    for (; exponent > 0; exponent /= 2, base = multiply(base, base)) {
        result = exponent % 2 ? multiply(result, base) : result;
    }
    return result;
}

/* It rounds down, as Python's does. */
static int64_t divide(int64_t left, int64_t right, bool for_remainder)
{
    if (right == 0 || is_infinite(left)) {
        return (left < 0) == (right < 0) ? INFINITE : -INFINITE;
    }
    int64_t quotient = left / right - (left % right != 0 && (left < 0) != (right < 0));
    return for_remainder ? left - quotient * right : quotient;
}

int64_t evaluate(const struct walk *walk, const struct formula *formula)
{
    if (!formula->left) {
        return formula->source ? state_of(walk, formula->source)->value : formula->number;
    }
    int64_t left = evaluate(walk, formula->left);
    int64_t right = formula->right ? evaluate(walk, formula->right) : 0;
    switch (formula->operation) {
    case OP_MIN:
        return left < right ? left : right;
    case OP_MAX:
        return left > right ? left : right;
    case OP_ADD:
        return add(left, right);
    case OP_SUBTRACT:
        return add(left, -right);
    case OP_MULTIPLY:
        return multiply(left, right);
    case OP_DIVIDE:
    case OP_REMAINDER:
        return divide(left, right, formula->operation == OP_REMAINDER);
    case OP_POWER:
        return power(left, right);
    case OP_LESS:
        return left < right;
    case OP_AT_MOST:
        return left <= right;
    case OP_EQUAL:
        return left == right;
    case OP_UNEQUAL:
        return left != right;
    case OP_AND:
        return left && right;
    case OP_OR:
        return left || right;
    default:
        return llabs(left);
    }
}

static int64_t evaluate_bound(const struct walk *walk, const struct formula *bound, int places)
{
    int64_t value = evaluate(walk, bound);
    return places > bound->places ? multiply(value, power(10, places - bound->places)) : value;
}

bool add_options(struct walk *walk, const struct node *value, int group, struct set *set)
{
    for (const struct option *option = value->options; option; option = option->next) {
        struct span span = {option->first, option->last, option->weight, group};
        if (option->low) {
            span.first = evaluate_bound(walk, option->low, value->places);
            span.last = evaluate_bound(walk, option->high, value->places);
        }
        if (is_infinite(span.first) || is_infinite(span.last)) {
            set_clear(set, 1);
            return walk_fail(walk, value, overflow_fault);
        }
        set_add(set, span);
    }
    return true;
}

const struct set *allowed_values(struct walk *walk, const struct node *value)
{
    struct set *set = &state_of(walk, value)->set;
    if (!value->is_constant || set->size == 0) {
        set_clear(set, value->step);
        if (!add_options(walk, value, 0, set)) {
            return NULL;
        }
    }
    if (set->size == 0) {
        walk_fail(walk, value, N_("The range is empty: its first bound is above its second."));
    }
    return set->size > 0 ? set : NULL;
}
