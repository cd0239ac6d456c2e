/*
 * The search for a fix. Edited copies are built many at a time, and sifted on a few cases with
 * little time for each. That only chooses among them: trial_steps.c decides.
 *
 *     begin → build edits ⇄ sift ⇄ trial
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
        checker->repair->hard_case_seconds = time_for(checker, 1);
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

/* Many a program looks beyond an array and comes to no harm. Unless that is the slip itself, no
 * edit passes the checks. So only the likeliest are tried with them. */
static void consider_overruns(struct checker *checker)
{
    enum { CHECKED_BATCHES = 2 };
    struct repair *repair = checker->repair;
    if (repair->checks_bounds && repair->overrunning && repair->batches >= CHECKED_BATCHES) {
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
    bool fails =
        checker->results[0].done && verdict != VERDICT_AC && (may_differ || verdict == VERDICT_WA);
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
            candidate->has_answered_wrongly |=
                result->done && result->judgement.verdict == VERDICT_WA;
            repair_record(repair, candidate, __builtin_ctzll(cases),
                          result->done && result->judgement.verdict == VERDICT_AC);
        }
    }
}

const struct check_step sift_step = {plan_sift, NULL, review_sifted};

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
