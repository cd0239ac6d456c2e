#include "check/executor.h"

#include <math.h>
#include <stdlib.h>

#include "check/review.h"
#include "languages/excerpt.h"
#include "problem/arguments.h"

bool keep_status(struct executor *executor, malpan_status status)
{
    executor->status = executor->status == MALPAN_OK ? status : executor->status;
    return executor->status == MALPAN_OK;
}

bool keep_memory(struct executor *executor, bool has_memory)
{
    return keep_status(executor, has_memory ? MALPAN_OK : MALPAN_NO_MEMORY);
}

void blame_problem(struct executor *executor, enum fault_kind kind, const char *culprit,
                   const char *other, const struct test_case *test, const struct judgement *run)
{
    fault_set(&executor->fault, kind, culprit, other, test, run);
    excerpt_rename(&executor->fault.detail, text_string(&executor->build_folder),
                   kind == REFERENCES_DISAGREE ? other : culprit);
    keep_status(executor, MALPAN_BAD_INPUT);
}

/* ---- Planning ---- */

static void forget_job(struct executor *executor)
{
    for (size_t i = 0; i < executor->job.count; i++) {
        text_free(&executor->trials[i].order);
        text_free(&executor->trials[i].output);
        judgement_free(&executor->trials[i].judgement);
    }
    executor->job = (struct job){.deadline = INFINITY};
    executor->wanted = executor->done = 0;
    executor->settles = NULL;
    executor->caps_output = executor->keeps_output = false;
}

void plan_build(struct executor *executor, struct program *program)
{
    struct build_request *build = &program->build;
    bool is_base = !build->is_sanitized && build->mutant_count == 0;
    build->base = is_base ? 0 : build->base ? build->base : build->id;
    build->id = ++executor->build_count;
    forget_job(executor);
    executor->job.build = *build;
    executor->job.is_optional = true;
    executor->job.is_worth_keeping = !program->problem->game && !executor->is_searching;
}

void plan_runs(struct executor *executor, const struct program *program)
{
    forget_job(executor);
    executor->program = *program;
    executor->test_count = program->form == ANSWER_NUMBERED;
    executor->job.kind = JOB_RUN;
    executor->job.build = program->build;
    executor->job.limits = program->limits;
    executor->job.is_as_written = program->is_as_written;
    executor->job.fresh_count =
        executor->all_fresh && program->build.role == ROLE_SOLUTION ? SIZE_MAX : 0;
    if (executor->checker) {
        const struct materials *materials = &program->problem->materials;
        executor->job.review.build = executor->checker->build.id;
        executor->job.review.limits = executor->checker->limits;
        executor->job.review.is_of_package = find_material(materials, ROLE_CHECKER)->is_of_package;
        executor->job.review.flags = text_string(&materials->checker_flags);
    }
}

void add_run(struct executor *executor, const struct test_case *test)
{
    struct trial *trials = array_grow(executor->trials, executor->job.count, sizeof *trials);
    executor->trials = trials ? trials : executor->trials;
    if (keep_memory(executor, trials)) {
        executor->trials[executor->job.count] = (struct trial){.test = test};
        if (executor->job.is_as_written) {
            text_add(&executor->trials[executor->job.count].order, AS_WRITTEN);
        }
        executor->wanted = ++executor->job.count;
    }
}

void add_drawn_runs(struct executor *executor, size_t first)
{
    for (; first < executor->drawn.count; first++) {
        add_run(executor, executor->drawn.items[first]);
    }
}

void add_mutant_run(struct executor *executor, const struct test_case *test, size_t mutant,
                    int64_t ticks, const char *request)
{
    enum { SLACK = 16384 };
    add_run(executor, test);
    if (executor->status == MALPAN_OK) {
        struct text *order = &executor->trials[executor->job.count - 1].order;
        int64_t *limit = &executor->job.limits.output;
        int64_t bytes = executor->caps_output ? 2 * (int64_t)test->answer_size + SLACK : *limit;
        if (executor->caps_output && (executor->job.count == 1 || *limit < bytes + SLACK)) {
            *limit = bytes + SLACK;
        }
        text_clear(order);
        text_format(order, "%d %zu %lld %lld %s\n%s", executor->job.build.id, mutant,
                    (long long)ticks, (long long)bytes, request,
                    executor->job.is_as_written ? AS_WRITTEN : "");
        keep_memory(executor, !order->failed);
    }
}

void stop_runaways_early(struct executor *executor, double usual_seconds)
{
    struct limits *limits = &executor->job.limits;
    int64_t bytes = MEGABYTE;
    for (size_t i = 0; i < executor->job.count; i++) {
        int64_t own = 4 * (int64_t)executor->trials[i].test->answer_size;
        bytes = own > bytes ? own : bytes;
    }
    limits->output = bytes < limits->output ? bytes : limits->output;
    if (0.2 + 4 * usual_seconds < limits->seconds) {
        limits->seconds = executor->program.limits.seconds = 0.2 + 4 * usual_seconds;
    }
}

bool has_run_of(const struct executor *executor, const struct test_case *test)
{
    bool found = false;
    for (size_t i = 0; i < executor->job.count && !found; i++) {
        found = same_case(executor->trials[i].test, test);
    }
    return found;
}

/* ---- Results ---- */

bool is_whole(const struct executor *executor)
{
    bool whole = true;
    for (size_t i = 0; i < executor->wanted; i++) {
        whole &= executor->trials[i].is_done;
    }
    return whole;
}

bool settles_at_failure(const struct trial *trial, const void *context)
{
    (void)context;
    return trial->judgement.verdict != VERDICT_AC;
}

/* A harness gets tokens, and a command the canonical lines. */
static void write_arguments(const struct program *program, const struct test_case *test,
                            struct text *out)
{
    struct text input = {0};
    struct text answer = {0};
    case_read_input(test, false, &input);
    if (!program->build.is_function) {
        arguments_write_lines(slice_of(&input), NULL, out);
    } else {
        if (test->answer) {
            case_read_answer(test, &answer);
        }
        arguments_write_tokens(slice_of(&input), slice_of(&answer), out);
    }
    out->failed |= input.failed || answer.failed;
    text_free(&input);
    text_free(&answer);
}

void executor_write_input(const struct executor *executor, size_t index, struct text *out)
{
    const struct program *program = &executor->program;
    if (program->build.is_function || answers_with_value(program)) {
        write_arguments(program, executor->trials[index].test, out);
        return;
    }
    if (executor->test_count > 0) {
        text_format(out, "%d\n", executor->test_count);
    }
    for (int copy = 0; copy == 0 || copy < executor->test_count; copy++) {
        case_read_input(executor->trials[index].test, program->is_plain, out);
    }
}

void executor_take_build(struct executor *executor, struct build_result result)
{
    executor->built = result.built;
    executor->build_notes = *result.notes;
    text_clear(&executor->build_errors);
    text_clear(&executor->build_folder);
    text_add(&executor->build_errors, result.built ? "" : result.errors);
    text_add(&executor->build_folder, result.folder);
}

static void finish_trial(struct executor *executor, size_t index)
{
    struct trial *trial = &executor->trials[index];
    trial->is_done = executor->status == MALPAN_OK;
    executor->done++;
    executor->total_done++;
    if (!trial->is_done || (executor->settles && executor->settles(trial, executor->context))) {
        executor->wanted = index + 1;
    }
}

static void keep_output(struct executor *executor, struct trial *trial, const struct run *run)
{
    struct text *output = &trial->output;
    const struct program *program = &executor->program;
    struct slice printed = slice_of(&run->channels[CHANNEL_OUTPUT]);
    if (program->build.role == ROLE_GENERATOR && has_values(program->problem)) {
        arguments_write_lines(printed, NULL, output);
    } else if (program->build.role > ROLE_REFERENCE) {
        text_add_bytes(output, printed.start, printed.size);
    } else if (!output_of_run(run, program, output) && executor->keeps_output &&
               !is_over_a_limit(&trial->judgement)) {
        trial->judgement.verdict = VERDICT_RE;
    }
    /* A NUL would end the text, and hide what follows. */
    for (size_t at = 0; at < output->size; at++) {
        output->data[at] = (char)(output->data[at] ? output->data[at] : '\1');
    }
    text_add(output, output->size > 0 && output->data[output->size - 1] != '\n' ? "\n" : "");
    keep_memory(executor, !output->failed);
}

/* A mutant that prints the very answer is not worth asking about. */
static bool needs_review(const struct executor *executor, const struct trial *trial)
{
    enum verdict verdict = trial->judgement.verdict;
    return executor->job.review.build > 0 && !executor->keeps_output &&
           (verdict == VERDICT_WA || verdict == VERDICT_PE ||
            (verdict == VERDICT_AC && executor->program.build.mutant_count == 0));
}

bool executor_take_run(struct executor *executor, size_t index, const struct run *run)
{
    struct trial *trial = &executor->trials[index];
    if (index >= executor->wanted) {
        return false;
    }
    struct text answer = {0};
    if (!executor->keeps_output) {
        case_read_answer(trial->test, &answer);
    }
    keep_status(executor, answer.failed ? MALPAN_BAD_INPUT : MALPAN_OK);
    trial->judgement = judge_run(run, &executor->program, trial->test, slice_of(&answer));
    text_free(&answer);
    if (answers_with_value(&executor->program) && !executor->keeps_output &&
        trial->judgement.verdict != VERDICT_AC && !is_function_case(trial->test)) {
        blame_problem(executor, CASE_IS_NOT_VALUES, trial->test->name, NULL, trial->test, NULL);
    }
    bool awaits_review = needs_review(executor, trial);
    if (awaits_review || executor->keeps_output) {
        keep_output(executor, trial, run);
    }
    if (executor->keeps_output) {
        text_add(&trial->judgement.texts.events, text_string(&run->channels[CHANNEL_EVENTS]));
    }
    if (!awaits_review) {
        finish_trial(executor, index);
    }
    return awaits_review;
}

void executor_take_review(struct executor *executor, size_t index, const struct run *run)
{
    struct trial *trial = &executor->trials[index];
    text_free(&trial->output);
    if (index >= executor->wanted) {
        return;
    }
    enum fault_kind fault = take_review(&trial->judgement, run, executor->job.review.is_of_package);
    if (fault != NO_FAULT && !executor->is_searching) {
        blame_problem(executor, fault, executor->checker->name, trial->test->name, trial->test,
                      &trial->judgement);
    }
    finish_trial(executor, index);
}

void executor_free(struct executor *executor)
{
    forget_job(executor);
    free(executor->trials);
    case_list_cut(&executor->drawn, 0);
    text_free(&executor->build_errors);
    text_free(&executor->build_folder);
    fault_free(&executor->fault);
}
