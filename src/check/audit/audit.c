#include "check/audit/audit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "languages/excerpt.h"

static struct observation *last_failure(const struct observations *seen)
{
    struct observation *last = seen->count > 0 ? seen->items[seen->count - 1] : NULL;
    return last && last->failure ? last : NULL;
}

/* ---- With no allowance ---- */

static bool has_tolerance(const struct ruling *ruling, const struct observations *passes,
                          enum tolerance tolerated)
{
    return notes_find(&ruling->build_notes, tolerated) || notes_find(&ruling->notes, tolerated) ||
           notes_find(&passes->tolerated, tolerated);
}

/* A test call may take seconds in every case. If the watchdog stops this, the note on the allowance
 * stays, as a warning. */
static bool run_as_written(struct audit *self, struct executor *executor,
                           const struct ruling *ruling, const struct observations *passes,
                           struct objection *objection)
{
    enum { WATCHDOG_SECONDS = 20 };
    RESUME(executor) {
        self->program = ruling->program;
        self->program.is_as_written = true;
        self->program.form = self->program.build.is_function ? ANSWER_RETURNED : ANSWER_PRINTED;
        self->deadline = executor->now + WATCHDOG_SECONDS;
        while (self->seen.count < passes->count && !last_failure(&self->seen)) {
            plan_runs(executor, &self->program);
            for (size_t i = self->seen.count; i < passes->count; i++) {
                add_run(executor, passes->items[i]->test);
            }
            executor->settles = settles_at_failure;
            executor->job.deadline = self->deadline;
            AWAIT_JOB(executor);
            if (!observe(&self->seen, executor)) {
                return true;
            }
            AWAIT(executor, !last_failure(&self->seen) ||
                                confirm(executor, &self->program,
                                        self->seen.items[self->seen.count - 1], &self->reruns));
        }
        objection->failure = last_failure(&self->seen);
        objection->kind = objection->failure ? FAILS_AS_WRITTEN : NO_OBJECTION;
        objection->test_call_is_harmless = !objection->failure;
    }
    return true;
}

/* ---- Under sanitizers ---- */

static int compare_sizes(const void *one, const void *other)
{
    const struct observation *const *const *places[] = {one, other};
    size_t sizes[] = {(**places[0])->test->size, (**places[1])->test->size};
    return sizes[0] != sizes[1] ? (sizes[0] > sizes[1]) - (sizes[0] < sizes[1])
                                : (*places[0] > *places[1]) - (*places[0] < *places[1]);
}

/* The largest cases, since an array that is too small shows only there, and an even spread of the
 * rest. They are run from the smallest. A sanitizer makes a slow case very slow, so few are taken.
 */
static void add_sample(struct executor *executor, const struct observations *passes)
{
    enum { LARGEST = 12, SPREAD = 24, MOST_SLOW = 2 };
    const double slow_seconds = 0.05;
    struct observation ***by_size = calloc(passes->count + 1, sizeof *by_size);
    if (!by_size) {
        keep_memory(executor, false);
        return;
    }
    for (size_t i = 0; i < passes->count; i++) {
        by_size[i] = &passes->items[i];
    }
    qsort((void *)by_size, passes->count, sizeof *by_size, compare_sizes);
    size_t stride = passes->count / SPREAD + 1;
    for (size_t i = passes->count, slow = 0; i-- > 0;) {
        bool is_taken = (i + LARGEST >= passes->count || i % stride == 0) &&
                        ((*by_size[i])->seconds < slow_seconds || ++slow <= MOST_SLOW);
        by_size[i] = is_taken ? by_size[i] : NULL;
    }
    for (size_t i = 0; i < passes->count; i++) {
        if (by_size[i]) {
            add_run(executor, (*by_size[i])->test);
        }
    }
    free((void *)by_size);
}

static enum sanitizer_finding weigh(const struct audit *self, const struct judgement *judgement)
{
    const struct text *found = &judgement->texts.sanitizer;
    return found->size == 0
               ? FINDS_NOTHING
               : self->program.build.language->failures.weigh_finding(found->data, &self->source);
}

/* Any other failure may be the sanitizer's own doing. */
static bool shows_luck(const struct trial *trial, const void *audit)
{
    return weigh(audit, &trial->judgement) == FINDS_MEMORY_ERROR ||
           trial->judgement.verdict == VERDICT_WA || trial->judgement.verdict == VERDICT_PE;
}

static struct note describe_hazard(const char *finding)
{
    static const char mark[] = "runtime error: ";
    int line = 0;
    excerpt_find_lines(finding, &line, 1);
    const char *words = strstr(finding, mark);
    return note_about(note_hazard, line, words ? words + strlen(mark) : finding);
}

static bool run_sanitized(struct audit *self, struct executor *executor,
                          const struct ruling *ruling, const struct observations *passes,
                          struct objection *objection)
{
    RESUME(executor) {
        self->program = with_sanitizers(&ruling->program);
        self->program.limits.seconds = ruling->program.limits.seconds;
        plan_build(executor, &self->program);
        AWAIT_JOB(executor);
        if (!executor->built) {
            return true;
        }
        plan_runs(executor, &self->program);
        add_sample(executor, passes);
        executor->job.fresh_count = SIZE_MAX;
        executor->settles = shows_luck;
        executor->context = self;
        AWAIT_JOB(executor);
        const struct trial *last = NULL;
        for (size_t i = 0; i < executor->wanted && executor->trials[i].is_done; i++) {
            last = &executor->trials[i];
            if (weigh(self, &last->judgement) == FINDS_A_HAZARD) {
                notes_add(&objection->notes, describe_hazard(last->judgement.texts.sanitizer.data));
            }
        }
        if (!last || !shows_luck(last, self) || !observe(&self->seen, executor)) {
            return true;
        }
        objection->kind = PASSES_BY_LUCK;
        objection->failure = last_failure(&self->seen);
        objection->notes = (struct notes){0};
        if (weigh(self, objection->failure->failure) == FINDS_MEMORY_ERROR) {
            notes_add(&objection->notes, note_memory_error);
            return true;
        }
        AWAIT(executor,
              find_unset(&self->unset, executor, &self->program, objection->failure->test));
        notes_add(&objection->notes, self->unset.line > 0
                                         ? note_about(note_unset, self->unset.line, "")
                                         : note_answer_changes);
    }
    return true;
}

/* ---- All of it ---- */

static void warn_of_time(const struct check_request *request, double seconds, struct notes *notes)
{
    double allowed = judge_seconds_for(request);
    if (allowed > 0 && request->source && !request->in_browser && seconds > allowed) {
        char times[48];
        snprintf(times, sizeof times, "%.1f s > %.1f s", seconds + 0.05, allowed);
        notes_add(notes, note_about(note_judge_time, 0, times));
    }
}

bool audit(struct audit *self, struct executor *executor, const struct check_request *request,
           const struct ruling *ruling, const struct observations *passes,
           struct objection *objection)
{
    RESUME(executor) {
        source_read(&self->source, &request->language->syntax,
                    request->source ? request->source : "");
        warn_of_time(request, passes->slowest_pass, &objection->notes);
        if (has_tolerance(ruling, passes, JUDGE_REFUSES)) {
            objection->kind = REFUSED_AS_WRITTEN;
        } else if (has_tolerance(ruling, passes, JUDGE_MAY_FAIL)) {
            AWAIT(executor, run_as_written(self, executor, ruling, passes, objection));
        }
        if (objection->kind == NO_OBJECTION && may_sanitize(request)) {
            AWAIT(executor, run_sanitized(self, executor, ruling, passes, objection));
        }
    }
    return true;
}

void audit_free(struct audit *self)
{
    source_free(&self->source);
    observations_free(&self->seen);
    unset_free(&self->unset);
}
