/*
 * Guesses at what an input's counts count, from its text alone. Many are wrong, and a validator
 * tells which.
 *
 *     3 4        3 counts rows,        5          5 counts the words of a line,
 *     ..#.       and 4 the letters     2 7 1 8 2  and with it one row fewer,
 *     #...       of each               1 2        whose first two numbers are
 *     ..##                             ...        vertices
 */
#ifndef MALPAN_CHECK_REDUCE_LISTS_H
#define MALPAN_CHECK_REDUCE_LISTS_H

#include "check/reduce/sheet.h"

#define NO_COUNT UINT32_MAX

/* An item is made of rows, or of columns, or of both. */
struct list {
    uint32_t line, place; /* of its count; a place of NO_COUNT means that it has none */
    uint32_t size;        /* in items */

    uint32_t first_row; /* 0 if it has no rows, and otherwise one more than the line's number */
    int lacks;          /* rows: 1 if there is one fewer than there are items, as in a tree */
    int height;         /* lines of an item, and as many more as its first line's word says */
    int height_place;   /* that word, or -1 */

    /* The later lines with a word or a letter for each item that belong to it. */
    enum { NO_COLUMNS, FIRST_LINE, FIRST_RUN, ALL_LINES } columns;

    /* What else changes when items go. */
    enum {
        NOTHING_ELSE,
        SHIFT,   /* numbers that are places in it */
        RANK,    /* its own numbers, which are a permutation */
        CONTRACT /* its rows are edges, and the two ends of one that goes become one vertex */
    } renumbering;
    uint32_t vertices_place; /* of their count, then */
};

enum { MOST_LISTS = 96 };

/* Returns how many. */
int guess_lists(const struct sheet *sheet, struct list lists[MOST_LISTS]);

/* The same for one guess in inputs that differ only in size. */
uint64_t key_of_list(const struct sheet *sheet, const struct list *list);

/* Where the item's rows begin, or UINT32_MAX if the input has not so many. */
uint32_t line_of_item(const struct sheet *sheet, const struct list *list, uint32_t item);
/* Moves to the next line that has its columns, from UINT32_MAX. False if there is none. */
bool next_columned(const struct sheet *sheet, const struct list *list, uint32_t *line);
/* Does the line begin with two vertices? */
bool is_edge(const struct sheet *sheet, uint32_t line, int64_t vertices);

/* Marks the changes that take out the items from `first` up to `end`. */
void delete_items(struct sheet *sheet, const struct list *list, uint32_t first, uint32_t end);

/* Marks those that leave the count of a graph's vertices with only the ones that are mentioned. */
void drop_unused_vertices(struct sheet *sheet, uint32_t line, uint32_t place);

#endif
