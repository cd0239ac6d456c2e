#include "check/reduce/choice_cuts.h"

#include <stdlib.h>
#include <string.h>

#define NOWHERE SIZE_MAX

enum {
    SMALL_VALUE = 256,  /* which is worth lowering by ones */
    FEW = 96,           /* choices, among which every place is tried */
    PLACES_A_LEVEL = 24 /* otherwise, for each length of a stretch */
};

/* Any of: one choice gets a new value, and a stretch of them is changed. */
struct choice_cut {
    size_t place;
    uint64_t value;
    enum { LEAVE, DELETE, ZERO, WITH_ITS_LIKE /* all equal choices get the value */ } action;
    size_t first, size;
    /* Unless this is 0 the stretch is a table, of which only a column and maybe a row are deleted.
     */
    size_t columns, column, row;
    size_t raised; /* unless it is 0, the place of a choice that becomes its most */
};

static void add_cut(struct choice_cuts *self, struct choice_cut cut)
{
    struct choice_cut *items = array_grow(self->items, self->count, sizeof *items);
    self->failed |= !items;
    if (items) {
        self->items = items;
        self->items[self->count++] = cut;
    }
}

/* ---- Counts ---- */

/* A count is among the first choices, or has a range that few others share. */
static bool may_be_count(const struct choices *base, size_t place)
{
    enum { FIRST = 6, MOST_ALIKE = 4 };
    const struct choice *items = base->items;
    if (items[place].value == 0 || (place >= FIRST && items[place].most == items[place - 1].most)) {
        return false;
    }
    size_t alike = 0;
    for (size_t i = 0; place >= FIRST && i < base->count && alike <= MOST_ALIKE; i++) {
        alike += items[i].most == items[place].most;
    }
    return alike <= MOST_ALIKE;
}

static void find_counts(struct choice_cuts *self)
{
    struct count earlier[MOST_COUNTS];
    int earlier_count = self->count_count;
    memcpy(earlier, self->counts, sizeof earlier);
    self->count_count = 0;
    for (size_t place = 0; place < self->base->count && self->count_count < MOST_COUNTS; place++) {
        if (may_be_count(self->base, place)) {
            struct count *added = &self->counts[self->count_count++];
            *added = (struct count){.place = place};
            for (int i = 0; i < earlier_count; i++) {
                *added = earlier[i].place == place ? earlier[i] : *added;
            }
        }
    }
}

static void add_probes(struct choice_cuts *self, size_t place)
{
    uint64_t value = self->base->items[place].value;
    const uint64_t lower[] = {0,
                              1,
                              2,
                              value / 16,
                              value / 4,
                              value / 2,
                              value - value / 4,
                              value - value / 8,
                              value - value / 16,
                              value - 1};
    for (size_t i = 0, last = 0; i < COUNT_OF(lower); i++) {
        if (lower[i] < value && (i == 0 || lower[i] > lower[last])) {
            add_cut(self, (struct choice_cut){place, .value = lower[i]});
            last = i;
        }
    }
}

/* A stretch that begins within an item only joins two items into one, which is as legal. */
static void add_item_deletions(struct choice_cuts *self, struct count count)
{
    size_t total = self->base->count;
    uint64_t value = self->base->items[count.place].value;
    for (uint64_t items = value / count.step; items > 0; items /= 2) {
        if (items >= total || items * count.width >= total - count.place) {
            continue;
        }
        size_t size = (size_t)items * count.width;
        size_t stride = items == 1 && total <= FEW ? 1 : size;
        stride = total / stride > FEW ? total / PLACES_A_LEVEL / size * size : stride;
        for (size_t first = count.place + 1; first + size < total; first += stride) {
            add_cut(self, (struct choice_cut){count.place, value - items * count.step, DELETE,
                                              first, .size = size});
        }
        /* Other counts may stand between this one and its items. */
        for (size_t first = count.place + 2; stride > 1 && first <= count.place + 4; first++) {
            add_cut(self, (struct choice_cut){count.place, value - items * count.step, DELETE,
                                              first, .size = size});
        }
    }
}

/* A fault may need only a sum, which one item can make up when its neighbour goes. */
static void add_merges(struct choice_cuts *self, struct count count)
{
    size_t total = self->base->count;
    uint64_t value = self->base->items[count.place].value - count.step;
    for (size_t first = count.place + 1 + count.width;
         total <= FEW / 2 && first + count.width <= total; first++) {
        add_cut(self, (struct choice_cut){count.place, value, DELETE, first, count.width,
                                          .raised = first - count.width});
    }
}

/* If the count is a table's width, its item is a column. If the table is square, that and a row. */
static void add_table_deletions(struct choice_cuts *self, struct count count, size_t first,
                                size_t size)
{
    struct choice_cut cut = {count.place, self->base->items[count.place].value - count.step,
                             DELETE,      first,
                             size,        .row = NOWHERE};
    cut.columns = size % count.width == 0 && count.width > 1 ? size / count.width : 0;
    for (cut.column = 0; cut.column < cut.columns && cut.column < PLACES_A_LEVEL; cut.column++) {
        add_cut(self, cut);
    }
    size_t side = (count.width + 1) / 2;
    cut.columns = side;
    cut.size = side * side;
    for (size_t i = 0; count.width % 2 && side > 1 && cut.size <= size && i < side * side; i++) {
        cut.row = i / side;
        cut.column = i % side;
        bool is_at_edge = cut.row % (side - 1) == 0 && cut.column % (side - 1) == 0;
        if (side <= 5 || is_at_edge || cut.row == cut.column) {
            add_cut(self, cut);
        }
    }
}

static void add_tables(struct choice_cuts *self, struct count count)
{
    enum { LEAST_CELLS = 4, MOST_TABLES = 4 };
    const struct choice *items = self->base->items;
    int found = 0;
    for (size_t first = count.place + 1, end; first < self->base->count && found < MOST_TABLES;
         first = end) {
        for (end = first; end < self->base->count && items[end].most == items[first].most;) {
            end++;
        }
        if (end - first >= LEAST_CELLS) {
            add_table_deletions(self, count, first, end - first);
            found++;
        }
    }
}

/* Items of different lengths, such as the tests of one input, each begin as the first does. */
static void add_leading_deletions(struct choice_cuts *self, struct count count)
{
    const struct choice *items = self->base->items;
    size_t first = count.place + 1;
    uint64_t value = items[count.place].value;
    for (size_t next = first + 1, found = 0; next < self->base->count && found < FEW; next++) {
        if (items[next].most == items[first].most) {
            const uint64_t values[] = {0, count.step, value - count.step};
            for (size_t i = 0; i < COUNT_OF(values); i++) {
                add_cut(self, (struct choice_cut){count.place, values[i] < value ? values[i] : 0,
                                                  DELETE, first, .size = next - first});
            }
            found++;
        }
    }
}

/* ---- Stretches, and single choices ---- */

static void add_stretches(struct choice_cuts *self, int action, size_t shortest)
{
    size_t total = self->base->count;
    for (size_t size = total / 2; size >= shortest; size /= 2) {
        for (size_t first = 0; first < total && total / size <= FEW; first += size) {
            add_cut(self, (struct choice_cut){NOWHERE, 0, action,
                                              total - first < size ? 0 : total - first - size,
                                              .size = size});
        }
    }
}

/* The middle of a range is often 0. */
static void add_lowerings(struct choice_cuts *self, size_t place, int action)
{
    struct choice choice = self->base->items[place];
    const uint64_t values[] = {0,
                               choice.most / 2,
                               choice.most / 2 + 1,
                               1,
                               2,
                               choice.value / 1000,
                               choice.value / 10,
                               choice.value / 2,
                               choice.value - choice.value / 4,
                               choice.value - (choice.value <= SMALL_VALUE) * choice.value / 16,
                               choice.value - (choice.value <= SMALL_VALUE)};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        bool is_repeated = false;
        for (size_t j = 0; j < i; j++) {
            is_repeated |= values[j] == values[i];
        }
        bool is_middle = (i == 1 || i == 2) && choice.most > 2 * (uint64_t)FEW;
        if (!is_repeated && (values[i] < choice.value || (is_middle && choice.value < FEW))) {
            add_cut(self, (struct choice_cut){place, values[i], .action = action});
        }
    }
}

static bool are_alike(struct choice one, struct choice other)
{
    return one.value == other.value && one.most == other.most;
}

static bool is_first_of_several(const struct choices *base, size_t place)
{
    size_t other = 0;
    while (other < base->count &&
           (other == place || !are_alike(base->items[other], base->items[place]))) {
        other++;
    }
    return other > place && other < base->count;
}

void choice_cuts_plan(struct choice_cuts *self, const struct choices *base)
{
    enum { MOST_LOWERED = 4 * FEW };
    free(self->items);
    self->items = NULL;
    self->count = 0;
    self->base = base;
    find_counts(self);
    for (int i = 0; i < self->count_count; i++) {
        self->counts[i].is_stale = true;
        add_probes(self, self->counts[i].place);
    }
    self->probe_count = self->count;
    for (int i = 0; i < self->count_count; i++) {
        struct count count = self->counts[i];
        if (count.width > 0 && count.step <= base->items[count.place].value) {
            add_item_deletions(self, count);
            add_tables(self, count);
            add_merges(self, count);
        }
    }
    if (self->count_count > 0 && self->counts[0].width > 0) {
        add_leading_deletions(self, self->counts[0]);
    }
    add_stretches(self, DELETE, 1);
    add_stretches(self, ZERO, 2);
    for (size_t place = 0; place < base->count && base->count <= MOST_LOWERED; place++) {
        if (is_first_of_several(base, place)) {
            add_lowerings(self, place, WITH_ITS_LIKE);
        }
        add_lowerings(self, place, LEAVE);
    }
}

/* ---- Making one ---- */

static bool is_within(struct choice_cut cut, size_t place)
{
    size_t offset = place - cut.first;
    return place >= cut.first && offset < cut.size &&
           (cut.columns == 0 || offset % cut.columns == cut.column ||
            offset / cut.columns == cut.row);
}

bool choice_cuts_make(const struct choice_cuts *self, size_t index, struct choices *out)
{
    const struct choices *base = self->base;
    struct choice_cut cut = self->items[index];
    bool differs = false;
    for (size_t i = 0; i < base->count; i++) {
        struct choice choice = base->items[i];
        if (i == cut.place ||
            (cut.action == WITH_ITS_LIKE && are_alike(choice, base->items[cut.place]))) {
            choice.value = cut.value;
        } else if (cut.action == ZERO && is_within(cut, i)) {
            choice.value = 0;
        } else if (i > 0 && i == cut.raised) {
            choice.value = choice.most;
        }
        bool is_deleted = cut.action == DELETE && is_within(cut, i);
        differs |= is_deleted || choice.value != base->items[i].value;
        if (!is_deleted) {
            choices_add(out, choice);
        }
    }
    return differs && !out->failed;
}

bool choice_cut_is_slight(const struct choice_cuts *self, size_t index)
{
    struct choice_cut cut = self->items[index];
    uint64_t value = cut.place == NOWHERE ? 0 : self->base->items[cut.place].value;
    return value > SMALL_VALUE && cut.value + 1 == value;
}

/* The probes of a count come in rising order, so the last to teach has the least step. */
void choice_cuts_learn(struct choice_cuts *self, size_t index, size_t used)
{
    struct choice_cut cut = self->items[index];
    for (struct count *count = self->counts;
         index < self->probe_count && count < self->counts + self->count_count; count++) {
        if (count->place == cut.place && (used < self->base->count || count->is_stale)) {
            count->step = self->base->items[cut.place].value - cut.value;
            count->width = used < self->base->count ? self->base->count - used : 0;
            count->is_stale = false;
        }
    }
}

void choice_cuts_free(struct choice_cuts *self)
{
    free(self->items);
    *self = (struct choice_cuts){0};
}
