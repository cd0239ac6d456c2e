/*
 * A draft starts from the examples alone. The statement's bounds, and rules such as "sorted" or
 * "one 9", are then tried one at a time, and each stays only if the format still accepts every
 * example. Guesses lean to the narrow side, since that can only lose a counterexample, where the
 * wide side would make a false one.
 */
#include "format/draft.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/draft/sketch.h"

/* In bytes validated. A trial counts for some besides, as reading a format takes time too. */
enum { MOST_WORK = 200000000, TRIAL_WORK = 300000 };

struct refiner {
    struct sketch *sketch;
    bool is_used[MOST_CONSTRAINTS];
    size_t work;
};

enum outcome { ACCEPTS_ALL, REFUSES_ONE, IS_NO_FORMAT };

static enum outcome try_sketch(struct refiner *refiner)
{
    const struct draft_source *source = refiner->sketch->source;
    if ((refiner->work += TRIAL_WORK) > MOST_WORK) {
        return REFUSES_ONE;
    }
    struct text text = {0}, trouble = {0};
    write_sketch(refiner->sketch, NULL, &text);
    struct format *format = format_read(text_string(&text), "", NULL, &trouble);
    enum outcome outcome = format ? ACCEPTS_ALL : IS_NO_FORMAT;
    for (size_t i = 0; i < source->count && outcome == ACCEPTS_ALL; i++) {
        refiner->work += strlen(source->inputs[i]);
        outcome =
            format_validate(format, source->inputs[i], NULL, NULL) ? ACCEPTS_ALL : REFUSES_ONE;
    }
    format_free(format);
    text_free(&text);
    text_free(&trouble);
    return outcome;
}

/* Keeps the field as it now is, or puts it back as it was. */
static bool keep_if_sound(struct refiner *refiner, struct field *field, const struct field *before)
{
    bool is_sound = try_sketch(refiner) == ACCEPTS_ALL;
    if (!is_sound) {
        *field = *before;
    }
    return is_sound;
}

/* ---- The statement's bounds ---- */

static bool is_length_of_words(const struct sketch *sketch, const struct field *field)
{
    return field->kind == FIELD_LENGTH && field > sketch->fields && field[-1].kind != FIELD_LENGTH;
}

/* Whether it is written as a range that is still a guess. */
static bool wants_bounds(const struct sketch *sketch, const struct field *field)
{
    bool is_written = is_length_of_words(sketch, field)
                          ? !is_range(field - 1) && !is_choice(field - 1)
                          : is_range(field);
    return is_written && !field->constraint && !field->is_derived && !field->prefix &&
           !field->is_hidden;
}

static void copy_bound(char bound[BOUND_SIZE], const char *stated, int places)
{
    bool is_whole = strspn(stated, "-0123456789") == strlen(stated);
    snprintf(bound, BOUND_SIZE, "%.50s%s%.*s", stated, places && is_whole ? "." : "",
             is_whole ? places : 0, "000000000");
}

static bool try_constraint(struct refiner *refiner, struct field *field,
                           const struct constraint *constraint)
{
    static const char *const lower[] = {"10^6", "10^5", "10^4", "1000", "100"};
    const struct field before = *field;
    if (*constraint->low) {
        copy_bound(field->low, constraint->low, field->places);
    }
    copy_bound(field->high, constraint->high, field->places);
    if (field->parameter < 0 && !constraint->is_of_item && field->kind <= FIELD_COLUMN) {
        memcpy(field->name, constraint->name, NAME_SIZE);
    }
    field->constraint = constraint;
    enum outcome outcome = try_sketch(refiner);
    bool is_number = strspn(constraint->high, "0123456789^*-e") == strlen(constraint->high);
    for (size_t i = 0; i < COUNT_OF(lower) && outcome == IS_NO_FORMAT && is_number &&
                       (field->is_count || field->kind == FIELD_LENGTH);
         i++) {
        copy_bound(field->high, lower[i], 0);
        field->was_lowered = true;
        outcome = try_sketch(refiner);
    }
    if (outcome != ACCEPTS_ALL) {
        *field = before;
    }
    return outcome == ACCEPTS_ALL;
}

/* 0 if the constraint cannot be about the field of a program's input, and else the higher the more
 * likely it is. */
static int affinity(const struct field *field, const struct constraint *constraint)
{
    bool is_board = field->kind == FIELD_CELL && field->is_in_rows && field->word_count <= 4;
    if ((constraint->is_of_tests && !field->counts_tests) ||
        (constraint->is_of_number && is_board && field->most <= 4)) {
        return 0; /* how many walls a board has is no bound on its cells */
    }
    bool is_of_tests = parameter_number("T, t, TC, tc", constraint->name) >= 0;
    if (field->counts_tests || field->kind == FIELD_SINGLE) {
        return field->counts_tests ? is_of_tests
               : *constraint->name && !constraint->is_of_item
                   ? 2
                   : !constraint->is_of_length && !field->is_count;
    }
    if (field->kind == FIELD_LENGTH) {
        return constraint->is_of_length;
    }
    bool is_of_cells = constraint->is_of_item || !*constraint->name;
    return constraint->is_of_length || is_of_tests ? 0
           : field->kind == FIELD_CELL             ? is_of_cells
                                       : *constraint->name || *field->high != GAP_FOR_NAME;
}

/* Where the statement goes on to a single number that comes after the field. */
static size_t next_mention(const struct sketch *sketch, const struct field *field)
{
    while (++field < sketch->fields + sketch->count) {
        if (field->kind == FIELD_SINGLE && field->constraint) {
            return field->constraint->mention;
        }
    }
    return SIZE_MAX;
}

/* Names are taken in the order in which the statement describes the input. */
static void bound_line_field(struct refiner *refiner, struct field *field, bool may_take_items)
{
    size_t end = next_mention(refiner->sketch, field);
    const struct constraints *constraints = &refiner->sketch->constraints;
    bool is_tried[MOST_CONSTRAINTS] = {false};
    for (const struct constraint *best = NULL;; best = NULL) {
        for (size_t i = 0; i < constraints->count; i++) {
            const struct constraint *each = &constraints->items[i];
            int gain = affinity(field, each) - (best ? affinity(field, best) : 0);
            bool is_free =
                !refiner->is_used[i] && (may_take_items || !each->is_of_item || !*each->name);
            if (is_free && !is_tried[i] && (each->mention <= end || !*each->name) &&
                (gain > 0 || (best && gain == 0 && each->mention < best->mention))) {
                best = each;
            }
        }
        if (!best) {
            return;
        }
        is_tried[best - constraints->items] = true;
        if (try_constraint(refiner, field, best)) {
            refiner->is_used[best - constraints->items] = true;
            return;
        }
    }
}

/* The length of an item is an inner one. What is said of all the items goes for each column. */
static void bound_parameter(struct refiner *refiner, const struct constraint *constraint)
{
    struct sketch *sketch = refiner->sketch;
    int parameter = parameter_number(sketch->source->parameters, constraint->name);
    for (struct field *field = sketch->fields; field < sketch->fields + sketch->count; field++) {
        bool is_outermost = field->is_count && field->kind == FIELD_LENGTH &&
                            (field == sketch->fields || field[-1].parameter != parameter);
        if (field->parameter == parameter && wants_bounds(sketch, field) &&
            (field->kind == FIELD_SINGLE ||
             constraint->is_of_length == (field->kind == FIELD_LENGTH)) &&
            !(is_outermost && constraint->is_of_item) &&
            try_constraint(refiner, field, constraint)) {
            return;
        }
    }
}

/* Single numbers go first, as a statement nearly always names and bounds them. They get a bound of
 * items, such as Ai, only if no list has taken it. */
enum round { FOR_SINGLES, FOR_LISTS, FOR_SINGLES_AGAIN };

static void take_constraints(struct refiner *refiner, enum round round)
{
    struct sketch *sketch = refiner->sketch;
    bool of_singles = round != FOR_LISTS;
    for (size_t i = 0; sketch->source->parameters && !of_singles && i < sketch->constraints.count;
         i++) {
        bound_parameter(refiner, &sketch->constraints.items[i]);
    }
    for (int i = 0; !sketch->source->parameters && i < sketch->count; i++) {
        if ((sketch->fields[i].kind == FIELD_SINGLE) == of_singles &&
            wants_bounds(sketch, &sketch->fields[i])) {
            bound_line_field(refiner, &sketch->fields[i], round != FOR_SINGLES);
        }
    }
}

/* ---- Rules that the examples seem to follow ---- */

static bool try_prefix(struct refiner *refiner, struct field *field, const char *prefix)
{
    const struct field before = *field;
    field->prefix = prefix;
    return keep_if_sound(refiner, field, &before);
}

static bool try_edges(struct refiner *refiner, struct field *first, struct field *vertices,
                      const char *prefix)
{
    struct field *second = first + 2, before = *first;
    bool is_from_zero = first->least == 0 || second->least == 0;
    snprintf(first->low, BOUND_SIZE, "%d", !is_from_zero);
    bound_by_name(refiner->sketch, first->high, vertices, is_from_zero ? "-1" : "");

    first->prefix = prefix;
    second->is_hidden = true;
    return second->is_hidden = keep_if_sound(refiner, first, &before);
}

static void guess_edges(struct refiner *refiner, struct field *first)
{
    struct sketch *sketch = refiner->sketch;
    const struct field *second = first + 2;
    struct field *vertices = first->parameter >= 0 ? first[-1].rows : first->rows;
    if (!is_range(first) || !is_range(second) || first->seen < 3 ||
        (vertices && (try_edges(refiner, first, vertices, "rooted tree") ||
                      try_edges(refiner, first, vertices, "tree")))) {
        return;
    }
    for (vertices = sketch->fields; sketch->constraints.says_graph && vertices < first;
         vertices++) {
        if (vertices->kind == FIELD_SINGLE && is_range(vertices) && !vertices->counts_tests) {
            static const char *const graphs[] = {"connected graph", "graph", "directed graph"};
            for (size_t i = 0; i < COUNT_OF(graphs) && !first->prefix; i++) {
                try_edges(refiner, first, vertices, graphs[i]);
            }
            return;
        }
    }
}

/* As the two ends of a stretch are. */
static void guess_ordered_pair(struct refiner *refiner, struct field *first)
{
    struct sketch *sketch = refiner->sketch;
    struct field *second = first + 2, before = *second;
    if (is_range(first) && is_range(second) && first->seen >= 3 && !first->prefix &&
        !(second->relations[first - sketch->fields] & WAS_LESS) &&
        !strcmp(first->high, second->high)) {
        bound_by_name(sketch, second->low, first,
                      second->relations[first - sketch->fields] & WAS_EQUAL ? "" : "+1");
        first->needs_name = keep_if_sound(refiner, second, &before);
    }
}

static bool try_mark(struct refiner *refiner, struct field *field, const char *mark)
{
    const struct field before = *field;
    int size = snprintf(field->marks, sizeof field->marks, "%.100s%s%.24s", before.marks,
                        *before.marks ? ", " : "", mark);
    if (size > 100) {
        *field = before;
    }
    return size <= 100 && keep_if_sound(refiner, field, &before);
}

/* A piece such as the 9 among cells of 0 to 6 does not mean that there are 7s and 8s. */
static void leave_gap_out(struct refiner *refiner, struct field *field)
{
    const struct field before = *field;
    int64_t next = field->least, number;
    for (size_t i = 0; is_range(field) && i < field->word_count; i++) {
        next =
            word_is_whole_number(field->words[i], &number) && number > next && number < field->most
                ? number
                : next;
    }
    if (is_range(field) && !field->constraint && next > field->least) {
        snprintf(field->high, BOUND_SIZE, "%lld", (long long)next);
        keep_if_sound(refiner, field, &before);
    }
}

/* On a board with few kinds of cell: a wall all round, or a piece of which there is just one. */
static void guess_marks(struct refiner *refiner, struct field *field)
{
    char symbols[MOST_WORDS][8], mark[32];
    size_t count = 0;
    for (int code = '!'; !is_range(field) && code <= '~' && count < MOST_WORDS; code++) {
        if (field->tally[code] && !strchr("\"\\", code)) {
            snprintf(symbols[count++], sizeof *symbols, "\"%c\"", code);
        }
    }
    for (; is_range(field) && field->word_count <= 10 && count < field->word_count; count++) {
        snprintf(symbols[count], sizeof *symbols, "%.*s", (int)field->words[count].size,
                 field->words[count].at);
    }
    for (size_t i = 0; i < 2 * count && count > 1 && count <= 10; i++) {
        snprintf(mark, sizeof mark, i < count ? "%.7s at border" : "1 of %.7s", symbols[i % count]);
        bool is_piece = !is_range(field) || refiner->sketch->source->count > 1 || count <= 4;
        if ((i < count || is_piece) && try_mark(refiner, field, mark) && i >= count) {
            leave_gap_out(refiner, field);
        }
    }
    if (is_range(field) && field->least < field->most && field->most > 1 &&
        try_mark(refiner, field, "0 at diagonal")) {
        try_mark(refiner, field, "symmetric");
    }
}

static void guess_rules(struct refiner *refiner, struct field *field)
{
    bool is_listed = (field->kind == FIELD_CELL && !(field->is_in_rows && is_range(field))) ||
                     (field->kind == FIELD_COLUMN && field->is_in_rows);
    bool is_board =
        field->is_in_rows && field->kind != FIELD_SINGLE && field->kind != FIELD_LENGTH &&
        (is_range(field) ? field->kind == FIELD_CELL && field->seen >= 9
                         : !is_choice(field) && (field[1].is_derived || field[1].needs_name));
    if (field->starts_pair) {
        guess_ordered_pair(refiner, field);
    } else if (is_board) {
        guess_marks(refiner, field);
    } else if (is_listed && field->seen >= 4) {
        bool is_permutation = is_range(field) && *field->high == GAP_FOR_NAME;
        bool is_stated = refiner->sketch->constraints.says_distinct &&
                         (is_range(field) ? field->constraint != NULL : !is_choice(field));
        bool is_distinct = (is_permutation || is_stated) && try_prefix(refiner, field, "distinct");
        if (is_range(field) && field->seen >= 6 && field->word_count >= 4 &&
            !(is_distinct && is_permutation)) {
            try_prefix(refiner, field, is_distinct ? "distinct sorted" : "sorted");
        }
    }
}

static void refine(struct refiner *refiner)
{
    struct sketch *sketch = refiner->sketch;
    take_constraints(refiner, FOR_SINGLES);
    for (int i = 0; i < sketch->count; i++) {
        if (sketch->fields[i].starts_pair) {
            guess_edges(refiner, &sketch->fields[i]);
        }
    }
    take_constraints(refiner, FOR_LISTS);
    take_constraints(refiner, FOR_SINGLES_AGAIN);
    for (int i = 0; i < sketch->count; i++) {
        guess_rules(refiner, &sketch->fields[i]);
    }
}

static bool has_control_character(const char *text)
{
    while (*text && ((unsigned char)*text >= ' ' || is_white_space(*text))) {
        text++;
    }
    return *text;
}

bool draft_format(const struct draft_source *source, translator words, struct text *out)
{
    struct sketch *sketch = calloc(1, sizeof *sketch);
    if (!sketch) {
        out->failed = true;
        return false;
    }
    struct refiner refiner = {.sketch = sketch};
    sketch->source = source;
    constraints_read(&sketch->constraints, source->statement ? source->statement : "",
                     source->parameters);
    bool is_drafted = source->count > 0;
    for (size_t i = 0; i < source->count; i++) {
        is_drafted &= !has_control_character(source->inputs[i]);
    }
    is_drafted = is_drafted &&
                 (source->parameters ? sketch_arguments(sketch) : sketch_lines(sketch)) &&
                 !sketch->is_full && !sketch->outline.failed;
    if (is_drafted) {
        guess_bounds(sketch);
        is_drafted = try_sketch(&refiner) == ACCEPTS_ALL;
    }
    if (is_drafted) {
        refine(&refiner);
        text_format(
            out, "# %s\n",
            say(words,
                "A draft from the examples. Check each line against the statement, and correct the guesses."));
        write_sketch(sketch, words, out);
    }
    text_free(&sketch->outline);
    free(sketch);
    return is_drafted;
}
