/* Where several answers are right, the problem's checker has the last word on a run. */
#ifndef MALPAN_CHECK_REVIEW_H
#define MALPAN_CHECK_REVIEW_H

#include "check/fault.h"

/* Changes a judgement that was made by comparison, as the checker's run says. If that shows a fault
 * of the checker's, the judgement gets its remarks for errors, and is no failure like any other. */
enum fault_kind take_review(struct judgement *judgement, const struct run *run, bool is_of_package);

#endif
