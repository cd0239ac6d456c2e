/* Which lists an input may have. */
#include "check/reduce/lists.h"

struct guesser {
    const struct sheet *sheet;
    struct list *lists;
    int count;
};

static void add_list(struct guesser *self, struct list list)
{
    if (self->count < MOST_LISTS) {
        self->lists[self->count++] = list;
    }
}

static uint32_t width_of(const struct sheet *sheet, uint32_t line)
{
    return line < sheet->line_count ? sheet->lines[line].size : UINT32_MAX;
}

/* ---- Columns ---- */

static uint32_t count_columned(const struct sheet *sheet, const struct list *list)
{
    uint32_t count = 0;
    for (uint32_t line = UINT32_MAX; next_columned(sheet, list, &line);) {
        count++;
    }
    return count;
}

/* Are there numbers on later lines that could be places in the list? */
static bool has_places(const struct sheet *sheet, const struct list *list)
{
    const struct sheet_line *last = &sheet->lines[sheet->line_count - 1];
    bool has_any = false;
    for (uint32_t i = last->first; i < last->first + last->size && last->size <= 6; i++) {
        has_any |= is_between(&sheet->words[i], 2, list->size);
    }
    for (uint32_t i = 0; i < sheet->lines[list->line].size && i < 6; i++) {
        has_any |= i != list->place && is_between(word_at(sheet, list->line, i), 2, list->size);
    }
    return has_any;
}

static bool has_own_places(const struct sheet *sheet, const struct list *list)
{
    uint32_t line = UINT32_MAX;
    bool has_only = next_columned(sheet, list, &line) && sheet->lines[line].size > 1;
    for (uint32_t i = 0; has_only && i < sheet->lines[line].size; i++) {
        has_only = is_between(word_at(sheet, line, i), -1, list->size);
    }
    return has_only;
}

/* With each reach of its columns that takes in more lines. One with rows may have none. */
static void add_with_columns(struct guesser *self, struct list list)
{
    uint32_t before = 0;
    for (list.columns = list.first_row ? NO_COLUMNS : FIRST_LINE; list.columns <= ALL_LINES;
         list.columns++) {
        uint32_t lines = count_columned(self->sheet, &list);
        if (lines == before && list.columns != NO_COLUMNS) {
            continue;
        }
        before = lines;
        add_list(self, list);
        struct list renumbered = list;
        if (list.renumbering == NOTHING_ELSE && has_places(self->sheet, &list)) {
            renumbered.renumbering = SHIFT;
            add_list(self, renumbered);
        }
        if (list.renumbering == NOTHING_ELSE && has_own_places(self->sheet, &list)) {
            renumbered.renumbering = RANK;
            add_list(self, renumbered);
        }
    }
}

/* ---- Rows ---- */

static bool are_alike(const struct sheet *sheet, uint32_t first, uint32_t end)
{
    uint32_t line = first;
    while (line < end && width_of(sheet, line) == width_of(sheet, first)) {
        line++;
    }
    return line == end;
}

static bool are_edges(const struct sheet *sheet, uint32_t first, uint32_t end, int64_t vertices)
{
    while (first < end && is_edge(sheet, first, vertices)) {
        first++;
    }
    return first == end;
}

/* Rows end where the lines change, or begin straight after their count. */
static void add_rows_from(struct guesser *self, struct list list, uint32_t first)
{
    const struct sheet *sheet = self->sheet;
    list.first_row = first + 1;
    list.height = 1;
    list.height_place = -1;
    for (list.lacks = 0; list.lacks <= 1 && first > list.line; list.lacks++) {
        uint32_t end = first + list.size - (uint32_t)list.lacks;
        if (end <= first || end > sheet->line_count) {
            continue;
        }
        bool ends_well = width_of(sheet, end) != width_of(sheet, end - 1);
        bool is_next = first == list.line + 1;
        bool is_block = are_alike(sheet, first, end);
        if (end == sheet->line_count || (is_next && ends_well) ||
            (is_block && (ends_well || (is_next && !list.lacks)))) {
            add_with_columns(self, list);
        }
        if (list.lacks && is_block && are_edges(sheet, first, end, list.size)) {
            struct list tree = list;
            tree.renumbering = CONTRACT;
            tree.vertices_place = list.place;
            add_with_columns(self, tree);
        }
    }
}

static void add_rows(struct guesser *self, struct list list)
{
    enum { MOST_STARTS = 16 };
    const struct sheet *sheet = self->sheet;
    uint32_t next = list.line + 1;
    uint32_t starts[MOST_STARTS] = {next, next + 1, next + 2, sheet->line_count - list.size,
                                    sheet->line_count - list.size + 1};
    int count = 5;
    /* After the rows that another count on its line counts. */
    for (uint32_t i = 0; i < sheet->lines[list.line].size && count + 2 <= MOST_STARTS; i++) {
        const struct word *other = word_at(sheet, list.line, i);
        if (i != list.place && is_between(other, 1, sheet->line_count)) {
            starts[count++] = next + (uint32_t)other->value;
            starts[count++] = next + (uint32_t)other->value - 1;
        }
    }
    for (int i = 0; i < count; i++) {
        bool is_new = starts[i] < sheet->line_count;
        for (int j = 0; j < i; j++) {
            is_new &= starts[j] != starts[i];
        }
        if (is_new) {
            add_rows_from(self, list, starts[i]);
        }
    }
}

/* Items of several lines, as the tests of one input are. They must fill the rest of it exactly. */
static void add_blocks(struct guesser *self, struct list list)
{
    enum { MOST_PLACES = 3, MOST_HEIGHT = 6 };
    list.first_row = list.line + 2;
    for (list.height_place = -1; list.height_place < MOST_PLACES; list.height_place++) {
        for (list.height = list.height_place < 0 ? 2 : 0; list.height <= MOST_HEIGHT;
             list.height++) {
            if (line_of_item(self->sheet, &list, list.size) == self->sheet->line_count) {
                add_list(self, list);
            }
        }
    }
}

/* A graph's edges have a count of their own, on the line of that of its vertices. */
static void add_graphs(struct guesser *self, struct list list)
{
    const struct sheet *sheet = self->sheet;
    for (uint32_t i = 0; i < sheet->lines[list.line].size; i++) {
        const struct word *edges = word_at(sheet, list.line, i);
        for (uint32_t first = list.line + 1; first <= list.line + 2; first++) {
            if (i != list.place && is_between(edges, 1, (int64_t)sheet->line_count - first) &&
                are_edges(sheet, first, first + (uint32_t)edges->value, list.size)) {
                add_list(self,
                         (struct list){list.line, i, (uint32_t)edges->value, first + 1, .height = 1,
                                       .height_place = -1, .renumbering = CONTRACT,
                                       .vertices_place = list.place});
                break;
            }
        }
    }
}

/* ---- Counts ---- */

/* The first lines may be, and any other that is not one of a run, or that counts its own words. */
static bool may_have_counts(const struct sheet *sheet, uint32_t line)
{
    enum { FIRST = 2, MOST_WORDS = 6 };
    uint32_t width = width_of(sheet, line);
    return width > 0 &&
           (is_between(word_at(sheet, line, 0), (int64_t)width - 1, (int64_t)width - 1) ||
            (width <= MOST_WORDS &&
             (line < FIRST || width != width_of(sheet, line - 1) ||
              (width == 1 && is_between(word_at(sheet, line, 0), 1, (int64_t)sheet->size) &&
               (!word_at(sheet, line - 1, 0)->is_number || width != width_of(sheet, line + 1))))));
}

/* Lines up to the end or up to a last one, the words of a line, and the letters of a word. */
static void add_uncounted(struct guesser *self)
{
    enum { MOST_LINES = 4 };
    const struct sheet *sheet = self->sheet;
    for (uint32_t spared = 0; spared <= 1 && spared + 1 < sheet->line_count; spared++) {
        add_list(self, (struct list){0, NO_COUNT, sheet->line_count - spared, 1, .height = 1,
                                     .height_place = -1});
    }
    for (uint32_t line = 0, added = 0; line < sheet->line_count && added < MOST_LINES; line++) {
        uint32_t width = width_of(sheet, line);
        uint32_t size = width == 1 ? word_at(sheet, line, 0)->size : width;
        if (size > 1 &&
            (width > 3 || (width == 1 && !is_between(word_at(sheet, line, 0), -999, 999)))) {
            add_list(self, (struct list){line, NO_COUNT, size, .columns = FIRST_LINE});
            added++;
        }
    }
}

int guess_lists(const struct sheet *sheet, struct list lists[MOST_LISTS])
{
    enum { MOST_LINES = 12, MOST_PLACES = 6 };
    struct guesser self = {sheet, lists, 0};
    for (uint32_t line = 0, found = 0; line < sheet->line_count && found < MOST_LINES; line++) {
        uint32_t width = may_have_counts(sheet, line) ? width_of(sheet, line) : 0;
        found += width > 0;
        for (uint32_t place = 0; place < (width > MOST_PLACES ? 1 : width); place++) {
            const struct word *count = word_at(sheet, line, place);
            if (is_between(count, 1, (int64_t)sheet->size)) {
                const struct list list = {line, place, .size = (uint32_t)count->value};
                add_blocks(&self, list);
                add_rows(&self, list);
                add_with_columns(&self, list);
                add_graphs(&self, list);
            }
        }
    }
    add_uncounted(&self);
    return self.count;
}

uint64_t key_of_list(const struct sheet *sheet, const struct list *list)
{
    enum { NEAR = 4 };
    uint32_t gap = list->first_row ? list->first_row - list->line : 0;
    bool ends_input = list->first_row + list->size - (uint32_t)list->lacks == sheet->line_count + 1;
    const int64_t facts[] = {
        list->line,        list->place,   gap <= NEAR ? (int)gap : NEAR + 1 + ends_input,
        list->lacks,       list->height,  list->height_place,
        list->renumbering, list->columns, list->place == NO_COUNT && ends_input};
    return hash_bytes(0, (const char *)facts, sizeof facts);
}
