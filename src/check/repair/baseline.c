#include "check/repair/baseline.h"

/* A mutant gets a few times the program's own ticks, and some more. Where the program fails, its
 * own may say little of what a right one needs. */
static int64_t allowance(const struct program *program, const struct test_case *test, bool passes,
                         int64_t own_ticks)
{
    enum { TIMES_ITS_OWN = 8, WORK_ON_A_PASS = 8, WORK_ON_A_FAILURE = 48 };
    return TIMES_ITS_OWN * own_ticks + TICKS_A_BYTE * (int64_t)test->size +
           ticks_in(program, passes ? WORK_ON_A_PASS : WORK_ON_A_FAILURE);
}

static void add_case(struct baseline *self, const struct test_case *test, bool passes,
                     bool ran_away)
{
    sample_add(&self->sample, test, passes,
               ran_away ? allowance(&self->program, test, false, 0)
                        : ticks_in(&self->program, WORK_OF_A_HARD_CASE));
}

/* Failures and passes by turns, so that a mutant soon meets one of each. */
static void choose_sample(struct baseline *self, const struct observation *smallest,
                          const struct survey *survey)
{
    enum { OF_EACH_KIND = 12 };
    add_case(self, smallest->test, false, is_over_a_limit(smallest->failure));
    size_t next[2] = {0, 0};
    for (int i = 0; i < 2 * OF_EACH_KIND; i++) {
        size_t *at = &next[i % 2];
        while (*at < survey->count && survey->sightings[*at].failed != i % 2) {
            ++*at;
        }
        if (*at < survey->count) {
            const struct sighting *sighting = &survey->sightings[(*at)++];
            add_case(self, sighting->test, !sighting->failed, sighting->ran_away);
        }
    }
}

/* A mutant ends itself when its ticks are up, and a check of bounds ends it at the first fault. */
static bool fails_as_the_program(const struct baseline *self, const struct counterexample *smallest,
                                 const struct judgement *run)
{
    const struct judgement *failure = smallest->failure->failure;
    if (is_over_a_limit(failure) || smallest->sanitizer.size > 0 || self->checks_bounds) {
        return run->verdict != VERDICT_AC;
    }
    return run->verdict == failure->verdict && run->has_exception == failure->has_exception;
}

/* A case that the program passes, and this build does not for want of ticks or time, is left out.
 */
static void take_runs(struct baseline *self, const struct executor *executor,
                      const struct counterexample *smallest)
{
    const struct sample tried = self->sample;
    bool passes_any = tried.passes == 0;
    self->sample = (struct sample){0};
    for (int i = 0; i < tried.count; i++) {
        const struct judgement *run = &executor->trials[i].judgement;
        bool passes = tried.passes >> i & 1;
        bool is_out_of_bounds = self->checks_bounds && run->ending == ENDED_BY_SIGNAL;
        int64_t ticks = read_event_ticks(text_string(&run->texts.events));
        bool ran_away =
            is_over_a_limit(run) || (run->verdict == VERDICT_RE && 2 * ticks > tried.ticks[i]);
        if (!passes || run->verdict == VERDICT_AC || is_out_of_bounds) {
            int place =
                sample_add(&self->sample, tried.cases[i], passes,
                           allowance(&self->program, tried.cases[i], passes, ran_away ? 0 : ticks));
            self->in_bounds |= (case_set)(passes && !is_out_of_bounds) << place;
            self->goes_out_of_bounds |= passes && is_out_of_bounds;
            passes_any |= passes;
        }
    }
    const struct judgement *first = &executor->trials[0].judgement;
    self->fails_alike = passes_any && fails_as_the_program(self, smallest, first);
    text_add(&self->trace, text_string(&first->texts.events));
}

bool measure_baseline(struct baseline *self, struct executor *executor,
                      const struct program *program, const struct counterexample *smallest,
                      const struct survey *survey)
{
    RESUME(executor) {
        write_mutant(program->build.language, program->build.source, self->with_ticks,
                     &self->mutant);
        self->program = with_mutants(program, &self->mutant, 1, self->checks_bounds);
        plan_build(executor, &self->program);
        AWAIT_JOB(executor);
        self->is_built = executor->built;
        if (self->is_built) {
            choose_sample(self, smallest->failure, survey);
            plan_runs(executor, &self->program);
            for (int i = 0; i < self->sample.count; i++) {
                add_mutant_run(executor, self->sample.cases[i], 0, self->sample.ticks[i],
                               i == 0 ? TRACE_REQUEST : "");
            }
            executor->job.limits.seconds = program->limits.seconds + watchdog_for(program, 0);
            AWAIT_JOB(executor);
            take_runs(self, executor, smallest);
        }
    }
    return true;
}

void baseline_free(struct baseline *self)
{
    text_free(&self->trace);
    text_free(&self->mutant);
    *self = (struct baseline){0};
}
