#include "check/observations.h"

#include <stdlib.h>
#include <string.h>

static void forget_failure(struct observation *observation)
{
    if (observation->failure) {
        judgement_free(observation->failure);
    }
    free(observation->failure);
    observation->failure = NULL;
}

/* False when memory runs out. */
static bool take_judgement(struct observation *observation, struct judgement *judgement)
{
    forget_failure(observation);
    observation->outcome = judgement->outcome;
    if (judgement->verdict != VERDICT_AC && (observation->failure = malloc(sizeof *judgement))) {
        *observation->failure = *judgement;
        judgement->texts = (struct judgement_texts){0};
    }
    return observation->failure || judgement->verdict == VERDICT_AC;
}

struct observation *observe_one(struct observations *seen, struct executor *executor, size_t index,
                                const struct test_case *test)
{
    struct trial *trial = &executor->trials[index];
    struct observation **items = array_grow(seen->items, seen->count, sizeof(struct observation *));
    seen->items = items ? items : seen->items;
    struct observation *added = items && trial->is_done ? calloc(1, sizeof *added) : NULL;
    if (!added) {
        keep_memory(executor, !trial->is_done);
        return NULL;
    }
    added->test = test;
    added->seconds = trial->judgement.seconds;
    seen->has_warm |= trial->judgement.warm;
    seen->items[seen->count++] = added;
    keep_memory(executor, take_judgement(added, &trial->judgement));
    if (!added->failure && trial->judgement.seconds > seen->slowest_pass) {
        seen->slowest_pass = trial->judgement.seconds;
    }
    const struct notes tolerated = notes_select(&trial->judgement.notes, true);
    notes_add_all(&seen->tolerated, &tolerated);
    return added;
}

bool observe(struct observations *seen, struct executor *executor)
{
    for (size_t i = 0; i < executor->wanted; i++) {
        if (!observe_one(seen, executor, i, executor->trials[i].test)) {
            return false;
        }
    }
    return executor->status == MALPAN_OK;
}

void observations_forget(struct observations *seen, const struct test_case *test)
{
    size_t kept = 0;
    for (size_t i = 0; i < seen->count; i++) {
        if (seen->items[i]->test == test) {
            forget_failure(seen->items[i]);
            free(seen->items[i]);
        } else {
            seen->items[kept++] = seen->items[i];
        }
    }
    seen->count = kept;
}

struct observation *observations_find(const struct observations *seen, const struct test_case *test)
{
    for (size_t i = seen->count; i-- > 0;) {
        if (same_case(seen->items[i]->test, test)) {
            return seen->items[i];
        }
    }
    return NULL;
}

void add_varied_runs(struct executor *executor)
{
    enum { ANSWERS = 4 };
    const struct case_list *all = executor->program.problem->cases;
    const struct case_list *cases = &all[all[FROM_DESIGN].count > 0 ? FROM_DESIGN
                                         : all[FROM_USER].count > 0 ? FROM_USER
                                                                    : FROM_RANDOM];
    size_t first = executor->job.count;
    for (size_t i = 0; i < cases->count && executor->job.count < first + ANSWERS; i++) {
        bool is_new = true;
        for (size_t added = first; added < executor->job.count; added++) {
            is_new &= strcmp(executor->trials[added].test->answer, cases->items[i]->answer) != 0;
        }
        if (is_new) {
            add_run(executor, cases->items[i]);
        }
    }
}

void observations_free(struct observations *seen)
{
    for (size_t i = 0; i < seen->count; i++) {
        forget_failure(seen->items[i]);
        free(seen->items[i]);
    }
    free(seen->items);
    *seen = (struct observations){0};
}

/* ---- Confirming ---- */

static int count_reruns(const struct judgement *failure)
{
    bool never_ended = failure->ending == ENDED_BY_TIME || failure->ending == ENDED_ASLEEP;
    bool is_slow = is_over_a_limit(failure) || notes_have(&failure->notes, note_recursion);
    return !failure->warm && (never_ended || failure->verdict == VERDICT_CE) ? 0 : is_slow ? 1 : 3;
}

static struct reruns weigh_reruns(struct executor *executor, struct observation *observation)
{
    struct trial *trials = executor->trials;
    struct judgement *chosen = &trials[0].judgement;
    struct reruns reruns = {0};
    for (size_t i = executor->job.count; i-- > 0;) {
        reruns.passed |= trials[i].judgement.verdict == VERDICT_AC;
        chosen = trials[i].judgement.verdict != VERDICT_AC ? &trials[i].judgement : chosen;
    }
    const struct judgement *failure = observation->failure;
    /* Two runs that are over a limit differ only in where they were stopped. */
    executor->all_fresh |= failure->warm && !same_outcome(failure->outcome, chosen->outcome) &&
                           !(is_over_a_limit(failure) && is_over_a_limit(chosen));
    if (failure->warm || is_over_a_limit(failure)) {
        keep_memory(executor, take_judgement(observation, chosen));
    }
    for (size_t i = 0; i < executor->job.count; i++) {
        reruns.varied |= !same_outcome(trials[i].judgement.outcome, observation->outcome);
    }
    return reruns;
}

bool confirm(struct executor *executor, const struct program *program,
             struct observation *observation, struct reruns *reruns)
{
    RESUME(executor) {
        *reruns = (struct reruns){0};
        plan_runs(executor, program);
        for (int i = count_reruns(observation->failure); i > 0; i--) {
            add_run(executor, observation->test);
        }
        executor->job.fresh_count = SIZE_MAX;
        executor->job.grace = grace_of(program);
        AWAIT_JOB(executor);
        if (executor->job.count > 0 &&
            keep_status(executor, is_whole(executor) ? MALPAN_OK : MALPAN_CANCELLED)) {
            *reruns = weigh_reruns(executor, observation);
        }
    }
    return true;
}
