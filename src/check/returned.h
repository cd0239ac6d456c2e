/* A function's answer that may be any value: what its harness reports, or its command prints. */
#ifndef MALPAN_CHECK_RETURNED_H
#define MALPAN_CHECK_RETURNED_H

#include "check/judgement.h"

/* The text of the event "returned". False if there is none, or if it was never finished. */
bool find_returned(const struct run *run, struct slice *text);

/* Puts it into an empty text, in canonical form or else as it came. False unless it is a value
 * through and through. */
bool read_result(const struct run *run, const struct program *program, struct text *out);

/* Sets the outcome's answer. It adds both passages, and for a wrong one the notes and the
 * difference. */
void judge_result(const struct run *run, const struct program *program, struct slice answer,
                  struct judgement *judgement);

#endif
