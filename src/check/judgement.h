/* What a judge would say of one run. */
#ifndef MALPAN_CHECK_JUDGEMENT_H
#define MALPAN_CHECK_JUDGEMENT_H

#include "check/notes.h"
#include "check/program.h"
#include "problem/value.h"

enum verdict {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_PE,
    VERDICT_RE,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_CE,
    VERDICT_UNSURE /* of a whole check, in a browser that cannot tell */
};

/* "AC", "WA", ... */
const char *verdict_name(enum verdict verdict);

/* Whole lines of an answer or an output, fit for a terminal. */
struct passage {
    struct text lines;
    bool goes_on; /* after them */
};

struct judgement {
    enum verdict verdict;
    struct outcome outcome;
    struct notes notes;
    int numbered_answers; /* if it ended well with just the lines "#1 N" to "#COUNT N" */

    /* As in struct run. */
    enum ending ending;
    int code;
    const char *signal_name;
    bool warm;
    double seconds; /* of processor time or asleep, whichever is more */
    int64_t memory;

    size_t differing_line;        /* the first that is not as in the answer, or 0 */
    struct difference difference; /* of a function's value from the answer */
    int closeness;                /* of a mutant's wrong answer to the right one, from 0 to 100 */
    size_t first_line;            /* of both passages, or 0 if the answer is a number or a value */

    struct judgement_texts {
        /* These are short, and empty after a pass. */
        struct passage expected, got; /* the second was printed, or returned */
        struct text errors;           /* the end of standard error */
        struct text prints;           /* what else it printed, for the learner's own eyes */
        /* Only from a build of that kind. */
        struct text sanitizer; /* what one found */
        struct text events;    /* of a mutant */
    } texts;
    bool spelt_out;     /* one of them has a character spelt out, such as <U+2212> */
    bool has_exception; /* `errors` names one, and so is more than the program's own prints */
};

struct judgement judge_run(const struct run *run, const struct program *program,
                           const struct test_case *test, struct slice answer);

/* Puts into an empty text what the run gave for an answer to a folder's case, whole, as a case
 * would have it: a function's is one canonical line. False if a function gave no value. */
bool output_of_run(const struct run *run, const struct program *program, struct text *out);

static inline bool is_over_a_limit(const struct judgement *failure)
{
    return failure->verdict == VERDICT_TLE || failure->verdict == VERDICT_MLE ||
           failure->verdict == VERDICT_OLE;
}

void judgement_free(struct judgement *judgement);

#endif
