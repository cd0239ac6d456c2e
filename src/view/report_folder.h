/* What a report says of a problem that is a folder: what was in it, and what its cases were worth.
 */
#ifndef MALPAN_VIEW_REPORT_FOLDER_H
#define MALPAN_VIEW_REPORT_FOLDER_H

#include "check/report.h"

/* Each adds nothing for a game. The first two add sentences, a line to each subject. */
void describe_folder(const struct check_report *report, translator words, struct text *out);
void describe_worth(const struct check_report *report, translator words, struct text *out);
void json_add_folder(struct text *out, const struct check_report *report);

/* In an output whose tests are labelled, as "#3 ..." is, the first that differs; or 0. */
int find_failing_test(const struct check_report *report);
/* Adds a space and a sentence on that, if there are several. */
void describe_failing_test(const struct check_report *report, translator words, struct text *out);

/* To be translated. */
const char *step_after_folder_pass(const struct check_report *report);

#endif
