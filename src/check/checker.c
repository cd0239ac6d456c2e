#include "check/checker.h"

#include <assert.h>
#include <stdlib.h>

struct checker {
    struct check_request request; /* with the defaults filled in */
    struct executor executor;
    struct observations seen;
    struct results results;
    enum { JUDGING, AUDITING, EXPLAINING, FINDING, FINISHED } stage;
    double deadline; /* of the last two phases */

    /* Each phase's own state. */
    struct judge judge;
    struct audit audit;
    struct explain explain;
    struct reduce reduce;
    struct locate locate;
    struct repair repair;
};

/* A whole check. executor.h says how it can stop at an AWAIT, and go on from there. */
static bool check(struct checker *self, const struct check_request *request,
                  struct executor *executor, struct observations *seen, struct results *results)
{
    const struct ruling *ruling = &results->ruling;
    struct counterexample *smallest = &results->counterexample;
    RESUME(executor) {
        /* Build the program, and run it until a case fails. */
        AWAIT(executor, judge(&self->judge, executor, request, seen, &results->ruling));
        /* A pass may be owed to an allowance, or to luck. */
        if (ruling->is_built && !ruling->failure && !request->only_runs) {
            self->stage = AUDITING;
            AWAIT(executor,
                  audit(&self->audit, executor, request, ruling, seen, &results->objection));
        }
        self->stage = EXPLAINING;
        smallest->failure = ruling->failure;
        if (!ruling->failure || ruling->failure->failure->verdict == VERDICT_CE) {
            return true;
        }
        /* Name its mistake, if that is a known one, and make the case small. */
        if (has_fault(ruling)) {
            AWAIT(executor,
                  explain(&self->explain, executor, request, ruling, seen, &results->cause));
            AWAIT(executor, reduce(&self->reduce, executor, request, ruling,
                                   &results->cause.diagnosis, seen, smallest));
        }
        if (request->find_seconds == 0 || request->only_runs) {
            return true;
        }
        /* Gather what points to a line, and try edits there first. */
        self->stage = FINDING;
        self->deadline = executor->now + request->find_seconds;
        results->fix.end = foresee_search(ruling, smallest);
        AWAIT(executor, locate(&self->locate, executor, ruling, seen, smallest, self->deadline,
                               &results->evidence));
        AWAIT(executor, repair(&self->repair, executor, request, ruling, smallest,
                               &results->evidence, self->deadline, &results->fix));
    }
    return true;
}

/* ---- Beginning and ending ---- */

static double or_default(double value, double otherwise)
{
    return value < 0 ? otherwise : value;
}

static void fill_in_defaults(struct check_request *request)
{
    /* Several times what any search's budget takes. */
    enum { WATCHDOG_SECONDS = 120 };
    const struct problem *problem = request->problem;
    const struct language *language = request->language;
    struct limits *limits = &request->limits;
    limits->seconds =
        or_default(limits->seconds, language->defaults.seconds > problem->least_seconds
                                        ? language->defaults.seconds
                                        : problem->least_seconds);
    limits->memory = limits->memory < 0 ? language->defaults.megabytes * MEGABYTE : limits->memory;
    if (request->random_count < 0) {
        request->random_count = problem->takes_function ? language->defaults.random_functions
                                                        : language->defaults.random_programs;
    }
    request->random_count *= problem->source != NULL;
    request->diagnose_seconds = or_default(request->diagnose_seconds, WATCHDOG_SECONDS);
    request->find_seconds = or_default(request->find_seconds, request->diagnose_seconds);
    request->shrink_seconds = or_default(request->shrink_seconds, WATCHDOG_SECONDS);
}

struct checker *checker_new(const struct check_request *request)
{
    struct checker *checker = calloc(1, sizeof *checker);
    if (checker) {
        checker->request = *request;
        fill_in_defaults(&checker->request);
    }
    return checker;
}

void checker_free(struct checker *checker)
{
    if (checker) {
        judge_free(&checker->judge);
        audit_free(&checker->audit);
        explain_free(&checker->explain);
        reduce_free(&checker->reduce);
        locate_free(&checker->locate);
        repair_free(&checker->repair);
        results_free(&checker->results);
        observations_free(&checker->seen);
        executor_free(&checker->executor);
        free(checker);
    }
}

/* ---- Jobs ---- */

bool checker_next(struct checker *checker, double now, struct job *job)
{
    struct executor *executor = &checker->executor;
    executor->now = now;
    if (checker->stage != FINISHED && executor->status == MALPAN_OK &&
        check(checker, &checker->request, executor, &checker->seen, &checker->results)) {
        checker->stage = FINISHED;
    }
    *job = executor->job;
    return checker->stage != FINISHED && executor->status == MALPAN_OK;
}

/* It touches only the problem, and whatever goes wrong here will again when a case is needed. */
void checker_prepare(struct checker *checker)
{
    enum { MOST_AHEAD = 2000 };
    int64_t count = checker->request.random_count;
    problem_fill(checker->request.problem, (size_t)(count < MOST_AHEAD ? count : MOST_AHEAD));
}

void checker_write_input(const struct checker *checker, size_t index, struct text *out)
{
    executor_write_input(&checker->executor, index, out);
}

const char *checker_order(const struct checker *checker, size_t index)
{
    return text_string(&checker->executor.trials[index].order);
}

bool checker_wants(const struct checker *checker, size_t index)
{
    return index < checker->executor.wanted;
}

void checker_feed_build(struct checker *checker, struct build_result result)
{
    assert(checker->executor.has_job && checker->executor.job.kind == JOB_BUILD);
    executor_take_build(&checker->executor, result);
}

void checker_feed_run(struct checker *checker, size_t index, const struct run *run)
{
    assert(index < checker->executor.job.count && !checker->executor.trials[index].is_done);
    assert(run->ending != ENDED_BY_REQUEST && run->ending != NEVER_STARTED);
    assert(!run->warm || index >= checker->executor.job.fresh_count);
    executor_take_run(&checker->executor, index, run);
}

/* ---- Telling ---- */

bool checker_is_finding(const struct checker *checker)
{
    return checker->stage == FINDING;
}

void checker_describe_progress(const struct checker *checker, translator words, struct text *out)
{
    const struct executor *executor = &checker->executor;
    size_t judged = checker->results.ruling.cases;
    if (checker->stage == FINDING) {
        text_format(out, say(words, "Looking for the faulty line: %zu edits tried"),
                    checker->results.fix.edits_tried);
    } else if (checker->stage == AUDITING) {
        text_add(out, say(words, "Every case passed. Making sure that a judge would agree"));
    } else if (checker->stage != JUDGING) {
        text_format(out, say(words, "Case %zu failed. Finding out why: %zu more runs"), judged,
                    checker->seen.count - judged + executor->done);
    } else if (executor->job.kind == JOB_BUILD) {
        text_add(out, say(words, "Building"));
    } else {
        size_t total = (size_t)checker->request.random_count;
        for (int origin = 0; origin < FROM_RANDOM; origin++) {
            total += checker->request.problem->cases[origin].count;
        }
        size_t reached = judged + (checker->results.ruling.failure ? 0 : executor->done + 1);
        text_format(out, say(words, "Case %zu of %zu"), reached < total ? reached : total, total);
    }
}

malpan_status checker_report(const struct checker *checker, struct check_report *report)
{
    malpan_status status = checker->executor.status;
    *report = (struct check_report){.request = checker->request};
    if (checker->stage <= AUDITING || (status != MALPAN_OK && !checker->results.ruling.failure)) {
        return status == MALPAN_OK ? MALPAN_CANCELLED : status;
    }
    return report_make(report, &checker->results, &checker->seen);
}

const char *describe_check_status(malpan_status status)
{
    return status == MALPAN_BAD_INPUT
               ? N_("the file of a case could not be read any more. Check again once it is back")
               : malpan_status_text(status);
}
