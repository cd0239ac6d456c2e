#include "check/reduce/text_cuts.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum {
    FEW = 48,           /* items or words, each of which is tried alone */
    PLACES_A_LEVEL = 16 /* otherwise, the most stretches of one length */
};

struct text_cut {
    enum {
        DELETE_ITEMS,
        MERGE_ITEM,
        DROP_VERTICES,
        SET,
        SET_ALIKE,
        DIVIDE,
        RANK_ALL,
        SHORTEN
    } kind;
    int list;
    uint32_t first, end; /* items, or words; or a line and a place */
    int64_t value;
};

static void add_cut(struct text_cuts *self, struct text_cut cut)
{
    struct text_cut *items = array_grow(self->items, self->count, sizeof *items);
    self->failed |= !items;
    if (items) {
        self->items = items;
        self->items[self->count++] = cut;
    }
}

/* ---- Lists ---- */

/* Its place, which is the count if there is none. */
static int find_verdict(const struct text_cuts *self, int list)
{
    uint64_t key = key_of_list(&self->sheet, &self->lists[list]);
    int place = 0;
    while (place < self->verdict_count && self->verdicts[place].key != key) {
        place++;
    }
    return place;
}

static bool is_real(const struct text_cuts *self, int list)
{
    int place = find_verdict(self, list);
    return place < self->verdict_count && self->verdicts[place].is_real;
}

void text_cuts_learn(struct text_cuts *self, size_t index, bool is_legal)
{
    int list = self->items[index].list;
    int place = index < self->probe_count ? find_verdict(self, list) : MOST_VERDICTS;
    if (place == self->verdict_count && place < MOST_VERDICTS) {
        self->verdicts[self->verdict_count++] =
            (struct list_verdict){key_of_list(&self->sheet, &self->lists[list]), false};
    }
    if (place < MOST_VERDICTS) {
        self->verdicts[place].is_real |= is_legal;
    }
}

void text_cuts_forgive(struct text_cuts *self)
{
    int kept = 0;
    for (int i = 0; i < self->verdict_count; i++) {
        self->verdicts[kept] = self->verdicts[i];
        kept += self->verdicts[i].is_real;
    }
    self->verdict_count = kept;
}

static void add_deletion(struct text_cuts *self, int list, uint32_t first, uint32_t end)
{
    if (first < end && end <= self->lists[list].size) {
        add_cut(self, (struct text_cut){DELETE_ITEMS, list, first, .end = end});
    }
}

/* An edge of it may be special, and its size may have to stay even. */
static void add_probes(struct text_cuts *self, int list)
{
    uint32_t size = self->lists[list].size;
    if (find_verdict(self, list) == self->verdict_count) {
        add_deletion(self, list, size - 1, size);
        add_deletion(self, list, size > 2 ? size / 2 - 1 : size, size / 2);
        add_deletion(self, list, 0, size > 3 ? 2 : size > 1);
    }
}

/* Brackets that match, say, make most cuts illegal. In a short input all are tried all the same. */
static bool is_worth_cutting(const struct text_cuts *self, int list)
{
    enum { SHORT = 64 };
    return is_real(self, list) ||
           (self->lists[list].place == NO_COUNT && self->sheet.size <= SHORT);
}

/* Level 0 leaves an item or two, and each further one takes half as many as the one before. */
static void add_level(struct text_cuts *self, int list, int level)
{
    uint32_t size = self->lists[list].size;
    for (uint32_t left = size > 1; level == 0 && left <= 3 && left < size; left++) {
        add_deletion(self, list, left, size);
        add_deletion(self, list, 0, left > 0 ? size - left : 0);
    }
    uint32_t length = level > 0 ? size >> level : 0;
    uint32_t places = length > 0 ? (size + length - 1) / length : 0;
    uint32_t skip = places > FEW ? places / PLACES_A_LEVEL : 1;
    for (uint32_t i = 0; i < places; i += skip) {
        uint32_t end = size - i * length;
        add_deletion(self, list, end > length ? end - length : 0, end);
    }
    for (uint32_t first = 0; length == 1 && size > 3 && size <= FEW / 2 && first < size; first++) {
        add_deletion(self, list, first, first + 2);
        if (first > 0 && self->lists[list].columns == FIRST_LINE) {
            add_cut(self, (struct text_cut){MERGE_ITEM, list, first, .end = first + 1});
        }
    }
}

static void add_deletions(struct text_cuts *self)
{
    enum { LEVELS = 26, MOST_PLACES = 4 };
    const struct sheet *sheet = &self->sheet;
    for (int level = 0; level < LEVELS; level++) {
        for (int list = 0; list < self->list_count; list++) {
            if (self->lists[list].size >> level > 0 && is_worth_cutting(self, list)) {
                add_level(self, list, level);
            }
        }
    }
    for (uint32_t line = 0; line < 2 && line + 1 < sheet->line_count; line++) {
        for (uint32_t place = 0; place < sheet->lines[line].size && place < MOST_PLACES; place++) {
            add_cut(self, (struct text_cut){DROP_VERTICES, .first = line, .end = place});
        }
    }
}

/* ---- Numbers ---- */

static bool is_count(const struct text_cuts *self, uint32_t word)
{
    for (int i = 0; i < self->list_count; i++) {
        const struct list *list = &self->lists[i];
        if (list->place != NO_COUNT && self->sheet.lines[list->line].first + list->place == word &&
            is_real(self, i)) {
            return true;
        }
    }
    return false;
}

static int64_t magnitude(int64_t value)
{
    return value < 0 ? -value : value;
}

static bool is_simpler(int64_t value, const struct word *word)
{
    return word->is_number && (magnitude(value) < magnitude(word->value) ||
                               (word->value < 0 && value == -word->value));
}

static void add_lowerings(struct text_cuts *self, int kind, uint32_t word)
{
    enum { SMALL_VALUE = 256 };
    int64_t value = self->sheet.words[word].value;
    bool is_small = magnitude(value) <= SMALL_VALUE;
    int64_t round = 1;
    while (round <= magnitude(value) / 10) {
        round *= 10;
    }
    const int64_t values[] = {0,
                              1,
                              2,
                              -1,
                              -value,
                              value / 1000,
                              value / 10,
                              round - 1,
                              round,
                              value / 2,
                              value - value / 4,
                              is_small ? value - value / 16 : 0,
                              is_small ? value - (value < 0 ? -1 : 1) : 0};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        bool is_new =
            is_simpler(values[i], &self->sheet.words[word]) && (values[i] >= 0 || value < 0);
        for (size_t j = 0; j < i; j++) {
            is_new &= values[j] != values[i];
        }
        if (is_new) {
            add_cut(self, (struct text_cut){kind, 0, word, word + 1, values[i]});
        }
    }
}

static bool is_first_of_several(const struct sheet *sheet, uint32_t word)
{
    uint32_t other = 0;
    while (other < sheet->word_count &&
           (other == word || !is_between(&sheet->words[other], sheet->words[word].value,
                                         sheet->words[word].value))) {
        other++;
    }
    return other > word && other < sheet->word_count;
}

static void add_wholesale(struct text_cuts *self, uint32_t first)
{
    uint32_t total = self->sheet.word_count;
    add_cut(self, (struct text_cut){RANK_ALL, 0, first, .end = total});
    for (int64_t divisor = 1000000; divisor >= 10; divisor /= divisor > 1000 ? 1000 : 10) {
        add_cut(self, (struct text_cut){DIVIDE, 0, first, total, divisor});
    }
    add_cut(self, (struct text_cut){DIVIDE, 0, first, total, 2});
}

static void add_numbers(struct text_cuts *self)
{
    enum { MOST_ALONE = 4 * FEW, FIRST_WORDS = 8 };
    const struct sheet *sheet = &self->sheet;
    uint32_t total = sheet->word_count;
    uint32_t body = sheet->line_count > 1 ? sheet->lines[1].first : 0;
    add_wholesale(self, 0);
    if (body > 0) {
        add_wholesale(self, body);
    }
    for (uint32_t length = total - body; length > 1 && (total - body) / length <= FEW;
         length /= 2) {
        for (uint32_t first = body; first < total; first += length) {
            uint32_t end = first + length < total ? first + length : total;
            add_cut(self, (struct text_cut){SET, 0, first, end, 0});
            add_cut(self, (struct text_cut){SET, 0, first, end, 1});
        }
    }
    for (uint32_t word = 0; word < total && (total <= MOST_ALONE || word < FIRST_WORDS); word++) {
        if (!sheet->words[word].is_number) {
            add_cut(self, (struct text_cut){SHORTEN, 0, word, word + 1, 1});
            add_cut(self, (struct text_cut){SHORTEN, 0, word, word + 1, 2});
            add_cut(self, (struct text_cut){SHORTEN, 0, word, word + 1, -1});
        } else if (!is_count(self, word)) {
            if (is_first_of_several(sheet, word)) {
                add_lowerings(self, SET_ALIKE, word);
            }
            add_lowerings(self, SET, word);
        }
    }
}

void text_cuts_plan(struct text_cuts *self, const char *text)
{
    free(self->items);
    self->items = NULL;
    self->count = self->probe_count = 0;
    if (!sheet_read(&self->sheet, text)) {
        self->failed = true;
        return;
    }
    self->list_count = guess_lists(&self->sheet, self->lists);
    for (int list = 0; list < self->list_count; list++) {
        add_probes(self, list);
    }
    self->probe_count = self->count;
    add_deletions(self);
    add_numbers(self);
}

/* ---- Making one ---- */

static int compare_values(const void *one, const void *other)
{
    int64_t left = *(const int64_t *)one;
    int64_t right = *(const int64_t *)other;
    return (left > right) - (left < right);
}

/* Gives each positive number its place among the different ones, which keeps their order. */
static void rank_all(struct word *words, uint32_t count)
{
    int64_t *sorted = calloc((size_t)count + 1, sizeof *sorted);
    size_t distinct = 0;
    for (uint32_t i = 0; sorted && i < count; i++) {
        sorted[i] = words[i].value;
    }
    if (!sorted) {
        return;
    }
    qsort(sorted, count, sizeof *sorted, compare_values);
    for (uint32_t i = 0; i < count; i++) {
        if (sorted[i] > 0 && (distinct == 0 || sorted[i] != sorted[distinct - 1])) {
            sorted[distinct++] = sorted[i];
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const int64_t *found =
            bsearch(&words[i].value, sorted, distinct, sizeof *sorted, compare_values);
        words[i].new_value = found ? found - sorted + 1 : words[i].value;
    }
    free(sorted);
}

/* A fault may need only their sum. */
static void add_deleted_to_neighbours(struct sheet *sheet)
{
    for (struct word *word = sheet->words + 1; word < sheet->words + sheet->word_count; word++) {
        word[-1].new_value += word->is_deleted && word[-1].is_number ? word->value : 0;
    }
}

/* With 1 it keeps its first letter, with 2 its first half, and with -1 all but the first. */
static void shorten(struct word *word, int64_t value)
{
    word->cut_first = value < 0 ? 0 : value == 1 ? 1 : word->size / 2;
    word->cut_end = word->size < 2 ? word->cut_first : value < 0 ? 1 : word->size;
}

static void change_numbers(struct text_cuts *self, struct text_cut cut)
{
    struct word *words = self->sheet.words;
    bool is_alike = cut.kind == SET_ALIKE;
    int64_t like = words[cut.first].value;
    for (uint32_t i = cut.first; i < (is_alike ? self->sheet.word_count : cut.end); i++) {
        int64_t share = cut.kind == DIVIDE ? words[i].value / cut.value : 0;
        int64_t value = cut.kind != DIVIDE ? cut.value : share ? share : words[i].value;
        if (is_simpler(value, &words[i]) && (!is_alike || words[i].value == like)) {
            words[i].new_value = value;
        }
    }
}

/* The changes to numbers may have touched the counts, which stay. */
static void spare_counts(struct text_cuts *self)
{
    for (int i = 0; i < self->list_count; i++) {
        const struct list *list = &self->lists[i];
        if (list->place != NO_COUNT && is_real(self, i)) {
            struct word *count = word_at(&self->sheet, list->line, list->place);
            count->new_value = count->value;
        }
    }
}

bool text_cuts_make(struct text_cuts *self, size_t index, struct text *out)
{
    struct sheet *sheet = &self->sheet;
    struct text_cut cut = self->items[index];
    if (cut.kind == DELETE_ITEMS) {
        delete_items(sheet, &self->lists[cut.list], cut.first, cut.end);
    } else if (cut.kind == MERGE_ITEM) {
        delete_items(sheet, &self->lists[cut.list], cut.first, cut.end);
        add_deleted_to_neighbours(sheet);
    } else if (cut.kind == DROP_VERTICES) {
        drop_unused_vertices(sheet, cut.first, cut.end);
    } else if (cut.kind == SHORTEN) {
        shorten(&sheet->words[cut.first], cut.value);
    } else if (cut.first < cut.end) {
        if (cut.kind == RANK_ALL) {
            rank_all(sheet->words + cut.first, cut.end - cut.first);
        } else {
            change_numbers(self, cut);
        }
        spare_counts(self);
    }
    sheet_write(sheet, out);
    return out->size > 0 && out->size <= sheet->size && !out->failed &&
           strcmp(out->data, sheet->text) != 0 &&
           utf8_valid_size(out->data, out->size) == out->size;
}

void text_cuts_free(struct text_cuts *self)
{
    free(self->items);
    sheet_free(&self->sheet);
}
