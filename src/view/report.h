/* A check's report, in the program's language. Each function adds the whole of it to `out`. */
#ifndef MALPAN_VIEW_REPORT_H
#define MALPAN_VIEW_REPORT_H

#include "check/report.h"

/* `reproduce` is the command line that gives the same result. The text may do without. */
void report_write_text(const struct check_report *report, const char *reproduce, bool colour,
                       int width, struct text *out);
void report_write_json(const struct check_report *report, const char *reproduce, struct text *out);
void report_write_page(const struct check_report *report, const char *reproduce, struct text *out);

#endif
