/* Takes a checker from step to step, and keeps the books of the job in hand. */
#include "check/checker.h"

#include <assert.h>
#include <stdlib.h>

#include "check/steps.h"
#include "teaching/teaching.h"

static const struct check_step *const steps[STEP_DONE] = {
    [STEP_BUILD] = &build_step,
    [STEP_JUDGE] = &judge_step,
    [STEP_TRY_TEST_COUNT] = &test_count_step,
    [STEP_CONFIRM] = &confirm_step,
    [STEP_CHOOSE_STYLE] = &choose_style_step,
    [STEP_TRY_PROGRAM] = &try_program_step,
    [STEP_REBUILD_FUNCTION] = &rebuild_function_step,
    [STEP_TRY_OTHER_GAME] = &other_game_step,
    [STEP_DIAGNOSE] = &diagnose_step,
    [STEP_SHRINK_BY_MODEL] = &model_shrink_step,
    [STEP_SHRINK] = &shrink_step,
    [STEP_BUILD_SANITIZED] = &build_sanitized_step,
    [STEP_SANITIZE] = &sanitize_step,
    [STEP_CONFIRM_SHRUNK] = &confirm_shrunk_step,
    [STEP_TRY_SAME_ANSWER] = &same_answer_step,
    [STEP_SURVEY] = &survey_step,
    [STEP_TEST_PATTERN] = &pattern_step,
    [STEP_ASK_MOVES] = &ask_moves_step,
    [STEP_BUILD_WATCHED] = &build_watched_step,
    [STEP_FIND_LOOP] = &find_loop_step,
    [STEP_MAP_VARIABLES] = &map_variables_step,
    [STEP_FOLLOW_VARIABLES] = &follow_variables_step,
    [STEP_BEGIN_EDITS] = &begin_edits_step,
    [STEP_BUILD_EDITS] = &build_edits_step,
    [STEP_TRUST_COPIES] = &trust_copies_step,
    [STEP_SIFT_EDITS] = &sift_step,
    [STEP_TRY_SUITE] = &try_suite_step,
    [STEP_BUILD_CHECKED_FIX] = &build_checked_fix_step,
    [STEP_CHECK_BOUNDS] = &check_bounds_step,
    [STEP_BUILD_FIX] = &build_fix_step,
    [STEP_JUDGE_FIX] = &judge_fix_step,
    [STEP_REBUILD] = &rebuild_step,
};

static void fill_in_defaults(struct check_request *request)
{
    enum { DIAGNOSE_SECONDS = 60, SHRINK_SECONDS = 10, FIND_SECONDS = 20 };
    const struct language *language = request->language;
    const struct teaching *teaching = request->cases->game->teaching;
    struct limits *limits = &request->limits;
    if (limits->seconds < 0) {
        limits->seconds = language->seconds > teaching->least_seconds ? language->seconds
                                                                      : teaching->least_seconds;
    }
    if (limits->memory < 0) {
        limits->memory = language->megabytes * MEGABYTE;
    }
    if (request->random_count < 0) {
        request->random_count =
            teaching->write_arguments ? language->random_functions : language->random_programs;
    }
    if (request->cases->only_given) {
        request->random_count = 0;
    }
    if (request->find_seconds < 0) {
        request->find_seconds =
            request->diagnose_seconds < 0 ? FIND_SECONDS : request->diagnose_seconds;
    }
    if (request->diagnose_seconds < 0) {
        request->diagnose_seconds = DIAGNOSE_SECONDS;
    }
    if (request->shrink_seconds < 0) {
        request->shrink_seconds = SHRINK_SECONDS;
    }
}

struct checker *checker_new(const struct check_request *request)
{
    struct checker *checker = calloc(1, sizeof *checker);
    if (!checker) {
        return NULL;
    }
    checker->request = *request;
    checker->asked_output_limit = request->limits.output;
    fill_in_defaults(&checker->request);
    if (request->source) {
        source_read(&checker->source, &request->language->syntax, request->source,
                    request->source_size);
    }
    succeeds(checker, checker->source.text.failed ? MALPAN_NO_MEMORY : MALPAN_OK);
    set_style(checker, may_be_function(checker));
    go_to(checker, STEP_BUILD);
    return checker;
}

void checker_free(struct checker *checker)
{
    if (checker) {
        close_job(checker);
        source_free(&checker->source);
        text_free(&checker->build_errors);
        text_free(&checker->folder);
        observations_free(&checker->observations);
        diagnoser_free(&checker->diagnoser);
        shrinker_free(&checker->shrinker);
        suite_free(&checker->survey.cases);
        text_free(&checker->mappings);
        text_free(&checker->fixed_source);
        if (checker->repair) {
            repair_free(checker->repair);
        }
        free(checker->repair);
        free(checker);
    }
}

bool checker_next(struct checker *checker, double now, struct job *job)
{
    checker->now = now;
    if (checker->has_job && checker->status == MALPAN_OK) {
        steps[checker->step]->review(checker);
    }
    close_job(checker);
    while (!checker->has_job && checker->step != STEP_DONE && checker->status == MALPAN_OK) {
        steps[checker->step]->plan(checker);
    }
    *job = checker->job;
    return checker->has_job && checker->status == MALPAN_OK;
}

/* It touches nothing but the cases, and whatever goes wrong here will again when they are needed.
 */
void checker_prepare(struct checker *checker)
{
    enum { MOST_AHEAD = 2000 };
    int64_t count = checker->request.random_count;
    check_cases_make(checker->request.cases, (size_t)(count < MOST_AHEAD ? count : MOST_AHEAD));
}

void checker_feed_build(struct checker *checker, struct build_result result)
{
    assert(checker->has_job && checker->job.kind == JOB_BUILD);
    checker->built = result.built;
    if (checker->step == STEP_BUILD) {
        checker->build_notes = *result.notes;
        text_clear(&checker->build_errors);
        text_clear(&checker->folder);
        text_add(&checker->build_errors, result.built ? "" : result.errors);
        text_add(&checker->folder, result.folder);
    }
}

bool checker_wants(const struct checker *checker, size_t index)
{
    return index < checker->wanted;
}

void checker_feed_run(struct checker *checker, size_t index, const struct run *run)
{
    assert(checker->has_job && index < checker->job.count && !checker->results[index].done);
    assert(run->ending != ENDED_BY_REQUEST && run->ending != NEVER_STARTED);
    assert(!run->warm || index >= checker->job.fresh_count);
    if (!checker_wants(checker, index)) {
        return;
    }
    const struct job *job = &checker->job;
    const struct judging judging = {job->language, checker->form, job->limits.seconds};
    checker->results[index] =
        (struct run_result){true, judge(run, judging, job->cases[index].expected)};
    checker->fed++;
    const struct check_step *step = steps[checker->step];
    if (step->take && step->take(checker, index, run)) {
        checker->wanted = index + 1;
    }
}

bool checker_is_finding(const struct checker *checker)
{
    return checker->step >= STEP_SURVEY && checker->step != STEP_DONE;
}

void checker_describe_progress(const struct checker *checker, translator words, struct text *out)
{
    if (checker->step == STEP_BUILD) {
        text_add(out, say(words, "Building"));
    } else if (checker->step == STEP_JUDGE) {
        size_t total = (size_t)checker->request.random_count;
        for (int origin = 0; origin < FROM_RANDOM; origin++) {
            total += checker->request.cases->suites[origin].count;
        }
        size_t reached = checker->judged + checker->fed + 1;
        text_format(out, say(words, "Case %zu of %zu"), reached < total ? reached : total, total);
    } else if (checker->step >= STEP_TRY_SUITE) {
        text_add(out, say(words, "Testing an edit that may mend it"));
    } else if (checker->step >= STEP_SURVEY) {
        text_format(out, say(words, "Looking for the faulty line: %zu edits tried"),
                    checker->edits_tried);
    } else {
        text_format(out, say(words, "Case %zu failed. Finding out why: %zu more runs"),
                    checker->judged, checker->observations.count - checker->judged + checker->fed);
    }
}
