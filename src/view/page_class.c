/* A class's table, as its page reads it. */
#include <string.h>

#include "base/catalogue.h"
#include "base/visible.h"
#include "view/class.h"
#include "view/page_data.h"

/* As it stands within a string of JSON. */
static void add_escaped(const char *path, struct text *out)
{
    struct text shown = {0}, quoted = {0};
    add_visible(path, strlen(path), &shown);
    json_take_text(&quoted, NULL, &shown);
    text_add_bytes(out, text_string(&quoted) + 1, quoted.failed ? 0 : quoted.size - 2);
    text_free(&quoted);
}

/* A traceback names the file by its whole path, of which the student is to see only the end. */
void class_row_keep_pages(struct class_row *row, const struct check_report *report,
                          const char *reproduce)
{
    struct text path = {0}, name = {0};
    const char *end = report->request.name + strlen(report->request.name);
    while (end > report->request.name && !strchr("/\\", end[-1])) {
        end--;
    }
    add_escaped(report->request.name, &path);
    add_escaped(end, &name);
    json_report(&row->page, "report", report, reproduce);
    for (int shows_fix = 0; shows_fix < 2; shows_fix++) {
        json_report_for_student(&row->feedback[shows_fix], "report", report, shows_fix);
        text_replace_all(&row->feedback[shows_fix], text_string(&path), text_string(&name));
    }
    text_free(&path);
    text_free(&name);
}

static void add_kept_member(const struct text *member, struct text *out)
{
    text_add(out, ",");
    text_add_bytes(out, text_string(member), member->size);
    out->failed |= member->failed;
}

void json_add_feedback(struct text *out, const struct class_row *row, const char *remark,
                       bool shows_fix)
{
    struct class_row own = *row;
    struct text text = {0};
    own.student.remark = remark;
    json_begin_object(out, "feedback");
    json_string(out, "student", row->student.name);
    if (has_mark(row)) {
        text_format(&text, _("Cases passed: %zu of %zu"), row->score.passed, row->score.total);
    } else {
        text_add(&text, row->state == ROW_CHECKED ? _("Your teacher will mark this by hand")
                                                  : _("Your work could not be checked"));
    }
    json_take_text(out, "score", &text);
    describe_marking(&own, translate, &text);
    add_visible(remark, row->state == ROW_CHECKED ? 0 : strlen(remark), &text);
    json_take_text(out, "remark", &text);
    json_end_object(out);
    if (row->state == ROW_CHECKED) {
        add_kept_member(&row->feedback[shows_fix], out);
    }
}

static void add_row(const struct class_row *row, struct text *out)
{
    struct text seconds = {0};
    struct text megabytes = {0};
    add_seconds(row->greatest, &seconds);
    add_megabytes(row->greatest, &megabytes);
    json_begin_object(out, NULL);
    json_string(out, "name", text_string(&row->name));
    json_boolean(out, "absent", row->state == ROW_ABSENT);
    struct text text = {0};
    add_score(row, &text);
    json_take_text(out, "score", &text);
    describe_work(row, &text);
    json_take_text(out, "work", &text);
    json_number(out, "group", (long long)row->group);
    json_string(out, "remark", class_row_remark(row));
    json_string(out, "warnings", text_string(&row->warnings));
    json_take_text(out, "seconds", &seconds);
    json_take_text(out, "megabytes", &megabytes);
    if (row->state == ROW_CHECKED) {
        add_kept_member(&row->page, out);
    }
    json_end_object(out);
}

void json_class(struct text *out, const char *name, const struct class_table *table)
{
    const struct class_tally tally = class_tally_of(table);
    struct text summary = {0};
    describe_tally(&tally, &summary);
    json_begin_object(out, name);
    json_take_text(out, "summary", &summary);
    json_begin_array(out, "mistakes");
    for (int i = 0; i < tally.mistake_count; i++) {
        json_begin_object(out, NULL);
        json_string(out, "id", tally.mistakes[i].mistake->id);
        json_string(out, "description", _(tally.mistakes[i].mistake->description));
        json_end_object(out);
    }
    json_end_array(out);
    json_boolean(out, "hasStudents", table->has_students);
    json_begin_array(out, "groups");
    for (size_t group = 1; group <= table->group_count; group++) {
        const struct class_row *example = group_example(table, group);
        describe_group(example, &summary);
        json_begin_object(out, NULL);
        json_take_text(out, "description", &summary);
        json_number(out, "example", example - table->rows);
        json_end_object(out);
    }
    json_end_array(out);
    json_begin_array(out, "rows");
    for (size_t i = 0; i < table->count; i++) {
        add_row(&table->rows[i], out);
    }
    json_end_array(out);
    json_end_object(out);
}
