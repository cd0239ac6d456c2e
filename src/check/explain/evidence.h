/* The runs that an inquiry has made, and the making of more. */
#ifndef MALPAN_CHECK_EXPLAIN_EVIDENCE_H
#define MALPAN_CHECK_EXPLAIN_EVIDENCE_H

#include "check/explain/inquiry.h"

/* The run on this position, or NULL. It is good until the next run is noted. */
const struct observation *evidence_find(const struct inquiry *inquiry,
                                        const malpan_position *position);

/* Runs the program on those of the cases that it has not had yet, and notes each outcome. */
malpan_status evidence_gather(struct inquiry *inquiry, const struct test_case *cases, size_t count);

bool answered_right(const struct observation *observation);

/* Only there can a mistake be played out. */
bool within_contest(const malpan_position *position);

#endif
