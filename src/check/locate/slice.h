/* Where a wrong answer comes from: a backward slice, within the blocks that the counterexample
 * entered. */
#ifndef MALPAN_CHECK_LOCATE_SLICE_H
#define MALPAN_CHECK_LOCATE_SLICE_H

#include "check/locate/spectrum.h"

enum { MOST_SLICED = 6 };

struct answer_slice {
    enum {
        NOT_SLICED,
        ANSWER_IS_GIVEN,     /* on that line */
        ANSWER_IS_NOT_GIVEN, /* that line would give it, and is in a block that was not entered */
        NOTHING_GIVES_ANSWER
    } kind;
    int line;
    bool is_fixed_text;       /* it prints the same words whenever it runs */
    int sources[MOST_SLICED]; /* lines that decide what it gives, in order, and then zeros */
};

struct answer_slice slice_answer(const struct spectrum *spectrum, bool is_returned);

#endif
