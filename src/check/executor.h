/*
 * How a phase gets programs built and run without ever waiting. It is a coroutine: a function that
 * returns false when it needs a job done, and on its next call goes on from where it was.
 *
 *     RESUME(executor) {
 *         plan_runs(executor, program);
 *         add_run(executor, test);
 *         AWAIT_JOB(executor);
 *         ... executor->trials[0] ...
 *     }
 *     return true;
 *
 * No local variable lasts across an AWAIT, so each phase has a struct for what must.
 */
#ifndef MALPAN_CHECK_EXECUTOR_H
#define MALPAN_CHECK_EXECUTOR_H

#include "check/fault.h"
#include "check/job.h"

#define RESUME(executor)                                                                           \
    switch (take_resume_point(executor))                                                           \
    case 0:

/* Calls another coroutine until that is done. */
#define AWAIT(executor, is_done)                                                                   \
    while (!(is_done)) {                                                                           \
        (executor)->resume_points[(executor)->depth++] = __LINE__;                                 \
        return false;                                                                              \
    case __LINE__:;                                                                                \
    }

#define AWAIT_JOB(executor) AWAIT(executor, !((executor)->has_job = !(executor)->has_job))

/* One run of a job. */
struct trial {
    const struct test_case *test;
    struct text order;
    bool is_done; /* it is not, if the deadline came first */
    struct judgement judgement;
    struct text output; /* if the job keeps that, or while it awaits its review */
};

/* Start from {0}. */
struct executor {
    malpan_status status;          /* of the first thing that went wrong, which ends the check */
    struct fault fault;            /* if that was the problem's */
    const struct program *checker; /* the problem's, once it is built; or NULL */
    bool is_searching;             /* a failure has been found, and what follows cannot undo it */
    double now;
    bool all_fresh;         /* a warm process has been seen to differ from a new one */
    struct case_list drawn; /* every case that this check has made for itself */

    /* The last job that was planned. A phase may change these before it awaits it. */
    struct job job;
    int test_count; /* unless it is 0, an input is this number and then so many copies of a case */
    bool keeps_output; /* and the events, of programs whose output is not compared */
    bool caps_output;  /* of mutants, at a little more than a right one prints */
    /* True if no later run of the job matters. It sees them in any order. May be NULL. */
    bool (*settles)(const struct trial *trial, const void *context);
    const void *context;

    /* What came of the last build, and of the last runs: only the first `wanted` count. */
    bool built;
    struct notes build_notes;
    struct text build_errors, build_folder;
    struct trial *trials;
    size_t wanted, done;
    size_t total_done; /* in all the jobs */

    struct program program;
    int build_count;
    bool has_job;
    int resume_points[12], depth; /* a line for each coroutine that waits, the outermost last */
};

static inline int take_resume_point(struct executor *executor)
{
    return executor->depth > 0 ? executor->resume_points[--executor->depth] : 0;
}

/* Keeps the first bad status. True if all is still well. */
bool keep_status(struct executor *executor, malpan_status status);
bool keep_memory(struct executor *executor, bool has_memory);
/* As fault_set, and ends the check. */
void blame_problem(struct executor *executor, enum fault_kind kind, const char *culprit,
                   const char *other, const struct test_case *test, const struct judgement *run);

/* Gives the program the id of a new build. That is a plain one, unless it is sanitized or has
 * mutants, and then it is made beside the build that the program had. */
void plan_build(struct executor *executor, struct program *program);

/* The runs may be warm, and have no grace and no deadline. */
void plan_runs(struct executor *executor, const struct program *program);
void add_run(struct executor *executor, const struct test_case *test);
/* One for each of executor->drawn, from this place on. */
void add_drawn_runs(struct executor *executor, size_t first);
/* For a build of mutants: see languages/protocol.h. */
void add_mutant_run(struct executor *executor, const struct test_case *test, size_t mutant,
                    int64_t ticks, const char *request);
/* Once the runs have been added. A search does not wait for a run that prints far more than any of
 * the answers, or that takes far longer than `usual_seconds`. Such a run proves nothing. */
void stop_runaways_early(struct executor *executor, double usual_seconds);
bool has_run_of(const struct executor *executor, const struct test_case *test);

/* Was every run made that counts? */
bool is_whole(const struct executor *executor);
bool settles_at_failure(const struct trial *trial, const void *context);

/* For whoever does the jobs. */
void executor_write_input(const struct executor *executor, size_t index, struct text *out);
void executor_take_build(struct executor *executor, struct build_result result);
/* True if the run awaits its review. */
bool executor_take_run(struct executor *executor, size_t index, const struct run *run);
void executor_take_review(struct executor *executor, size_t index, const struct run *run);

void executor_free(struct executor *executor);

#endif
