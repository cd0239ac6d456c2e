/* A finding put so that a person can follow it: the right game beside the mistaken one. */
#ifndef MALPAN_CHECK_EXPLAIN_EXPLAIN_H
#define MALPAN_CHECK_EXPLAIN_EXPLAIN_H

#include "check/explain/inquiry.h"

/* Has what struct check_page needs. */
struct explanation {
    struct diagnosis diagnosis;
    struct history right;
    struct history mistaken; /* only if diagnosis.count > 0 */
    size_t parting;          /* how many moves the two games share */
    struct text mistake;     /* what the program does, a line a mistake, or that nothing fits */
    struct text rule;        /* the true rule, a line a mistake; empty if none is named */
    bool answer_was_right;   /* it failed in some other way, and `mistake` is empty */
};

/* Call explanation_free whatever is returned. */
malpan_status explanation_make(struct explanation *explanation, const struct finding *finding,
                               translator words);

/* Adds all of it to `out`, as lines: the mistake, the rule and the move where the games part, or
 * else that nothing fits and the right replay, cut to a readable length. It adds nothing if
 * the answer was right. */
void explanation_write(const struct explanation *explanation, translator words, bool colour,
                       struct text *out);

void explanation_free(struct explanation *explanation);

#endif
