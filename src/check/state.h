/* The inside of a checker, which its steps share. */
#ifndef MALPAN_CHECK_STATE_H
#define MALPAN_CHECK_STATE_H

#include "check/diagnose.h"
#include "check/findings/repair.h"
#include "check/findings/survey.h"
#include "check/job.h"
#include "check/report.h"
#include "check/shrink.h"

/* In their usual order. A step with nothing to do passes straight on to the next. */
enum step_name {
    STEP_BUILD,
    STEP_JUDGE,
    STEP_TRY_TEST_COUNT, /* may go back to STEP_JUDGE */
    STEP_CONFIRM,        /* so may this */
    STEP_CHOOSE_STYLE,   /* this and the next three are in style_steps.c */
    STEP_TRY_PROGRAM,
    STEP_REBUILD_FUNCTION,
    STEP_TRY_OTHER_GAME,
    STEP_DIAGNOSE,
    STEP_SHRINK_BY_MODEL,
    STEP_SHRINK,
    STEP_BUILD_SANITIZED,
    STEP_SANITIZE,
    STEP_CONFIRM_SHRUNK,
    STEP_TRY_SAME_ANSWER,
    STEP_SURVEY, /* by now, all of the report but its findings stands */
    STEP_TEST_PATTERN,
    STEP_ASK_MOVES,
    STEP_BUILD_WATCHED,
    STEP_FIND_LOOP,
    STEP_MAP_VARIABLES,
    STEP_FOLLOW_VARIABLES,
    STEP_BEGIN_EDITS, /* findings/sift_steps.c and trial_steps.c have the order of the rest */
    STEP_BUILD_EDITS,
    STEP_TRUST_COPIES,
    STEP_SIFT_EDITS,
    STEP_TRY_SUITE,
    STEP_BUILD_CHECKED_FIX,
    STEP_CHECK_BOUNDS,
    STEP_BUILD_FIX,
    STEP_JUDGE_FIX,
    STEP_REBUILD,
    STEP_DONE
};

struct run_result {
    bool done;
    struct judgement judgement;
};

enum { MOST_FAILURES = 8 };

struct checker {
    struct check_request request; /* with the defaults filled in */
    struct source source;
    malpan_status status; /* of the first thing that went wrong for the checker itself */
    enum step_name step;
    bool step_is_new; /* it has had no job yet */
    double now, deadline;

    /* The job in hand. */
    bool has_job;
    struct job job;
    struct suite batch; /* its cases, unless they are the request's */
    struct text *texts; /* its copies, or its orders */
    size_t text_count;
    double longest_order;       /* seconds */
    struct run_result *results; /* one for each */
    size_t wanted;              /* how many of them, from the first, count */
    size_t fed;

    /* The build. */
    bool built;
    struct notes build_notes;
    struct text build_errors, folder;

    /* The judging. */
    enum answer_form form;
    bool is_plain;              /* a whole program, for a game that also takes a function */
    int64_t asked_output_limit; /* negative for the default, which depends on that */
    bool all_fresh;             /* a warm process has been seen to differ from a new one */
    enum case_origin origin;
    size_t next_case, judged;
    double slowest_pass; /* seconds */
    struct observations observations;
    struct notes notes; /* on the program as a whole */

    /* Places in `observations`: the first failure, and then the last few that it was shrunk to. */
    size_t failures[MOST_FAILURES];
    int failure_count;
    bool erratic; /* the first one's case passes at times */

    struct diagnoser diagnoser;
    struct diagnosis diagnosis;
    enum diagnosis_state diagnosis_state;
    struct shrinker shrinker;

    /* The search for the line. */
    struct findings findings;
    struct survey survey;
    struct text mappings; /* of the program's variables to the game */
    struct repair *repair;
    size_t edits_tried;
    struct text fixed_source;
};

struct check_step {
    /* Starts a job, or else moves to another step. */
    void (*plan)(struct checker *checker);
    /* Sees each run as it comes. True if no later one of the job matters. May be NULL. */
    bool (*take)(struct checker *checker, size_t index, const struct run *run);
    /* Sees the whole job at its end. The step plans again unless this moves on. */
    void (*review)(struct checker *checker);
};

void go_to(struct checker *checker, enum step_name step);

/* Keeps the first bad status, which ends the check. True if all is still well. */
bool succeeds(struct checker *checker, malpan_status status);

/* Settles whether the next build is of a function or of a whole program. */
void set_style(struct checker *checker, bool is_function);
/* Forgets every run so far, so that the judging can begin again. */
void forget_runs(struct checker *checker);

void start_build(struct checker *checker, bool sanitized);
/* The runs may be warm, and have no grace and no deadline, until the caller says otherwise. */
struct job *start_runs(struct checker *checker, const struct test_case *cases, size_t count);
struct job *start_batch(struct checker *checker);
/* Adds a copy of the position to the batch. */
void add_to_batch(struct checker *checker, const malpan_position *position);
/* For a job of edited copies: add them and start their build, or add orders and start those. */
void add_copy(struct checker *checker, const char *edited_source);
void start_build_of_copies(struct checker *checker);
void add_order(struct checker *checker, const malpan_position *position, size_t copy,
               double seconds, const char *request);
struct job *start_orders(struct checker *checker);
void close_job(struct checker *checker);

/* Adds the job's runs that count to the observations. False if any of them was not made. */
bool observe_job(struct checker *checker);

/* An erratic program would mislead every search. */
static inline bool may_run_other_inputs(const struct checker *checker)
{
    return !checker->request.cases->only_given && !checker->erratic;
}

static inline bool is_over_a_limit(const struct judgement *failure)
{
    return failure->verdict == VERDICT_TLE || failure->verdict == VERDICT_MLE ||
           failure->verdict == VERDICT_OLE;
}

/* 0 is the first failure, and -1 the smallest. */
struct observation *failure_at(const struct checker *checker, int place);

#endif
