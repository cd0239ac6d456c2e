/* From a confirmed failure to its cause: a named mistake, a small input, a sanitizer's finding. */
#include <string.h>

#include "check/steps.h"

/* ---- Naming the mistake ---- */

static void plan_diagnose(struct checker *checker)
{
    struct diagnoser *diagnoser = &checker->diagnoser;
    if (checker->step_is_new) {
        if (checker->request.diagnose_seconds == 0 || !may_run_other_inputs(checker)) {
            go_to(checker, STEP_SHRINK_BY_MODEL);
            return;
        }
        checker->diagnosis_state = DIAGNOSIS_UNFINISHED;
        checker->deadline = checker->now + checker->request.diagnose_seconds;
        succeeds(checker, diagnoser_begin(diagnoser, &checker->observations, failure_at(checker, 0),
                                          &checker->request.cases->suites[FROM_DESIGN]));
    }
    if (checker->status != MALPAN_OK ||
        !succeeds(checker, diagnoser_next(diagnoser, &checker->batch))) {
        return;
    }
    if (diagnoser->stage == DIAGNOSED) {
        checker->diagnosis = diagnoser->diagnosis;
        checker->diagnosis_state = DIAGNOSIS_FINISHED;
        go_to(checker, STEP_SHRINK_BY_MODEL);
    } else {
        start_batch(checker)->deadline = checker->deadline;
    }
}

/* Runs that time out are dear, so one that leaves no candidate ends the job at once. */
static bool take_diagnosed(struct checker *checker, size_t index, const struct run *run)
{
    (void)run;
    return !checker->results[index].judgement.outcome.has_answer &&
           !diagnoser_allows_crash(&checker->diagnoser, checker->job.cases[index].position);
}

static void review_diagnosed(struct checker *checker)
{
    if (!observe_job(checker)) {
        go_to(checker, STEP_SHRINK_BY_MODEL);
    }
}

const struct check_step diagnose_step = {plan_diagnose, take_diagnosed, review_diagnosed};

/* ---- Shrinking ---- */

/* A run of the program costs a thousand times what a mistaken game does. */
enum { PROGRAM_GUESSES = 40, MODEL_GUESSES = 1000 };

static bool begin_shrinking(struct checker *checker, int guesses)
{
    const struct observation *failure = failure_at(checker, -1);
    shrinker_free(&checker->shrinker);
    return succeeds(
        checker, shrinker_begin(&checker->shrinker, failure->position, failure->expected, guesses));
}

/* Makes the position the smallest failure, if it was run and failed as the first did. */
static bool keep_if_alike(struct checker *checker, const malpan_position *position)
{
    const struct observation *observation = observations_find(&checker->observations, position);
    if (!fails_alike(observation, failure_at(checker, 0))) {
        return false;
    }
    size_t *failures = checker->failures;
    if (checker->failure_count == MOST_FAILURES) {
        memmove(&failures[1], &failures[2],
                (size_t)(--checker->failure_count - 1) * sizeof *failures);
    }
    failures[checker->failure_count++] = (size_t)(observation - checker->observations.items);
    return true;
}

/* A named mistake stands in for the program, which then has to run only the final input. */
static void plan_model_shrink(struct checker *checker)
{
    enum { PROPOSALS_A_TURN = 32 };
    struct shrinker *shrinker = &checker->shrinker;
    quirk_set quirks = checker->diagnosis.quirks;
    const malpan_position *first = failure_at(checker, 0)->position;
    if (checker->step_is_new) {
        checker->deadline = checker->now + checker->request.shrink_seconds;
        if (checker->diagnosis.count == 0 || mistaken_answer(first, quirks) == ANY_ANSWER ||
            !begin_shrinking(checker, MODEL_GUESSES)) {
            go_to(checker, STEP_SHRINK);
            return;
        }
    }
    bool finished = checker->now >= checker->deadline;
    for (int i = 0; i < PROPOSALS_A_TURN && !finished; i++) {
        finished = !succeeds(checker, shrinker_propose(shrinker, 1)) || !shrinker->proposals.count;
        if (!finished) {
            const struct test_case *test = shrinker->proposals.cases;
            shrinker_accept(shrinker,
                            mistake_shows(test->position, quirks, test->expected) ? 0 : 1);
        }
    }
    if (finished && position_equal(shrinker->best.position, first)) {
        go_to(checker, STEP_BUILD_SANITIZED);
    } else {
        start_runs(checker, &shrinker->best, finished ? 1 : 0);
    }
}

static void review_model_shrink(struct checker *checker)
{
    if (checker->job.count > 0) {
        bool alike = observe_job(checker) && keep_if_alike(checker, checker->job.cases->position);
        go_to(checker, alike && checker->diagnosis.count > 0 ? STEP_BUILD_SANITIZED : STEP_SHRINK);
    }
}

const struct check_step model_shrink_step = {plan_model_shrink, NULL, review_model_shrink};

static void plan_shrink(struct checker *checker)
{
    struct shrinker *shrinker = &checker->shrinker;
    if (checker->now >= checker->deadline || !may_run_other_inputs(checker) ||
        (checker->step_is_new && !begin_shrinking(checker, PROGRAM_GUESSES)) ||
        !succeeds(checker, shrinker_propose(shrinker, MOST_PROPOSALS)) ||
        shrinker->proposals.count == 0) {
        go_to(checker, STEP_BUILD_SANITIZED);
        return;
    }
    for (size_t i = 0; i < shrinker->proposals.count; i++) {
        const malpan_position *position = shrinker->proposals.cases[i].position;
        const struct observation *known = observations_find(&checker->observations, position);
        if (fails_alike(known, failure_at(checker, 0))) {
            break;
        }
        if (!known && !suite_has(&checker->batch, position)) {
            add_to_batch(checker, position);
        }
    }
    start_batch(checker)->deadline = checker->deadline;
}

static bool take_shrunk(struct checker *checker, size_t index, const struct run *run)
{
    (void)run;
    const struct observation seen = {.expected = checker->job.cases[index].expected,
                                     .outcome = checker->results[index].judgement.outcome};
    return fails_alike(&seen, failure_at(checker, 0));
}

static void review_shrunk(struct checker *checker)
{
    observe_job(checker);
    const struct suite *proposals = &checker->shrinker.proposals;
    size_t first = 0;
    while (first < proposals->count && !keep_if_alike(checker, proposals->cases[first].position)) {
        first++;
    }
    shrinker_accept(&checker->shrinker, first);
}

const struct check_step shrink_step = {plan_shrink, take_shrunk, review_shrunk};

/* ---- Sanitizers ---- */

/* A wrong answer that no mistake explains often comes from reading outside an array. */
static void plan_build_sanitized(struct checker *checker)
{
    const struct judgement *failure = failure_at(checker, 0)->failure;
    if (checker->request.language->build_sanitized && checker->request.diagnose_seconds > 0 &&
        (failure->ending == ENDED_BY_SIGNAL ||
         (failure->outcome.fault == 0 && checker->diagnosis.count == 0))) {
        start_build(checker, true);
    } else {
        go_to(checker, STEP_CONFIRM_SHRUNK);
    }
}

static void review_build_sanitized(struct checker *checker)
{
    go_to(checker, checker->built ? STEP_SANITIZE : STEP_CONFIRM_SHRUNK);
}

const struct check_step build_sanitized_step = {plan_build_sanitized, NULL, review_build_sanitized};

/* Shrinking can lose what a sanitizer would have seen, so it looks at the larger failures too. */
static void plan_sanitize(struct checker *checker)
{
    for (int i = 1; i <= checker->failure_count; i++) {
        add_to_batch(checker, failure_at(checker, -i)->position);
    }
    struct job *job = start_batch(checker);
    job->sanitized = true;
    job->fresh_count = job->count;
    job->limits.seconds = 2 * job->limits.seconds + 5;
    job->limits.memory = 2 * job->limits.memory + 512 * MEGABYTE;
}

static bool take_sanitized(struct checker *checker, size_t index, const struct run *run)
{
    struct text *found = &failure_at(checker, -1 - (int)index)->sanitizer;
    checker->request.language->read_sanitizer(text_string(&run->channels[CHANNEL_ERRORS]), found);
    return found->size > 0;
}

static void review_sanitized(struct checker *checker)
{
    int smallest_with_finding = checker->failure_count - (int)checker->wanted;
    /* What a later run found depends on how soon it was stopped. */
    for (int i = 0; i < smallest_with_finding; i++) {
        text_free(&failure_at(checker, i)->sanitizer);
    }
    if (failure_at(checker, smallest_with_finding)->sanitizer.size > 0) {
        checker->failure_count = smallest_with_finding + 1;
    }
    go_to(checker, STEP_CONFIRM_SHRUNK);
}

const struct check_step sanitize_step = {plan_sanitize, take_sanitized, review_sanitized};

/* ---- One answer to everything ---- */

static bool all_answers_are_alike(const struct checker *checker)
{
    struct outcome outcome = failure_at(checker, 0)->outcome;
    bool alike = outcome.fault == 0;
    for (size_t i = 0; i < checker->observations.count; i++) {
        alike = alike && same_outcome(checker->observations.items[i].outcome, outcome);
    }
    return alike;
}

/* The runs so far may all be tiny, so a few more are taken from across the designed suite. */
static void plan_same_answer(struct checker *checker)
{
    enum { TRIES = 8 };
    if (checker->diagnosis_state != DIAGNOSIS_FINISHED || checker->diagnosis.count > 0 ||
        !all_answers_are_alike(checker)) {
        go_to(checker, STEP_SURVEY);
        return;
    }
    const struct suite *designed = &checker->request.cases->suites[FROM_DESIGN];
    for (size_t i = 0; i < TRIES; i++) {
        add_to_batch(checker, designed->cases[i * designed->count / TRIES].position);
    }
    start_batch(checker);
}

static bool take_same_answer(struct checker *checker, size_t index, const struct run *run)
{
    (void)run;
    return !same_outcome(checker->results[index].judgement.outcome,
                         failure_at(checker, 0)->outcome);
}

static void review_same_answer(struct checker *checker)
{
    if (observe_job(checker) && all_answers_are_alike(checker)) {
        notes_add(&checker->notes, note_same_answer);
    }
    go_to(checker, STEP_SURVEY);
}

const struct check_step same_answer_step = {plan_same_answer, take_same_answer, review_same_answer};
