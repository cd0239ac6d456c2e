/* What a check found. src/view puts it into words. */
#ifndef MALPAN_CHECK_REPORT_H
#define MALPAN_CHECK_REPORT_H

#include "check/explain.h"
#include "check/findings/findings.h"
#include "check/judge.h"
#include "check/request.h"

enum diagnosis_state {
    DIAGNOSIS_SKIPPED,    /* there was nothing to diagnose, or it was not asked for */
    DIAGNOSIS_UNFINISHED, /* it was interrupted, or ran out of time */
    DIAGNOSIS_FINISHED    /* a mistake is named, or no known one fits */
};

enum { MOST_DETAIL_LINES = 8 };

struct check_report {
    struct check_request request; /* with the defaults filled in */
    enum answer_form form;
    enum verdict verdict;
    size_t cases; /* all of them, or those up to the first failure and that one too */
    struct notes notes;
    bool seems_other_game; /* one of the notes names it */
    /* A compiler's errors, a traceback, a sanitizer's finding, or the function that is missing. */
    struct text detail;
    int detail_lines[MOST_DETAIL_LINES]; /* the learner's that it blames; those left over are 0 */
    bool spelt_out; /* the detail or the output has a character spelt out, such as <U+2212> */

    /* These hold something only if a case failed. */
    char case_name[CASE_NAME_SIZE]; /* of the first that did */
    enum case_origin origin;
    struct text input; /* the counterexample */
    int64_t expected;
    bool shrunk;
    struct judgement failure; /* of the counterexample, in a process of its own */
    enum diagnosis_state diagnosis;
    struct explanation explanation;

    /* These hold something only if the line was looked for. */
    struct findings findings;
    bool has_findings;
    struct text source; /* to quote from */
};

static inline bool has_counterexample(const struct check_report *report)
{
    return report->input.size > 0;
}

void check_report_free(struct check_report *report);

#endif
