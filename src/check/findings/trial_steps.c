/*
 * The trial of an edit that has passed the sifting. It is reported only after it has been built and
 * judged just as the learner's program was. If it fails, the sifting goes on.
 *
 *     try the suite → check its bounds, if need be → build the fix → judge it → done
 */
#include <string.h>

#include "check/steps.h"

/* One that is found at the last moment still gets its trial, which may take a process a case. */
static double final_deadline(const struct checker *checker)
{
    return checker->now + 3 * checker->request.find_seconds;
}

static bool take_failure(struct checker *checker, size_t index, const struct run *run)
{
    (void)run;
    return checker->results[index].judgement.verdict != VERDICT_AC;
}

/* If it did not pass them all, the case that it failed joins the panel. */
static bool leader_passed(struct checker *checker)
{
    struct repair *repair = checker->repair;
    for (size_t i = 0; i < checker->wanted; i++) {
        const struct run_result *result = &checker->results[i];
        if (!result->done || result->judgement.verdict != VERDICT_AC) {
            struct candidate *leader = repair_leader(repair);
            size_t place = repair->panel.count;
            succeeds(checker, repair_add_case(repair, checker->job.cases[i].position, false,
                                              checker->repair->hard_case_seconds));
            leader->is_dropped = !result->done || place == repair->panel.count;
            if (!leader->is_dropped) {
                repair_record(repair, leader, (int)place, false);
            }
            return false;
        }
    }
    return true;
}

/* ---- As a copy ---- */

static void plan_try_suite(struct checker *checker)
{
    struct repair *repair = checker->repair;
    const struct suite *designed = &checker->request.cases->suites[FROM_DESIGN];
    size_t copy = (size_t)(repair_leader(repair) - repair->in_hand) + 1;
    for (size_t i = 0; i < designed->count; i++) {
        add_order(checker, designed->cases[i].position, copy, checker->repair->hard_case_seconds,
                  "");
    }
    start_orders(checker)->deadline = final_deadline(checker);
}

static void review_try_suite(struct checker *checker)
{
    bool is_unchecked = checker->repair->within_bounds && !checker->repair->checks_bounds;
    go_to(checker, leader_passed(checker) ? (is_unchecked ? STEP_BUILD_CHECKED_FIX : STEP_BUILD_FIX)
                   : checker->now < checker->deadline ? STEP_SIFT_EDITS
                                                      : STEP_DONE);
}

const struct check_step try_suite_step = {plan_try_suite, take_failure, review_try_suite};

static void give_up_leader(struct checker *checker)
{
    repair_leader(checker->repair)->is_dropped = true;
    go_to(checker, checker->now < checker->deadline ? STEP_REBUILD : STEP_DONE);
}

/* One that was sifted without checks must still keep within bounds wherever the program does. */
static void plan_build_checked_fix(struct checker *checker)
{
    add_copy(checker, text_string(&repair_leader(checker->repair)->source));
    start_build_of_copies(checker);
    checker->job.sanitized = true;
}

static void review_build_checked_fix(struct checker *checker)
{
    go_to(checker, checker->built ? STEP_CHECK_BOUNDS : STEP_DONE);
}

const struct check_step build_checked_fix_step = {plan_build_checked_fix, NULL,
                                                  review_build_checked_fix};

static void plan_check_bounds(struct checker *checker)
{
    const struct repair *repair = checker->repair;
    for (case_set cases = repair->within_bounds; cases; cases &= cases - 1) {
        add_order(checker, repair->panel.cases[__builtin_ctzll(cases)].position, 0,
                  checker->repair->hard_case_seconds, "");
    }
    start_orders(checker);
}

static void review_check_bounds(struct checker *checker)
{
    if (checker->results[checker->wanted - 1].judgement.verdict == VERDICT_AC) {
        go_to(checker, STEP_BUILD_FIX);
    } else {
        give_up_leader(checker);
    }
}

const struct check_step check_bounds_step = {plan_check_bounds, take_failure, review_check_bounds};

/* ---- As the learner's program ---- */

static void plan_build_fix(struct checker *checker)
{
    text_clear(&checker->fixed_source);
    edited_source_write(text_string(&repair_leader(checker->repair)->source),
                        &checker->fixed_source);
    start_build(checker, false);
    checker->job.source = text_string(&checker->fixed_source);
}

static void review_build_fix(struct checker *checker)
{
    if (checker->built) {
        go_to(checker, STEP_JUDGE_FIX);
    } else {
        give_up_leader(checker);
    }
}

const struct check_step build_fix_step = {plan_build_fix, NULL, review_build_fix};

/* The cases of this check, and some that nothing has been tried on. */
static void plan_judge_fix(struct checker *checker)
{
    enum { MOST_RANDOM = 3000, FRESH = 100 };
    struct check_cases *cases = checker->request.cases;
    size_t random_count =
        (size_t)(checker->request.random_count < MOST_RANDOM ? checker->request.random_count
                                                             : MOST_RANDOM);
    succeeds(checker, check_cases_make(cases, random_count));
    add_to_batch(checker, failure_at(checker, -1)->position);
    for (int origin = 0; origin < ORIGIN_COUNT; origin++) {
        const struct suite *suite = &cases->suites[origin];
        for (size_t i = 0; i < suite->count && (origin != FROM_RANDOM || i < random_count); i++) {
            add_to_batch(checker, suite->cases[i].position);
        }
    }
    succeeds(checker,
             suite_add_random(&checker->batch, cases->game, &checker->survey.random, FRESH));
    struct job *job = start_batch(checker);
    job->source = text_string(&checker->fixed_source);
    job->fresh_count += job->fresh_count == 0 && job->count > 0;
    job->deadline = final_deadline(checker);
}

/* False if it changes too much to be shown. */
static bool list_changed_lines(const char *before, const char *after, struct fix_finding *fix)
{
    for (int line = 1; *before || *after;
         line++, before = next_line(before), after = next_line(after)) {
        size_t size = strcspn(after, "\n");
        if (size == strcspn(before, "\n") && memcmp(before, after, size) == 0) {
            continue;
        }
        if (fix->count == MOST_FIXED_LINES || size >= LINE_SIZE) {
            return false;
        }
        fix->edits[fix->count].line = line;
        for (size_t at = 0; at < size; at++) {
            fix->edits[fix->count].text[at] = (char)(after[at] == *NEW_LINE ? '\n' : after[at]);
        }
        fix->count++;
    }
    return true;
}

static void review_judge_fix(struct checker *checker)
{
    struct fix_finding fix = {.cases = checker->job.count};
    if (!leader_passed(checker)) {
        go_to(checker, checker->now < checker->deadline ? STEP_REBUILD : STEP_DONE);
        return;
    }
    if (list_changed_lines(text_string(&checker->source.text),
                           text_string(&repair_leader(checker->repair)->source), &fix)) {
        checker->findings.fix = fix;
    }
    go_to(checker, STEP_DONE);
}

const struct check_step judge_fix_step = {plan_judge_fix, take_failure, review_judge_fix};
