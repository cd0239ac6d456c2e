#include "check/make/workshop.h"

#include "check/judge/style.h"
#include "languages/excerpt.h"
#include "languages/languages.h"

/* A reference is run as a solution is, with the time that its own language would get. */
static struct program program_of_material(const struct check_request *request,
                                          const struct material *material)
{
    enum { SECONDS = 10, MEGABYTES = 2048 };
    struct check_request own = {.problem = request->problem,
                                .language = language_of(text_string(&material->path)),
                                .source = text_string(&material->source),
                                CHECK_DEFAULTS};
    fill_in_limits(&own);
    own.diagnose_seconds = 0;
    bool is_reference = material->role == ROLE_REFERENCE;
    struct program program = program_of(&own, is_reference && own.problem->takes_function);
    program.name = text_string(&material->name);
    program.is_plain = false;
    program.is_as_written = !is_reference;
    program.build.role = material->role;
    program.build.headers = material->headers;
    program.build.memory = program.limits.memory = MEGABYTES * MEGABYTE;
    if (!is_reference) {
        program.limits.seconds = SECONDS;
        program.limits.output = MOST_CASE_MEGABYTES * MEGABYTE;
    } else if (program.limits.seconds < request->limits.seconds) {
        program.limits.seconds = request->limits.seconds;
    }
    return program;
}

bool has_program(const struct workshop *self, int place, enum role role)
{
    return self->is_built[place] && self->programs[place].build.role == role;
}

/* Gives each its id, and lists those. */
static size_t plan_builds(struct workshop *self, struct executor *executor,
                          const struct check_request *request, unsigned roles)
{
    size_t count = 0;
    for (int i = 0; i < self->materials->count; i++) {
        if (roles >> self->materials->programs[i].role & 1) {
            self->programs[i] = program_of_material(request, &self->materials->programs[i]);
            plan_build(executor, &self->programs[i]);
            self->builds[count++] = self->programs[i].build;
        }
    }
    return count;
}

static bool is_spare(const struct workshop *self, int place)
{
    bool has_another = self->reference >= 0;
    for (int i = place + 1; i < self->materials->count; i++) {
        has_another |= self->materials->programs[i].role == ROLE_REFERENCE;
    }
    return self->programs[place].build.role == ROLE_REFERENCE && has_another;
}

static void take_build(struct workshop *self, struct executor *executor, int place)
{
    enum { MOST_LINES = 12 };
    const struct program *program = &self->programs[place];
    self->is_built[place] = executor->built;
    if (has_program(self, place, ROLE_REFERENCE) && self->reference < 0) {
        self->reference = place;
    } else if (has_program(self, place, ROLE_CHECKER)) {
        executor->checker = program;
    } else if (!executor->built && !is_spare(self, place)) {
        struct judgement refusal = {.notes = executor->build_notes};
        const struct text *errors = &executor->build_errors;
        excerpt_lines(text_string(errors), errors->size, MOST_LINES, 0, &refusal.texts.errors);
        blame_problem(executor, DOES_NOT_BUILD, program->name, NULL, NULL, &refusal);
        judgement_free(&refusal);
    }
}

bool open_workshop(struct workshop *self, struct executor *executor,
                   const struct check_request *request, unsigned roles)
{
    RESUME(executor) {
        self->materials = &request->problem->materials;
        self->reference = -1;
        executor->job.ahead_count = plan_builds(self, executor, request, roles);
        executor->job.ahead = self->builds;
        for (; self->next < self->materials->count && executor->status == MALPAN_OK; self->next++) {
            if (self->programs[self->next].build.id > 0) {
                executor->job.build = self->programs[self->next].build;
                executor->job.is_optional = is_spare(self, self->next);
                AWAIT_JOB(executor);
                take_build(self, executor, self->next);
            }
        }
    }
    return executor->status == MALPAN_OK;
}

void plan_work(const struct workshop *self, struct executor *executor, int place)
{
    plan_runs(executor, &self->programs[place]);
    executor->keeps_output = true;
    executor->job.fresh_count = self->needs_fresh[place] ? SIZE_MAX : 0;
}
