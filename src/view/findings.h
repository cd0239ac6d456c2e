/* A report's findings in words, the most useful first. Every form of the report shows the same. */
#ifndef MALPAN_VIEW_FINDINGS_H
#define MALPAN_VIEW_FINDINGS_H

#include "check/report.h"

enum { MOST_FINDINGS = 3 };

struct finding {
    const char *kind;
    int line;           /* or 0 */
    struct text text;   /* whole sentences */
    struct text quote;  /* that line */
    struct text detail; /* lines to be shown as they are; may be empty */
    struct text hint;   /* for a fix, `text` without giving the edit away */
    const char *next;   /* the step that it suggests, to be translated; or NULL */
};

struct finding_list {
    int count;
    struct finding items[MOST_FINDINGS];
};

struct finding_list list_findings(const struct check_report *report, translator words);
void finding_list_free(struct finding_list *list);

#endif
