/* From the source to a failure that new processes have confirmed, or to a pass. */
#include <string.h>

#include "check/steps.h"

/* ---- Building ---- */

static void plan_build(struct checker *checker)
{
    const char *text = text_string(&checker->source.text);
    if (checker->request.source && text[strspn(text, " \t\n")] == '\0') {
        notes_add(&checker->build_notes, note_empty);
        go_to(checker, STEP_DONE);
    } else if (checker->form == ANSWER_RETURNED && !strstr(text, "solution")) {
        notes_add(&checker->build_notes, note_no_solution);
        go_to(checker, STEP_DONE);
    } else {
        start_build(checker, false);
    }
}

static void review_build(struct checker *checker)
{
    if (!begin_again_if_program(checker, &checker->build_notes)) {
        go_to(checker, checker->built ? STEP_JUDGE : STEP_DONE);
    }
}

const struct check_step build_step = {plan_build, NULL, review_build};

/* ---- The cases, in order, up to the first failure ---- */

/* It lets a report say that a program is right but slow, and how slow. */
static double grace_of(const struct checker *checker)
{
    enum { MOST_GRACE = 5 };
    double limit = checker->request.limits.seconds;
    return limit < MOST_GRACE ? limit : MOST_GRACE;
}

static void plan_judge(struct checker *checker)
{
    /* Random cases are made as they are needed, so many at a time. */
    enum { MOST_AT_ONCE = 2000 };
    struct check_cases *cases = checker->request.cases;
    const struct suite *suite = &cases->suites[checker->origin];
    size_t end = checker->next_case + MOST_AT_ONCE;
    size_t random_count = (size_t)checker->request.random_count;
    if (checker->origin == FROM_RANDOM && end > random_count) {
        end = random_count;
    }
    if (!succeeds(checker, check_cases_make(cases, checker->origin == FROM_RANDOM ? end : 0))) {
        return;
    }
    end = end < suite->count ? end : suite->count;
    if (checker->next_case < end) {
        struct job *job =
            start_runs(checker, suite->cases + checker->next_case, end - checker->next_case);
        job->grace = grace_of(checker);
        /* One new process shows a program that only a warm one would pass. */
        job->fresh_count += job->fresh_count == 0 && checker->judged == 0;
    } else if (checker->origin == FROM_RANDOM) {
        go_to(checker, STEP_DONE);
    } else {
        checker->origin++;
        checker->next_case = 0;
    }
}

static bool take_judged(struct checker *checker, size_t index, const struct run *run)
{
    (void)run;
    return checker->results[index].judgement.verdict != VERDICT_AC;
}

static void review_judged(struct checker *checker)
{
    if (!observe_job(checker)) {
        succeeds(checker, MALPAN_CANCELLED);
        return;
    }
    checker->judged += checker->wanted;
    checker->next_case += checker->wanted;
    size_t last = checker->observations.count - 1;
    if (checker->observations.items[last].failure) {
        checker->failures[0] = last;
        checker->failure_count = 1;
        go_to(checker, STEP_TRY_TEST_COUNT);
    }
}

const struct check_step judge_step = {plan_judge, take_judged, review_judged};

/* ---- A program that reads a count of tests first, as some practice sites ask ---- */

/* With two tests, a program that prints "#1" and reads no count is told from one that does. */
enum { TESTS_TRIED = 2 };

static void plan_test_count(struct checker *checker)
{
    const struct observation *failure = failure_at(checker, 0);
    bool likely = checker->request.source
                      ? strchr(text_string(&checker->source.strings), '#') != NULL
                      : failure->failure->verdict != VERDICT_TLE;
    if (checker->judged > 1 || checker->form != ANSWER_PRINTED || !likely) {
        go_to(checker, STEP_CONFIRM);
        return;
    }
    add_to_batch(checker, failure->position);
    struct job *job = start_batch(checker);
    job->fresh_count = job->count;
    job->test_count = TESTS_TRIED;
}

static bool take_test_count(struct checker *checker, size_t index, const struct run *run)
{
    (void)index;
    checker->form = has_numbered_answers(run, TESTS_TRIED) ? ANSWER_NUMBERED : ANSWER_PRINTED;
    return true;
}

static void review_test_count(struct checker *checker)
{
    if (checker->form != ANSWER_NUMBERED) {
        go_to(checker, STEP_CONFIRM);
        return;
    }
    notes_add(&checker->notes, note_test_count);
    forget_runs(checker);
    go_to(checker, STEP_JUDGE);
}

const struct check_step test_count_step = {plan_test_count, take_test_count, review_test_count};

/* ---- Running a failure again, in new processes ---- */

/* False if there is no need. */
static bool start_reruns(struct checker *checker, const struct observation *observation)
{
    enum { RERUNS = 3 };
    const struct judgement *failure = observation->failure;
    bool never_ended = failure->ending == ENDED_BY_TIME || failure->ending == ENDED_ASLEEP;
    if (!failure->warm && (never_ended || failure->verdict == VERDICT_CE)) {
        return false;
    }
    bool is_dear = is_over_a_limit(failure) || notes_have(&failure->notes, note_recursion);
    for (int i = 0; i < (is_dear ? 1 : RERUNS); i++) {
        add_to_batch(checker, observation->position);
    }
    struct job *job = start_batch(checker);
    job->fresh_count = job->count;
    job->grace = grace_of(checker);
    return true;
}

/* What the new processes show. */
struct reruns {
    bool passed, varied; /* any of them */
};

/* A failure in a warm process, or one near a limit, counts for nothing beside the reruns. So the
 * observation becomes the first of them to fail, or else a pass. */
static struct reruns weigh_reruns(struct checker *checker, struct observation *observation)
{
    struct run_result *results = checker->results;
    struct judgement *chosen = &results[0].judgement;
    struct reruns reruns = {0};
    for (size_t i = checker->job.count; i-- > 0;) {
        succeeds(checker, results[i].done ? MALPAN_OK : MALPAN_CANCELLED);
        reruns.passed |= results[i].judgement.verdict == VERDICT_AC;
        chosen = results[i].judgement.verdict != VERDICT_AC ? &results[i].judgement : chosen;
    }
    const struct judgement *failure = observation->failure;
    /* Two runs that are over a limit differ only in where they were stopped. */
    checker->all_fresh |= failure->warm && !same_outcome(failure->outcome, chosen->outcome) &&
                          !(is_over_a_limit(failure) && is_over_a_limit(chosen));
    if (checker->status == MALPAN_OK && (failure->warm || is_over_a_limit(failure))) {
        succeeds(checker, observation_update(observation, chosen));
    }
    for (size_t i = 0; i < checker->job.count; i++) {
        reruns.varied |= !same_outcome(results[i].judgement.outcome, observation->outcome);
    }
    return reruns;
}

static void go_on_from_failure(struct checker *checker)
{
    const struct judgement *failure = failure_at(checker, 0)->failure;
    bool is_slow = notes_have(&failure->notes, note_too_slow);
    if (!begin_again_if_program(checker, &failure->notes)) {
        go_to(checker, failure->verdict == VERDICT_CE ? STEP_DONE
                       : is_slow                      ? STEP_SURVEY
                                                      : STEP_CHOOSE_STYLE);
    }
}

static void plan_confirm(struct checker *checker)
{
    if (!start_reruns(checker, failure_at(checker, 0))) {
        go_on_from_failure(checker);
    }
}

static void review_confirm(struct checker *checker)
{
    struct observation *observation = failure_at(checker, 0);
    struct reruns reruns = weigh_reruns(checker, observation);
    if (!observation->failure) {
        checker->failure_count = 0;
        go_to(checker, STEP_JUDGE);
        return;
    }
    if (reruns.varied) {
        notes_add(&checker->notes, note_varies);
    }
    checker->erratic = reruns.passed;
    go_on_from_failure(checker);
}

const struct check_step confirm_step = {plan_confirm, NULL, review_confirm};

static void plan_confirm_shrunk(struct checker *checker)
{
    if (checker->failure_count == 1 || !start_reruns(checker, failure_at(checker, -1))) {
        go_to(checker, STEP_TRY_SAME_ANSWER);
    }
}

/* If it does not fail every time, and as the first did, then the first is the better example. */
static void review_confirm_shrunk(struct checker *checker)
{
    struct observation *shrunk = failure_at(checker, -1);
    struct outcome before = shrunk->outcome;
    struct reruns reruns = weigh_reruns(checker, shrunk);
    if (!same_outcome(before, shrunk->outcome) && checker->diagnosis.count > 0 &&
        !reproduces(checker->diagnosis.quirks, shrunk)) {
        checker->diagnosis = (struct diagnosis){0};
    }
    if (reruns.passed || !fails_alike(shrunk, failure_at(checker, 0))) {
        checker->failure_count = 1;
    } else if (reruns.varied) {
        notes_add(&checker->notes, note_varies);
    }
    go_to(checker, STEP_TRY_SAME_ANSWER);
}

const struct check_step confirm_shrunk_step = {plan_confirm_shrunk, NULL, review_confirm_shrunk};
