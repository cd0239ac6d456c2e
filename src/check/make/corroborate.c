#include "check/make/corroborate.h"

/* A reference may crash on purpose, on an input that breaks a promise, but not on a given case. */
static bool is_objection(const struct trial *trial)
{
    enum verdict verdict = trial->judgement.verdict;
    return verdict == VERDICT_WA || verdict == VERDICT_PE ||
           (!trial->test->has_made_answer && (verdict == VERDICT_RE || verdict == VERDICT_CE));
}

static bool ends_round(const struct trial *trial, const void *context)
{
    (void)context;
    return is_objection(trial) || trial->judgement.outcome.timed_out;
}

static void blame_reference(struct executor *executor, const struct workshop *workshop, int place,
                            struct trial *trial)
{
    const char *name = workshop->programs[place].name;
    const char *first = workshop->programs[workshop->reference].name;
    const struct test_case *test = trial->test;
    struct text *errors = &trial->judgement.texts.errors;
    for (int i = 0; i < trial->judgement.notes.count && errors->size == 0; i++) {
        text_add(errors, trial->judgement.notes.items[i].quote);
    }
    if (!test->has_made_answer) {
        bool has_answered =
            trial->judgement.verdict == VERDICT_WA || trial->judgement.verdict == VERDICT_PE;
        blame_problem(executor, has_answered ? REFERENCE_FAILS : REFERENCE_CRASHES, name,
                      test->name, test, &trial->judgement);
    } else if (place == workshop->reference) {
        blame_problem(executor, REFERENCE_VARIES, name, NULL, test, &trial->judgement);
    } else {
        blame_problem(executor, REFERENCES_DISAGREE, first, name, test, &trial->judgement);
    }
}

/* The last run that counts, or NULL. */
static struct trial *last_trial(const struct executor *executor)
{
    struct trial *last = executor->wanted > 0 ? &executor->trials[executor->wanted - 1] : NULL;
    return last && last->is_done ? last : NULL;
}

static void plan_round(struct corroboration *self, struct executor *executor,
                       const struct workshop *workshop, const struct test_case *const *cases,
                       size_t count, bool in_full)
{
    plan_runs(executor, &workshop->programs[self->place]);
    executor->job.fresh_count = in_full ? SIZE_MAX : 0;
    executor->job.is_worth_keeping = !in_full;
    executor->settles = ends_round;
    for (size_t i = self->next; i < count; i++) {
        if (in_full || self->place != workshop->reference || !cases[i]->has_made_answer) {
            add_run(executor, cases[i]);
        }
    }
}

bool corroborate(struct corroboration *self, struct executor *executor,
                 const struct workshop *workshop, const struct test_case *const *cases,
                 size_t count, bool in_full)
{
    RESUME(executor) {
        for (self->place = 0; self->place < workshop->materials->count; self->place++) {
            for (self->next = 0; has_program(workshop, self->place, ROLE_REFERENCE);) {
                plan_round(self, executor, workshop, cases, count, in_full);
                AWAIT_JOB(executor);
                if (!last_trial(executor) || !is_objection(last_trial(executor))) {
                    break;
                }
                self->doubted = last_trial(executor)->test;
                if (last_trial(executor)->judgement.warm) {
                    plan_runs(executor, &workshop->programs[self->place]);
                    add_run(executor, self->doubted);
                    executor->job.fresh_count = SIZE_MAX;
                    AWAIT_JOB(executor);
                }
                if (last_trial(executor) && is_objection(last_trial(executor))) {
                    blame_reference(executor, workshop, self->place, last_trial(executor));
                    return false;
                }
                while (cases[self->next++] != self->doubted) {
                }
            }
        }
    }
    return true;
}
