/* Runs a program on further cases until one account of its output stands alone, or none does. */
#ifndef MALPAN_CHECK_EXPLAIN_DIAGNOSE_H
#define MALPAN_CHECK_EXPLAIN_DIAGNOSE_H

#include "check/explain/inquiry.h"

/* The failure must be within the contest's limits. *diagnosis names nothing unless MALPAN_OK is
 * returned. */
malpan_status diagnose(struct inquiry *inquiry, struct observation failure,
                       struct diagnosis *diagnosis);

#endif
