#include "check/judge/judge.h"

#include <string.h>

#include "check/judge/allowances.h"
#include "check/judge/style.h"

static void forget_runs(struct judge *self, struct observations *seen, struct ruling *ruling)
{
    observations_free(seen);
    ruling->failure = NULL;
    ruling->is_erratic = false;
    ruling->origin = 0;
    ruling->cases = self->next_case = 0;
    ruling->notes = (struct notes){0};
}

/* False, with a note, if the text shows that there is nothing to build. */
static bool is_worth_building(const struct program *program, bool in_page, struct notes *notes)
{
    const char *text = program->build.source;
    if (text && text[strspn(text, " \t\n")] == '\0') {
        notes_add(notes, in_page ? note_no_code : note_empty);
    } else if (text && program->build.is_function && !strstr(text, "solution")) {
        notes_add(notes, note_no_solution);
    }
    return notes->count == 0;
}

static void keep_build(const struct executor *executor, struct ruling *ruling)
{
    ruling_free(ruling);
    ruling->is_built = executor->built;
    ruling->build_notes = executor->build_notes;
    text_add(&ruling->errors, text_string(&executor->build_errors));
    text_add(&ruling->folder, text_string(&executor->build_folder));
}

static bool stops_judging(const struct trial *trial, const void *judge)
{
    return trial->judgement.verdict != VERDICT_AC ||
           (!((const struct judge *)judge)->has_tried_as_written &&
            is_worth_trying_as_written(&trial->judgement));
}

/* False when there are no more. Random cases are made as they are needed. */
static bool plan_next_cases(struct judge *self, struct executor *executor,
                            const struct check_request *request, struct ruling *ruling)
{
    enum { MOST_AT_ONCE = 2000 };
    plan_runs(executor, &ruling->program);
    for (;; ruling->origin++, self->next_case = 0) {
        const struct case_list *cases = &request->problem->cases[ruling->origin];
        bool is_random = ruling->origin == FROM_RANDOM;
        size_t end = self->next_case + MOST_AT_ONCE;
        if (is_random && request->problem->source && end > (size_t)request->random_count) {
            end = (size_t)request->random_count;
        }
        keep_status(executor, problem_fill(request->problem, is_random ? end : 0));
        for (size_t i = self->next_case; i < end && i < cases->count; i++) {
            add_run(executor, cases->items[i]);
        }
        if (executor->job.count > 0 || is_random) {
            break;
        }
    }
    executor->settles = stops_judging;
    executor->context = self;
    executor->job.grace = grace_of(&ruling->program);
    /* One new process shows a program that only a warm one would pass. */
    executor->job.fresh_count += executor->job.fresh_count == 0 && ruling->cases == 0;
    return executor->job.count > 0;
}

/* As some practice sites ask. Such a program prints "#1 answer", and fails its very first case. */
static bool may_read_test_count(const struct source *source, const struct ruling *ruling)
{
    bool likely = ruling->program.build.source ? find_test_label(source) >= 0
                                               : !ruling->failure->outcome.timed_out;
    return likely && ruling->cases == 1 && ruling->program.form == ANSWER_PRINTED &&
           ruling->program.problem->has_numbers;
}

/* The cases, in order, up to the first failure. */
static bool run_cases(struct judge *self, struct executor *executor,
                      const struct check_request *request, struct observations *seen,
                      struct ruling *ruling)
{
    /* With two tests, a program that prints "#1" and reads no count is told from one that does. */
    enum { TESTS_TRIED = 2 };
    RESUME(executor) {
        while (!ruling->failure) {
            if (!plan_next_cases(self, executor, request, ruling)) {
                AWAIT(executor, explore(self->explorer, executor, request, &ruling->program, seen));
                self->next_case = self->explorer->kept;
                if (self->explorer->stage == NOTHING_LEFT) {
                    break;
                }
                continue;
            }
            AWAIT_JOB(executor);
            if (!keep_status(executor, observe(seen, executor) ? MALPAN_OK : MALPAN_CANCELLED)) {
                return false;
            }
            ruling->cases += executor->wanted;
            self->next_case += executor->wanted;
            if (!self->has_tried_as_written &&
                is_worth_trying_as_written(&executor->trials[executor->wanted - 1].judgement)) {
                self->has_tried_as_written = true;
                AWAIT(executor,
                      try_as_written(executor, &ruling->program, seen->items[seen->count - 1]->test,
                                     &ruling->program.is_as_written));
                if (ruling->program.is_as_written) {
                    forget_runs(self, seen, ruling);
                    continue;
                }
            }
            if (!seen->items[seen->count - 1]->failure) {
                continue;
            }
            ruling->failure = seen->items[seen->count - 1];
            if (may_read_test_count(&self->source, ruling)) {
                plan_runs(executor, &ruling->program);
                add_run(executor, ruling->failure->test);
                executor->job.fresh_count = SIZE_MAX;
                executor->test_count = TESTS_TRIED;
                AWAIT_JOB(executor);
                if (executor->trials[0].judgement.numbered_answers == TESTS_TRIED) {
                    forget_runs(self, seen, ruling);
                    ruling->program.form = ANSWER_NUMBERED;
                    continue;
                }
            }
            AWAIT(executor, confirm(executor, &ruling->program, ruling->failure, &self->reruns));
            ruling->failure = ruling->failure->failure ? ruling->failure : NULL;
        }
        if (ruling->program.form == ANSWER_NUMBERED) {
            notes_add(&ruling->notes, note_test_count);
        }
        if (ruling->failure && self->reruns.varied) {
            notes_add(&ruling->notes, note_varies);
        }
        ruling->is_erratic = ruling->failure && self->reruns.passed;
    }
    return true;
}

/* A program that has an id was the last to be built. */
static bool build_and_run(struct judge *self, struct executor *executor,
                          const struct check_request *request, struct observations *seen,
                          struct ruling *ruling)
{
    RESUME(executor) {
        forget_runs(self, seen, ruling);
        self->has_tried_as_written = false;
        if (ruling->program.build.id == 0) {
            plan_build(executor, &ruling->program);
            executor->job.is_optional = false;
            AWAIT_JOB(executor);
        }
        keep_build(executor, ruling);
        AWAIT(executor, !ruling->is_built || run_cases(self, executor, request, seen, ruling));
        if (ruling->failure || !seen->has_warm || executor->all_fresh) {
            return true;
        }
        /* A warm runtime is only an imitation, so each way of ending is tried in a real one. */
        plan_runs(executor, &ruling->program);
        add_varied_runs(executor);
        executor->job.fresh_count = SIZE_MAX;
        executor->settles = settles_at_failure;
        AWAIT_JOB(executor);
        if (executor->wanted > 0 &&
            settles_at_failure(&executor->trials[executor->wanted - 1], NULL)) {
            executor->all_fresh = true;
            forget_runs(self, seen, ruling);
            AWAIT(executor, run_cases(self, executor, request, seen, ruling));
        }
    }
    return true;
}

static bool lacks_function(const struct ruling *ruling)
{
    return notes_have(ruling->failure ? &ruling->failure->failure->notes : &ruling->build_notes,
                      note_no_solution);
}

bool judge(struct judge *self, struct executor *executor, const struct check_request *request,
           struct observations *seen, struct ruling *ruling)
{
    const struct source *source = &self->source;
    RESUME(executor) {
        source_read(&self->source, &request->language->syntax,
                    request->source ? request->source : "");
        keep_memory(executor, !source->text.failed);
        ruling->program = program_of(request, looks_like_function(request, source));
        if (!is_worth_building(&ruling->program, request->in_page, &ruling->build_notes)) {
            return true;
        }
        AWAIT(executor, build_and_run(self, executor, request, seen, ruling));

        if (ruling->program.build.is_function && !has_values(request->problem) &&
            looks_like_program(request->language, source)) {
            self->whole = program_of(request, false);
            self->is_program = lacks_function(ruling);
            /* What would spoil it as a function may be just its being a program. */
            if (!self->is_program && !ruling->is_erratic &&
                (has_fault(ruling) || notes_have(&seen->tolerated, note_test_call))) {
                AWAIT(executor,
                      try_whole_program(executor, &self->whole,
                                        ruling->failure ? ruling->failure : seen->items[0],
                                        ruling->cases == 1, &self->is_program));
            }
            if (self->is_program) {
                ruling->program = self->whole;
                AWAIT(executor, build_and_run(self, executor, request, seen, ruling));
            }
        }

        if (ruling->program.is_plain && has_fault(ruling) && ruling->cases == 1) {
            AWAIT(executor, ruling->is_erratic ||
                                try_other_problem(executor, &ruling->program, &self->solves_other));
            if (self->solves_other) {
                forget_runs(self, seen, ruling);
                ruling->is_built = false;
                notes_add(&ruling->build_notes, note_no_solution);
            } else if (request->source && ruling->failure->failure->verdict == VERDICT_RE) {
                notes_add(&ruling->notes, note_plain_input);
            }
        }
    }
    return true;
}

void judge_free(struct judge *self)
{
    source_free(&self->source);
}

void ruling_free(struct ruling *ruling)
{
    text_free(&ruling->errors);
    text_free(&ruling->folder);
}
