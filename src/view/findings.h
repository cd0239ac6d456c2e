/* A report's findings in words, the most useful first. Every form of the report shows the same. */
#ifndef MALPAN_VIEW_FINDINGS_H
#define MALPAN_VIEW_FINDINGS_H

#include "view/patch.h"

enum { MOST_FINDINGS = 3 };

struct finding_list {
    int count;
    struct finding items[MOST_FINDINGS];
};

struct finding_list list_findings(const struct check_report *report, translator words);
void finding_list_free(struct finding_list *list);

#endif
