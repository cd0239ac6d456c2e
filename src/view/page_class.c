/* A class's table, as its page reads it. */
#include "base/catalogue.h"
#include "view/class.h"
#include "view/page_data.h"

void class_row_keep_page(struct class_row *row, const struct check_report *report,
                         const char *reproduce)
{
    json_report(&row->page, "report", report, reproduce);
}

static void add_row(const struct class_row *row, struct text *out)
{
    struct text seconds = {0};
    struct text megabytes = {0};
    add_seconds(row->greatest, &seconds);
    add_megabytes(row->greatest, &megabytes);
    json_begin_object(out, NULL);
    json_string(out, "name", row->name);
    json_string(out, "remark", class_row_remark(row));
    json_string(out, "warnings", text_string(&row->warnings));
    json_take_text(out, "seconds", &seconds);
    json_take_text(out, "megabytes", &megabytes);
    if (row->state == ROW_CHECKED) {
        text_add(out, ",");
        text_add_bytes(out, text_string(&row->page), row->page.size);
        out->failed |= row->page.failed;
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
    json_begin_array(out, "rows");
    for (size_t i = 0; i < table->count; i++) {
        add_row(&table->rows[i], out);
    }
    json_end_array(out);
    json_end_object(out);
}
