#include "check/explore/coverage.h"

#include <stdlib.h>

#include "check/instrument.h"
#include "syntax/branches.h"

/* False if there is nothing to build. */
static bool instrument(struct coverage *self, const struct program *program)
{
    const struct language *language = program->build.language;
    if (!program->build.source || !language->mutation.build ||
        !outline_read(&self->outline, &language->syntax, program->build.source) ||
        !(self->is_unreached = calloc((size_t)self->outline.count + 1, sizeof(bool)))) {
        return false;
    }
    bool has_any = false;
    for (int i = 0; i < self->outline.count; i++) {
        has_any |= self->is_unreached[i] = line_of_branch(&self->outline, i) > 0;
    }
    write_traced(language, &self->outline, &self->mutant);
    self->program = with_mutants(program, &self->mutant, 1, false);
    return has_any;
}

static bool read_reached(struct coverage *self, const char *events)
{
    bool is_new = false;
    for (int statement; (statement = next_entered(&self->outline, &events)) >= 0;) {
        is_new |= self->is_unreached[statement];
        self->is_unreached[statement] = false;
    }
    return is_new;
}

/* The program has passed each case, so a copy that does not shows nothing of it. */
static void take_traces(struct coverage *self, const struct executor *executor,
                        const struct case_list *cases, size_t first, bool *is_new)
{
    for (size_t i = 0, place = 0; i < executor->wanted; i++) {
        const struct trial *trial = &executor->trials[i];
        while (cases->items[first + place] != trial->test) {
            place++;
        }
        if (read_reached(self, text_string(&trial->judgement.texts.events)) && is_new) {
            is_new[place] = true;
        }
        self->traced++;
        self->state = !trial->is_done || settles_at_failure(trial, NULL) ? UNKNOWN : self->state;
    }
    if (self->state == TRACING && list_unreached(self, (int[MOST_UNREACHED]){0}) == 0) {
        self->state = ALL_REACHED;
    }
}

bool trace_cases(struct coverage *self, struct executor *executor, const struct program *program,
                 const struct case_list *cases, size_t first, bool *is_new)
{
    enum { LARGEST = 16384, SLOWER = 3 };
    RESUME(executor) {
        if (self->state == NOT_BEGUN) {
            self->state = UNKNOWN;
            if (!instrument(self, program)) {
                return true;
            }
            plan_build(executor, &self->program);
            AWAIT_JOB(executor);
            self->state = executor->built ? TRACING : UNKNOWN;
        }
        plan_runs(executor, program);
        if (self->state != TRACING) {
            return true;
        }
        plan_runs(executor, &self->program);
        for (size_t i = first; i < cases->count; i++) {
            if (cases->items[i]->size <= LARGEST) {
                add_mutant_run(executor, cases->items[i], 0, INT32_MAX, TRACE_REQUEST);
            }
        }
        executor->job.limits.seconds = SLOWER * program->limits.seconds + watchdog_for(program, 0);
        executor->settles = settles_at_failure;
        AWAIT_JOB(executor);
        take_traces(self, executor, cases, first, is_new);
    }
    return true;
}

int list_unreached(const struct coverage *self, int lines[MOST_UNREACHED])
{
    int count = 0;
    for (int i = 0; self->state == TRACING && i < self->outline.count; i++) {
        int around = self->outline.statements[i].head;
        while (around >= 0 && !self->is_unreached[around]) {
            around = self->outline.statements[around].head;
        }
        if (self->is_unreached[i] && around < 0 && count++ < MOST_UNREACHED) {
            lines[count - 1] = line_of_branch(&self->outline, i);
        }
    }
    return count;
}

void coverage_free(struct coverage *self)
{
    outline_free(&self->outline);
    free(self->is_unreached);
    text_free(&self->mutant);
}
