#include "check/reduce/reduce.h"

#include <string.h>

/* Work is counted in runs. One that goes on until it meets a limit counts for many. */
enum { BUDGET = 2000, RUNS_IN_A_SECOND = 200, RUNS_IN_A_RUNAWAY = 100 };

static struct observation *last_failure(const struct reduce *self)
{
    return self->failures[self->count - 1];
}

/* A named mistake has to account for every run, to the very end. */
static void test_diagnosis(const struct problem *problem, const struct observation *observation,
                           struct diagnosis *diagnosis)
{
    if (diagnosis->count > 0 && !problem->extras->diagnosing->accounts_for(
                                    problem, diagnosis, observation->test, observation->outcome)) {
        *diagnosis = (struct diagnosis){0};
    }
}

static void take_runs(struct reduce *self, struct executor *executor, struct observations *seen,
                      struct counterexample *smallest)
{
    size_t next = seen->count;
    if (!observe(seen, executor)) {
        notes_add(&smallest->notes, note_shrink_stopped);
        self->work = BUDGET;
    }
    for (; next < seen->count; next++) {
        const struct judgement *failure = seen->items[next]->failure;
        bool ran_away =
            failure && (is_over_a_limit(failure) || notes_have(&failure->notes, note_recursion));
        self->work += !ran_away                    ? 1
                      : failure->outcome.timed_out ? RUNS_IN_A_SECOND * executor->job.limits.seconds
                                                   : RUNS_IN_A_RUNAWAY;
        test_diagnosis(executor->program.problem, seen->items[next], &smallest->diagnosis);
    }
}

/* Makes the case the smallest failure, if it was run and failed as the first did. */
static bool keep_if_alike(struct reduce *self, const struct observations *seen,
                          const struct test_case *test, struct counterexample *smallest)
{
    struct observation *observation = observations_find(seen, test);
    if (!observation || !fails_alike(observation->outcome, self->failures[0]->outcome)) {
        return false;
    }
    for (int i = 1; self->count == MOST_FAILURES && i + 1 < MOST_FAILURES; i++) {
        self->failures[i] = self->failures[i + 1];
    }
    self->count += self->count < MOST_FAILURES;
    self->failures[self->count - 1] = observation;
    smallest->failure = observation->failure->warm ? smallest->failure : observation;
    return true;
}

static bool settles_if_alike(const struct trial *trial, const void *first)
{
    return fails_alike(trial->judgement.outcome, *(const struct outcome *)first) ||
           trial->judgement.outcome.timed_out;
}

static void plan_attempts(const struct reduce *self, struct executor *executor,
                          const struct program *program)
{
    plan_runs(executor, program);
    executor->job.deadline = self->deadline;
    executor->settles = settles_if_alike;
    executor->context = &self->failures[0]->outcome;
}

/* ---- With only the given cases: a much smaller one of those ---- */

static void add_smaller_cases(struct executor *executor, const struct case_list *given,
                              const struct observations *seen, size_t size)
{
    enum { FITS_A_SCREEN = 256, MOST_TRIED = 64 };
    for (int added = 0; added < MOST_TRIED && size > FITS_A_SCREEN; added++) {
        const struct test_case *least = NULL;
        for (size_t i = 0; i < given->count; i++) {
            const struct test_case *each = given->items[i];
            if (each->size < (least ? least->size : size / 2) && !has_run_of(executor, each) &&
                !observations_find(seen, each)) {
                least = each;
            }
        }
        if (!least) {
            break;
        }
        add_run(executor, least);
    }
}

/* ---- With a source of cases ---- */

/* Those up to the first that is known to fail, less any that have been run. False at the end. */
static bool plan_proposals(struct reduce *self, struct executor *executor,
                           const struct observations *seen)
{
    struct case_list *drawn = &executor->drawn;
    self->first_proposal = drawn->count;
    keep_status(executor, self->source->propose(self->shrinker, drawn));
    for (size_t i = self->first_proposal; i < drawn->count; i++) {
        const struct observation *known = observations_find(seen, drawn->items[i]);
        if (known && fails_alike(known->outcome, self->failures[0]->outcome)) {
            break;
        }
        if (!known && !has_run_of(executor, drawn->items[i])) {
            add_run(executor, drawn->items[i]);
        }
    }
    return drawn->count > self->first_proposal;
}

static bool shrink(struct reduce *self, struct executor *executor, const struct program *program,
                   struct observations *seen, struct counterexample *smallest)
{
    const struct problem *problem = program->problem;
    struct case_list *drawn = &executor->drawn;
    RESUME(executor) {
        /* A named mistake stands in for the program, which then has to run only the final case. */
        self->first_proposal = drawn->count;
        if (smallest->diagnosis.count > 0) {
            keep_status(executor,
                        problem->extras->diagnosing->shrink(problem, &smallest->diagnosis,
                                                            self->failures[0]->test, drawn));
        }
        if (drawn->count > self->first_proposal) {
            if (same_case(drawn->items[self->first_proposal], self->failures[0]->test)) {
                return true;
            }
            plan_runs(executor, program);
            add_drawn_runs(executor, self->first_proposal);
            AWAIT_JOB(executor);
            take_runs(self, executor, seen, smallest);
            if (keep_if_alike(self, seen, drawn->items[self->first_proposal], smallest) &&
                smallest->diagnosis.count > 0) {
                return true;
            }
        }
        self->source = problem->source;
        self->shrinker = self->source->new_shrinker(problem, last_failure(self)->test);
        while (keep_memory(executor, self->shrinker) && self->work < BUDGET) {
            plan_attempts(self, executor, program);
            if (!plan_proposals(self, executor, seen)) {
                break;
            }
            AWAIT_JOB(executor);
            take_runs(self, executor, seen, smallest);
            size_t first = self->first_proposal;
            while (first < drawn->count &&
                   !keep_if_alike(self, seen, drawn->items[first], smallest)) {
                first++;
            }
            self->source->accept(self->shrinker, first - self->first_proposal);
        }
    }
    return true;
}

/* ---- With a reference ---- */

static bool shrink_with_reference(struct reduce *self, struct executor *executor,
                                  const struct program *program, const struct explorer *explorer,
                                  struct observations *seen, struct counterexample *smallest)
{
    struct cutter *cutter = &self->cutter;
    RESUME(executor) {
        cutter_begin(cutter, executor, explorer->maker.workshop, last_failure(self),
                     find_candidate(explorer, last_failure(self)->test));
        do {
            AWAIT(executor,
                  find_smaller(cutter, executor, program, self->deadline, seen, &self->smaller));
            smallest->is_made |= self->smaller != NULL;
            smallest->is_drawn_anew = cutter->is_drawn_anew;
        } while (self->smaller && keep_if_alike(self, seen, self->smaller->test, smallest));
        smallest->is_least = cutter->stage == SHRUNK && cutter->has_cut;
        if (cutter->is_stopped) {
            notes_add(&smallest->notes, note_shrink_stopped);
        }
    }
    return true;
}

/* ---- Sanitizers ---- */

/* A sanitizer's frames are larger, so it may run out of a stack that is enough for the program. */
static bool settles_at_finding(const struct trial *trial, const void *failure)
{
    const struct text *found = &trial->judgement.texts.sanitizer;
    return found->size > 0 && (((const struct judgement *)failure)->ending == ENDED_BY_SIGNAL ||
                               !strstr(found->data, "stack-overflow"));
}

/* Shrinking can lose what a sanitizer would have seen, so it looks at the larger failures too. */
static bool sanitize(struct reduce *self, struct executor *executor, const struct program *program,
                     struct counterexample *smallest)
{
    RESUME(executor) {
        self->sanitized = with_sanitizers(program);
        plan_build(executor, &self->sanitized);
        AWAIT_JOB(executor);
        if (!executor->built) {
            return true;
        }
        plan_runs(executor, &self->sanitized);
        for (int i = self->count; i-- > 0;) {
            add_run(executor, self->failures[i]->test);
        }
        stop_runaways_early(executor, self->sanitized.limits.seconds);
        executor->job.fresh_count = SIZE_MAX;
        executor->settles = settles_at_finding;
        executor->context = self->failures[0]->failure;
        AWAIT_JOB(executor);
        const struct trial *last = &executor->trials[executor->wanted - 1];
        if (settles_at_finding(last, executor->context)) {
            self->count -= (int)executor->wanted - 1;
            smallest->failure = last_failure(self);
            text_add(&smallest->sanitizer, text_string(&last->judgement.texts.sanitizer));
        }
    }
    return true;
}

/* A wrong answer that no mistake explains often comes from reading outside an array. */
static bool may_be_memory_error(const struct judgement *failure, const struct diagnosis *diagnosis)
{
    return failure->ending == ENDED_BY_SIGNAL ||
           (failure->outcome.fault == 0 && diagnosis->count == 0);
}

/* ---- All of it ---- */

bool reduce(struct reduce *self, struct executor *executor, const struct check_request *request,
            const struct ruling *ruling, const struct diagnosis *diagnosis,
            const struct explorer *explorer, struct observations *seen,
            struct counterexample *smallest)
{
    const struct program *program = &ruling->program;
    const struct problem *problem = request->problem;
    bool may_shrink = request->shrink_seconds > 0 && !ruling->is_erratic;
    RESUME(executor) {
        *smallest = (struct counterexample){ruling->failure, .diagnosis = *diagnosis};
        self->failures[self->count++] = ruling->failure;
        self->deadline = executor->now + request->shrink_seconds;
        if (may_shrink && problem->source) {
            smallest->is_made = true;
            AWAIT(executor, shrink(self, executor, program, seen, smallest));
        } else if (may_shrink) {
            plan_attempts(self, executor, program);
            add_smaller_cases(executor, &problem->cases[FROM_USER], seen,
                              ruling->failure->test->size);
            AWAIT_JOB(executor);
            take_runs(self, executor, seen, smallest);
            if (executor->wanted > 0) {
                keep_if_alike(self, seen, executor->trials[executor->wanted - 1].test, smallest);
            }
        }
        if (may_shrink && can_answer(explorer->maker.workshop)) {
            AWAIT(executor,
                  shrink_with_reference(self, executor, program, explorer, seen, smallest));
        }
        if (may_sanitize(request) &&
            may_be_memory_error(ruling->failure->failure, &smallest->diagnosis)) {
            AWAIT(executor, sanitize(self, executor, program, smallest));
        }
        if (self->count == 1) {
            return true;
        }
        AWAIT(executor, confirm(executor, program, last_failure(self), &self->reruns));
        test_diagnosis(problem, last_failure(self), &smallest->diagnosis);
        smallest->failure = last_failure(self);
        /* If it does not fail every time, and as the first did, the first is the better example. */
        if (self->reruns.passed ||
            !fails_alike(smallest->failure->outcome, ruling->failure->outcome)) {
            smallest->failure = ruling->failure;
            text_free(&smallest->sanitizer);
        } else if (self->reruns.varied) {
            notes_add(&smallest->notes, note_varies);
        }
    }
    return true;
}

void reduce_free(struct reduce *self)
{
    cutter_free(&self->cutter);
    if (self->shrinker) {
        self->source->free_shrinker(self->shrinker);
    }
}
