#include "check/explain/explain.h"

/* Runs that time out are slow, so one that leaves no mistake to name ends the job at once. */
static bool settles_at_crash(const struct trial *trial, const void *context)
{
    const struct explain *self = context;
    return !trial->judgement.outcome.has_answer &&
           !self->hooks->allows_crash(self->diagnoser, trial->test);
}

/* False once the diagnosis is made. */
static bool plan_diagnosis(struct explain *self, struct executor *executor,
                           const struct observations *seen, struct diagnosis *diagnosis)
{
    for (; self->observed < seen->count && executor->status == MALPAN_OK; self->observed++) {
        const struct observation *each = seen->items[self->observed];
        keep_status(executor, self->hooks->observe(self->diagnoser, each->test, each->outcome));
    }
    bool is_done = false;
    size_t next = executor->drawn.count;
    if (executor->status == MALPAN_OK) {
        keep_status(executor,
                    self->hooks->next(self->diagnoser, &executor->drawn, &is_done, diagnosis));
    }
    add_drawn_runs(executor, next);
    executor->job.deadline = self->deadline;
    executor->settles = settles_at_crash;
    executor->context = self;
    return !is_done;
}

bool all_answers_are_alike(const struct observations *seen)
{
    bool alike = true;
    for (size_t i = 0; i < seen->count; i++) {
        alike &= seen->items[i]->outcome.fault == 0 &&
                 same_outcome(seen->items[i]->outcome, seen->items[0]->outcome);
    }
    return alike;
}

static bool settles_at_other_answer(const struct trial *trial, const void *outcome)
{
    return !same_outcome(trial->judgement.outcome, *(const struct outcome *)outcome);
}

/* The runs so far may all be tiny, so a few more are taken from across the designed cases. */
static void plan_variety(struct executor *executor, const struct ruling *ruling)
{
    enum { TRIES = 8 };
    const struct case_list *designed = &ruling->program.problem->cases[FROM_DESIGN];
    plan_runs(executor, &ruling->program);
    for (size_t i = 0; i < TRIES; i++) {
        add_run(executor, designed->items[i * designed->count / TRIES]);
    }
    executor->settles = settles_at_other_answer;
    executor->context = &ruling->failure->outcome;
}

bool explain(struct explain *self, struct executor *executor, const struct check_request *request,
             const struct ruling *ruling, struct observations *seen, struct cause *cause)
{
    RESUME(executor) {
        self->hooks = request->problem->extras->diagnosing;
        if (!self->hooks || !request->problem->source || request->diagnose_seconds == 0 ||
            ruling->is_erratic) {
            return true;
        }
        cause->state = DIAGNOSIS_UNFINISHED;
        self->deadline = executor->now + request->diagnose_seconds;
        self->diagnoser = self->hooks->new_diagnoser(request->problem);
        keep_memory(executor, self->diagnoser);
        while (cause->state == DIAGNOSIS_UNFINISHED) {
            plan_runs(executor, &ruling->program);
            if (!plan_diagnosis(self, executor, seen, &cause->diagnosis)) {
                cause->state = DIAGNOSIS_FINISHED;
            }
            AWAIT_JOB(executor);
            if (!observe(seen, executor)) {
                return true;
            }
        }
        if (cause->diagnosis.count == 0 && all_answers_are_alike(seen)) {
            plan_variety(executor, ruling);
            AWAIT_JOB(executor);
            cause->has_tried_variety = observe(seen, executor);
        }
    }
    return true;
}

void explain_free(struct explain *self)
{
    if (self->diagnoser) {
        self->hooks->free_diagnoser(self->diagnoser);
    }
}
