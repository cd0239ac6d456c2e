/* The sketch of a program's input, from its shape. */
#include <stdlib.h>
#include <string.h>

#include "format/draft/shape.h"

/* The fields of one row, or of one kind of line in it. */
struct row_fields {
    struct word kind;
    struct field *columns; /* each is followed by its length's field */
    struct field *count, *length, *cell;
    int column_count;
};

struct drafter {
    struct sketch *sketch;
    struct shape shape;
    struct row_fields rows[MOST_ROWS][MOST_KINDS];
    struct field *names[MOST_NAMES], *tests;
    int name_count;
};

static bool split(const char *input, struct example *example)
{
    size_t room = 2;
    for (const char *line = input; *line; line = next_line(line)) {
        room++;
    }
    struct line *line = example->lines = calloc(room, sizeof *line);
    for (const char *at = input; line && *at; at = next_line(at), line++) {
        line->at = at;
        for (struct word word; (word = next_word(&at)).size > 0; line->word_count++) {
            bool is_number =
                strspn(word.at, "-.0123456789") == word.size && word.at[word.size - 1] >= '0';
            line->texts |= line->word_count < 32 && !is_number ? 1U << line->word_count : 0;
        }
        example->count = line->word_count > 0 ? line - example->lines + 1 : example->count;
    }
    if (line) {
        example->lines[example->count] = (struct line){.at = ""};
    }
    return line;
}

/* The fields for a line's first word, or else the first that are unused; or NULL. */
static struct row_fields *find_kind(struct row_fields *kinds, struct word first)
{
    for (struct row_fields *kind = kinds; kind < kinds + MOST_KINDS; kind++) {
        if (!kind->kind.at ||
            (kind->kind.size == first.size && !memcmp(kind->kind.at, first.at, first.size))) {
            return kind;
        }
    }
    return NULL;
}

static void collect_kinds(void *context, const struct row *row, const struct cursor *cursor,
                          int64_t count)
{
    struct drafter *drafter = context;
    for (int64_t i = 0; row && row->has_kinds && i < count; i++) {
        const struct line *line = &cursor->example->lines[cursor->line + i];
        struct word first = next_word(&(const char *){line->at});
        struct row_fields *kind = find_kind(drafter->rows[row - drafter->shape.rows], first);
        if (kind) {
            *kind = (struct row_fields){first, .column_count = (int)line->word_count - 1};
        }
    }
}

static void observe_line(struct sketch *sketch, const struct row_fields *fields, const char *at)
{
    struct word word;
    int64_t items = 0;
    for (int column = 0; column < fields->column_count && (word = next_word(&at)).size > 0;
         column++) {
        observe_word(sketch, fields->columns + 2 * column, word, false);
    }
    for (; fields->cell && (word = next_word(&at)).size > 0; items++) {
        observe_word(sketch, fields->cell, word, false);
    }
    if (fields->length) {
        observe_number(sketch, fields->length, items);
    }
}

static void observe_row(void *context, const struct row *row, const struct cursor *cursor,
                        int64_t count)
{
    struct drafter *drafter = context;
    if (!row) {
        drafter->sketch->test = drafter->shape.tests == ONE_TEST ? 0 : count;
        return;
    }
    struct row_fields *kinds = drafter->rows[row - drafter->shape.rows];
    if (kinds->count) {
        observe_number(drafter->sketch, kinds->count, count);
    }
    for (int64_t i = 0; i < count; i++) {
        const char *at = cursor->example->lines[cursor->line + i].at;
        const struct row_fields *fields = row->has_kinds ? find_kind(kinds, next_word(&at)) : kinds;
        if (fields) {
            observe_line(drafter->sketch, fields, at);
        }
    }
}

/* ---- The outline ---- */

static void add_name(struct drafter *drafter, struct field *field)
{
    field->is_count = field->needs_name = true;
    add_gap(drafter->sketch, GAP_FOR_NAME, field);
}

/* Returns a field for an amount that nothing in the input states. */
static struct field *add_amount(struct drafter *drafter, struct amount amount,
                                struct field *last_column)
{
    static const char *const endings[] = {
        [FORM_LESS_ONE] = "-1", [FORM_PLUS_ONE] = "+1", [FORM_SQUARE] = "*", [FORM_PRODUCT] = "*"};
    struct text *outline = &drafter->sketch->outline;
    if (amount.form == FORM_ANY) {
        struct field *length = add_field(drafter->sketch, FIELD_LENGTH);
        add_gap(drafter->sketch, GAP_FOR_FIELD, length);
        return length;
    }
    if (amount.form == FORM_CONSTANT) {
        text_add_number(outline, amount.number);
    } else if (amount.form == FORM_INDEX) {
        text_add(outline, "index");
    } else {
        text_add(outline, amount.form == FORM_DOUBLE ? "2*" : "");
        add_name(drafter, amount.form == FORM_OWN ? last_column : drafter->names[amount.number]);
        text_add(outline, endings[amount.form] ? endings[amount.form] : "");
        if (amount.form == FORM_LESS_ONE) {
            drafter->names[amount.number]->is_lessened = true;
        }
    }
    if (amount.form >= FORM_SQUARE) {
        add_name(drafter, drafter->names[amount.number + (amount.form == FORM_PRODUCT)]);
    }
    return NULL;
}

/* Returns the last. */
static struct field *add_columns(struct drafter *drafter, const struct row *row,
                                 struct row_fields *fields)
{
    struct sketch *sketch = drafter->sketch;
    struct field *field = sketch->fields;
    for (int i = 0; i < fields->column_count; i++) {
        field = add_field(sketch, row->count.form == FORM_NONE ? FIELD_SINGLE : FIELD_COLUMN);
        field->is_in_rows =
            field->kind == FIELD_COLUMN && row->columns == 1 && row->list.form == FORM_NONE;
        field->rows =
            i == 0 && row->count.form == FORM_LESS_ONE ? drafter->names[row->count.number] : NULL;
        field->starts_pair =
            i == 0 && fields->column_count > 1 && field->kind == FIELD_COLUMN && !row->has_kinds;
        fields->columns = i == 0 ? field : fields->columns;
        if (field->kind == FIELD_SINGLE && drafter->name_count < MOST_NAMES) {
            drafter->names[drafter->name_count++] = field;
        }
        text_add(&sketch->outline, i > 0 || row->has_kinds ? " " : "");
        add_gap(sketch, GAP_FOR_FIELD, field);
    }
    return field;
}

static void add_kinds(struct drafter *drafter, const struct row *row, const char *indent)
{
    struct row_fields *kinds = drafter->rows[row - drafter->shape.rows];
    struct text *outline = &drafter->sketch->outline;
    for (struct row_fields *kind = kinds; kind < kinds + MOST_KINDS && kind->kind.at; kind++) {
        const char *quote = word_is_whole_number(kind->kind, &(int64_t){0}) ? "" : "\"";
        text_format(outline, kind > kinds ? "\n%s    or " : "%.0s", indent);
        text_format(outline, "%s%.*s%s", quote, (int)kind->kind.size, kind->kind.at, quote);
        add_columns(drafter, row, kind);
    }
}

static void add_row(struct drafter *drafter, const struct row *row, const char *indent)
{
    struct sketch *sketch = drafter->sketch;
    struct row_fields *fields = drafter->rows[row - drafter->shape.rows];
    text_add(&sketch->outline, indent);
    if (row->count.form != FORM_NONE) {
        fields->count = add_amount(drafter, row->count, sketch->fields);
        text_add(&sketch->outline, " lines: ");
    }
    if (row->has_kinds) {
        add_kinds(drafter, row, indent);
        text_add(&sketch->outline, "\n");
        return;
    }
    fields->column_count = row->columns;
    struct field *last = add_columns(drafter, row, fields);
    if (row->list.form != FORM_NONE) {
        text_add(&sketch->outline, row->columns > 0 ? " " : "");
        fields->length = add_amount(drafter, row->list, last);
        text_add(&sketch->outline, " of ");
        last = fields->cell = add_field(sketch, FIELD_CELL);
        last->is_in_rows = row->count.form != FORM_NONE;
        if (last->is_in_rows && row->list.form == FORM_NAME) {
            drafter->names[row->list.number]->is_in_rows = true;
        }
        add_gap(sketch, GAP_FOR_FIELD, last);
    }
    if (row->columns > 0 || fields->cell) {
        add_gap(sketch, GAP_FOR_MARKS, last);
    }
    text_add(&sketch->outline, row->columns > 0 || fields->cell ? "\n" : "\"\"\n");
}

static void add_outline(struct drafter *drafter, const struct example *example)
{
    struct sketch *sketch = drafter->sketch;
    const char *last = example->lines[example->count - 1].at;
    if (drafter->shape.tests == COUNTED_TESTS || drafter->shape.tests == TESTS_TO_END) {
        drafter->tests =
            add_field(sketch, drafter->shape.tests == COUNTED_TESTS ? FIELD_SINGLE : FIELD_LENGTH);
        drafter->tests->counts_tests = true;
        add_gap(sketch, GAP_FOR_FIELD, drafter->tests);
    }
    if (drafter->shape.tests == COUNTED_TESTS) {
        text_add(&sketch->outline, "\n");
        add_name(drafter, drafter->tests);
    }
    if (drafter->shape.tests == TESTS_UNTIL_MARK) {
        text_format(&sketch->outline, "until %.*s:\n", (int)strcspn(last, "\n"), last);
    } else if (drafter->shape.tests != ONE_TEST) {
        text_add(&sketch->outline, drafter->tests ? " times:\n" : "10 times:\n");
    }
    for (int i = 0; i < drafter->shape.count; i++) {
        add_row(drafter, &drafter->shape.rows[i], drafter->shape.tests == ONE_TEST ? "" : "    ");
    }
}

static void sketch_shape(struct drafter *drafter, const struct example *examples, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        follow_shape(&drafter->shape, &examples[i], collect_kinds, drafter);
    }
    add_outline(drafter, examples);
    for (size_t i = 0; i < count && !drafter->sketch->is_full; i++) {
        int64_t tests = follow_shape(&drafter->shape, &examples[i], observe_row, drafter);
        if (drafter->tests) {
            observe_number(drafter->sketch, drafter->tests, tests);
        }
    }
}

bool sketch_lines(struct sketch *sketch)
{
    size_t count = sketch->source->count;
    struct example *examples = calloc(count, sizeof *examples);
    bool is_sound = examples;
    for (size_t i = 0; i < count && is_sound; i++) {
        is_sound = split(sketch->source->inputs[i], &examples[i]);
    }
    struct drafter drafter = {.sketch = sketch};
    int64_t tests = sketch->source->tests;
    is_sound = is_sound && (find_shape(examples, count, tests, &drafter.shape) ||
                            (tests > 0 && find_shape(examples, count, 0, &drafter.shape)));
    if (is_sound) {
        sketch_shape(&drafter, examples, count);
    }
    for (size_t i = 0; examples && i < count; i++) {
        free(examples[i].lines);
    }
    free(examples);
    return is_sound;
}
