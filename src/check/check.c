#include "check/check.h"

#include <errno.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "check/run/batch.h"
#include "check/run/excerpt.h"
#include "os/threads.h"
#include "teaching/design.h"

enum {
    SHRINK_SECONDS = 10,
    /* Fixed, so that the counterexample is the same on any number of cores. */
    INQUIRY_WIDTH = 4
};

/* The inquiry chooses a counterexample among all the runs that failed, so each one is kept. */
struct failure {
    struct failure *next;
    malpan_position *position;
    struct judgement judgement;
};

struct check {
    const struct check_request *request;
    struct check_report *report;
    struct program program;

    struct suite suite; /* the designed cases, then the random ones */
    size_t designed_count;
    struct inquiry inquiry;
    struct failure *failures;
    int timeouts_left;         /* for the inquiry */
    const struct batch *batch; /* while one is running */
};

static bool is_interrupted(void *check)
{
    return ((const struct check *)check)->request->interrupted();
}

static void show_progress(void *user)
{
    const struct check *check = user;
    const struct check_request *request = check->request;
    size_t cases = check->report->cases;
    size_t reached = check->batch ? check->batch->reached : 0;
    struct text line = {0};
    if (check->failures) {
        text_format(&line, say(request->words, "Case %zu failed. Finding out why: %zu more runs"),
                    cases, check->inquiry.count - cases + reached);
    } else if (check->batch) {
        text_format(&line, say(request->words, "Case %zu of %zu"), cases + reached + 1,
                    request->own->count + check->suite.count);
    } else {
        text_add(&line, say(request->words, "Building"));
    }
    request->progress(text_string(&line));
    text_free(&line);
}

/* ---- Getting ready ---- */

static struct limits choose_limits(const struct check_request *request, bool is_function)
{
    const struct language *language = request->language;
    struct limits limits = request->limits;
    if (limits.seconds < 0) {
        limits.seconds = request->game->two_player ? language->search_seconds : language->seconds;
    }
    if (limits.memory < 0) {
        limits.memory = language->megabytes * MEGABYTE;
    }
    /* What a function prints is not its answer, so it may leave debugging output in its search. */
    if (limits.output < 0) {
        limits.output = (is_function ? 256 : 1) * MEGABYTE;
    }
    return limits;
}

static malpan_status make_suite(struct check *check)
{
    const struct check_request *request = check->request;
    int64_t count = request->random_count >= 0  ? request->random_count
                    : request->game->two_player ? request->language->random_functions
                                                : request->language->random_programs;
    struct random random = {(uint64_t)request->seed};
    malpan_status status = design_suite(&check->suite, request->game);
    check->designed_count = check->suite.count;
    for (int64_t i = 0; i < count && status == MALPAN_OK; i++) {
        status = is_interrupted(check) ? MALPAN_CANCELLED
                                       : suite_add_random(&check->suite, request->game, &random, 1);
    }
    return status;
}

/* The cases are made while the compiler works. */
struct preparation {
    struct check *check;
    atomic_flag suite_taken;
    enum build built;
    malpan_status status;
};

static void prepare_part(void *shared, int thread)
{
    struct preparation *preparation = shared;
    if (thread == 0) {
        preparation->built = program_build(&preparation->check->program);
    }
    if (!atomic_flag_test_and_set(&preparation->suite_taken)) {
        preparation->status = make_suite(preparation->check);
    }
}

static enum build prepare(struct check *check)
{
    struct preparation preparation = {.check = check, .suite_taken = ATOMIC_FLAG_INIT};
    os_run_parallel(check->request->lanes > 1 ? 2 : 1, prepare_part, &preparation);
    if (preparation.built == BUILD_DONE && preparation.status != MALPAN_OK) {
        program_give_up(&check->program, preparation.status);
        return BUILD_TROUBLE;
    }
    return preparation.built;
}

/* ---- Running cases ---- */

/* Takes the judgement's texts. */
static bool keep_failure(struct check *check, const malpan_position *position,
                         struct judgement *judgement)
{
    struct failure *failure = malloc(sizeof *failure);
    malpan_position *copy = failure ? position_copy(position) : NULL;
    if (!copy) {
        free(failure);
        return program_give_up(&check->program, MALPAN_NO_MEMORY);
    }
    *failure = (struct failure){check->failures, copy, *judgement};
    judgement->got = judgement->errors = (struct text){0};
    check->failures = failure;
    return true;
}

static bool run_batch(struct check *check, struct batch *batch)
{
    batch->program = &check->program;
    check->batch = batch;
    bool ran = batch_run(batch);
    check->batch = NULL;
    check->report->solution_seconds += batch->busy / host_lanes(check->program.host);
    for (size_t i = 0; ran && i < batch->judged; i++) {
        struct judgement *judgement = &batch->judgements[i];
        check->report->notes |= judgement->notes & TOLERATED_NOTES;
        ran = judgement->verdict == VERDICT_AC ||
              keep_failure(check, batch->cases[i].position, judgement);
    }
    return ran;
}

static bool run_until_failure(struct check *check, const struct suite *suite)
{
    struct batch batch = {.cases = suite->cases,
                          .count = check->failures ? 0 : suite->count,
                          .stops_at_failure = true};
    bool ran = run_batch(check, &batch);
    for (size_t i = 0; ran && i < batch.judged; i++) {
        const struct test_case *test = &suite->cases[i];
        malpan_status status = inquiry_note(&check->inquiry, test->position, test->expected,
                                            batch.judgements[i].outcome);
        ran = status == MALPAN_OK || program_give_up(&check->program, status);
        memcpy(check->report->case_name, test->name, sizeof test->name);
        check->report->cases++;
    }
    batch_free(&batch);
    return ran;
}

static bool run_for_inquiry(const malpan_position *const *positions, size_t count,
                            struct outcome *outcomes, void *user)
{
    struct check *check = user;
    struct suite suite = {0};
    bool ran = true;
    for (size_t i = 0; ran && i < count; i++) {
        ran = suite_add(&suite, position_copy(positions[i]), "") == MALPAN_OK;
    }
    struct batch batch = {
        .cases = suite.cases, .count = suite.count, .timeouts_left = &check->timeouts_left};
    ran = ran && run_batch(check, &batch);
    for (size_t i = 0; ran && i < count; i++) {
        outcomes[i] = batch.judgements[i].outcome;
    }
    batch_free(&batch);
    suite_free(&suite);
    return ran;
}

/* ---- Explaining a failure ---- */

/* Moves the judgement of the finding's own run into the report. */
static void take_failure(struct check *check, const struct finding *finding)
{
    struct failure *failure = check->failures;
    while (failure->next && !(position_equal(failure->position, finding->position) &&
                              failure->judgement.outcome.fault == finding->outcome.fault &&
                              failure->judgement.outcome.answer == finding->outcome.answer)) {
        failure = failure->next;
    }
    struct check_report *report = check->report;
    report->failure = failure->judgement;
    failure->judgement = (struct judgement){0};
    report->verdict = report->failure.verdict;
    report->notes |= report->failure.notes;
}

static bool are_alike(struct outcome one, struct outcome other)
{
    return one.fault == 0 && other.fault == 0 && one.answer == other.answer;
}

/* The runs so far may all be tiny, so a few more are taken from across the designed suite. */
static bool always_gives(struct check *check, struct outcome outcome)
{
    enum { PROBES = 8 };
    bool same = true;
    for (size_t i = 0; i < check->inquiry.count; i++) {
        same = same && are_alike(check->inquiry.observations[i].outcome, outcome);
    }
    const malpan_position *positions[PROBES];
    struct outcome outcomes[PROBES];
    for (size_t i = 0; i < PROBES; i++) {
        positions[i] = check->suite.cases[i * check->designed_count / PROBES].position;
    }
    same = same && run_for_inquiry(positions, PROBES, outcomes, check);
    for (size_t i = 0; i < PROBES; i++) {
        same = same && are_alike(outcomes[i], outcome);
    }
    return same;
}

/* A wrong answer that no mistake explains often comes from reading outside an array. */
static bool sanitizers_may_help(const struct check *check, const struct finding *finding)
{
    const struct judgement *failure = &check->report->failure;
    return check->program.language->build_watched && !check->request->interrupted() &&
           (failure->ending == ENDED_BY_SIGNAL ||
            (failure->outcome.fault == 0 && finding->diagnosis.count == 0));
}

static void ask_sanitizers(struct check *check, const malpan_position *position)
{
    struct program *program = &check->program;
    struct check_report *report = check->report;
    if (program->language->build_watched(program) != BUILD_DONE) {
        return;
    }
    struct text input = {0};
    struct text found = {0};
    struct job_run run = {0};
    batch_write_input(program, position, &input);
    program->watched.input = text_string(&input);
    host_run(program->host, 0, &program->watched, program_waits_in_vain, program, &run);
    report->solution_seconds += run.elapsed;
    excerpt_sanitizer(text_string(&run.channels[CHANNEL_ERRORS]), &found);
    if (found.size > 0) {
        text_clear(&report->detail);
        excerpt_clean(found.data, found.size, &report->detail);
        report->notes |= NOTE(SANITIZED);
        report->notes |= notes_of_errors(found.data);
    }
    job_run_free(&run);
    text_free(&found);
    text_free(&input);
}

static bool explain_failure(struct check *check)
{
    const struct check_request *request = check->request;
    struct check_report *report = check->report;
    struct inquiry *inquiry = &check->inquiry;
    inquiry->designed = &(struct suite){check->suite.cases, check->designed_count, 0};
    inquiry->shrink_seconds =
        request->shrink_seconds < 0 ? SHRINK_SECONDS : request->shrink_seconds;
    /* One batch of runs that all time out could take many times as long as shrinking may. Two
     * cores use these up in about that time. */
    double timeouts = 2 * inquiry->shrink_seconds / report->limits.seconds;
    check->timeouts_left = timeouts < INT_MAX ? (int)timeouts : INT_MAX;
    /* An inquiry that is cut short still has a true counterexample, so the verdict stands. */
    struct finding finding;
    inquiry_conclude(inquiry, &finding);
    inquiry->designed = NULL;

    take_failure(check, &finding);
    request->game->write(finding.position, &report->input);
    report->expected = finding.expected;
    report->shrunk = finding.shrunk;
    report->case_is_own = report->cases <= request->own->count;
    if (finding.diagnosis.count == 0 && always_gives(check, finding.outcome)) {
        report->notes |= NOTE(SAME_ANSWER);
    }
    text_add(&report->detail, text_string(&report->failure.errors));
    if (sanitizers_may_help(check, &finding)) {
        ask_sanitizers(check, finding.position);
    }
    malpan_status status = explanation_make(&report->explanation, &finding, request->words);
    status = report->input.failed ? MALPAN_NO_MEMORY : status;
    return status == MALPAN_OK || program_give_up(&check->program, status);
}

/* ---- The whole ---- */

static bool reach_verdict(struct check *check)
{
    struct check_report *report = check->report;
    const struct program *program = &check->program;
    enum build built = prepare(check);
    report->notes = program->notes;
    if (built == BUILD_TROUBLE ||
        (built == BUILD_DONE && !(run_until_failure(check, check->request->own) &&
                                  run_until_failure(check, &check->suite)))) {
        return false;
    }
    if (built == BUILD_REFUSED) {
        report->verdict = VERDICT_CE;
        report->notes &= ~TOLERATED_NOTES;
        report->notes |= notes_of_errors(text_string(&program->errors));
        excerpt_lines(text_string(&program->errors), program->errors.size, 30, 0, &report->detail);
    } else if (check->failures && check->failures->judgement.verdict == VERDICT_CE) {
        /* Some languages find out only when they run that there is nothing to call. */
        report->verdict = VERDICT_CE;
        report->notes = check->failures->judgement.notes & ~TOLERATED_NOTES;
        report->cases = 0;
    } else if (check->failures) {
        return explain_failure(check);
    }
    return true;
}

/* Only a file that gave nothing to judge is suspected of being for the other kind of game. */
static note_set suspect_other_kind(const struct check *check)
{
    const char *text = text_string(&check->program.source.text);
    bool has_players = strstr(text, "aloc") && strstr(text, "bloc");
    bool has_turn_limit = strstr(text, "1000") || strstr(text, "1001");
    note_set notes = check->report->notes;
    if (notes & (NOTE(NO_MAIN) | NOTE(NO_OUTPUT))) {
        return has_players ? NOTE(FOR_PLATFORMS) : 0;
    }
    return notes & NOTE(NO_SOLUTION) && has_turn_limit && !has_players ? NOTE(FOR_NEWGAME) : 0;
}

static void check_free(struct check *check)
{
    while (check->failures) {
        struct failure *failure = check->failures;
        check->failures = failure->next;
        malpan_position_free(failure->position);
        judgement_free(&failure->judgement);
        free(failure);
    }
    inquiry_free(&check->inquiry);
    suite_free(&check->suite);
    program_free(&check->program);
}

bool check_run(const struct check_request *request, struct check_report *report)
{
    bool is_function = request->game->two_player && !request->command;
    *report = (struct check_report){.limits = choose_limits(request, is_function)};
    struct host *host = host_open(request->lanes);
    if (!host) {
        text_format(&report->trouble, say(request->words, "cannot work in %s: %s"),
                    host_temporary_place(), say(request->words, strerror(errno)));
        return false;
    }
    struct check check = {.request = request, .report = report};
    check.program = (struct program){.host = host,
                                     .language = request->language,
                                     .path = request->path,
                                     .command = request->command,
                                     .is_function = is_function,
                                     .limits = report->limits,
                                     .words = request->words,
                                     .unwanted = is_interrupted,
                                     .waiting = show_progress,
                                     .user = &check};
    check.inquiry = (struct inquiry){
        .game = request->game, .run = run_for_inquiry, .user = &check, .width = INQUIRY_WIDTH};
    bool reached = reach_verdict(&check);
    report->notes |= suspect_other_kind(&check);
    if (!reached) {
        text_add(&report->trouble, text_string(&check.program.trouble));
    }
    if (!request->command) {
        excerpt_rename(&report->detail, host_folder(host), request->path);
    }
    report->solution_seconds += check.program.tool_seconds;
    check_free(&check);
    host_close(host);
    return reached;
}

void check_report_free(struct check_report *report)
{
    text_free(&report->detail);
    text_free(&report->trouble);
    text_free(&report->input);
    judgement_free(&report->failure);
    explanation_free(&report->explanation);
}
