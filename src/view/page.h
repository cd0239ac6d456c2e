/* Self-contained HTML pages, in the program's language. Each function adds a whole page to `out`,
 * and sets out->failed when memory runs out. That of a check is in report.h. */
#ifndef MALPAN_VIEW_PAGE_H
#define MALPAN_VIEW_PAGE_H

#include "core/history.h"

void page_of_replay(const struct history *history, struct text *out);

#endif
