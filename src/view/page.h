/* Self-contained HTML pages, in the program's language. Each function adds a whole page to `out`,
 * and sets out->failed when memory runs out. That of a check is in report.h. */
#ifndef MALPAN_VIEW_PAGE_H
#define MALPAN_VIEW_PAGE_H

#include "core/history.h"
#include "core/tree.h"

void page_of_replay(const struct history *history, struct text *out);
void page_of_tree(const struct tree *tree, malpan_position *position, struct text *out);

#endif
