#include "check/checker.h"

#include <assert.h>
#include <stdlib.h>

#include "check/make/produce.h"

struct checker {
    struct check_request request; /* with the defaults filled in */
    struct problem *given;        /* the request may come to have a problem of the check's own */
    struct executor executor;
    struct observations seen;
    struct results results;
    enum { PREPARING, JUDGING, SCORING, AUDITING, EXPLAINING, LOCATING, REPAIRING, FINISHED } stage;
    size_t runs_at_ruling;
    double deadline; /* of the last two phases */

    /* Each phase's own state. */
    struct preparation preparation;
    struct explorer explorer;
    struct corroboration corroboration;
    struct production production;
    struct judge judge;
    struct scorer scorer;
    struct audit audit;
    struct explain explain;
    struct reduce reduce;
    struct locate locate;
    struct repair repair;
};

/* A whole check. executor.h says how it can stop at an AWAIT, and go on from there. */
static bool check(struct checker *self, struct check_request *request, struct executor *executor,
                  struct observations *seen, struct results *results)
{
    const struct ruling *ruling = &results->ruling;
    struct counterexample *smallest = &results->counterexample;
    RESUME(executor) {
        /* Build the problem's own programs, if it has any, and make sure of them. */
        if (needs_preparing(self->given)) {
            AWAIT(executor, prepare(&self->preparation, executor, self->given, request, ~0U));
            explorer_begin(&self->explorer, request, &self->preparation.workshop);
        }
        /* Build the program, and run it until a case fails. */
        self->stage = JUDGING;
        AWAIT(executor, judge(&self->judge, executor, request, seen, &results->ruling));
        /* For a mark, run the cases that are the same for everyone, past any failure. */
        if (request->marking_cases) {
            self->stage = SCORING;
            AWAIT(executor,
                  score(&self->scorer, executor, request, seen, &results->ruling, &results->score));
        }
        /* A pass may be owed to an allowance, or to luck. */
        if (ruling->is_built && !ruling->failure && !request->only_runs) {
            self->stage = AUDITING;
            AWAIT(executor,
                  audit(&self->audit, executor, request, ruling, seen, &results->objection));
        }
        self->stage = EXPLAINING;
        self->runs_at_ruling = executor->total_done;
        smallest->failure = ruling->failure;
        if (!ruling->failure || ruling->failure->failure->verdict == VERDICT_CE) {
            return true;
        }
        /* Name its mistake, if that is a known one, and make the case small. */
        executor->is_searching = true;
        if (has_fault(ruling)) {
            AWAIT(executor,
                  explain(&self->explain, executor, request, ruling, seen, &results->cause));
            AWAIT(executor, reduce(&self->reduce, executor, request, ruling,
                                   &results->cause.diagnosis, &self->explorer, seen, smallest));
        }
        if (smallest->failure->test->has_made_answer) {
            executor->is_searching = false;
            AWAIT(executor, corroborate(&self->corroboration, executor, &self->preparation.workshop,
                                        &smallest->failure->test, 1, true));
            executor->is_searching = true;
        }
        if (request->find_seconds == 0 || request->only_runs) {
            return true;
        }
        /* Gather what points to a line, and try edits there first. */
        self->stage = LOCATING;
        self->deadline = executor->now + request->find_seconds;
        results->fix.end = foresee_search(ruling, smallest);
        if (results->fix.end == SEARCH_INTERRUPTED) {
            AWAIT(executor, stock_up(&self->explorer, executor, request));
        }
        AWAIT(executor, locate(&self->locate, executor, ruling, seen, smallest, self->deadline,
                               &results->evidence));
        self->stage = REPAIRING;
        AWAIT(executor, repair(&self->repair, executor, request, ruling, smallest,
                               &results->evidence, self->deadline, &results->fix));
    }
    return true;
}

/* ---- Beginning and ending ---- */

struct checker *checker_new(const struct check_request *request)
{
    struct checker *checker = calloc(1, sizeof *checker);
    if (checker) {
        checker->request = *request;
        checker->given = request->problem;
        checker->judge.explorer = &checker->explorer;
        checker->results.exploration = &checker->explorer.found;
        checker->results.preparation = &checker->preparation;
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
        production_free(&checker->production);
        explorer_free(&checker->explorer);
        preparation_free(&checker->preparation);
        free(checker);
    }
}

const struct problem *checker_problem(const struct checker *checker)
{
    return checker->given;
}

/* ---- Jobs ---- */

/* True at its end. */
static bool go_on(struct checker *checker)
{
    struct executor *executor = &checker->executor;
    struct check_request *request = &checker->request;
    return request->commission
               ? produce(&checker->production, executor, checker->given, request,
                         &checker->preparation)
               : check(checker, request, executor, &checker->seen, &checker->results);
}

/* A job of no runs is done already. */
bool checker_next(struct checker *checker, double now, struct job *job)
{
    struct executor *executor = &checker->executor;
    executor->now = now;
    do {
        if (checker->stage != FINISHED && executor->status == MALPAN_OK && go_on(checker)) {
            checker->stage = FINISHED;
        }
        *job = executor->job;
        if (checker->stage == FINISHED || executor->status != MALPAN_OK) {
            return false;
        }
    } while (job->kind == JOB_RUN && job->count == 0);
    return true;
}

/* It touches only the problem, and whatever goes wrong here will again when a case is needed. */
void checker_prepare(struct checker *checker)
{
    enum { MOST_AHEAD = 2000 };
    int64_t count = checker->request.random_count;
    problem_fill(checker->given, (size_t)(count < MOST_AHEAD ? count : MOST_AHEAD));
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

bool checker_feed_run(struct checker *checker, size_t index, const struct run *run)
{
    assert(index < checker->executor.job.count && !checker->executor.trials[index].is_done);
    assert(run->ending != ENDED_BY_REQUEST && run->ending != NEVER_STARTED);
    assert(!run->warm || index >= checker->executor.job.fresh_count);
    return executor_take_run(&checker->executor, index, run);
}

void checker_write_review(const struct checker *checker, size_t index, struct text *output,
                          struct text *answer)
{
    const struct trial *trial = &checker->executor.trials[index];
    text_add(output, text_string(&trial->output));
    case_read_answer(trial->test, answer);
    /* testlib's readEof fails on a last line break, and nothing of testlib's needs one. */
    struct text *texts[] = {output, answer};
    for (size_t i = 0; i < COUNT_OF(texts) && !checker->executor.job.review.is_of_package; i++) {
        if (texts[i]->size > 0) {
            texts[i]->size = trimmed_end(slice_of(texts[i])).size;
            texts[i]->data[texts[i]->size] = '\0';
        }
    }
}

void checker_feed_review(struct checker *checker, size_t index, const struct run *run)
{
    executor_take_review(&checker->executor, index, run);
}

/* ---- Telling ---- */

enum news checker_news(const struct checker *checker)
{
    return checker->stage == LOCATING    ? NEWS_OF_VERDICT
           : checker->stage == REPAIRING ? NEWS_OF_EVIDENCE
                                         : NO_NEWS;
}

void checker_describe_progress(const struct checker *checker, translator words, struct text *out)
{
    const struct executor *executor = &checker->executor;
    size_t judged = checker->results.ruling.cases;
    if (checker->stage == PREPARING && needs_preparing(checker->given)) {
        text_add(out,
                 executor->job.kind == JOB_BUILD ? say(words, "Building the problem's own programs")
                 : checker->request.commission   ? say(words, "Making the cases")
                                                 : say(words, "Trying the problem's own programs"));
    } else if (checker_news(checker) != NO_NEWS) {
        text_format(out, say(words, "Looking for the faulty line: %zu edits tried"),
                    checker->results.fix.edits_tried);
    } else if (checker->stage == SCORING) {
        text_add(out, say(words, "Running every case, for the score"));
    } else if (checker->stage == AUDITING) {
        text_add(out, say(words, "Every case passed. Making sure that a judge would agree"));
    } else if (checker->stage > JUDGING) {
        text_format(out, say(words, "Case %zu failed. Finding out why: %zu more runs"), judged,
                    checker->executor.total_done - checker->runs_at_ruling);
    } else if (executor->job.kind == JOB_BUILD) {
        text_add(out, say(words, "Building"));
    } else {
        size_t total = (size_t)checker->request.random_count;
        for (int origin = 0; origin < FROM_RANDOM; origin++) {
            total += checker->request.problem->cases[origin].count;
        }
        bool is_running = !checker->results.ruling.failure &&
                          executor->job.build.id == checker->results.ruling.program.build.id;
        size_t reached = judged + (is_running ? executor->done + 1 : 0);
        text_format(out, say(words, "Case %zu of %zu"), reached < total ? reached : total, total);
    }
}

/* An answer that a reference made is no verdict until the references have stood by it. */
static bool has_verdict(const struct checker *checker)
{
    const struct observation *failure = checker->results.counterexample.failure;
    return checker->stage > AUDITING && !checker_has_fault(checker) &&
           (checker->executor.status == MALPAN_OK || failure) &&
           (checker->stage > EXPLAINING || !failure || !failure->test->has_made_answer);
}

malpan_status checker_report(const struct checker *checker, struct check_report *report)
{
    malpan_status status = checker->executor.status;
    *report = (struct check_report){.request = checker->request};
    if (!has_verdict(checker)) {
        return status == MALPAN_OK ? MALPAN_CANCELLED : status;
    }
    status = report_make(report, &checker->results, &checker->seen);
    report->request.problem = checker->given;
    return status;
}

malpan_status checker_status(const struct checker *checker)
{
    malpan_status status = checker->executor.status;
    return status == MALPAN_OK && checker->stage != FINISHED ? MALPAN_CANCELLED : status;
}

bool checker_has_fault(const struct checker *checker)
{
    return checker->executor.fault.kind != NO_FAULT;
}

void checker_describe_status(const struct checker *checker, malpan_status status, translator words,
                             struct text *out)
{
    if (checker && checker_has_fault(checker)) {
        fault_describe(&checker->executor.fault, words, out);
    } else if (status == MALPAN_BAD_INPUT) {
        text_add(out,
                 say(words,
                     "the file of a case could not be read any more. Check again once it is back"));
    } else {
        text_add(out, say(words, malpan_status_text(status)));
    }
}
