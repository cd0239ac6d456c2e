/* A report's findings in words, the most useful first. Every form of the report shows the same. */
#ifndef MALPAN_VIEW_FINDINGS_H
#define MALPAN_VIEW_FINDINGS_H

#include "check/report.h"

enum { MOST_FINDINGS = 3 };

struct finding_list {
    int count;
    struct finding items[MOST_FINDINGS];
};

struct finding_list list_findings(const struct check_report *report, translator words);
void finding_list_free(struct finding_list *list);

/* A line that a fix changes. Start from {0}. */
struct changed_line {
    int line;
    struct slice before;
    struct text after; /* it may be empty, or hold line breaks */
    size_t offsets[2];
};

/* False, with the text freed, when there are no more. */
bool next_changed_line(const struct check_report *report, struct changed_line *change);

#endif
