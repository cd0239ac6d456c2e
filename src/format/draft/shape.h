/* The shape of a program's input: which lines there are, and which numbers count them. */
#ifndef MALPAN_FORMAT_DRAFT_SHAPE_H
#define MALPAN_FORMAT_DRAFT_SHAPE_H

#include "format/draft/sketch.h"

enum { MOST_ROWS = 10, MOST_NAMES = 16, MOST_COLUMNS = 8, MOST_KINDS = 10 };

struct line {
    const char *at;
    int64_t word_count;
    uint32_t texts; /* a bit for each of its first words that is no number */
};

struct example {
    struct line *lines; /* and an empty one after them */
    int64_t count;
};

/* How many lines there are, or how many items a list has. */
struct amount {
    enum form {
        FORM_NONE,
        FORM_CONSTANT,
        FORM_ANY,
        FORM_OWN,   /* the number just before the list */
        FORM_INDEX, /* the row's own number */
        /* Of the name with this number: N, N-1, N+1, 2*N, N*N, and N times the next. */
        FORM_NAME,
        FORM_LESS_ONE,
        FORM_PLUS_ONE,
        FORM_DOUBLE,
        FORM_SQUARE,
        FORM_PRODUCT
    } form;
    int64_t number;
};

/* One line, whose first words get names; or as many alike as `count` says. */
struct row {
    struct amount count;
    int columns;
    struct amount list; /* after the columns */
    bool has_kinds;     /* each line's first word says how many follow */
};

struct shape {
    enum { ONE_TEST, COUNTED_TESTS, TESTS_UNTIL_MARK, TEN_TESTS, TESTS_TO_END } tests;
    struct row rows[MOST_ROWS]; /* of one test */
    int count;
};

/* A place in an example, with the values of the names so far; -1 for one that counts nothing. */
struct cursor {
    const struct example *example;
    int64_t line, end;
    int64_t values[MOST_NAMES];
    int name_count;
};

/* Is told of each row of each test, before the cursor moves over its `count` lines; and with no
 * row, of the start of each test. */
typedef void (*row_watcher)(void *context, const struct row *row, const struct cursor *cursor,
                            int64_t count);

/* The next word of a line, after which `at` is left. */
struct word next_word(const char **at);

/* The simplest shape that all the examples have; with that many tests in the first, unless 0. */
bool find_shape(const struct example *examples, size_t count, int64_t first_tests,
                struct shape *shape);
/* How many tests the example has, or -1 if it is not of that shape. */
int64_t follow_shape(const struct shape *shape, const struct example *example, row_watcher watch,
                     void *context);

#endif
