/*
 * Shapes are tried row by row on the first test of a few examples, and then whole on all. Each
 * feature has a cost, as its description would have a length, and the cheapest shape that fits
 * wins.
 */
#include "format/draft/shape.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "format/table.h"
#include "format/typed.h"

enum { MOST_GUIDES = 6, MOST_WORK = 10000000, MOST_COST = 240, ROW_COST = 10 };
/* Of all the ways to one place in the examples, only a few of the cheapest are taken further. A
 * dearer one may yet win by the names that it has, or in a later test. */
enum { MOST_WAYS = 6, MOST_WAYS_IN_TESTS = 48, SLACK = 12 };

/* The first rows of a shape. */
struct candidate {
    struct shape shape;
    unsigned used; /* a bit for each name that counts something already */
    int cost;
    struct candidate *next;
};

struct search {
    const struct example *examples;
    size_t count, guide_count;
    struct candidate *first[MOST_COST], *last[MOST_COST]; /* a queue for each cost */
    struct table cheapest, ways;                          /* to each place */
    int64_t work;
};

/* A candidate, and where it ends in each of the examples that guide the search. */
struct front {
    struct candidate candidate;
    struct cursor cursors[MOST_GUIDES];
};

struct word next_word(const char **at)
{
    *at += strspn(*at, " \t\r");
    struct word word = {*at, strcspn(*at, " \t\r\n")};
    *at += word.size;
    return word;
}

static int64_t count_in(struct word word)
{
    int64_t number;
    return word_is_whole_number(word, &number) && number >= 0 && number <= INT32_MAX ? number : -1;
}

/* Negative if it has no value. */
static int64_t value_of(struct amount amount, const struct cursor *cursor)
{
    if (amount.form < FORM_NAME) {
        return amount.form == FORM_NONE       ? 1
               : amount.form == FORM_CONSTANT ? amount.number
                                              : cursor->end - cursor->line;
    }
    int64_t value = cursor->values[amount.number];
    int64_t next = amount.number + 1 < cursor->name_count ? cursor->values[amount.number + 1] : -1;
    const int64_t values[] = {value,     value - 1,     value + 1,
                              2 * value, value * value, next < 0 ? -1 : value * next};
    return value < 0 ? -1 : values[amount.form - FORM_NAME];
}

static bool line_fits(const struct row *row, const struct cursor *cursor, int64_t index)
{
    const struct line *line = &cursor->example->lines[cursor->line + index];
    int64_t items = line->word_count - row->columns;
    if (row->has_kinds || row->list.form == FORM_ANY || row->list.form == FORM_NONE) {
        return row->list.form == FORM_NONE && !row->has_kinds
                   ? items == 0
                   : items > 0 && (!row->has_kinds || items <= MOST_COLUMNS);
    }
    if (row->list.form != FORM_OWN) {
        return items >= 0 &&
               items == (row->list.form == FORM_INDEX ? index + 1 : value_of(row->list, cursor));
    }
    const char *at = line->at;
    for (int column = 1; column < row->columns; column++) {
        next_word(&at);
    }
    return items >= 0 && items == count_in(next_word(&at));
}

/* A word, or a number such as 2 or 200. */
static bool is_command(struct word word)
{
    int64_t number = count_in(word);
    return number >= 0
               ? number <= 6 || (number % 100 == 0 && number < 1000)
               : word.size == 1 || is_letter((uint32_t)*word.at) || (unsigned char)*word.at >= 0x80;
}

/* Lines that start alike must be as long. If nothing counts them, kinds must come again too. */
static bool have_kinds(const struct line *lines, int64_t count, bool is_counted)
{
    const struct line *kinds[MOST_KINDS];
    int kind_count = 0;
    for (const struct line *line = lines; line < lines + count; line++) {
        size_t size = strcspn(line->at, " \n");
        int kind = 0;
        while (kind < kind_count && (strcspn(kinds[kind]->at, " \n") != size ||
                                     strncmp(kinds[kind]->at, line->at, size) != 0)) {
            kind++;
        }
        if (kind == MOST_KINDS || (line->texts ^ lines->texts) & 1 ||
            !is_command(next_word(&(const char *){line->at})) ||
            (kind < kind_count && kinds[kind]->word_count != line->word_count)) {
            return false;
        }
        kinds[kind] = line;
        kind_count += kind == kind_count;
    }
    return is_counted || 2 * kind_count <= count;
}

/* How many lines the row has here, or -1 if it does not fit. An empty last line may be missing. */
static int64_t lines_of(const struct row *row, const struct cursor *cursor, int64_t *work)
{
    int64_t count = value_of(row->count, cursor), index = 0;
    bool may_be_missing = row->count.form == FORM_NONE && row->list.form >= FORM_NAME &&
                          cursor->end == cursor->example->count;
    if (count < 0 || cursor->line + count > cursor->end + may_be_missing) {
        return -1;
    }
    while (index < count && line_fits(row, cursor, index)) {
        index++;
    }
    *work += index;
    return index == count && (!row->has_kinds || have_kinds(cursor->example->lines + cursor->line,
                                                            count, row->count.form >= FORM_NAME))
               ? count
               : -1;
}

static void pass_row(const struct row *row, struct cursor *cursor, int64_t count)
{
    const char *at = count > 0 ? cursor->example->lines[cursor->line].at : "";
    for (int i = 0;
         row->count.form == FORM_NONE && i < row->columns && cursor->name_count < MOST_NAMES; i++) {
        cursor->values[cursor->name_count++] = count_in(next_word(&at));
    }
    cursor->line = cursor->line + count < cursor->end ? cursor->line + count : cursor->end;
}

/* Puts the cursor at the first test. Returns how many there should be: 0 for any number, and -1 if
 * the example is not of that kind. */
static int64_t find_tests(int tests, const struct example *example, struct cursor *cursor)
{
    *cursor = (struct cursor){example, tests == COUNTED_TESTS,
                              .end = example->count - (tests == TESTS_UNTIL_MARK)};
    if (tests == ONE_TEST || example->count < 2) {
        return tests == ONE_TEST ? 1 : -1;
    }
    const char *first = example->lines->at, *last = example->lines[example->count - 1].at;
    if (tests == COUNTED_TESTS) {
        int64_t count = example->lines->word_count == 1 ? count_in(next_word(&first)) : -1;
        return count > 0 ? count : -1;
    }
    size_t size = strcspn(last, "\n");
    bool is_mark = strspn(last, "0 ") == size || (*last == '-' && strspn(last, "-1 ") == size);
    return tests == TEN_TESTS ? 10 : tests == TESTS_TO_END || is_mark ? 0 : -1;
}

static int64_t follow(const struct shape *shape, const struct example *example, row_watcher watch,
                      void *context, int64_t *work)
{
    struct cursor cursor;
    int64_t wanted = find_tests((int)shape->tests, example, &cursor), tests = 0;
    for (; wanted >= 0 && cursor.line < cursor.end && (!wanted || tests < wanted); tests++) {
        int64_t start = cursor.line;
        cursor.name_count = 0;
        if (watch) {
            watch(context, NULL, &cursor, tests + 1);
        }
        for (const struct row *row = shape->rows; row < shape->rows + shape->count; row++) {
            int64_t count = lines_of(row, &cursor, work);
            if (count < 0) {
                return -1;
            }
            if (watch) {
                watch(context, row, &cursor, count);
            }
            pass_row(row, &cursor, count);
        }
        wanted = cursor.line > start ? wanted : -1;
    }
    return cursor.line == cursor.end && tests > 0 && (!wanted || tests == wanted) ? tests : -1;
}

int64_t follow_shape(const struct shape *shape, const struct example *example, row_watcher watch,
                     void *context)
{
    return follow(shape, example, watch, context, &(int64_t){0});
}

/* ---- Costs ---- */

static int amount_cost(struct amount amount, unsigned used)
{
    static const int costs[] = {
        [FORM_CONSTANT] = 17, [FORM_ANY] = 34,     [FORM_OWN] = 7,       [FORM_INDEX] = 7,
        [FORM_NAME] = 3,      [FORM_LESS_ONE] = 7, [FORM_PLUS_ONE] = 11, [FORM_DOUBLE] = 11,
        [FORM_SQUARE] = 11,   [FORM_PRODUCT] = 11};
    return costs[amount.form] + (amount.form >= FORM_NAME && used >> amount.number & 1 ? 2 : 0);
}

static unsigned with_name(unsigned used, struct amount amount)
{
    return amount.form >= FORM_NAME ? used | 1U << amount.number : used;
}

/* What the lines themselves say against a row: a column with both numbers and words, lengths
 * that nothing explains, or a count so small that it fits by chance. */
static int misfit_cost(const struct row *row, const struct cursor *cursor, int64_t count)
{
    const struct line *lines = cursor->example->lines + cursor->line;
    for (int64_t i = 1; i < count && row->list.form == FORM_NONE && !row->has_kinds; i++) {
        if (lines[i].texts != lines->texts && (row->columns > 1 || row->count.form < FORM_NAME)) {
            return 20;
        }
    }
    if (row->list.form == FORM_ANY) {
        return count < MOST_COST ? 8 * (int)count : MOST_COST;
    }
    if (row->has_kinds) {
        return lines->texts & 1 ? 0 : 10;
    }
    bool is_single = row->count.form != FORM_NONE && count < 2;
    return (is_single ? 3 : 0) +
           (row->list.form >= FORM_OWN && lines->word_count - row->columns < 2 && count < 2 ? 4
                                                                                            : 0);
}

static int row_cost(const struct row *row, const struct front *front)
{
    int cost = ROW_COST + amount_cost(row->count, front->candidate.used) + 2 * row->columns +
               (row->has_kinds ? 18 : 0) +
               amount_cost(row->list, with_name(front->candidate.used, row->count));
    cost -= row->list.form == FORM_CONSTANT && row->count.form == FORM_CONSTANT &&
                    row->list.number == row->count.number && row->list.number > 3
                ? 10
                : 0; /* a square board */
    /* A test is seldom a fixed number of lines if its first number counts the others. */
    const char *first = front->cursors->example->lines[front->cursors->line].at;
    if (front->candidate.shape.tests == COUNTED_TESTS && row->count.form == FORM_CONSTANT &&
        count_in(next_word(&first)) == row->count.number - 1) {
        cost += 6;
    }
    /* In N M, the first counts a grid's rows and the last counts rows of columns. */
    bool is_last = row->count.number == front->cursors->name_count - 1;
    return cost + (row->count.form >= FORM_NAME && row->columns > 1 && !is_last);
}

/* ---- The search ---- */

static uint64_t place_of(const struct search *search, const struct front *front,
                         const int64_t *further)
{
    uint64_t place = (uint64_t)front->candidate.shape.tests << 32;
    for (size_t i = 0; i < search->guide_count; i++) {
        uint64_t line = (uint64_t)(front->cursors[i].line + (further ? further[i] : 0));
        place = random_next(&(struct random){place + line}) >> 1;
    }
    return place;
}

static void enqueue(struct search *search, struct candidate candidate)
{
    struct candidate *added = malloc(sizeof *added);
    search->work += added ? (int64_t)sizeof *added / 3 : MOST_WORK;
    if (added) {
        int cost = candidate.cost;
        *added = candidate;
        added->next = NULL;
        *(search->first[cost] ? &search->last[cost]->next : &search->first[cost]) = added;
        search->last[cost] = added;
    }
}

static void try_row(struct search *search, const struct front *front, struct row row)
{
    int misfit = MOST_COST;
    int64_t counts[MOST_GUIDES] = {0};
    search->work++;
    for (size_t i = 0; i < search->guide_count; i++) {
        if ((counts[i] = lines_of(&row, &front->cursors[i], &search->work)) < 0) {
            return;
        }
        int own = counts[i] > 0 ? misfit_cost(&row, &front->cursors[i], counts[i]) : misfit;
        misfit = own < misfit ? own : misfit;
    }
    struct candidate next = front->candidate;
    uint64_t place = place_of(search, front, counts);
    const uint64_t *cheapest = table_find(&search->cheapest, place);
    next.cost += row_cost(&row, front) + misfit;
    if (next.cost >= MOST_COST || (cheapest && next.cost > (int)*cheapest + SLACK)) {
        return;
    }
    if (!cheapest || next.cost < (int)*cheapest) {
        table_put(&search->cheapest, place, (uint64_t)next.cost);
    }
    next.used = with_name(with_name(next.used, row.count), row.list);
    next.shape.rows[next.shape.count++] = row;
    enqueue(search, next);
}

static void try_lines(struct search *search, const struct front *front, struct amount count)
{
    const struct cursor *guide = front->cursors;
    while (guide + 1 < front->cursors + search->guide_count && value_of(count, guide) == 0) {
        guide++;
    }
    int64_t lines = value_of(count, guide), words = guide->example->lines[guide->line].word_count;
    if (lines <= 0 || guide->line + lines > guide->end + 1) {
        return;
    }
    for (int name = 0; name < guide->name_count; name++) {
        for (enum form form = FORM_NAME; form <= FORM_PRODUCT; form++) {
            try_row(search, front, (struct row){count, .list = {form, name}});
        }
        try_row(search, front, (struct row){count, 1, .list = {FORM_NAME, name}});
    }
    if (words <= MOST_COLUMNS) {
        try_row(search, front, (struct row){count, .columns = (int)words});
    }
    for (int columns = 1; columns <= 3; columns++) {
        try_row(search, front, (struct row){count, columns, .list = {FORM_OWN, 0}});
    }
    try_row(search, front, (struct row){count, .list = {FORM_CONSTANT, words}});
    if (count.form != FORM_ANY) { /* which would fit anything, and say nothing */
        try_row(search, front, (struct row){count, .list = {FORM_ANY, 0}});
    }
    if (count.form != FORM_NONE) {
        try_row(search, front, (struct row){count, .list = {FORM_INDEX, 0}});
    }
    if (count.form == FORM_NAME || count.form == FORM_LESS_ONE || count.form == FORM_ANY) {
        try_row(search, front, (struct row){count, .has_kinds = true});
    }
}

/* How many lines from here on are as long as the first. */
static int64_t run_length(const struct cursor *cursor)
{
    const struct line *lines = cursor->example->lines;
    int64_t end = cursor->line;
    while (end < cursor->end && lines[end].word_count == lines[cursor->line].word_count) {
        end++;
    }
    return end - cursor->line;
}

/* False if the examples do not start in that way. */
static bool find_front(struct search *search, const struct candidate *candidate,
                       struct front *front)
{
    const struct shape *shape = &candidate->shape;
    front->candidate = *candidate;
    for (size_t i = 0; i < search->guide_count; i++) {
        struct cursor *cursor = &front->cursors[i];
        if (find_tests((int)shape->tests, &search->examples[i], cursor) < 0) {
            return false;
        }
        for (const struct row *row = shape->rows; row < shape->rows + shape->count; row++) {
            pass_row(row, cursor, value_of(row->count, cursor));
        }
    }
    return search->guide_count > 0;
}

static void extend(struct search *search, const struct candidate *candidate)
{
    struct front front = {0};
    if (candidate->shape.count == MOST_ROWS || !find_front(search, candidate, &front)) {
        return;
    }
    uint64_t place = place_of(search, &front, NULL);
    const uint64_t *ways = table_find(&search->ways, place);
    bool has_tests = candidate->shape.tests != ONE_TEST && candidate->shape.tests != TESTS_TO_END;
    if (ways && *ways >= (has_tests ? MOST_WAYS_IN_TESTS : MOST_WAYS)) {
        return;
    }
    table_put(&search->ways, place, ways ? *ways + 1 : 1);
    for (int name = 0; name < front.cursors->name_count; name++) {
        for (enum form form = FORM_NAME; form <= FORM_PRODUCT; form++) {
            try_lines(search, &front, (struct amount){form, name});
        }
    }
    try_lines(search, &front, (struct amount){FORM_NONE, 0});
    int64_t run = run_length(front.cursors);
    search->work += run;
    if (run >= 3) {
        try_lines(search, &front, (struct amount){FORM_CONSTANT, run});
    }
    if (candidate->shape.tests == ONE_TEST) {
        try_lines(search, &front, (struct amount){FORM_ANY, 0});
    }
}

static bool fits_all(struct search *search, const struct shape *shape)
{
    size_t fitting = 0;
    while (fitting < search->count &&
           follow(shape, &search->examples[fitting], NULL, NULL, &search->work) > 0) {
        fitting++;
    }
    return fitting == search->count;
}

bool find_shape(const struct example *examples, size_t count, int64_t first_tests,
                struct shape *shape)
{
    static const int costs[] = {
        [COUNTED_TESTS] = 20, [TESTS_UNTIL_MARK] = 11, [TEN_TESTS] = 14, [TESTS_TO_END] = 48};
    struct search search = {examples, count,
                            .guide_count = count < MOST_GUIDES ? count : MOST_GUIDES};
    for (size_t tests = first_tests ? COUNTED_TESTS : ONE_TEST; tests < COUNT_OF(costs); tests++) {
        enqueue(&search, (struct candidate){.shape.tests = tests, .cost = costs[tests]});
    }
    for (size_t i = 0; i < count; i++) {
        search.work -= 8 * examples[i].count; /* long examples get longer */
    }
    bool is_found = false;
    for (int cost = 0; cost < MOST_COST; cost++) {
        for (struct candidate *candidate; (candidate = search.first[cost]); free(candidate)) {
            search.first[cost] = candidate->next;
            if (!is_found && search.work < MOST_WORK) {
                *shape = candidate->shape;
                is_found =
                    fits_all(&search, shape) &&
                    (!first_tests || follow_shape(shape, examples, NULL, NULL) == first_tests);
                extend(&search, candidate);
            }
        }
    }
    table_free(&search.cheapest);
    table_free(&search.ways);
    return is_found;
}
