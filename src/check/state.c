#include "check/state.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "check/edits/loops.h"
#include "teaching/teaching.h"

void go_to(struct checker *checker, enum step_name step)
{
    checker->step = step;
    checker->step_is_new = true;
}

bool succeeds(struct checker *checker, malpan_status status)
{
    checker->status = checker->status == MALPAN_OK ? status : checker->status;
    return checker->status == MALPAN_OK;
}

void set_style(struct checker *checker, bool is_function)
{
    struct check_request *request = &checker->request;
    bool takes_function = request->cases->game->teaching->write_arguments != NULL;
    checker->form = is_function ? ANSWER_RETURNED : ANSWER_PRINTED;
    checker->is_plain = takes_function && !is_function && (request->source || request->is_plain);
    /* What a function prints is not its answer, so it may leave debugging output in its search. */
    if (checker->asked_output_limit < 0) {
        request->limits.output = (is_function ? 256 : 1) * MEGABYTE;
    }
}

void forget_runs(struct checker *checker)
{
    observations_free(&checker->observations);
    checker->failure_count = 0;
    checker->origin = 0;
    checker->judged = checker->next_case = 0;
}

void start_build(struct checker *checker, bool sanitized)
{
    assert(!checker->has_job);
    const struct check_request *request = &checker->request;
    checker->has_job = true;
    checker->step_is_new = false;
    checker->job = (struct job){.kind = JOB_BUILD,
                                .language = request->language,
                                .source = request->source ? checker->source.text.data : NULL,
                                .is_function = checker->form == ANSWER_RETURNED,
                                .is_plain = checker->is_plain,
                                .sanitized = sanitized,
                                .is_optional = checker->step != STEP_BUILD,
                                .limits = request->limits,
                                .deadline = INFINITY};
}

struct job *start_runs(struct checker *checker, const struct test_case *cases, size_t count)
{
    start_build(checker, false);
    checker->results = calloc(count + 1, sizeof *checker->results);
    count = succeeds(checker, checker->results ? MALPAN_OK : MALPAN_NO_MEMORY) ? count : 0;
    struct job *job = &checker->job;
    job->kind = JOB_RUN;
    job->cases = cases;
    job->count = checker->wanted = count;
    job->fresh_count = checker->all_fresh ? count : 0;
    job->test_count = checker->form == ANSWER_NUMBERED;
    return job;
}

struct job *start_batch(struct checker *checker)
{
    return start_runs(checker, checker->batch.cases, checker->batch.count);
}

void add_to_batch(struct checker *checker, const malpan_position *position)
{
    succeeds(checker, suite_add(&checker->batch, position_copy(position), ""));
}

/* Takes the text over. */
static void add_text(struct checker *checker, struct text text)
{
    size_t count = checker->text_count;
    bool is_full = (count & (count - 1)) == 0;
    struct text *texts =
        is_full ? realloc(checker->texts, (2 * count + 1) * sizeof *texts) : checker->texts;
    checker->texts = texts ? texts : checker->texts;
    if (succeeds(checker, texts && !text.failed ? MALPAN_OK : MALPAN_NO_MEMORY) && texts) {
        texts[checker->text_count++] = text;
    } else {
        text_free(&text);
    }
}

void add_copy(struct checker *checker, const char *edited_source)
{
    const struct language *language = checker->request.language;
    struct outline outline = {0};
    struct text ticking = {0};
    struct text copy = {0};
    if (language->tick && outline_read(&outline, &language->syntax, edited_source)) {
        add_ticks(&outline, language->tick, &ticking);
    }
    edited_source_write(ticking.size > 0 ? ticking.data : edited_source, &copy);
    add_text(checker, copy);
    text_free(&ticking);
    outline_free(&outline);
}

void start_build_of_copies(struct checker *checker)
{
    start_build(checker, false);
    checker->job.copies = checker->texts;
    checker->job.copy_count = checker->text_count;
}

void add_order(struct checker *checker, const malpan_position *position, size_t copy,
               double seconds, const char *request)
{
    struct text order = {0};
    text_format(&order, "%zu %d %s\n", copy, (int)(seconds * 1000), request);
    add_text(checker, order);
    add_to_batch(checker, position);
    checker->longest_order = seconds > checker->longest_order ? seconds : checker->longest_order;
}

struct job *start_orders(struct checker *checker)
{
    /* A harness that keeps the time itself may have to compile the copy first. */
    enum { SECONDS_TO_COMPILE = 5 };
    struct job *job = start_batch(checker);
    job->orders = checker->texts;
    job->limits.seconds = checker->longest_order + (job->language->tick ? SECONDS_TO_COMPILE : 0);
    return job;
}

void close_job(struct checker *checker)
{
    for (; checker->text_count > 0; checker->text_count--) {
        text_free(&checker->texts[checker->text_count - 1]);
    }
    free(checker->texts);
    checker->texts = NULL;
    checker->longest_order = 0;
    for (size_t i = 0; i < checker->job.count; i++) {
        judgement_free(&checker->results[i].judgement);
    }
    free(checker->results);
    suite_free(&checker->batch);
    checker->results = NULL;
    checker->job = (struct job){0};
    checker->wanted = checker->fed = 0;
    checker->has_job = false;
}

bool observe_job(struct checker *checker)
{
    struct observations *observations = &checker->observations;
    for (size_t i = 0; i < checker->wanted; i++) {
        struct judgement *judgement = &checker->results[i].judgement;
        if (!checker->results[i].done ||
            !succeeds(checker, observations_add(observations, &checker->job.cases[i], judgement))) {
            return false;
        }
        if (judgement->verdict == VERDICT_AC && judgement->seconds > checker->slowest_pass) {
            checker->slowest_pass = judgement->seconds;
        }
        const struct notes tolerated = notes_select(&judgement->notes, true);
        notes_add_all(&checker->notes, &tolerated);
        /* A named mistake has to account for every run, to the very end. */
        if (checker->diagnosis.count > 0 &&
            !reproduces(checker->diagnosis.quirks, &observations->items[observations->count - 1])) {
            checker->diagnosis = (struct diagnosis){0};
        }
    }
    return true;
}

struct observation *failure_at(const struct checker *checker, int place)
{
    assert(checker->failure_count > 0 && place < checker->failure_count);
    place = place < 0 ? checker->failure_count + place : place;
    return &checker->observations.items[checker->failures[place]];
}
