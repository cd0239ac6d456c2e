/* What a judge would say of one run. */
#ifndef MALPAN_CHECK_JUDGE_H
#define MALPAN_CHECK_JUDGE_H

#include "base/run.h"
#include "check/language.h"

enum verdict {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_RE,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_CE,
    VERDICT_UNSURE /* of a whole check, in a browser: see doubts.h */
};

/* "AC", "WA", ... */
const char *verdict_name(enum verdict verdict);

enum answer_form {
    ANSWER_PRINTED,
    ANSWER_NUMBERED, /* printed as "#1 5", by a program that reads a count of tests first */
    ANSWER_RETURNED  /* by a function, whose harness sends the event "returned 5" */
};

struct judging {
    const struct language *language;
    enum answer_form form;
    double seconds; /* the time limit, which a run may have been let past */
};

/* What one run came to, in short. */
struct outcome {
    /* 0 if the program ended well and gave one number. Otherwise a code that is the same for two
     * runs that fail in the same way. */
    int fault;
    bool has_answer; /* always, if `fault` is 0; otherwise only if an answer was made out anyway */
    int64_t answer;
};

struct judgement {
    enum verdict verdict;
    struct outcome outcome;
    struct notes notes;

    /* As in struct run. */
    enum ending ending;
    int code;
    const char *signal_name;
    bool warm;
    double seconds; /* of processor time or asleep, whichever is more */

    /* These are short, fit for a terminal, and empty after a pass. */
    struct text got;    /* what was printed, or returned */
    struct text errors; /* the end of standard error */
    struct text prints; /* what else it printed, for the learner's own eyes */
    bool spelt_out;     /* one of them has a character spelt out, such as <U+2212> */
    bool has_exception; /* `errors` names one, and so is more than the program's own prints */
};

struct judgement judge(const struct run *run, struct judging judging, int64_t expected);

/* Did it end well, with just the lines "#1 N" to "#count N"? */
bool has_numbered_answers(const struct run *run, int count);

void judgement_free(struct judgement *judgement);

#endif
