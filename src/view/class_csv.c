/* A class's table, as RFC 4180 has it and as Excel wants it. */
#include <string.h>

#include "base/catalogue.h"
#include "view/class.h"

enum column {
    NAME,
    VERDICT,
    RESULT,
    MISTAKES,
    DESCRIPTIONS,
    LINE,
    FINDING,
    SECONDS,
    MEGABYTES,
    EXPECTED,
    GOT,
    COLUMN_COUNT
};

static const char *const headings[COLUMN_COUNT] = {
    [NAME] = N_("File"),
    [VERDICT] = N_("Verdict"),
    [RESULT] = N_("Outcome"),
    [MISTAKES] = N_("Mistake"),
    [DESCRIPTIONS] = N_("Description"),
    [LINE] = N_("Line"),
    [FINDING] = N_("First finding"),
    [SECONDS] = N_("Time (s)"),
    [MEGABYTES] = N_("Memory (MB)"),
    [EXPECTED] = N_("Expected"),
    [GOT] = N_("Got"),
};

/* The answer -1 is a number to a spreadsheet too. */
static bool is_whole_number(const char *cell)
{
    const char *digits = cell + (*cell == '-');
    return *digits && digits[strspn(digits, "0123456789")] == '\0';
}

static bool begins_formula(const char *text)
{
    char first = text[strspn(text, " \t\r\n\"")];
    return first && strchr("=+-@", first);
}

/* Quotes do not keep a cell from being a formula, and an apostrophe does. Where a spreadsheet parts
 * cells at semicolons it heeds none of these quotes, so a cell may begin at any semicolon. */
static void add_cell(const char *cell, struct text *out)
{
    text_add(out, begins_formula(cell) && !is_whole_number(cell) ? "\"'" : "\"");
    for (const char *at = cell; *at; at++) {
        text_add_bytes(out, strchr("\t\r\n", *at) ? " " : at, 1);
        text_add(out, *at == '"' ? "\"" : *at == ';' && begins_formula(at + 1) ? "'" : "");
    }
    text_add(out, "\"");
}

/* Frees the cells. */
static void add_record(struct text cells[COLUMN_COUNT], struct text *out)
{
    for (int i = 0; i < COLUMN_COUNT; i++) {
        text_add(out, i > 0 ? "," : "");
        add_cell(text_string(&cells[i]), out);
        out->failed |= cells[i].failed;
        text_free(&cells[i]);
    }
    text_add(out, "\r\n");
}

static void add_row(const struct class_row *row, struct text *out)
{
    struct text cells[COLUMN_COUNT] = {{0}};
    text_add(&cells[NAME], row->name);
    text_add(&cells[VERDICT], row->state == ROW_CHECKED ? verdict_name(row->verdict) : "");
    text_add(&cells[RESULT], class_row_result(row));
    for (int i = 0; i < row->diagnosis.count; i++) {
        const struct mistake *mistake = row->diagnosis.mistakes[i];
        text_format(&cells[MISTAKES], "%s%s", i > 0 ? " " : "", mistake->id);
        text_format(&cells[DESCRIPTIONS], "%s%s", i > 0 ? " " : "", _(mistake->description));
    }
    if (row->line > 0) {
        text_add_number(&cells[LINE], row->line);
    }
    text_add(&cells[FINDING], text_string(&row->finding));
    add_seconds(row->greatest, &cells[SECONDS]);
    add_megabytes(row->greatest, &cells[MEGABYTES]);
    text_add(&cells[EXPECTED], text_string(&row->expected));
    text_add(&cells[GOT], text_string(&row->got));
    add_record(cells, out);
}

void class_write_csv(const struct class_table *table, struct text *out)
{
    /* Without a byte order mark, Excel reads the file in the system's old encoding. */
    text_add(out, "\xef\xbb\xbf");
    struct text cells[COLUMN_COUNT] = {{0}};
    for (int i = 0; i < COLUMN_COUNT; i++) {
        text_add(&cells[i], _(headings[i]));
    }
    add_record(cells, out);
    for (size_t i = 0; i < table->count; i++) {
        add_row(&table->rows[i], out);
    }
}
