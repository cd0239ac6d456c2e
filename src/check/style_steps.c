/*
 * Function or program? Where a game takes both, a file may look like both: a function often has a
 * main to try it out, and a program often has a helper called solution. So the function comes
 * first, and the file is a program only if it reads input and one of these holds:
 *
 *     it has no such function, as its text shows, or else its build or its first run;
 *     the function fails, and the whole program does better on the same case.
 */
#include "check/steps.h"
#include "teaching/teaching.h"

static bool may_be_program(const struct checker *checker)
{
    const struct language *language = checker->request.language;
    bool reads = false;
    for (const char *const *reader = language->readers; *reader; reader++) {
        reads = reads || source_has(&checker->source, *reader);
    }
    return reads && (!language->entry || source_has(&checker->source, language->entry));
}

bool may_be_function(const struct checker *checker)
{
    const struct check_request *request = &checker->request;
    if (!request->source || request->is_plain || !request->cases->game->teaching->write_arguments) {
        return false;
    }
    return !may_be_program(checker) || (source_has(&checker->source, "solution") &&
                                        !source_has(&checker->source, "solution ( )"));
}

static void begin_again_as_program(struct checker *checker)
{
    forget_runs(checker);
    checker->notes = (struct notes){0};
    checker->erratic = false;
    set_style(checker, false);
    go_to(checker, STEP_BUILD);
}

bool begin_again_if_program(struct checker *checker, const struct notes *notes)
{
    bool is_program = checker->form == ANSWER_RETURNED && notes_have(notes, note_no_solution) &&
                      may_be_program(checker);
    if (is_program) {
        begin_again_as_program(checker);
    }
    return is_program;
}

/* ---- A function that has failed may rely on what its main reads ---- */

static void plan_choose_style(struct checker *checker)
{
    if (checker->form == ANSWER_RETURNED && !checker->erratic && may_be_program(checker)) {
        set_style(checker, false);
        start_build(checker, false);
    } else {
        go_to(checker, STEP_TRY_OTHER_GAME);
    }
}

static void review_choose_style(struct checker *checker)
{
    go_to(checker, checker->built ? STEP_TRY_PROGRAM : STEP_REBUILD_FUNCTION);
}

const struct check_step choose_style_step = {plan_choose_style, NULL, review_choose_style};

/* The case that failed, and then the smallest with each of a few answers. */
static void plan_try_program(struct checker *checker)
{
    enum { ANSWERS_TRIED = 4 };
    const struct suite *designed = &checker->request.cases->suites[FROM_DESIGN];
    add_to_batch(checker, failure_at(checker, 0)->position);
    int64_t answer = 0;
    for (size_t i = 0; i < designed->count && answer < ANSWERS_TRIED; i++) {
        if (designed->cases[i].expected == answer) {
            add_to_batch(checker, designed->cases[i].position);
            answer++;
        }
    }
    struct job *job = start_batch(checker);
    job->fresh_count = job->count;
}

static bool take_fault(struct checker *checker, size_t index, const struct run *run)
{
    (void)run;
    return checker->results[index].judgement.outcome.fault != 0;
}

/* A main that only tries the function out may be right by chance, but has one answer for all. */
static bool answers_each_input(const struct checker *checker)
{
    const struct run_result *results = checker->results;
    bool varies = checker->job.count == 1;
    for (size_t i = 0; i < checker->wanted; i++) {
        struct outcome outcome = results[i].judgement.outcome;
        if (!results[i].done || outcome.fault != 0) {
            return false;
        }
        varies = varies || outcome.answer != results[0].judgement.outcome.answer;
    }
    return varies;
}

static void review_try_program(struct checker *checker)
{
    bool function_never_answered = checker->judged == 1 && failure_at(checker, 0)->outcome.fault;
    if (answers_each_input(checker) &&
        (function_never_answered || checker->results[0].judgement.verdict == VERDICT_AC)) {
        begin_again_as_program(checker);
    } else {
        go_to(checker, STEP_REBUILD_FUNCTION);
    }
}

const struct check_step try_program_step = {plan_try_program, take_fault, review_try_program};

static void plan_rebuild_function(struct checker *checker)
{
    set_style(checker, true);
    start_build(checker, false);
}

static void review_rebuild_function(struct checker *checker)
{
    go_to(checker, checker->built ? STEP_DIAGNOSE : STEP_DONE);
}

const struct check_step rebuild_function_step = {plan_rebuild_function, NULL,
                                                 review_rebuild_function};

/* ---- A program that fails at once may be another game's ---- */

/* Its text alone cannot tell: a 1000 may be a limit on turns, or only a large number. So it has to
 * solve a few of that game's cases too. */
enum { TRIED_OF_OTHER_GAME = 8, SOLVED_OF_OTHER_GAME = 3 };

static void plan_other_game(struct checker *checker)
{
    if (!checker->is_plain || checker->judged > 1) {
        go_to(checker, STEP_DIAGNOSE);
        return;
    }
    const struct teaching *own = checker->request.cases->game->teaching;
    const malpan_game *const *game = checker->request.all_games;
    for (; game && *game && may_run_other_inputs(checker); game++) {
        const struct teaching *other = (*game)->teaching;
        if (other != own && other->mix_up.fits &&
            other->mix_up.fits(text_string(&checker->source.text))) {
            succeeds(checker, suite_add_random(&checker->batch, *game, &(struct random){1},
                                               TRIED_OF_OTHER_GAME));
        }
    }
    struct job *job = start_batch(checker);
    job->fresh_count = job->count;
}

static void review_other_game(struct checker *checker)
{
    int solved = 0;
    for (size_t i = 0; i < checker->wanted; i++) {
        const struct run_result *result = &checker->results[i];
        /* A broken program of any game may print -1, 0 or 1. */
        solved += result->done && result->judgement.verdict == VERDICT_AC &&
                  checker->job.cases[i].expected > 1;
    }
    if (solved >= SOLVED_OF_OTHER_GAME) {
        forget_runs(checker);
        checker->built = false;
        notes_add(&checker->build_notes, note_no_solution);
        go_to(checker, STEP_DONE);
        return;
    }
    if (checker->request.source && failure_at(checker, 0)->failure->verdict == VERDICT_RE) {
        notes_add(&checker->notes, note_plain_input);
    }
    go_to(checker, STEP_DIAGNOSE);
}

const struct check_step other_game_step = {plan_other_game, take_fault, review_other_game};
