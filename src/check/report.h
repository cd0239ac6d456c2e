/* What a check found. src/view puts it into words. */
#ifndef MALPAN_CHECK_REPORT_H
#define MALPAN_CHECK_REPORT_H

#include "check/audit/audit.h"
#include "check/explain/explain.h"
#include "check/repair/repair.h"
#include "check/score/score.h"

/* What each phase has returned so far. */
struct results {
    const struct preparation *preparation;
    const struct exploration *exploration;
    struct ruling ruling;
    struct score score;
    struct objection objection;
    struct cause cause;
    struct counterexample counterexample;
    struct evidence evidence;
    struct fix fix;
};

void results_free(struct results *results);

enum { MOST_DETAIL_LINES = 8 };

/* It needs nothing of the checker that made it. */
struct check_report {
    struct check_request request; /* with the defaults filled in */
    enum answer_form form;
    enum verdict verdict;
    size_t cases;             /* all of them, or those up to the first failure and that one too */
    struct score score;       /* if the request asks for one */
    uint32_t built_materials; /* a bit for each of the problem's programs */
    struct discards left_out; /* of the given inputs */
    struct exploration exploration;
    struct notes notes;
    /* It passed every case, but only by an allowance or by luck, so the verdict is not AC. */
    bool answers_right, by_luck;
    int line_to_change; /* then; or 0 */
    bool is_mix_up;     /* it seems to solve another problem, which the last note names */
    /* A compiler's errors, a traceback, a sanitizer's finding, or the function that is missing. */
    struct text detail;
    int detail_lines[MOST_DETAIL_LINES]; /* the learner's that it blames; those left over are 0 */
    bool spelt_out; /* the detail or the output has a character spelt out, such as <U+2212> */

    /* These hold something only if a case failed. */
    const struct test_case *counterexample; /* with the name of any case that it was shrunk from */
    enum case_origin origin;
    bool shrunk;
    bool is_least;            /* and no cut that malpan knows leaves a failure */
    struct text answer;       /* whole, unless the problem is a game */
    struct text input;        /* in the form that the program reads */
    struct judgement failure; /* in a process of its own */
    enum diagnosis_state diagnosis_state;
    struct diagnosis diagnosis;

    /* These hold something only if the line was looked for. */
    bool has_findings;
    struct pattern pattern;
    int stuck_loop;
    struct stray stray;
    struct text logs[MOST_PROBES];
    struct fix fix;

    struct case_list own_cases;
};

/* It is no reason for the verdict, and yet some judge may fail the file for it. */
static inline bool is_warning(const struct check_report *report, const struct note *note)
{
    return note->tolerated == JUDGES_DIFFER || (note->tolerated && report->verdict == VERDICT_AC);
}

/* It is why the verdict is not AC, though the answers are right. */
static inline bool is_objection(const struct check_report *report, const struct note *note)
{
    return report->answers_right &&
           note->tolerated == (report->by_luck                 ? NOT_TOLERATED
                               : report->verdict == VERDICT_CE ? JUDGE_REFUSES
                                                               : JUDGE_MAY_FAIL);
}

/* Fills in a report that has only its request. */
malpan_status report_make(struct check_report *report, const struct results *results,
                          const struct observations *seen);
void check_report_free(struct check_report *report);

#endif
