/* The sketch of a function's arguments, which are JSON values, one to a line. */
#include <stdio.h>
#include <string.h>

#include "format/draft/sketch.h"

enum { MOST_PARAMETERS = 24, MOST_LEVELS = 3, MOST_COLUMNS = 6 };

struct parameter {
    int levels;
    int64_t width; /* of its innermost lists or its strings, if they are all alike; or -1 */
    int64_t rows, row_width; /* so far, and the width of those in this example */
    bool is_ragged, is_oblong, is_mixed, has_texts, has_board;
    struct field *lengths[MOST_LEVELS], *values; /* the values are columns, or the one cell */
};

struct scan {
    struct sketch *sketch; /* NULL while only the shape is being learnt */
    struct parameter *parameter;
    const char *at;
};

static bool has_columns(const struct parameter *parameter)
{
    return parameter->levels >= 2 && parameter->width >= 2 && parameter->width <= MOST_COLUMNS &&
           (parameter->is_oblong || parameter->width == 2 || parameter->is_mixed);
}

static void note_row(struct parameter *parameter, int64_t width)
{
    parameter->is_ragged |= parameter->row_width >= 0 && parameter->row_width != width;
    parameter->width = parameter->rows++ == 0 || parameter->width == width ? width : -1;
    parameter->row_width = width;
}

static void scan_word(struct scan *scan, int level, int64_t column)
{
    bool is_text = *scan->at == '"';
    struct word word = {scan->at + is_text, is_text ? 0 : strcspn(scan->at, ", ]\n")};
    while (is_text && !strchr("\"\n", word.at[word.size])) {
        word.size += word.at[word.size] == '\\' && word.at[word.size + 1] ? 2 : 1;
    }
    scan->at = word.at + word.size + (is_text && word.at[word.size] == '"');
    struct parameter *parameter = scan->parameter;
    parameter->has_texts |= is_text;
    if (!scan->sketch && is_text && level == 1) {
        note_row(parameter, (int64_t)word.size);
        parameter->has_board |= column > 0 && word.size >= 3 && !memchr(word.at, ' ', word.size) &&
                                !memchr(word.at, ':', word.size);
    }
    if (scan->sketch) {
        observe_word(scan->sketch,
                     parameter->values +
                         (has_columns(parameter) && column < parameter->width ? 2 * column : 0),
                     word, is_text);
    }
}

/* The items of a list, which must start here. */
static int64_t count_items(struct scan scan, int level);

/* Returns a list's length, or 0 for any other value, or -1 if it is no value. */
static int64_t scan_value(struct scan *scan, int level, int64_t column)
{
    struct parameter *parameter = scan->parameter;
    scan->at += strspn(scan->at, " ");
    if (*scan->at != '[') {
        scan_word(scan, level, column);
        return 0;
    }
    if (level == MOST_LEVELS) {
        return -1;
    }
    if (scan->sketch && parameter->lengths[level]) {
        observe_number(scan->sketch, parameter->lengths[level], count_items(*scan, level));
    }
    parameter->levels = level + 1 > parameter->levels ? level + 1 : parameter->levels;
    int64_t count = 0;
    bool has_lists = false, starts_with_text = scan->at[1] == '"';
    for (scan->at++; *(scan->at += strspn(scan->at, " ")) != ']'; count++) {
        if (count > 0 && *scan->at++ != ',') {
            return -1;
        }
        scan->at += strspn(scan->at, " ");
        has_lists |= *scan->at == '[';
        parameter->is_mixed |= (*scan->at == '"') != starts_with_text;
        if (scan_value(scan, level + 1, count) < 0) {
            return -1;
        }
    }
    scan->at++;
    if (!scan->sketch && level > 0 && !has_lists) {
        note_row(parameter, count);
    }
    return count;
}

static int64_t count_items(struct scan scan, int level)
{
    scan.sketch = NULL;
    scan.parameter = &(struct parameter){0};
    return scan_value(&scan, level, 0);
}

static bool scan_examples(const struct draft_source *source, struct sketch *sketch,
                          struct parameter *parameters, int count)
{
    for (size_t i = 0; i < source->count; i++) {
        const char *line = source->inputs[i];
        for (struct parameter *parameter = parameters; parameter < parameters + count;
             parameter++) {
            parameter->row_width = -1;
            int64_t length = scan_value(&(struct scan){sketch, parameter, line}, 0, 0);
            if (length < 0) {
                return false;
            }
            parameter->is_oblong |= !sketch && length != parameter->row_width;
            line = next_line(line);
        }
    }
    return true;
}

static void add_parameter(struct sketch *sketch, struct parameter *parameter, int number,
                          struct word name)
{
    struct text *outline = &sketch->outline;
    int first = sketch->count, lists = parameter->levels - has_columns(parameter);
    text_format(outline, "%.*s: ", (int)name.size, name.at);
    for (int level = 0; level < lists; level++) {
        struct field *length = parameter->lengths[level] = add_field(sketch, FIELD_LENGTH);
        length->is_count = true;
        length->is_steady = level == 0 || (level == 1 && lists == 2 && !parameter->is_ragged);
        length->needs_name = length->is_in_rows = level > 0 && length->is_steady;
        text_add(outline, "[");
        add_gap(sketch, GAP_FOR_FIELD, length);
        text_add(outline, " of ");
    }
    enum field_kind kind = has_columns(parameter) ? FIELD_COLUMN
                           : lists > 0            ? FIELD_CELL
                                                  : FIELD_SINGLE;
    text_add(outline, kind == FIELD_COLUMN ? "[" : "");
    for (int column = 0; column < (kind == FIELD_COLUMN ? parameter->width : 1); column++) {
        struct field *field = add_field(sketch, kind);
        field->is_in_rows = kind == FIELD_CELL && (lists > 1 || parameter->has_texts);
        field[1].is_steady = field[1].needs_name =
            lists == 1 && kind == FIELD_CELL && parameter->has_board && !parameter->is_ragged;
        field->starts_pair = kind == FIELD_COLUMN && column == 0;
        parameter->values = column == 0 ? field : parameter->values;
        text_add(outline, column > 0 ? ", " : "");
        add_gap(sketch, GAP_FOR_FIELD, field);
    }
    text_repeat(outline, "]", parameter->levels);
    add_gap(sketch, GAP_FOR_MARKS, parameter->values);
    text_add(outline, "\n");
    for (int i = first; i < sketch->count; i++) {
        sketch->fields[i].parameter = number;
    }
    if (kind == FIELD_SINGLE) {
        snprintf(parameter->values->name, NAME_SIZE, "%.*s", (int)name.size, name.at);
    }
}

bool sketch_arguments(struct sketch *sketch)
{
    struct parameter parameters[MOST_PARAMETERS] = {{0}};
    struct word names[MOST_PARAMETERS];
    int count = 0;
    for (const char *at = sketch->source->parameters; *at && count < MOST_PARAMETERS; count++) {
        names[count] = (struct word){at, strcspn(at, ",")};
        at += names[count].size + strspn(at + names[count].size, ", ");
    }
    if (!scan_examples(sketch->source, NULL, parameters, count)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        add_parameter(sketch, &parameters[i], i, names[i]);
    }
    return !sketch->is_full && scan_examples(sketch->source, sketch, parameters, count);
}
