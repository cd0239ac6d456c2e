/* A report's first finding and its cause, for a row, which has no lines below a sentence. */
#ifndef MALPAN_VIEW_CLASS_FINDING_H
#define MALPAN_VIEW_CLASS_FINDING_H

#include "check/report.h"

/* Puts one line, which may be empty, into an empty text. Returns the line that it blames, or 0. */
int describe_failure_briefly(const struct check_report *report, struct text *out);
/* The same for its warnings. */
void describe_warnings(const struct check_report *report, struct text *out);

#endif
