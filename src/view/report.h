/* A check's report, in the program's language. Each function adds to `out`. */
#ifndef MALPAN_VIEW_REPORT_H
#define MALPAN_VIEW_REPORT_H

#include "view/findings.h"

/* Those that have been written already. Start from {0}. */
struct shown_findings {
    int count;
    const char *kinds[MOST_FINDINGS];
};

/* As text it has two parts, so that the first can be shown while the line is looked for.
 * `reproduce` is the command line that gives the same result. The text may do without. */
void report_write_verdict(const struct check_report *report, bool colour, int width,
                          struct text *out);
void report_write_findings(const struct check_report *report, struct shown_findings shown,
                           const char *reproduce, int width, struct text *out);
/* Between those two, while the search goes on. */
void report_write_early_findings(const struct check_report *report, struct shown_findings *shown,
                                 int width, struct text *out);

static inline void report_write_text(const struct check_report *report, const char *reproduce,
                                     bool colour, int width, struct text *out)
{
    report_write_verdict(report, colour, width, out);
    report_write_findings(report, (struct shown_findings){0}, reproduce, width, out);
}

void report_write_json(const struct check_report *report, const char *reproduce, struct text *out);
/* The members of that object, for one that has more. */
void report_add_members(const struct check_report *report, const char *reproduce, struct text *out);
void json_add_problem(struct text *out, const struct problem *problem);
void report_write_page(const struct check_report *report, const char *reproduce, struct text *out);

#endif
