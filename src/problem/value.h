/*
 * What a function takes and returns: numbers, booleans, strings and lists. A value is kept as its
 * canonical text, which is JSON on one line with a space after each comma:
 *
 *     [[1, 2], []]    -7    0.5    2.0    true    "한글\n"
 *
 * An integer keeps its digits, however many. Only a decimal passes through a double.
 */
#ifndef MALPAN_PROBLEM_VALUE_H
#define MALPAN_PROBLEM_VALUE_H

#include "base/signature.h"
#include "problem/compare.h"

enum { DEEPEST_LIST = 8 };

/* Takes a value off the text, as JSON or Python spells it, and adds it in canonical form. Any bare
 * word passes, as SCALAR_NONE. False if there is no value, and then a part may have been added. */
bool value_take(struct slice *text, struct text *out);
/* The same for a text that must hold nothing else. */
bool value_read(struct slice text, struct text *out);

/* ---- All the rest take canonical texts ---- */

static inline bool is_list(struct slice value)
{
    return *value.start == '[';
}

static inline struct slice items_of(struct slice list)
{
    return (struct slice){list.start + 1, list.size - 2};
}

/* Takes the first of the items. False if there are none. */
bool take_item(struct slice *items, struct slice *item);
size_t length_of(struct slice list);

/* Of a value that is no list. */
enum scalar scalar_of(struct slice value);
/* Adds the bytes that a string stands for. */
void add_string_bytes(struct slice string, struct text *out);

/* Makes the type hold this value too. */
void widen_type(struct type *type, struct slice value);

struct difference {
    size_t index[DEEPEST_LIST]; /* of the first item that differs, or that only one has */
    int depth;                  /* of that index; 0 unless both are lists */
    size_t lengths[2];          /* of the lists, if one only stops short of the other; or 0 and 0 */
    size_t offsets[2];          /* where it is in each text */
};

/* 5.0 equals 5. With no tolerance in the leeway, only the rounding of a decimal's last digits is
 * forgiven: where one is wanted, or anywhere if the answers `are_decimals`. In the difference, the
 * given value comes first. */
bool values_match(struct slice given, struct slice wanted, struct leeway leeway, bool are_decimals,
                  struct difference *difference);

#endif
