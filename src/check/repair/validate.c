#include "check/repair/validate.h"

enum { WORK_OF_A_BUILD = 1000 };

static void plan_trial(const struct validation *self, struct executor *executor,
                       const struct program *program)
{
    plan_runs(executor, program);
    executor->job.deadline = self->deadline;
    executor->settles = settles_at_failure;
}

/* Takes in the last job. False if that ends the validation. */
static bool passed_all(struct validation *self, const struct executor *executor)
{
    const struct trial *last = executor->wanted ? &executor->trials[executor->wanted - 1] : NULL;
    self->work += work_of_runs(executor);
    self->result = is_whole(executor) ? REFUTED : OUT_OF_TIME;
    self->refutation = last && last->judgement.verdict != VERDICT_AC ? last->test : NULL;
    self->score = last ? score_of(&last->judgement) : 0;
    return self->result != OUT_OF_TIME && !self->refutation;
}

static void add_mutant_runs(const struct validation *self, struct executor *executor,
                            const struct test_case *const *cases, size_t count, size_t mutant)
{
    int64_t ticks = ticks_in(self->program, WORK_OF_A_HARD_CASE);
    for (size_t i = 0; i < count; i++) {
        add_mutant_run(executor, cases[i], mutant, ticks, "");
    }
    executor->job.limits.seconds = self->program->limits.seconds + watchdog_for(self->program, 0);
}

static void plan_own_build(struct validation *self, struct executor *executor, bool is_mutant)
{
    text_clear(&self->text);
    write_mutant(self->request->language, self->source, is_mutant, &self->text);
    self->build = with_mutants(self->program, &self->text, is_mutant, is_mutant);
    self->build.build.source = is_mutant ? self->program->build.source : text_string(&self->text);
    self->work += WORK_OF_A_BUILD;
    plan_build(executor, &self->build);
}

/* The cases of this check, and if there can be more, some that nothing has been tried on. */
static void add_all_cases(const struct validation *self, struct executor *executor)
{
    enum { MOST_RANDOM = 3000, FRESH = 100 };
    struct problem *problem = self->request->problem;
    size_t random_count =
        (size_t)(self->request->random_count < MOST_RANDOM ? self->request->random_count
                                                           : MOST_RANDOM);
    keep_status(executor, problem_fill(problem, random_count));
    add_run(executor, self->counterexample);
    for (int origin = 0; origin < ORIGIN_COUNT; origin++) {
        const struct case_list *cases = &problem->cases[origin];
        for (size_t i = 0;
             i < cases->count && (origin != FROM_RANDOM || i < random_count || !problem->source);
             i++) {
            if (cases->items[i] != self->counterexample) {
                add_run(executor, cases->items[i]);
            }
        }
    }
    size_t next = executor->drawn.count;
    for (int i = 0; i < FRESH && problem->source; i++) {
        keep_status(executor,
                    problem->source->draw(problem, DRAW_ANY, self->random, &executor->drawn));
    }
    add_drawn_runs(executor, next);
    executor->job.fresh_count += executor->job.fresh_count == 0;
}

bool validate(struct validation *self, struct executor *executor)
{
    const struct case_list *designed = &self->request->problem->cases[FROM_DESIGN];
    RESUME(executor) {
        /* Most that are wrong show it here, and that saves their build. */
        plan_trial(self, executor, self->batch);
        add_mutant_runs(self, executor, (const struct test_case *const *)designed->items,
                        designed->count, self->mutant);
        AWAIT_JOB(executor);
        if (!passed_all(self, executor)) {
            return true;
        }
        if (self->in_bounds->count > 0) {
            plan_own_build(self, executor, true);
            AWAIT_JOB(executor);
            if (!executor->built) {
                return true;
            }
            plan_trial(self, executor, &self->build);
            add_mutant_runs(self, executor, self->in_bounds->cases, (size_t)self->in_bounds->count,
                            0);
            AWAIT_JOB(executor);
            if (!passed_all(self, executor)) {
                return true;
            }
        }
        plan_own_build(self, executor, false);
        AWAIT_JOB(executor);
        if (executor->built) {
            plan_trial(self, executor, &self->build);
            add_all_cases(self, executor);
            AWAIT_JOB(executor);
            self->cases = executor->job.count;
            self->result = passed_all(self, executor) ? PASSED : self->result;
        }
    }
    return true;
}
