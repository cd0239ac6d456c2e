/*
 * The search for a fix. Edited copies are built many at a time, and sifted on a few cases with
 * little time for each. That only chooses among them: a fix is reported after it has been built and
 * judged just as the learner's program was.
 *
 *     begin → build edits ⇄ sift ⇄ try the suite → build the fix → judge it → done
 */
#include <stdlib.h>
#include <string.h>

#include "check/excerpt.h"
#include "check/steps.h"

/* A run that takes far longer than the program's own did is taken to have no end. */
static double time_for(const struct checker *checker, double seconds)
{
    double allowed = (checker->request.language->tick ? 0.02 : 0.1) + 3 * seconds;
    return allowed < checker->request.limits.seconds ? allowed : checker->request.limits.seconds;
}

static const double seconds_of_a_hard_case = 1;

/* ---- The panel ---- */

/* Failures and passes by turns, so that an edit soon meets one of each. */
static void choose_panel(struct checker *checker)
{
    enum { CASES_OF_EACH_KIND = 12 };
    struct repair *repair = checker->repair;
    const struct survey *survey = &checker->survey;
    const struct observation *smallest = failure_at(checker, -1);
    double seconds = is_over_a_limit(smallest->failure) ? 0.02 : smallest->failure->seconds;
    succeeds(checker,
             repair_add_case(repair, smallest->position, false, time_for(checker, seconds)));
    size_t next[2] = {0, 0};
    for (int i = 0; i < 2 * CASES_OF_EACH_KIND; i++) {
        size_t *at = &next[i % 2];
        while (*at < survey->cases.count && survey->sightings[*at].failed != i % 2) {
            ++*at;
        }
        if (*at < survey->cases.count) {
            succeeds(checker, repair_add_case(repair, survey->cases.cases[*at].position, i % 2 == 0,
                                              time_for(checker, survey->sightings[*at].seconds)));
            ++*at;
        }
    }
}

static void list_suspects(const struct checker *checker, int *lines)
{
    const struct observation *failure = failure_at(checker, -1);
    int crash = 0;
    excerpt_find_lines(
        text_string(failure->sanitizer.size > 0 ? &failure->sanitizer : &failure->failure->errors),
        &crash, 1);
    const int known[] = {crash, checker->findings.stuck_loop, checker->findings.variable.line};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        *lines = known[i];
        lines += known[i] > 0;
    }
}

static void plan_begin_edits(struct checker *checker)
{
    const struct judgement *failure = failure_at(checker, 0)->failure;
    const char *source = text_string(&checker->source.text);
    if (notes_have(&failure->notes, note_too_slow) || notes_have(&checker->notes, note_varies) ||
        strchr(source, *NEW_LINE)) {
        go_to(checker, STEP_DONE);
        return;
    }
    checker->repair = calloc(1, sizeof *checker->repair);
    if (succeeds(checker, checker->repair ? MALPAN_OK : MALPAN_NO_MEMORY)) {
        checker->repair->syntax = &checker->request.language->syntax;
        /* An edit that passes by reading what lies beyond an array is no fix. */
        checker->repair->checks_bounds = checker->request.language->build_sanitized;
        list_suspects(checker, checker->repair->suspect_lines);
        choose_panel(checker);
        go_to(checker, repair_begin(checker->repair, source) ? STEP_BUILD_EDITS : STEP_DONE);
    }
}

const struct check_step begin_edits_step = {plan_begin_edits, NULL, NULL};

/* ---- Sifting. Copy 0 is the base of those in hand, and copy i + 1 is candidate i. ---- */

static void build_in_hand(struct checker *checker)
{
    const struct repair *repair = checker->repair;
    add_copy(checker, text_string(&repair->bases[repair->base].source));
    for (size_t i = 0; i < repair->count; i++) {
        add_copy(checker, text_string(&repair->in_hand[i].source));
    }
    start_build_of_copies(checker);
    checker->job.sanitized = repair->checks_bounds;
}

/* Where a build costs much the same for few copies as for many, batches grow quickly. */
static size_t next_batch_size(const struct checker *checker, double left)
{
    enum { FIRST = 64, USUAL = 192 };
    const struct repair *repair = checker->repair;
    if (repair->batches == 0) {
        return FIRST;
    }
    return !checker->request.language->builds_copies_at_once ? USUAL
           : left > 2 * repair->build_seconds                ? 5 * repair->batch_size
                                                             : repair->batch_size;
}

/* Many a program looks beyond an array and comes to no harm. Unless that is the slip itself, no edit
 * passes the checks. So only the likeliest are tried with them. */
static void consider_overruns(struct checker *checker)
{
    enum { CHECKED_BATCHES = 2 };
    struct repair *repair = checker->repair;
    if (repair->checks_bounds && repair->overrunning &&
        repair->batches >= CHECKED_BATCHES) {
        repair->checks_bounds = false;
        repair_start_over(repair);
    }
}

static void plan_build_edits(struct checker *checker)
{
    struct repair *repair = checker->repair;
    double left = checker->deadline - checker->now;
    consider_overruns(checker);
    repair->batch_size = next_batch_size(checker, left);
    if (left <= repair->build_seconds ||
        !repair_take_batch(repair, repair->batch_size, left < checker->request.find_seconds / 2)) {
        go_to(checker, STEP_DONE);
        return;
    }
    repair->build_began = checker->now;
    build_in_hand(checker);
}

static void review_build_edits(struct checker *checker)
{
    checker->repair->build_seconds = checker->now - checker->repair->build_began;
    go_to(checker, !checker->built                 ? STEP_DONE
                   : checker->repair->batches == 1 ? STEP_TRUST_COPIES
                                                   : STEP_SIFT_EDITS);
}

const struct check_step build_edits_step = {plan_build_edits, NULL, review_build_edits};

/* If the unedited copy does not fail as the program did, the edited ones show nothing. */
static void plan_trust_copies(struct checker *checker)
{
    /* However slow the compiler is, the likeliest edits are not built in vain. */
    double least = checker->now + checker->request.find_seconds / 2;
    checker->deadline = checker->deadline > least ? checker->deadline : least;
    const struct repair *repair = checker->repair;
    for (size_t i = 0; i < (repair->checks_bounds ? repair->panel.count : 1); i++) {
        add_order(checker, repair->panel.cases[i].position, 0, repair->seconds[i], "");
    }
    start_orders(checker);
}

static void review_trust_copies(struct checker *checker)
{
    struct repair *repair = checker->repair;
    const struct observation *failure = failure_at(checker, -1);
    enum verdict verdict = checker->results[0].judgement.verdict;
    /* A copy ends itself when its time is up, and a sanitizer ends it at the first fault. */
    bool may_differ = failure->failure->verdict != VERDICT_WA || failure->sanitizer.size > 0;
    bool fails = checker->results[0].done && verdict != VERDICT_AC &&
                 (may_differ || verdict == VERDICT_WA);
    for (size_t i = 1; i < checker->job.count; i++) {
        case_set bit = repair->bases[0].passes & (case_set)1 << i;
        repair->within_bounds |= checker->results[i].judgement.verdict == VERDICT_AC ? bit : 0;
        repair->overrunning |= checker->results[i].judgement.verdict == VERDICT_RE ? bit : 0;
    }
    go_to(checker, fails ? STEP_SIFT_EDITS : STEP_DONE);
}

const struct check_step trust_copies_step = {plan_trust_copies, NULL, review_trust_copies};

/* A few at a time, and none that is less likely than one which has passed. */
static void plan_sift(struct checker *checker)
{
    enum { RUNS_AT_ONCE = 64 };
    struct repair *repair = checker->repair;
    const struct candidate *leader = repair_leader(repair);
    size_t count = leader ? (size_t)(leader - repair->in_hand) : repair->count;
    for (size_t i = 0;
         i < count && checker->batch.count < RUNS_AT_ONCE && checker->now < checker->deadline;
         i++) {
        checker->edits_tried += repair->in_hand[i].tried == 0;
        for (case_set cases = repair_next_cases(repair, &repair->in_hand[i]); cases;
             cases &= cases - 1) {
            int next = __builtin_ctzll(cases);
            add_order(checker, repair->panel.cases[next].position, i + 1, repair->seconds[next],
                      "");
        }
    }
    if (checker->batch.count > 0) {
        start_orders(checker)->deadline = checker->deadline;
    } else {
        go_to(checker, leader ? STEP_TRY_SUITE : STEP_BUILD_EDITS);
    }
}

static void review_sifted(struct checker *checker)
{
    struct repair *repair = checker->repair;
    const struct run_result *result = checker->results;
    const struct run_result *end = result + checker->job.count;
    for (size_t i = 0; i < repair->count; i++) {
        struct candidate *candidate = &repair->in_hand[i];
        for (case_set cases = repair_next_cases(repair, candidate); cases && result < end;
             cases &= cases - 1, result++) {
            repair_record(repair, candidate, __builtin_ctzll(cases),
                          result->done && result->judgement.verdict == VERDICT_AC);
        }
    }
}

const struct check_step sift_step = {plan_sift, NULL, review_sifted};

/* ---- The leader ---- */

/* One that is found at the last moment still gets its trial. */
static double final_deadline(const struct checker *checker)
{
    return checker->now + checker->request.find_seconds;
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
                                              time_for(checker, seconds_of_a_hard_case)));
            leader->is_dropped = !result->done || place == repair->panel.count;
            if (!leader->is_dropped) {
                repair_record(repair, leader, (int)place, false);
            }
            return false;
        }
    }
    return true;
}

static void plan_try_suite(struct checker *checker)
{
    struct repair *repair = checker->repair;
    const struct suite *designed = &checker->request.cases->suites[FROM_DESIGN];
    size_t copy = (size_t)(repair_leader(repair) - repair->in_hand) + 1;
    for (size_t i = 0; i < designed->count; i++) {
        add_order(checker, designed->cases[i].position, copy,
                  time_for(checker, seconds_of_a_hard_case), "");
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
                  time_for(checker, seconds_of_a_hard_case), "");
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

/* ---- After a fix that failed its trial ---- */

/* That build took the place of the learner's, and of the copies that were made from it. */
static void plan_rebuild(struct checker *checker)
{
    if (checker->step_is_new) {
        start_build(checker, false);
    } else {
        build_in_hand(checker);
    }
}

static void review_rebuild(struct checker *checker)
{
    if (!checker->built || checker->job.copy_count > 0) {
        go_to(checker, checker->built ? STEP_SIFT_EDITS : STEP_DONE);
    }
}

const struct check_step rebuild_step = {plan_rebuild, NULL, review_rebuild};
