/* Taking items out of a list. */
#include "check/reduce/lists.h"

#include <stdlib.h>

/* ---- Where its items are ---- */

uint32_t line_of_item(const struct sheet *sheet, const struct list *list, uint32_t item)
{
    uint64_t line = list->first_row - 1;
    if (list->height_place < 0) {
        line += (uint64_t)item * (uint64_t)list->height;
    }
    for (uint32_t i = 0; list->height_place >= 0 && i < item; i++) {
        if (line >= sheet->line_count || sheet->lines[line].size <= (uint32_t)list->height_place) {
            return UINT32_MAX;
        }
        const struct word *more = word_at(sheet, (uint32_t)line, (uint32_t)list->height_place);
        if (!is_between(more, list->height == 0, sheet->line_count)) {
            return UINT32_MAX;
        }
        line += (uint64_t)list->height + (uint64_t)more->value;
    }
    return line <= sheet->line_count ? (uint32_t)line : UINT32_MAX;
}

/* How a line holds a list's columns. */
struct columns {
    struct word *first; /* NULL if it does not */
    bool are_letters;   /* of that one word */
    uint32_t lacks;     /* as rows may */
};

static struct columns columns_on(const struct sheet *sheet, const struct list *list, uint32_t line)
{
    uint32_t skipped = line == list->line && list->place != NO_COUNT ? list->place + 1 : 0;
    uint32_t width = sheet->lines[line].size - skipped;
    struct word *first = width > 0 ? word_at(sheet, line, skipped) : NULL;
    bool may_lack = list->size > 3 && list->place != NO_COUNT && line > list->line;
    if (width == list->size || (may_lack && width + 1 == list->size)) {
        return (struct columns){first, false, list->size - width};
    }
    return (struct columns){width == 1 && first->size == list->size ? first : NULL,
                            .are_letters = true};
}

bool next_columned(const struct sheet *sheet, const struct list *list, uint32_t *line)
{
    bool is_first = *line == UINT32_MAX;
    if (list->columns == NO_COLUMNS || (list->columns == FIRST_LINE && !is_first)) {
        return false;
    }
    for (*line = is_first ? list->line : *line + 1; *line < sheet->line_count; ++*line) {
        if (columns_on(sheet, list, *line).first) {
            return true;
        }
        if (list->columns == FIRST_RUN && !is_first) {
            break;
        }
    }
    return false;
}

bool is_edge(const struct sheet *sheet, uint32_t line, int64_t vertices)
{
    uint32_t width = sheet->lines[line].size;
    return width >= 2 && width <= 4 && is_between(word_at(sheet, line, 0), 0, vertices) &&
           is_between(word_at(sheet, line, 1), 0, vertices);
}

/* ---- Graphs ---- */

/* Gives each vertex that stays the number of those before it, and each other that of the one it has
 * become. Returns how many stay, 0 among them. */
static int64_t number_vertices(int64_t *becomes, int64_t vertices)
{
    int64_t kept = 0;
    for (int64_t vertex = 0; vertex <= vertices; vertex++) {
        becomes[vertex] = becomes[vertex] == vertex ? kept++
                          : becomes[vertex] < 0     ? 0
                                                    : becomes[becomes[vertex]];
    }
    return kept;
}

static void renumber_edges(struct sheet *sheet, uint32_t first, const int64_t *becomes,
                           int64_t vertices)
{
    for (uint32_t line = first; line < sheet->line_count; line++) {
        for (uint32_t end = 0; end < 2 && is_edge(sheet, line, vertices); end++) {
            word_at(sheet, line, end)->new_value = becomes[word_at(sheet, line, end)->value];
        }
    }
}

static int64_t find_root(int64_t *becomes, int64_t vertex)
{
    while (becomes[vertex] != vertex) {
        vertex = becomes[vertex] = becomes[becomes[vertex]];
    }
    return vertex;
}

/* The lesser end of an edge stays. An edge that comes to join a vertex to itself goes too. */
static void contract(struct sheet *sheet, const struct list *list, uint32_t first, uint32_t end)
{
    struct word *count = word_at(sheet, list->line, list->vertices_place);
    int64_t *becomes = calloc((size_t)count->value + 1, sizeof *becomes);
    if (!becomes) {
        return;
    }
    for (int64_t vertex = 0; vertex <= count->value; vertex++) {
        becomes[vertex] = vertex;
    }
    for (uint32_t line = first; line < end; line++) {
        int64_t one = find_root(becomes, word_at(sheet, line, 0)->value);
        int64_t other = find_root(becomes, word_at(sheet, line, 1)->value);
        becomes[one < other ? other : one] = one < other ? one : other;
    }
    for (uint32_t line = UINT32_MAX; next_columned(sheet, list, &line);) {
        struct columns columns = columns_on(sheet, list, line);
        for (uint32_t i = 0; i < list->size && !columns.are_letters && !columns.lacks; i++) {
            columns.first[i].is_deleted = becomes[i + 1] != i + 1;
        }
    }
    int64_t kept = number_vertices(becomes, count->value) - 1;
    renumber_edges(sheet, list->first_row - 1, becomes, count->value);
    int64_t edges = 0;
    for (uint32_t i = 0; i < list->size - (uint32_t)list->lacks; i++) {
        uint32_t line = list->first_row - 1 + i;
        sheet->lines[line].is_deleted =
            word_at(sheet, line, 0)->new_value == word_at(sheet, line, 1)->new_value;
        edges += !sheet->lines[line].is_deleted;
    }
    word_at(sheet, list->line, list->place)->new_value = edges;
    count->new_value = kept;
    free(becomes);
}

void drop_unused_vertices(struct sheet *sheet, uint32_t line, uint32_t place)
{
    enum { MOST_VERTICES = 1 << 20 };
    struct word *count = word_at(sheet, line, place);
    int64_t *becomes = is_between(count, 2, MOST_VERTICES)
                           ? calloc((size_t)count->value + 1, sizeof *becomes)
                           : NULL;
    if (!becomes) {
        return;
    }
    /* A problem often starts at the first, and ends at the last. */
    for (int64_t vertex = 1; vertex <= count->value; vertex++) {
        becomes[vertex] = vertex == 1 || vertex == count->value ? vertex : -1;
    }
    for (uint32_t later = line + 1; later < sheet->line_count; later++) {
        for (uint32_t end = 0; end < 2 && is_edge(sheet, later, count->value); end++) {
            becomes[word_at(sheet, later, end)->value] = word_at(sheet, later, end)->value;
        }
    }
    count->new_value = number_vertices(becomes, count->value) - 1;
    renumber_edges(sheet, line + 1, becomes, count->value);
    free(becomes);
}

/* ---- Any list ---- */

static void shift(struct word *word, uint32_t size, uint32_t first, uint32_t end)
{
    if (is_between(word, (int64_t)first + 1, size)) {
        word->new_value = word->value > end ? word->value - (end - first) : first > 0 ? first : 1;
    }
}

/* A number alone on its line is more likely a count, and so is one beside a count that counts rows.
 */
static void shift_places(struct sheet *sheet, const struct list *list, uint32_t first, uint32_t end)
{
    uint32_t last_columned = list->line;
    for (uint32_t line = UINT32_MAX; next_columned(sheet, list, &line);) {
        last_columned = line;
    }
    uint32_t from = list->first_row ? line_of_item(sheet, list, list->size - (uint32_t)list->lacks)
                                    : last_columned + 1;
    for (uint32_t line = from; line < sheet->line_count; line++) {
        for (uint32_t i = 0; i < sheet->lines[line].size && sheet->lines[line].size > 1; i++) {
            shift(word_at(sheet, line, i), list->size, first, end);
        }
    }
    for (uint32_t i = 0; i < sheet->lines[list->line].size; i++) {
        struct word *other = word_at(sheet, list->line, i);
        if (other->value + from != sheet->line_count) {
            shift(other, list->size, first, end);
        }
    }
}

/* Each number goes down by as many as were below it and have gone. */
static void close_ranks(struct columns columns, uint32_t size)
{
    uint32_t *gone_below = calloc((size_t)size + 2, sizeof *gone_below);
    for (uint32_t i = 0; gone_below && i < size - columns.lacks; i++) {
        if (columns.first[i].is_deleted && is_between(&columns.first[i], 0, size)) {
            gone_below[columns.first[i].value + 1] = 1;
        }
    }
    for (uint32_t value = 1; gone_below && value <= size; value++) {
        gone_below[value] += gone_below[value - 1];
    }
    for (uint32_t i = 0; gone_below && i < size - columns.lacks; i++) {
        if (is_between(&columns.first[i], 0, size)) {
            columns.first[i].new_value -= gone_below[columns.first[i].value];
        }
    }
    free(gone_below);
}

/* Where one is lacking, it is the first item's, unless that is to go. */
static void allow_for_lack(uint32_t lacks, uint32_t size, uint32_t *first, uint32_t *end)
{
    uint32_t back = *first > 0 ? lacks : 0;
    *first -= back;
    *end = *end - back < size - lacks ? *end - back : size - lacks;
}

static void delete_columns(const struct list *list, struct columns columns, uint32_t first,
                           uint32_t end)
{
    allow_for_lack(columns.lacks, list->size, &first, &end);
    if (columns.are_letters) {
        columns.first->cut_first = first;
        columns.first->cut_end = end;
        return;
    }
    for (uint32_t i = first; i < end; i++) {
        columns.first[i].is_deleted = true;
    }
    if (list->renumbering == RANK) {
        close_ranks(columns, list->size);
    }
}

void delete_items(struct sheet *sheet, const struct list *list, uint32_t first, uint32_t end)
{
    uint32_t rows[] = {first, end};
    allow_for_lack((uint32_t)list->lacks, list->size, &rows[0], &rows[1]);
    for (int i = 0; i < 2; i++) {
        rows[i] = list->first_row ? line_of_item(sheet, list, rows[i]) : 0;
    }
    if (list->renumbering == CONTRACT) {
        contract(sheet, list, rows[0], rows[1]);
        return;
    }
    for (uint32_t line = rows[0]; line < rows[1]; line++) {
        sheet->lines[line].is_deleted = true;
    }
    for (uint32_t line = UINT32_MAX; next_columned(sheet, list, &line);) {
        delete_columns(list, columns_on(sheet, list, line), first, end);
    }
    if (list->renumbering == SHIFT) {
        shift_places(sheet, list, first, end);
    }
    if (list->place != NO_COUNT) {
        word_at(sheet, list->line, list->place)->new_value = list->size - (end - first);
    }
}
