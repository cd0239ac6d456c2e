/* Where several answers are right, the problem's checker has the last word on a run. */
#ifndef MALPAN_CHECK_REVIEW_H
#define MALPAN_CHECK_REVIEW_H

#include "check/executor.h"

/* Is this run, which has been judged by comparison, one for the checker? */
bool needs_review(const struct executor *executor, const struct trial *trial);

/* Changes the trial's judgement as the checker's run says. That may show a fault of the problem's.
 */
void take_review(struct executor *executor, struct trial *trial, const struct run *run);

#endif
