#include "check/explain/inquiry.h"

#include <assert.h>

#include "check/explain/diagnose.h"
#include "check/explain/evidence.h"
#include "check/explain/lineup.h"
#include "check/explain/shrink.h"
#include "os/threads.h"

/* A run of the program costs a thousand times what a mistaken game does. */
enum { PROGRAM_GUESSES = 40, MODEL_GUESSES = 1000 };

struct trial {
    struct inquiry *inquiry;
    struct observation failure; /* the first; its position is the inquiry's */
    struct diagnosis diagnosis;
};

static bool fails_alike(const struct observation *run, const struct observation *failure)
{
    return run && run->outcome.fault == failure->outcome.fault &&
           answered_right(run) == answered_right(failure);
}

static malpan_status judge_by_program(const struct suite *cases, size_t *first, void *user)
{
    struct trial *trial = user;
    malpan_status status = evidence_gather(trial->inquiry, cases->cases, cases->count);
    *first = 0;
    while (*first < cases->count &&
           !fails_alike(evidence_find(trial->inquiry, cases->cases[*first].position),
                        &trial->failure)) {
        ++*first;
    }
    return status;
}

static malpan_status judge_by_model(const struct suite *cases, size_t *first, void *user)
{
    const struct trial *trial = user;
    *first = 0;
    while (*first < cases->count &&
           !mistake_shows(cases->cases[*first].position, trial->diagnosis.quirks,
                          cases->cases[*first].expected)) {
        ++*first;
    }
    return MALPAN_OK;
}

/* Whatever is returned, *smallest is a run that failed as the first did. */
static malpan_status shrink_with(struct trial *trial, const struct shrinker *shrinker,
                                 struct observation *smallest)
{
    struct test_case test = {position_copy(trial->failure.position), trial->failure.expected,
                             .name = ""};
    if (!test.position) {
        return MALPAN_NO_MEMORY;
    }
    malpan_status status = shrink(shrinker, &test);
    if (status == MALPAN_OK) {
        status = evidence_gather(trial->inquiry, &test, 1);
    }
    const struct observation *run = evidence_find(trial->inquiry, test.position);
    if (fails_alike(run, &trial->failure)) {
        *smallest = *run;
    }
    malpan_position_free(test.position);
    return status;
}

static bool holds_since(const struct trial *trial, size_t first)
{
    for (size_t i = first; i < trial->inquiry->count; i++) {
        if (!reproduces(trial->diagnosis.quirks, &trial->inquiry->observations[i])) {
            return false;
        }
    }
    return true;
}

/* A named mistake stands in for the program, which then has to run only the final input. */
static malpan_status shrink_failure(struct trial *trial, struct observation *smallest)
{
    const struct inquiry *inquiry = trial->inquiry;
    double deadline = os_clock() + inquiry->shrink_seconds;
    size_t known = inquiry->count;
    bool modelled = trial->diagnosis.count > 0 &&
                    mistaken_answer(smallest->position, trial->diagnosis.quirks) != ANY_ANSWER;
    malpan_status status = MALPAN_OK;
    if (modelled) {
        struct shrinker model = {judge_by_model, trial, 1, MODEL_GUESSES, deadline};
        status = shrink_with(trial, &model, smallest);
    }
    if (status == MALPAN_OK && !(modelled && holds_since(trial, known))) {
        struct shrinker program = {judge_by_program, trial, inquiry->width, PROGRAM_GUESSES,
                                   deadline};
        status = shrink_with(trial, &program, smallest);
    }
    if (trial->diagnosis.count > 0 && !holds_since(trial, known)) {
        trial->diagnosis = (struct diagnosis){0};
    }
    return status;
}

malpan_status inquiry_conclude(struct inquiry *inquiry, struct finding *finding)
{
    const struct observation *first = inquiry->observations;
    while (first->outcome.fault == 0 && answered_right(first)) {
        first++;
        assert(first < inquiry->observations + inquiry->count);
    }
    struct trial trial = {.inquiry = inquiry, .failure = *first};
    struct observation smallest = *first;
    malpan_status status = MALPAN_OK;
    if (within_contest(smallest.position)) {
        status = diagnose(inquiry, trial.failure, &trial.diagnosis);
        if (status == MALPAN_OK && inquiry->shrink_seconds > 0) {
            status = shrink_failure(&trial, &smallest);
        }
    }
    *finding = (struct finding){
        .position = smallest.position,
        .expected = smallest.expected,
        .outcome = smallest.outcome,
        .shrunk = !position_equal(smallest.position, trial.failure.position),
        .diagnosis = status == MALPAN_OK ? trial.diagnosis : (struct diagnosis){0},
    };
    return status;
}
