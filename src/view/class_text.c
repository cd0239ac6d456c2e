/* A class's table, for a terminal. A finding is a sentence, and so has lines of its own. */
#include <string.h>

#include "base/catalogue.h"
#include "base/columns.h"
#include "base/visible.h"
#include "view/class.h"

enum {
    WIDEST_NAME = 40,
    VERDICT_WIDTH = 7,
    SCORE_WIDTH = 8,
    SECONDS_WIDTH = 9,
    MEMORY_WIDTH = 9,
    INDENT = 4
};

struct class_layout class_layout_of(const struct class_table *table, bool colour, int width)
{
    const char *heading = table->has_students ? _("Student") : _("File");
    int widest = columns_widest(heading);
    for (size_t i = 0; i < table->count; i++) {
        int name_width = columns_widest(text_string(&table->rows[i].name));
        widest = name_width > widest && name_width <= WIDEST_NAME ? name_width : widest;
    }
    return (struct class_layout){widest, width, colour, heading};
}

/* ---- Rows ---- */

enum column { NAME, VERDICT, SCORE, SECONDS, MEMORY, MISTAKES, COLUMN_COUNT };

static void add_flush_right(const char *cell, int width, struct text *out)
{
    text_repeat(out, " ", width - columns_widest(cell));
    text_add(out, cell);
}

/* A name that is too wide has a line to itself. No line ends in spaces. */
static void add_cells(const char *const cells[COLUMN_COUNT], const struct class_layout *layout,
                      struct text *out)
{
    bool overflows = columns_widest(cells[NAME]) > layout->name_width;
    if (overflows) {
        text_format(out, "%s\n", cells[NAME]);
    }
    columns_pad(overflows ? "" : cells[NAME], layout->name_width + 2, out);
    columns_pad(cells[VERDICT], *cells[SCORE] || *cells[SECONDS] ? VERDICT_WIDTH : 0, out);
    if (*cells[SCORE] || *cells[SECONDS]) {
        add_flush_right(cells[SCORE], SCORE_WIDTH, out);
    }
    if (*cells[SECONDS]) {
        add_flush_right(cells[SECONDS], SECONDS_WIDTH, out);
        add_flush_right(cells[MEMORY], MEMORY_WIDTH, out);
    }
    text_format(out, "%s%s\n", *cells[MISTAKES] ? "  " : "", cells[MISTAKES]);
}

void class_write_heading(const struct class_layout *layout, struct text *out)
{
    add_cells((const char *const[]){layout->heading, _("Verdict"), _("Score"), _("Time"),
                                    _("Memory"), _("Mistake")},
              layout, out);
}

static void add_indented(const char *paragraph, int indent, int width, struct text *out)
{
    text_repeat(out, " ", indent);
    columns_wrap(paragraph, indent, width, out);
}

void class_write_row(const struct class_row *row, const struct class_layout *layout,
                     struct text *out)
{
    struct text texts[COLUMN_COUNT] = {{0}};
    const char *ink = has_failed(row) ? "\033[1;31m" : "\033[1;32m";
    text_add(&texts[NAME], text_string(&row->name));
    if (row->state == ROW_CHECKED) {
        text_format(&texts[VERDICT], "%s%s%s", layout->colour ? ink : "",
                    verdict_name(row->verdict), layout->colour ? "\033[0m" : "");
    } else {
        text_add(&texts[VERDICT],
                 row->state == ROW_ABSENT ? _("nothing handed in") : _("not checked"));
    }
    add_score(row, &texts[SCORE]);
    add_seconds(row->greatest, &texts[SECONDS]);
    add_megabytes(row->greatest, &texts[MEMORY]);
    if (texts[SECONDS].size > 0) {
        text_add(&texts[SECONDS], " s");
        text_add(&texts[MEMORY], " MB");
    }
    for (int i = 0; i < row->diagnosis.count; i++) {
        text_format(&texts[MISTAKES], "%s%s", i > 0 ? ", " : "", row->diagnosis.mistakes[i]->id);
    }
    text_add(&texts[MISTAKES], row->answers_right ? _("(its answers are right)") : "");
    const char *cells[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++) {
        cells[i] = text_string(&texts[i]);
    }
    add_cells(cells, layout, out);
    if (*class_row_remark(row)) {
        add_indented(class_row_remark(row), INDENT, layout->width, out);
    }
    struct text work = {0};
    describe_work(row, &work);
    if (work.size > 0) {
        add_indented(work.data, INDENT, layout->width, out);
    }
    text_free(&work);
    if (row->warnings.size > 0) {
        text_format(out, "%*s%s ", INDENT, "", _("Warning:"));
        columns_wrap(row->warnings.data, INDENT + columns_widest(_("Warning:")) + 1, layout->width,
                     out);
    }
    for (int i = 0; i < COLUMN_COUNT; i++) {
        out->failed |= texts[i].failed;
        text_free(&texts[i]);
    }
}

/* ---- Below the rows ---- */

enum { COUNT_WIDTH = 4 };

static void add_mistakes(const struct class_tally *tally, int width, struct text *out)
{
    text_format(out, "\n%s\n", _("Mistakes, the commonest first"));
    for (int i = 0; i < tally->mistake_count; i++) {
        const struct mistake_count *each = &tally->mistakes[i];
        text_format(out, "%*zu  %s\n", COUNT_WIDTH, each->count, each->mistake->id);
        add_indented(_(each->mistake->description), COUNT_WIDTH + 2, width, out);
    }
    if (tally->unnamed > 0) {
        text_format(out, "%*zu  %s\n", COUNT_WIDTH, tally->unnamed,
                    _("Failed, with no mistake named"));
    }
}

/* On one line, with a slash for each line break. */
static void add_inline(const struct text *lines, struct text *out)
{
    struct slice whole = trimmed_end(slice_of(lines));
    add_visible(whole.start, whole.size, out);
    text_replace_all(out, "\n", " / ");
}

static void describe_example(const struct class_row *row, struct text *out)
{
    struct text input = {0}, got = {0}, expected = {0};
    add_inline(&row->input, &input);
    add_inline(&row->got, &got);
    add_inline(&row->expected, &expected);
    if (input.size > 0 && got.size > 0) {
        text_add(out, " ");
        text_format(out, _("On the input `%s`, one gives `%s` where the answer is `%s`."),
                    input.data, got.data, text_string(&expected));
    } else if (input.size > 0) {
        text_add(out, " ");
        text_format(out, _("One fails on the input `%s`."), input.data);
    }
    text_free(&input);
    text_free(&got);
    text_free(&expected);
}

static void add_group(const struct class_table *table, size_t group, int width, struct text *out)
{
    struct text names = {0}, description = {0};
    size_t count = 0;
    for (const struct class_row *row = table->rows; row < table->rows + table->count; row++) {
        if (row->group == group) {
            text_format(&names, "%s%s", count++ > 0 ? ", " : "", text_string(&row->name));
        }
    }
    describe_group(group_example(table, group), &description);
    describe_example(group_example(table, group), &description);
    text_format(out, "%*zu  ", COUNT_WIDTH, count);
    columns_wrap(text_string(&description), COUNT_WIDTH + 2, width, out);
    add_indented(text_string(&names), COUNT_WIDTH + 2, width, out);
    text_free(&names);
    text_free(&description);
}

/* The sentence takes the path. */
static void add_step(const char *sentence, const char *path, struct text *out)
{
    struct text name = {0};
    if (path) {
        add_visible(path, strlen(path), &name);
        text_add(out, out->size > 0 ? " " : "");
        text_format(out, sentence, text_string(&name));
    }
    text_free(&name);
}

static void describe_step(const struct class_tally *tally, bool has_random_cases,
                          const struct class_outputs *outputs, struct text *out)
{
    if (tally->unfinished > 0) {
        text_add(out, _("The check was stopped early. Run it again for the files that are left."));
        return;
    }
    if (tally->refused > 0) {
        text_add(out, _("See to the files that were not checked, and check those again."));
    }
    if (tally->unmarked > 0) {
        text_format(out, "%s%s", out->size > 0 ? " " : "",
                    _("Mark by hand those that were checked and have no score."));
    }
    if (tally->failed > 0 && !outputs->page) {
        text_format(out, "%s%s", out->size > 0 ? " " : "",
                    _("For every counterexample and report on one page, add --html FILE."));
    }
    add_step(_("Open %s for each file's counterexample and report."),
             tally->failed > 0 ? outputs->page : NULL, out);
    add_step(_("Look over the marks in %s, and upload it."), outputs->marks, out);
    add_step(_("To hand the pages back, zip what is in %s and upload that."), outputs->feedback,
             out);
    if (out->size == 0 && tally->warned > 0) {
        text_add(
            out,
            _("Some judges would fail the files that have a warning. Pass those on to their authors."));
    } else if (out->size == 0) {
        text_add(out,
                 has_random_cases
                     ? _("Nothing is left to mend. For other random cases, give another --seed.")
                     : _("Nothing is left to mend on these cases. To be surer, add more."));
    }
}

static void add_paragraphs(const char *paragraphs, int width, struct text *out)
{
    struct text paragraph = {0};
    for (; *paragraphs; paragraphs = next_line(paragraphs)) {
        text_clear(&paragraph);
        text_add_bytes(&paragraph, paragraphs, strcspn(paragraphs, "\n"));
        columns_wrap(text_string(&paragraph), 0, width, out);
    }
    text_free(&paragraph);
}

void class_write_tally(const struct class_table *table, const struct class_layout *layout,
                       const struct class_outputs *outputs, struct text *out)
{
    const struct class_tally tally = class_tally_of(table);
    text_add(out, "\n");
    describe_tally(&tally, out);
    text_add(out, "\n");
    if (tally.recalled > 0) {
        text_format(out, _("Unchanged since an earlier check, and so not run again: %zu."),
                    tally.recalled);
        text_add(out, "\n");
    }
    if (tally.mistake_count > 0) {
        add_mistakes(&tally, layout->width, out);
    }
    if (table->group_count > 0) {
        text_format(out, "\n%s\n", _("Programs that fail alike"));
    }
    for (size_t group = 1; group <= table->group_count; group++) {
        add_group(table, group, layout->width, out);
    }
    text_add(out, "\n");
    add_paragraphs(outputs->notes, layout->width, out);
    if (*outputs->example && !outputs->page) {
        text_format(out, "%s %s\n", _("For one report:"), outputs->example);
    }
    struct text step = {0};
    describe_step(&tally, table->problem->source, outputs, &step);
    text_format(out, "%s ", _("Next:"));
    columns_wrap(text_string(&step), columns_widest(_("Next:")) + 1, layout->width, out);
    out->failed |= step.failed;
    text_free(&step);
}
