/* A class's table, for a terminal. A finding is a sentence, and so has lines of its own. */
#include <string.h>

#include "base/catalogue.h"
#include "base/columns.h"
#include "base/visible.h"
#include "view/class.h"

enum { WIDEST_NAME = 40, VERDICT_WIDTH = 7, SECONDS_WIDTH = 9, MEMORY_WIDTH = 9, INDENT = 4 };

struct class_layout class_layout_of(const struct class_table *table, bool colour, int width)
{
    int widest = columns_widest(_("File"));
    for (size_t i = 0; i < table->count; i++) {
        int name_width = columns_widest(table->rows[i].name);
        widest = name_width > widest && name_width <= WIDEST_NAME ? name_width : widest;
    }
    return (struct class_layout){widest, width, colour};
}

/* ---- Rows ---- */

enum column { NAME, VERDICT, SECONDS, MEMORY, MISTAKES, COLUMN_COUNT };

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
    columns_pad(cells[VERDICT], *cells[SECONDS] ? VERDICT_WIDTH : 0, out);
    if (*cells[SECONDS]) {
        add_flush_right(cells[SECONDS], SECONDS_WIDTH, out);
        add_flush_right(cells[MEMORY], MEMORY_WIDTH, out);
    }
    text_format(out, "%s%s\n", *cells[MISTAKES] ? "  " : "", cells[MISTAKES]);
}

void class_write_heading(const struct class_layout *layout, struct text *out)
{
    add_cells((const char *const[]){_("File"), _("Verdict"), _("Time"), _("Memory"), _("Mistake")},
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
    text_add(&texts[NAME], row->name);
    if (row->state == ROW_CHECKED) {
        text_format(&texts[VERDICT], "%s%s%s", layout->colour ? ink : "",
                    verdict_name(row->verdict), layout->colour ? "\033[0m" : "");
    } else {
        text_add(&texts[VERDICT], _("not checked"));
    }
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

static void add_mistakes(const struct class_tally *tally, int width, struct text *out)
{
    enum { COUNT_WIDTH = 4 };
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

static void describe_step(const struct class_tally *tally, bool has_random_cases, const char *page,
                          struct text *out)
{
    if (tally->unfinished > 0) {
        text_add(out, _("The check was stopped early. Run it again for the files that are left."));
        return;
    }
    if (tally->refused > 0) {
        text_add(out, _("See to the files that were not checked, and check those again."));
        text_add(out, tally->failed > 0 ? " " : "");
    }
    if (tally->failed > 0 && page) {
        struct text name = {0};
        add_visible(page, strlen(page), &name);
        text_format(out, _("Open %s for each file's counterexample and report."),
                    text_string(&name));
        text_free(&name);
    } else if (tally->failed > 0) {
        text_add(out, _("For every counterexample and report on one page, add --html FILE."));
    } else if (tally->refused == 0 && tally->warned > 0) {
        text_add(
            out,
            _("Some judges would fail the files that have a warning. Pass those on to their authors."));
    } else if (tally->refused == 0) {
        text_add(out,
                 has_random_cases
                     ? _("Nothing is left to mend. For other random cases, give another --seed.")
                     : _("Nothing is left to mend on these cases. To be surer, add more."));
    }
}

void class_write_tally(const struct class_table *table, const struct class_layout *layout,
                       const char *page, const char *example, struct text *out)
{
    const struct class_tally tally = class_tally_of(table);
    text_add(out, "\n");
    describe_tally(&tally, out);
    text_add(out, "\n");
    if (tally.mistake_count > 0) {
        add_mistakes(&tally, layout->width, out);
    }
    text_add(out, "\n");
    if (tally.failed > 0 && !page) {
        text_format(out, "%s %s\n", _("For one report:"), example);
    }
    struct text step = {0};
    describe_step(&tally, table->problem->source, page, &step);
    text_format(out, "%s ", _("Next:"));
    columns_wrap(text_string(&step), columns_widest(_("Next:")) + 1, layout->width, out);
    out->failed |= step.failed;
    text_free(&step);
}
