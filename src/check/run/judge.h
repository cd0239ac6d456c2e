/* What a judge would say of one run. */
#ifndef MALPAN_CHECK_RUN_JUDGE_H
#define MALPAN_CHECK_RUN_JUDGE_H

#include "check/explain/inquiry.h"
#include "check/notes.h"
#include "check/run/host.h"

enum verdict {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_RE,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_CE
};

/* "AC", "WA", ... */
const char *verdict_name(enum verdict verdict);

struct judgement {
    enum verdict verdict;
    struct outcome outcome;
    enum ending ending;
    int code; /* as in struct job_run */
    note_set notes;
    /* Both are short, fit for a terminal, and empty after a pass. */
    struct text got;    /* what was printed, or returned */
    struct text errors; /* the end of standard error */
};

/* A function answers through its harness, and a program on standard output. */
struct judgement judge(const struct job_run *run, bool is_function, int64_t expected);

void judgement_free(struct judgement *judgement);

#endif
