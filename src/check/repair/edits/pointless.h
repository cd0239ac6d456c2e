/* Code that nobody would write on purpose. An edit that adds some has only switched something off,
 * and the honest edit is the one that deletes it. */
#ifndef MALPAN_CHECK_REPAIR_EDITS_POINTLESS_H
#define MALPAN_CHECK_REPAIR_EDITS_POINTLESS_H

#include "syntax/outline.h"

/* As `a = a`, `a < a`, `a || a`, or a statement that only works a value out. It is a rough count,
 * for comparing an edited source with its original. */
int count_pointless(const struct outline *outline);

#endif
