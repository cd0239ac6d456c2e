#include "check/instrument.h"

#include <stdlib.h>
#include <string.h>

#include "syntax/branches.h"

void write_mutant(const struct language *language, const char *edited, bool with_ticks,
                  struct text *out)
{
    struct outline outline = {0};
    size_t start = out->size;
    if (with_ticks && outline_read(&outline, &language->syntax, edited)) {
        add_ticks(&outline, language->mutation.tick, out);
    } else {
        text_add(out, edited);
    }
    for (size_t at = start; at < out->size; at++) {
        out->data[at] = (char)(out->data[at] == *NEW_LINE ? '\n' : out->data[at]);
    }
    outline_free(&outline);
}

void write_traced(const struct language *language, const struct outline *outline, struct text *out)
{
    struct text ticking = {0};
    add_branch_ticks(outline, language->mutation.tick, &ticking);
    write_mutant(language, text_string(&ticking), false, out);
    text_free(&ticking);
}

bool fills_unset_variables(const struct program *program)
{
    return program->build.language->build_sanitized;
}

struct program with_mutants(const struct program *program, const struct text *mutants, size_t count,
                            bool checks_bounds)
{
    struct program mutated = *program;
    mutated.build.mutants = mutants;
    mutated.build.mutant_count = count;
    mutated.build.is_sanitized = checks_bounds;
    return mutated;
}

/* ---- Work ---- */

int64_t ticks_in(const struct program *program, int64_t work)
{
    return work * program->build.language->mutation.ticks_in_unit;
}

/* A long source takes longer to build, and in some languages to start. */
static int64_t scaled(const struct program *program, int work)
{
    enum { USUAL_SIZE = 16384 };
    return work * (1 + (int64_t)strlen(program->build.source) / USUAL_SIZE);
}

int64_t work_of_mutant(const struct program *program)
{
    return scaled(program, program->build.language->mutation.work_of_build);
}

double watchdog_for(const struct program *program, int64_t ticks)
{
    const struct mutation *mutation = &program->build.language->mutation;
    /* The first that a harness compiles takes as long as hundreds of the rest. */
    int64_t start = mutation->builds_at_once ? 0 : 250 * work_of_mutant(program);
    int64_t work = start + 10 * ticks / mutation->ticks_in_unit;
    return 1 + (double)work / 1000;
}

int64_t work_of_runs(const struct executor *executor)
{
    enum { BYTES_IN_UNIT = 20000, MEMORY_STEP = 32, WORK_OF_A_HOG = 500, WORK_OF_A_FLOOD = 30 };
    const struct mutation *mutation = &executor->program.build.language->mutation;
    int64_t work = (int64_t)executor->wanted * scaled(&executor->program, mutation->work_of_run);
    for (size_t i = 0; i < executor->wanted; i++) {
        const struct judgement *run = &executor->trials[i].judgement;
        work += (int64_t)(executor->trials[i].test->size + executor->trials[i].test->answer_size) /
                BYTES_IN_UNIT;
        /* Filling memory makes no ticks. What a warm runtime holds is not the run's own. */
        work += run->warm || is_over_a_limit(run)
                    ? 0
                    : run->memory / (MEMORY_STEP * MEGABYTE) * MEMORY_STEP;
        /* How many ticks one makes before it meets a limit depends on the machine. */
        work += run->outcome.timed_out        ? (int64_t)(1000 * executor->job.limits.seconds)
                : run->verdict == VERDICT_MLE ? WORK_OF_A_HOG
                : run->verdict == VERDICT_OLE
                    ? WORK_OF_A_FLOOD
                    : read_event_ticks(text_string(&run->texts.events)) / mutation->ticks_in_unit;
    }
    return work;
}

/* ---- Traces ---- */

int next_entered(const struct outline *outline, const char **events)
{
    for (const char *site; (site = next_line_after(events, "reached "));) {
        unsigned long statement = strtoul(site, NULL, 10) - 1;
        if (statement < (unsigned long)outline->count) {
            return (int)statement;
        }
    }
    return -1;
}

bool *read_trace(const struct outline *outline, const char *events, bool only_late)
{
    const char *marks[] = {events, events};
    for (const char *rest = events; only_late && next_line_after(&rest, "ticks ");) {
        marks[0] = marks[1];
        marks[1] = rest;
    }
    bool *by_site = calloc(SITE_COUNT + 1, sizeof *by_site);
    int *sites = list_sites(outline);
    bool *ticked = by_site && sites ? calloc((size_t)outline->count + 1, sizeof *ticked) : NULL;
    for (const char *site; ticked && (site = next_line_after(&marks[0], "reached "));) {
        by_site[strtoul(site, NULL, 10) % (SITE_COUNT + 1)] = true;
    }
    for (int i = 0; ticked && i < outline->count; i++) {
        ticked[i] = sites[i] > 0 ? by_site[sites[i]] : !only_late;
    }
    free(by_site);
    free(sites);
    return ticked;
}
