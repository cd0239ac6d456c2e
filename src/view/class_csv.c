/* A class's table, as RFC 4180 has it and as Excel wants it. */
#include <stdio.h>
#include <string.h>

#include "base/catalogue.h"
#include "core/encoding.h"
#include "view/class.h"
#include "view/class_spreadsheet.h"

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
    ANSWERS_RIGHT,
    WARNINGS,
    STUDENT,
    ID,
    LATE,
    CASES_PASSED,
    CASES,
    REMARK,
    TWINS,
    GROUP,
    CHECKSUM, /* of all the other cells, in the first row alone */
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
    [ANSWERS_RIGHT] = N_("Answers right"),
    [WARNINGS] = N_("Warnings"),
    [STUDENT] = N_("Student"),
    [ID] = N_("ID"),
    [LATE] = N_("Late"),
    [CASES_PASSED] = N_("Passed"),
    [CASES] = N_("Out of"),
    [REMARK] = N_("Remark"),
    [TWINS] = N_("Same code as"),
    [GROUP] = N_("Group"),
    [CHECKSUM] = N_("Checksum"),
};

/* Frees the cells. */
static void add_record(struct text cells[COLUMN_COUNT], struct text *out)
{
    for (int i = 0; i < COLUMN_COUNT; i++) {
        text_add(out, i > 0 ? "," : "");
        spreadsheet_add_cell(text_string(&cells[i]), i == SECONDS, out);
        out->failed |= cells[i].failed;
        text_free(&cells[i]);
    }
    text_add(out, "\r\n");
}

static void add_row(const struct class_row *row, const char *checksum, struct text *out)
{
    struct text cells[COLUMN_COUNT] = {{0}};
    text_add(&cells[NAME], row->student.file);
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
    bool are_right = row->state == ROW_CHECKED && (row->answers_right || !has_failed(row));
    text_add(&cells[ANSWERS_RIGHT], are_right ? _("yes") : "");
    text_add(&cells[WARNINGS], text_string(&row->warnings));
    text_add(&cells[STUDENT], row->student.name);
    text_add(&cells[ID], row->student.id);
    text_add(&cells[LATE], row->student.is_late ? _("yes") : "");
    if (has_mark(row)) {
        text_add_number(&cells[CASES_PASSED], (long long)row->score.passed);
        text_add_number(&cells[CASES], (long long)row->score.total);
    }
    describe_marking(row, translate, &cells[REMARK]);
    list_twins(row, &cells[TWINS]);
    if (row->group > 0) {
        text_add_number(&cells[GROUP], (long long)row->group);
    }
    text_add(&cells[CHECKSUM], checksum);
    add_record(cells, out);
}

static void add_table(const struct class_table *table, const char *checksum, struct text *out)
{
    /* Without a byte order mark, Excel reads the file in the system's old encoding. */
    text_add(out, "\xef\xbb\xbf");
    struct text cells[COLUMN_COUNT] = {{0}};
    for (int i = 0; i < COLUMN_COUNT; i++) {
        text_add(&cells[i], _(headings[i]));
    }
    add_record(cells, out);
    for (size_t i = 0; i < table->count; i++) {
        add_row(&table->rows[i], i == 0 ? checksum : "", out);
    }
}

/* ---- The checksum, which has to notice an edit, and not to resist a forger ---- */

#define CHECKSUM_MARK "malpan-"
enum { CHECKSUM_DIGITS = 16 };

struct table_facts {
    char checksum[sizeof CHECKSUM_MARK + CHECKSUM_DIGITS]; /* as it ought to be */
    enum table_state state;
};

static bool is_checksum(const char *cell)
{
    return starts_with(cell, CHECKSUM_MARK) &&
           strlen(cell) == strlen(CHECKSUM_MARK) + CHECKSUM_DIGITS &&
           strspn(cell + strlen(CHECKSUM_MARK), "0123456789abcdef") == CHECKSUM_DIGITS;
}

/* Excel may save it in another encoding. The checksum is known by its form, wherever it has moved.
 */
static struct table_facts read_table(const struct text *bytes)
{
    struct table_facts facts = {0};
    struct text lines = {0}, stated = {0};
    encoding_to_lines(text_string(bytes), bytes->size, &lines);
    struct spreadsheet_reader reader = {.rest = text_string(&lines), .separator = ','};
    uint64_t hash = 0;
    size_t known_headings = 0;
    while (spreadsheet_next_cell(&reader)) {
        const char *cell = text_string(&reader.cell);
        if (reader.row == 0 && reader.column <= RESULT) {
            const char *heading = headings[reader.column];
            known_headings += strcmp(cell, heading) == 0 || strcmp(cell, _(heading)) == 0;
        }
        if (is_checksum(cell)) {
            text_add(&stated, cell);
        } else {
            hash = spreadsheet_hash_cell(hash, &reader);
        }
    }
    snprintf(facts.checksum, sizeof facts.checksum, CHECKSUM_MARK "%0*llx", CHECKSUM_DIGITS,
             (unsigned long long)hash);
    facts.state = strcmp(text_string(&stated), facts.checksum) == 0 ? TABLE_AS_WRITTEN
                  : stated.size > 0                                 ? TABLE_EDITED
                  : known_headings > RESULT                         ? TABLE_WITHOUT_CHECKSUM
                                                                    : NOT_A_TABLE;
    text_free(&reader.cell);
    text_free(&stated);
    text_free(&lines);
    return facts;
}

void class_write_csv(const struct class_table *table, struct text *out)
{
    struct text draft = {0};
    add_table(table, "", &draft);
    const struct table_facts facts = read_table(&draft);
    add_table(table, facts.checksum, out);
    out->failed |= draft.failed;
    text_free(&draft);
}

enum table_state class_read_csv(const struct text *bytes)
{
    return read_table(bytes).state;
}
