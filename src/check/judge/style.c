#include "check/judge/style.h"

#include "problem/arguments.h"

bool looks_like_program(const struct language *language, const struct source *source)
{
    bool reads = false;
    for (const char *const *reader = language->looks.readers; *reader; reader++) {
        reads = reads || source_has(source, *reader);
    }
    return reads && (!language->looks.entry || source_has(source, language->looks.entry));
}

bool looks_like_function(const struct check_request *request, const struct source *source)
{
    if (has_values(request->problem)) {
        return request->source != NULL;
    }
    return request->source && !request->is_plain && request->problem->takes_function &&
           (!looks_like_program(request->language, source) ||
            (source_has(source, "solution") && !source_has(source, "solution ( )")));
}

struct program program_of(const struct check_request *request, bool is_function)
{
    const struct problem *problem = request->problem;
    struct program program = {.problem = problem,
                              .build = {.language = request->language,
                                        .source = request->source,
                                        .is_function = is_function,
                                        .is_shallow = problem->is_shallow,
                                        .may_label_tests = !problem->has_numbers,
                                        .memory = request->limits.memory,
                                        .will_be_sanitized = may_sanitize(request)},
                              .form = is_function ? ANSWER_RETURNED : ANSWER_PRINTED,
                              .is_plain = problem->takes_function && !has_values(problem) &&
                                          !is_function && (request->source || request->is_plain),
                              .limits = request->limits};
    /* What a function prints is not its answer, so it may leave debugging output in its search. */
    if (program.limits.output < 0) {
        program.limits.output = is_function ? 256 * MEGABYTE : problem->output_limit;
    }
    program.limits.keeps_all = !problem->has_numbers && !is_function;
    if (problem->takes_function) {
        program.build.signature = signature_of(problem);
    }
    return program;
}

static bool settles_at_fault(const struct trial *trial, const void *context)
{
    (void)context;
    return trial->judgement.outcome.fault != 0;
}

/* ---- A function that has failed may rely on what its main reads ---- */

/* A main that only tries the function out may be right by chance, but has one answer for all. */
static bool answers_each_input(const struct executor *executor)
{
    const struct trial *trials = executor->trials;
    bool varies = executor->job.count == 1;
    for (size_t i = 0; i < executor->wanted; i++) {
        if (!trials[i].is_done || trials[i].judgement.outcome.fault != 0) {
            return false;
        }
        varies |= trials[i].judgement.outcome.answer != trials[0].judgement.outcome.answer;
    }
    return varies;
}

bool try_whole_program(struct executor *executor, struct program *whole,
                       const struct observation *failure, bool was_first, bool *is_better)
{
    RESUME(executor) {
        plan_build(executor, whole);
        AWAIT_JOB(executor);
        if (!executor->built) {
            return true;
        }
        plan_runs(executor, whole);
        add_run(executor, failure->test);
        add_varied_runs(executor);
        executor->job.fresh_count = SIZE_MAX;
        executor->settles = settles_at_fault;
        AWAIT_JOB(executor);
        *is_better =
            answers_each_input(executor) && ((was_first && failure->outcome.fault) ||
                                             executor->trials[0].judgement.verdict == VERDICT_AC);
    }
    return true;
}

/* ---- A program that fails at once may be another problem's ---- */

/* Its text alone cannot tell: a 1000 may be a limit on turns, or only a large number. */
bool try_other_problem(struct executor *executor, const struct program *program, bool *solves)
{
    enum { LEAST_SOLVED = 3 };
    const struct problem *problem = program->problem;
    RESUME(executor) {
        plan_runs(executor, program);
        size_t next = executor->drawn.count;
        if (problem->source && problem->extras->add_mix_up_cases && program->build.source) {
            keep_status(executor, problem->extras->add_mix_up_cases(problem, program->build.source,
                                                                    &executor->drawn));
        }
        add_drawn_runs(executor, next);
        executor->job.fresh_count = SIZE_MAX;
        executor->settles = settles_at_fault;
        AWAIT_JOB(executor);
        int solved = 0;
        for (size_t i = 0; i < executor->wanted; i++) {
            const struct judgement *judgement = &executor->trials[i].judgement;
            /* A broken program for any problem may print -1, 0 or 1. */
            solved += judgement->verdict == VERDICT_AC && judgement->outcome.answer > 1;
        }
        *solves = solved >= LEAST_SOLVED;
    }
    return true;
}
