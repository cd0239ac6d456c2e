#include "problem/value.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

bool take_item(struct slice *items, struct slice *item)
{
    size_t size = 0;
    int depth = 0;
    for (bool in_string = false; size < items->size; size++) {
        char byte = items->start[size];
        if (byte == ',' && depth == 0 && !in_string) {
            break;
        }
        size += byte == '\\';
        in_string ^= byte == '"';
        depth += in_string ? 0 : (byte == '[') - (byte == ']');
    }
    size_t taken = size < items->size ? size + strlen(", ") : size;
    *item = (struct slice){items->start, size};
    *items = (struct slice){items->start + taken, items->size - taken};
    return size > 0;
}

size_t length_of(struct slice list)
{
    size_t length = 0;
    for (struct slice items = items_of(list), item; take_item(&items, &item);) {
        length++;
    }
    return length;
}

/* ---- Types ---- */

static bool fits_in_int(struct slice integer)
{
    const char *edge = *integer.start == '-' ? "-2147483648" : "2147483647";
    return integer.size < strlen(edge) ||
           (integer.size == strlen(edge) && memcmp(integer.start, edge, integer.size) <= 0);
}

enum scalar scalar_of(struct slice value)
{
    if (*value.start == '"') {
        return SCALAR_STRING;
    }
    if (!isdigit((unsigned char)value.start[*value.start == '-'])) {
        return slice_is(value, "true") || slice_is(value, "false") ? SCALAR_BOOLEAN : SCALAR_NONE;
    }
    if (memchr(value.start, '.', value.size) || memchr(value.start, 'e', value.size)) {
        return SCALAR_DECIMAL;
    }
    return fits_in_int(value) ? SCALAR_INT : SCALAR_LONG;
}

static bool is_number(enum scalar scalar)
{
    return scalar >= SCALAR_INT && scalar <= SCALAR_DECIMAL;
}

static enum scalar wider_of(enum scalar one, enum scalar other)
{
    enum scalar later = one > other ? one : other;
    bool holds_both = one == other || one == SCALAR_UNKNOWN || later == SCALAR_NONE ||
                      (is_number(one) && is_number(other));
    return holds_both ? later : SCALAR_MIXED;
}

static void widen_at(struct type *type, struct slice value, int depth)
{
    if (!is_list(value)) {
        type->scalar = wider_of(type->scalar, scalar_of(value));
        return;
    }
    type->depth = type->depth > depth ? type->depth : depth + 1;
    size_t width = SIZE_MAX;
    for (struct slice items = items_of(value), item; take_item(&items, &item);) {
        if (is_list(item)) {
            size_t length = length_of(item);
            type->is_ragged |= width != SIZE_MAX && length != width;
            width = length;
        }
        widen_at(type, item, depth + 1);
    }
}

void widen_type(struct type *type, struct slice value)
{
    widen_at(type, value, 0);
}

/* ---- Comparing ---- */

struct comparing {
    struct slice texts[2];
    struct leeway leeway;
    bool are_decimals;
    struct difference *difference;
};

enum { WHOLE_DIGITS = 24 };

/* All the digits of a number that is whole and within 64 bits, however it is spelt. */
static bool spell_whole(struct slice *number, char digits[WHOLE_DIGITS])
{
    double value;
    if (scalar_of(*number) != SCALAR_DECIMAL) {
        return true;
    }
    if (!read_decimal(*number, &value) || fabs(value) >= 0x1p63 ||
        value != (double)(long long)value) {
        return false;
    }
    *number =
        (struct slice){digits, (size_t)snprintf(digits, WHOLE_DIGITS, "%lld", (long long)value)};
    return true;
}

static bool numbers_match(struct slice given, struct slice wanted, const struct comparing *how)
{
    static const struct leeway rounding = {.absolute = 1e-14, .relative = 1e-12};
    char digits[2][WHOLE_DIGITS];
    bool may_round = how->are_decimals || scalar_of(wanted) == SCALAR_DECIMAL;
    bool are_whole = spell_whole(&given, digits[0]) && spell_whole(&wanted, digits[1]);
    bool has_tolerance = how->leeway.absolute + how->leeway.relative > 0;
    return words_match(given, wanted,
                       may_round && !are_whole && !has_tolerance ? rounding : how->leeway);
}

static void mark_place(const char *given, const char *wanted, const struct comparing *how)
{
    how->difference->offsets[0] = (size_t)(given - how->texts[0].start);
    how->difference->offsets[1] = (size_t)(wanted - how->texts[1].start);
}

static bool match(struct slice given, struct slice wanted, const struct comparing *how);

static bool lists_match(struct slice given, struct slice wanted, const struct comparing *how)
{
    struct difference *difference = how->difference;
    struct slice rests[] = {items_of(given), items_of(wanted)};
    size_t *index = &difference->index[difference->depth++];
    for (*index = 0; rests[0].size > 0 && rests[1].size > 0; ++*index) {
        struct slice items[2];
        take_item(&rests[0], &items[0]);
        take_item(&rests[1], &items[1]);
        if (!match(items[0], items[1], how)) {
            return false;
        }
    }
    if (rests[0].size + rests[1].size > 0) {
        difference->lengths[0] = length_of(given);
        difference->lengths[1] = length_of(wanted);
        mark_place(rests[0].start, rests[1].start, how);
        return false;
    }
    difference->depth--;
    return true;
}

static bool match(struct slice given, struct slice wanted, const struct comparing *how)
{
    size_t shared = shared_start(given, wanted);
    if (shared == given.size && shared == wanted.size) {
        return true;
    }
    if (is_list(given) && is_list(wanted)) {
        return lists_match(given, wanted, how);
    }
    bool are_numbers = !is_list(given) && !is_list(wanted) && is_number(scalar_of(given)) &&
                       is_number(scalar_of(wanted));
    mark_place(given.start + shared, wanted.start + shared, how);
    return are_numbers && numbers_match(given, wanted, how);
}

bool values_match(struct slice given, struct slice wanted, struct leeway leeway, bool are_decimals,
                  struct difference *difference)
{
    *difference = (struct difference){0};
    return match(given, wanted,
                 &(struct comparing){{given, wanted}, leeway, are_decimals, difference});
}
