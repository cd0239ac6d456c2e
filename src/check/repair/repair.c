/* Mutants are built many at a time, and sifted on a sample of cases with few ticks for each. That
 * only chooses among them: validate.c decides. */
#include "check/repair/repair.h"

#include <stdlib.h>
#include <string.h>

/* Units of work: some 15 seconds on two cores. A browser is slower, and gets half. */
static int64_t budget_of(const struct check_request *request)
{
    enum { BUDGET = 32000 };
    return request->in_browser ? BUDGET / 2 : BUDGET;
}

enum search_end foresee_search(const struct ruling *ruling, const struct counterexample *smallest)
{
    const struct build_request *build = &ruling->program.build;
    bool varies = ruling->is_erratic || notes_have(&ruling->notes, note_varies) ||
                  notes_have(&smallest->notes, note_varies);
    return !build->source                     ? SEARCH_NO_SOURCE
           : !build->language->mutation.build ? SEARCH_NO_MUTANTS
           : varies                           ? SEARCH_VARIES
           : !has_fault(ruling)               ? SEARCH_TOO_SLOW
           : strchr(build->source, *NEW_LINE) ? SEARCH_UNBUILT
                                              : SEARCH_INTERRUPTED;
}

/* ---- Beginning ---- */

static bool begin_mutants(struct repair *self, const struct build_request *build,
                          const int *suspects)
{
    struct outline outline;
    bool is_read = outline_read(&outline, &build->language->syntax, build->source);
    bool *has_run = is_read && self->baseline.with_ticks
                        ? read_trace(&outline, text_string(&self->baseline.trace), false)
                        : NULL;
    mutants_free(&self->mutants);
    self->mutants =
        (struct mutants){&build->language->syntax, suspects, .sample = &self->baseline.sample};
    self->batch_count = 0;
    is_read = is_read && mutants_begin(&self->mutants, &outline, has_run);
    free(has_run);
    outline_free(&outline);
    return is_read;
}

/* A tick may have been put where the language allows none. Then only the watchdog stops a mutant.
 */
static bool begin(struct repair *self, struct executor *executor, const struct program *program,
                  const struct counterexample *smallest, const struct evidence *evidence,
                  bool checks_bounds, struct fix *fix)
{
    struct baseline *baseline = &self->baseline;
    RESUME(executor) {
        baseline_free(baseline);
        *baseline = (struct baseline){true, .checks_bounds = checks_bounds};
        AWAIT(executor, measure_baseline(baseline, executor, program, smallest, &evidence->survey));
        if (!baseline->fails_alike) {
            baseline_free(baseline);
            baseline->checks_bounds = checks_bounds;
            AWAIT(executor,
                  measure_baseline(baseline, executor, program, smallest, &evidence->survey));
        }
        if (baseline->fails_alike) {
            keep_memory(executor, begin_mutants(self, &program->build, evidence->suspects));
        } else {
            fix->end = baseline->is_built ? SEARCH_UNLIKE : SEARCH_UNBUILT;
        }
    }
    return true;
}

/* Many a program looks beyond an array and comes to no harm. Unless that is the slip itself, no
 * mutant passes the checks of bounds. So only the likeliest are tried with them, and any later one
 * need only keep within bounds where the program does. */
static bool should_drop_checks(struct repair *self)
{
    enum { CHECKED_BATCHES = 2 };
    const struct baseline *baseline = &self->baseline;
    bool should = baseline->goes_out_of_bounds && self->batch_count >= CHECKED_BATCHES;
    for (case_set cases = should ? baseline->in_bounds : 0; cases; cases &= cases - 1) {
        sample_add(&self->in_bounds, baseline->sample.cases[__builtin_ctzll(cases)], true, 0);
    }
    return should;
}

/* ---- A batch. Its mutant 0 is their parent, and i + 1 is mutants.batch[i]. ---- */

/* Where a build costs much the same for few mutants as for many, batches grow quickly. False, with
 * the reason, if there is to be none. */
static bool plan_batch(struct repair *self, struct executor *executor,
                       const struct check_request *request, const struct program *program,
                       struct fix *fix)
{
    enum { FIRST = 64, USUAL = 192, GROWTH = 5 };
    const struct language *language = request->language;
    struct mutants *mutants = &self->mutants;
    int64_t left = budget_of(request) - self->work;
    int64_t affordable = left / (work_of_mutant(program) + language->mutation.work_of_run);
    self->batch_size = self->batch_count++ == 0            ? FIRST
                       : language->mutation.builds_at_once ? GROWTH * self->batch_size
                                                           : USUAL;
    self->batch_size =
        (int64_t)self->batch_size < affordable ? self->batch_size : (size_t)affordable;
    if (affordable <= 0 || !mutants_take_batch(mutants, self->batch_size, left < self->work)) {
        fix->end = affordable <= 0 ? SEARCH_SPENT : SEARCH_EXHAUSTED;
        return false;
    }
    for (size_t i = 0; i <= mutants->count; i++) {
        const struct mutant *each =
            i > 0 ? &mutants->batch[i - 1] : &mutants->parents[mutants->parent].mutant;
        text_clear(&self->texts[i]);
        write_mutant(language, text_string(&each->source), self->baseline.with_ticks,
                     &self->texts[i]);
    }
    self->work += (int64_t)mutants->count * work_of_mutant(program);
    self->batch =
        with_mutants(program, self->texts, mutants->count + 1, self->baseline.checks_bounds);
    plan_build(executor, &self->batch);
    return true;
}

/* A few at a time, and none that is less likely than one which has passed. Those that have begun
 * are finished before any other begins, since one of them may make the rest needless. False if
 * there are none. */
static bool plan_sifting(struct repair *self, struct executor *executor)
{
    enum { RUNS_AT_ONCE = 32 };
    const struct mutants *mutants = &self->mutants;
    const struct mutant *leader = mutants_leader(mutants);
    size_t count = leader ? (size_t)(leader - mutants->batch) : mutants->count;
    int64_t most_ticks = 0;
    bool has_survivor = false;
    plan_runs(executor, &self->batch);
    executor->caps_output = self->batch.form != ANSWER_RETURNED;
    for (size_t i = 0; i < count && executor->job.count < RUNS_AT_ONCE; i++) {
        const struct mutant *each = &mutants->batch[i];
        case_set cases = has_survivor && !each->tried ? 0 : mutants_next_cases(mutants, each);
        has_survivor |= cases && each->tried;
        for (; cases; cases &= cases - 1) {
            int64_t ticks = mutants->sample->ticks[__builtin_ctzll(cases)];
            most_ticks = ticks > most_ticks ? ticks : most_ticks;
            add_mutant_run(executor, mutants->sample->cases[__builtin_ctzll(cases)], i + 1, ticks,
                           "");
        }
    }
    executor->job.limits.seconds = watchdog_for(&self->batch, most_ticks);
    executor->job.deadline = self->deadline;
    return executor->job.count > 0;
}

/* Those that have begun come before those that have not, so the runs are in this order. */
static void record_sifting(struct repair *self, const struct executor *executor, struct fix *fix)
{
    const struct mutants *mutants = &self->mutants;
    size_t next = 0;
    for (struct mutant *each = mutants->batch; each < mutants->batch + mutants->count; each++) {
        for (case_set cases = mutants_next_cases(mutants, each);
             cases && next < executor->job.count; cases &= cases - 1) {
            fix->edits_tried += each->tried == 0;
            enum verdict verdict = executor->trials[next++].judgement.verdict;
            each->has_answered_wrongly |= verdict == VERDICT_WA || verdict == VERDICT_PE;
            mutants_record(mutants, each, __builtin_ctzll(cases), verdict == VERDICT_AC);
        }
    }
    self->work += work_of_runs(executor);
}

/* A case that refutes it joins the sample. */
static void record_validation(struct repair *self, struct mutant *leader, struct fix *fix)
{
    const struct validation *validation = &self->validation;
    self->work += validation->work;
    if (validation->result != REFUTED) {
        fix->end = validation->result == PASSED ? SEARCH_FOUND : SEARCH_STOPPED;
        fix->cases = validation->cases;
        text_add(&fix->source, validation->result == PASSED ? validation->source : "");
        return;
    }
    int place = validation->refutation
                    ? sample_add(&self->baseline.sample, validation->refutation, false,
                                 ticks_in(&self->batch, WORK_OF_A_HARD_CASE))
                    : -1;
    leader->is_dropped = place < 0;
    if (place >= 0) {
        mutants_record(&self->mutants, leader, place, false);
    }
}

/* Until it has no more to try, or the search has ended. */
static bool search_batch(struct repair *self, struct executor *executor,
                         const struct check_request *request, const struct program *program,
                         struct fix *fix)
{
    struct mutant *leader = mutants_leader(&self->mutants);
    RESUME(executor) {
        while (fix->end == SEARCH_INTERRUPTED) {
            leader = mutants_leader(&self->mutants);
            /* The batch's build has been paid for, so its runs may go a little past the budget. */
            if (self->work < budget_of(request) * 9 / 8 && plan_sifting(self, executor)) {
                AWAIT_JOB(executor);
                if (is_whole(executor)) {
                    record_sifting(self, executor, fix);
                } else {
                    fix->end = SEARCH_STOPPED;
                }
            } else if (leader && self->work < budget_of(request) * 3 / 2) {
                text_free(&self->validation.text);
                /* One that is found at the last moment is still validated. */
                self->validation =
                    (struct validation){request,
                                        program,
                                        &self->batch,
                                        (size_t)(leader - self->mutants.batch) + 1,
                                        text_string(&leader->source),
                                        self->baseline.sample.cases[0],
                                        &self->in_bounds,
                                        &self->random,
                                        .deadline = self->deadline + 3 * request->find_seconds};
                AWAIT(executor, validate(&self->validation, executor));
                record_validation(self, leader, fix);
            } else {
                break;
            }
        }
    }
    return true;
}

bool repair(struct repair *self, struct executor *executor, const struct check_request *request,
            const struct ruling *ruling, const struct counterexample *smallest,
            const struct evidence *evidence, double deadline, struct fix *fix)
{
    const struct program *program = &ruling->program;
    RESUME(executor) {
        fix->end = evidence->is_cut_short ? SEARCH_STOPPED : fix->end;
        self->deadline = deadline;
        self->random = (struct random){(uint64_t)request->problem->seed + UINT32_MAX};
        while (fix->end == SEARCH_INTERRUPTED) {
            if (executor->now >= deadline) {
                fix->end = SEARCH_STOPPED;
            } else if (!self->baseline.is_built) {
                /* An edit that passes by reading what lies beyond an array is no fix. */
                AWAIT(executor, begin(self, executor, program, smallest, evidence,
                                      request->language->build_sanitized, fix));
            } else if (should_drop_checks(self)) {
                AWAIT(executor, begin(self, executor, program, smallest, evidence, false, fix));
            } else if (plan_batch(self, executor, request, program, fix)) {
                AWAIT_JOB(executor);
                fix->end = executor->built ? fix->end : SEARCH_UNBUILT;
                AWAIT(executor, search_batch(self, executor, request, program, fix));
            }
        }
    }
    return true;
}

void repair_free(struct repair *self)
{
    baseline_free(&self->baseline);
    mutants_free(&self->mutants);
    text_free(&self->validation.text);
    for (size_t i = 0; i < COUNT_OF(self->texts); i++) {
        text_free(&self->texts[i]);
    }
}
