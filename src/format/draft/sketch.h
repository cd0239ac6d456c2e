/*
 * A draft in the making: the text of a format with gaps in it, and for each gap a field, which is
 * what the examples have in that place.
 *
 *     examples ─► sketch_lines or sketch_arguments ─► guess_bounds ─► refine ─► write_sketch
 */
#ifndef MALPAN_FORMAT_DRAFT_SKETCH_H
#define MALPAN_FORMAT_DRAFT_SKETCH_H

#include "format/draft.h"
#include "format/draft/constraints.h"

enum { MOST_FIELDS = 120, MOST_WORDS = 24 };

/* In the outline and in a bound, each of these bytes is followed by a field's number plus 1. */
enum { GAP_FOR_FIELD = 1, GAP_FOR_NAME = 2, GAP_FOR_MARKS = 3 };

enum field_kind {
    FIELD_SINGLE, /* there is one in an input, or in each of its tests */
    FIELD_COLUMN, /* one in each of some rows */
    FIELD_CELL,   /* of a list or a grid */
    FIELD_LENGTH  /* of a list; or of the words of the field before it */
};

/* How a field's numbers have compared with an earlier field's, at least once. */
enum { WAS_LESS = 1, WAS_EQUAL = 2, WAS_MORE = 4, WAS_NOT_ONE_LESS = 8, WAS_ONE_LESS = 16 };

struct word {
    const char *at;
    size_t size;
};

struct field {
    enum field_kind kind;
    int parameter; /* its place among a function's, or -1 */
    bool is_count; /* of lines or items */
    bool counts_tests;
    bool is_lessened; /* N-1 is a count too */
    bool is_steady;   /* it has one value in a test, so later bounds may use it */
    bool is_in_rows;  /* it is, or may be, part of a grid */
    bool starts_pair; /* it is the first of two or more columns */
    struct field
        *rows; /* the N of N-1, if that is this length or the count of this column's rows */

    size_t seen;
    int64_t least, most, latest;
    int places;
    bool has_text, has_non_boolean, has_non_ascii, is_not_index, is_uneven;
    uint8_t relations[MOST_FIELDS];
    size_t tally[128]; /* of characters */
    struct word words[MOST_WORDS];
    size_t word_count; /* one more than there is room for, if there are more */

    /* What is written. */
    char name[NAME_SIZE], low[BOUND_SIZE], high[BOUND_SIZE], marks[2 * BOUND_SIZE];
    const char *prefix; /* such as "sorted" */
    bool needs_name, is_hidden, is_derived, was_lowered;
    const struct constraint *constraint;
};

struct sketch {
    const struct draft_source *source;
    struct constraints constraints;
    struct text outline;
    struct field fields[MOST_FIELDS];
    int count;
    bool is_full; /* there were more fields than room */
    int64_t test; /* the number of the one that is being observed, from 1; or 0 */
};

/* Adds a field, and after any but a length another for the length of its words. */
struct field *add_field(struct sketch *sketch, enum field_kind kind);
void add_gap(struct sketch *sketch, char gap, const struct field *field);

bool word_is_whole_number(struct word word, int64_t *number);
void observe_number(struct sketch *sketch, struct field *field, int64_t number);
void observe_word(struct sketch *sketch, struct field *field, struct word word, bool is_text);

/* Each fills in the outline and observes the examples. False if they have no shape in common. */
bool sketch_lines(struct sketch *sketch);
bool sketch_arguments(struct sketch *sketch);

void guess_bounds(struct sketch *sketch);
/* Whether its values are written as a range, as a choice of those seen, or else as characters. */
bool is_range(const struct field *field);
bool is_choice(const struct field *field);
/* Makes a bound of another field's name and some more text. */
void bound_by_name(struct sketch *sketch, char bound[BOUND_SIZE], struct field *other,
                   const char *more);

void write_sketch(const struct sketch *sketch, translator words, struct text *out);

#endif
