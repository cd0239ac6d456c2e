#include "check/audit/unset.h"

#include "check/instrument.h"
#include "syntax/scopes.h"

static bool write_mutants(struct unset *self, const struct build_request *build)
{
    struct outline outline = {0};
    bool written = outline_read(&outline, &build->language->syntax, build->source);
    text_add(&self->mutants[self->count++], build->source);
    for (int at = 0; written && at < outline.source.count && self->count < MOST_UNSET; at++) {
        int end = end_of_bare_declarator(&outline, at);
        if (end >= 0) {
            size_t place = outline.source.tokens[end].start;
            struct text *mutant = &self->mutants[self->count];
            text_format(mutant, "%.*s = {0}%s", (int)place, build->source, build->source + place);
            self->lines[self->count++] = outline.source.tokens[at].line;
            written = !mutant->failed;
        }
    }
    outline_free(&outline);
    return written;
}

static bool settles_at_pass(const struct trial *trial, const void *context)
{
    (void)context;
    return trial->judgement.verdict == VERDICT_AC;
}

bool find_unset(struct unset *self, struct executor *executor, const struct program *sanitized,
                const struct test_case *test)
{
    RESUME(executor) {
        if (!keep_memory(executor, write_mutants(self, &sanitized->build)) || self->count == 1) {
            return true;
        }
        self->program = with_mutants(sanitized, self->mutants, self->count, false);
        self->program.build.fills_unset = true;
        plan_build(executor, &self->program);
        AWAIT_JOB(executor);
        if (!executor->built) {
            return true;
        }
        plan_runs(executor, &self->program);
        for (size_t i = 0; i < self->count; i++) {
            add_mutant_run(executor, test, i, INT64_MAX, "");
        }
        executor->settles = settles_at_pass;
        AWAIT_JOB(executor);
        size_t last = executor->wanted - 1;
        self->line = is_whole(executor) && settles_at_pass(&executor->trials[last], NULL)
                         ? self->lines[last]
                         : 0;
    }
    return true;
}

void unset_free(struct unset *self)
{
    while (self->count > 0) {
        text_free(&self->mutants[--self->count]);
    }
}
