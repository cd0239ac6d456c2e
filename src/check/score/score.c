#include "check/score/score.h"

#include <string.h>

static const struct test_case *case_at(const struct check_request *request, size_t place)
{
    const struct case_list *given = &request->problem->cases[FROM_USER];
    return place < given->count ? given->items[place]
                                : request->marking_cases->items[place - given->count];
}

static void add_failure(struct score *score, const struct test_case *test, struct outcome outcome)
{
    const int64_t facts[] = {outcome.fault, outcome.has_answer ? outcome.answer : 0};
    score->fingerprint = hash_bytes(score->fingerprint, test->input, strlen(test->input));
    score->fingerprint = hash_bytes(score->fingerprint, (const char *)facts, sizeof facts);
}

static void count(struct scorer *self, struct score *score, const struct test_case *test,
                  bool has_passed, struct outcome outcome)
{
    self->next++;
    score->passed += has_passed;
    if (!has_passed) {
        add_failure(score, test, outcome);
    }
}

/* The judge began with the given cases, in the same order. */
static void count_judged(struct scorer *self, const struct check_request *request,
                         const struct observations *seen, struct score *score)
{
    while (self->next < score->total && self->next < seen->count &&
           seen->items[self->next]->test == case_at(request, self->next)) {
        const struct observation *run = seen->items[self->next];
        count(self, score, run->test, !run->failure, run->outcome);
    }
}

/* Until a failure has been confirmed, the runs stop at each. */
static void plan_cases(const struct scorer *self, struct executor *executor,
                       const struct check_request *request, const struct ruling *ruling,
                       size_t total)
{
    enum { MOST_AT_ONCE = 500 };
    plan_runs(executor, &ruling->program);
    for (size_t i = self->next; i < total && i < self->next + MOST_AT_ONCE; i++) {
        add_run(executor, case_at(request, i));
    }
    executor->settles = ruling->failure ? NULL : settles_at_failure;
}

static struct observation *last_of(const struct observations *seen)
{
    return seen->items[seen->count - 1];
}

static bool run_the_rest(struct scorer *self, struct executor *executor,
                         const struct check_request *request, struct observations *seen,
                         struct ruling *ruling, struct score *score)
{
    RESUME(executor) {
        while (self->next < score->total) {
            plan_cases(self, executor, request, ruling, score->total);
            AWAIT_JOB(executor);
            if (!keep_status(executor, is_whole(executor) ? MALPAN_OK : MALPAN_CANCELLED)) {
                return false;
            }
            size_t last = executor->wanted - 1;
            bool is_in_doubt =
                !ruling->failure && settles_at_failure(&executor->trials[last], NULL);
            for (size_t i = 0; i < executor->wanted - is_in_doubt; i++) {
                const struct trial *trial = &executor->trials[i];
                count(self, score, trial->test, trial->judgement.verdict == VERDICT_AC,
                      trial->judgement.outcome);
            }
            if (!is_in_doubt) {
                continue;
            }
            if (!observe_one(seen, executor, last, executor->trials[last].test)) {
                return false;
            }
            AWAIT(executor, confirm(executor, &ruling->program, last_of(seen), &self->reruns));
            struct observation *run = last_of(seen);
            count(self, score, run->test, !run->failure, run->outcome);
            ruling->cases++;
            if (run->failure) {
                ruling->failure = run;
                ruling->origin = FROM_RANDOM;
                ruling->is_erratic = self->reruns.passed;
            }
        }
    }
    return true;
}

bool score(struct scorer *self, struct executor *executor, const struct check_request *request,
           struct observations *seen, struct ruling *ruling, struct score *result)
{
    RESUME(executor) {
        result->total = request->problem->cases[FROM_USER].count + request->marking_cases->count;
        if (!ruling->is_built ||
            (ruling->failure && ruling->failure->failure->verdict == VERDICT_CE)) {
            return true;
        }
        count_judged(self, request, seen, result);
        AWAIT(executor, run_the_rest(self, executor, request, seen, ruling, result));
        if (ruling->failure && result->passed == result->total) {
            result->total++;
            result->counts_counterexample = true;
            add_failure(result, ruling->failure->test, ruling->failure->outcome);
        }
    }
    return true;
}
