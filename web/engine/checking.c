/*
 * The checker, with the page in the place of src/runner. web/checker/runner.js is the other side.
 *
 * A language builds by running tools and waiting for each, and a browser cannot wait. But a build
 * depends only on its request and on what its tools say. So it is dropped at the first tool whose
 * result is not known, the page runs that, and the build is made again with the results so far.
 */
#include "engine.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bridge/bilingual.h"
#include "bridge/page_check.h"
#include "languages/build.h"
#include "reply.h"

enum { MOST_TOOL_RUNS = 32 };

/* The files of a review begin so. */
#define REVIEW "/dev/review"

static struct {
    struct page_check check;
    struct job job;
    struct run run; /* the one that is coming back */

    bool is_building;
    struct build *builds;
    struct run tool_runs[MOST_TOOL_RUNS];
    size_t tool_run_count, replayed;
    struct text files, wanted_tool; /* JSON: members of an object, and of another */
} page;

static void add_strings(const char *name, const char *const *strings, struct text *out)
{
    json_begin_array(out, name);
    for (; *strings; strings++) {
        json_string(out, NULL, *strings);
    }
    json_end_array(out);
}

static void add_milliseconds(const char *name, double seconds, struct text *out)
{
    json_number(out, name, isinf(seconds) ? INT64_MAX : (long long)(seconds * 1000));
}

static void add_limits(struct limits limits, struct text *out)
{
    json_begin_object(out, "limits");
    add_milliseconds("milliseconds", limits.seconds, out);
    json_number(out, "memory", limits.memory);
    json_number(out, "output", limits.output);
    json_number(out, "otherOutput", limit_on_other_output(limits));
    json_boolean(out, "keepsAll", limits.keeps_all);
    json_end_object(out);
}

/* Which folder a build's files are in, and which runtime it needs. */
static void add_place(const struct build_request *build, struct text *out)
{
    const struct build_request *plain =
        build->base ? &builds_find(page.builds, build->base)->request : build;
    json_number(out, "folder", plain->id);
    json_string(out, "language", plain->language->endings[0]);
    json_number(out, "role", plain->role);
}

/* ---- Building ---- */

/* The page has a language's first tool, under that name. */
static bool find_program(const char *name, const char *beside, struct text *path)
{
    (void)beside;
    text_clear(path);
    text_add(path, name);
    return true;
}

static bool write_file(const char *folder, const char *name, const char *text)
{
    (void)folder;
    json_string(&page.files, name, text);
    return !page.files.failed;
}

static void run_tool(void *user, const struct launch *launch, struct run *run)
{
    (void)user;
    run_clear(run);
    if (page.replayed < page.tool_run_count) {
        const struct run *known = &page.tool_runs[page.replayed++];
        run->ending = known->ending;
        run->code = known->code;
        for (int i = 0; i < CHANNEL_COUNT; i++) {
            text_add(&run->channels[i], text_string(&known->channels[i]));
        }
        return;
    }
    run->ending = ENDED_BY_REQUEST;
    if (page.wanted_tool.size == 0 && page.tool_run_count < MOST_TOOL_RUNS) {
        add_strings("arguments", launch->arguments, &page.wanted_tool);
        add_limits(launch->limits, &page.wanted_tool);
    }
}

static void forget_tool_runs(void)
{
    for (; page.tool_run_count > 0; page.tool_run_count--) {
        run_free(&page.tool_runs[page.tool_run_count - 1]);
    }
}

/* Adds the files that it wrote, and the tool that it waits for if there is one. */
static bool try_build(struct text *out)
{
    text_clear(&page.files);
    text_clear(&page.wanted_tool);
    page.replayed = 0;
    struct build *build =
        builds_add(&page.builds, &page.job.build,
                   &(struct toolbox){find_program, write_file, run_tool, .words = translate});
    if (!build) {
        return false;
    }
    text_add(&build->folder, build->base == build ? "/work" : "");
    struct build_result result = build_make(build);
    page.is_building = page.wanted_tool.size > 0;
    text_format(out, "\"files\":{%s}", text_string(&page.files));
    if (page.is_building) {
        text_format(out, ",\"tool\":{%s}", text_string(&page.wanted_tool));
        builds_drop(&page.builds);
        return true;
    }
    forget_tool_runs();
    checker_feed_build(page.check.checker, result);
    return build->status != BUILD_TROUBLE || page.job.is_optional;
}

/* A spare reference is passed over. Without any other program the check cannot go on. */
static void lack_compiler(struct text *out)
{
    if (page.job.is_optional) {
        checker_feed_build(page.check.checker,
                           (struct build_result){false, &(struct notes){0}, "", .folder = ""});
    }
    json_boolean(out, "needsProgram", !page.job.is_optional);
}

/* ---- Running ---- */

static void add_review(const struct job *job, struct text *out)
{
    const struct build *build = builds_find(page.builds, job->review.build);
    const struct string_list arguments = arguments_of(&build->executable, false, true);
    struct text order = {0};
    review_write_order(job, REVIEW, &order);
    json_begin_object(out, "review");
    add_place(&build->request, out);
    add_strings("arguments", arguments.items, out);
    add_limits(job->review.limits, out);
    json_take_text(out, "order", &order);
    json_end_object(out);
}

static void add_runs(const struct job *job, struct text *out)
{
    const struct executable *program = &builds_find(page.builds, job->build.id)->executable;
    json_begin_object(out, "runs");
    const struct string_list arguments = arguments_of(program, false, job->is_as_written);
    add_strings("arguments", arguments.items, out);
    add_limits(job->limits, out);
    json_boolean(out, "sanitized", job->build.is_sanitized);
    json_number(out, "freshCount", (long long)job->fresh_count);
    add_milliseconds("grace", job->grace, out);
    add_milliseconds("deadline", job->deadline, out);
    if (job->review.build > 0) {
        add_review(job, out);
    }
    json_end_object(out);
}

/* ---- The calls ---- */

const char *engine_check_begin(const char *game, const char *title, double tolerance,
                               const char *language, const char *file, const char *source,
                               const char *input, int wants_inputs)
{
    forget_tool_runs();
    page.is_building = false;
    while (page.builds) {
        builds_drop(&page.builds);
    }
    page_check_begin(&page.check,
                     &(struct page_question){game, PROBLEM_FOLDER, title, tolerance, language, file,
                                             source, input, wants_inputs, .in_browser = true});
    return "";
}

const char *engine_check_next(double now)
{
    struct checker *checker = page.check.checker;
    if (!checker || (!page.is_building && !checker_next(checker, now, &page.job))) {
        return "null";
    }
    struct text *out = reply_begin();
    bool succeeded = true;
    json_begin_object(out, NULL);
    if (page.job.kind == JOB_RUN) {
        add_runs(&page.job, out);
    } else if (page.job.build.language->toolchain.runs_in_page) {
        succeeded = try_build(out);
    } else {
        lack_compiler(out);
    }
    add_place(&page.job.build, out);
    json_number(out, "news", checker_news(checker));
    json_end_object(out);
    return reply_end(succeeded);
}

const char *engine_check_wants(size_t index)
{
    return checker_wants(page.check.checker, index) ? "yes" : "";
}

const char *engine_check_input(size_t index)
{
    checker_write_input(page.check.checker, index, reply_begin());
    return reply_end(true);
}

const char *engine_check_review(size_t index)
{
    struct text texts[REVIEW_TEXT_COUNT] = {{0}};
    struct text path = {0};
    checker_write_input(page.check.checker, index, &texts[REVIEW_INPUT]);
    checker_write_review(page.check.checker, index, &texts[REVIEW_OUTPUT], &texts[REVIEW_ANSWER]);
    struct text *out = reply_begin();
    json_begin_object(out, NULL);
    json_string(out, "input",
                page.job.review.is_of_package ? text_string(&texts[REVIEW_OUTPUT]) : "");
    json_begin_object(out, "texts");
    for (enum review_text text = 0; text < REVIEW_TEXT_COUNT; text++) {
        if (review_ending(&page.job, text)) {
            text_clear(&path);
            text_format(&path, REVIEW "%s", review_ending(&page.job, text));
            json_take_text(out, text_string(&path), &texts[text]);
        }
        text_free(&texts[text]);
    }
    json_end_object(out);
    json_end_object(out);
    text_free(&path);
    return reply_end(true);
}

const char *engine_check_order(size_t index)
{
    return checker_order(page.check.checker, index);
}

const char *engine_check_capture(int channel, const char *bytes, size_t size)
{
    bool keeps_all = channel >= CHANNEL_EVENTS || page.is_building || page.job.limits.keeps_all;
    (keeps_all ? text_add_bytes : run_capture)(&page.run.channels[channel], bytes, size);
    return page.run.channels[channel].failed ? NULL : "";
}

/* A judgement keeps the name, and the page's copy is soon freed. */
static const char *lasting_name(const char *signal)
{
    static const char *const names[] = {"SIGSEGV", "SIGFPE", "SIGABRT"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(signal, names[i]) == 0) {
            return names[i];
        }
    }
    return NULL;
}

const char *engine_check_feed(size_t index, int ending, int code, const char *signal, int warm,
                              double seconds, int is_review)
{
    struct run *run = &page.run;
    run->ending = (enum ending)ending;
    run->code = code;
    run->signal_name = lasting_name(signal);
    run->warm = warm;
    run->seconds = seconds;
    if (page.is_building) {
        page.tool_runs[page.tool_run_count++] = *run;
        *run = (struct run){0};
        return "";
    }
    bool awaits_review = !is_review && checker_feed_run(page.check.checker, index, run);
    if (is_review) {
        checker_feed_review(page.check.checker, index, run);
    }
    run_clear(run);
    return awaits_review ? "yes" : "";
}

/* ---- Telling ---- */

static void add_progress(struct text *out, const char *name, const void *checker)
{
    struct text line = {0};
    checker_describe_progress(checker, translate, &line);
    json_take_text(out, name, &line);
}

const char *engine_check_progress(void)
{
    json_bilingual(reply_begin(), NULL, add_progress, page.check.checker);
    return reply_end(true);
}

const char *engine_check_result(int is_over)
{
    struct text *out = reply_begin();
    json_begin_object(out, NULL);
    if (is_over) {
        page_check_add_result(&page.check, out);
    } else {
        page_check_add_report(&page.check, out);
    }
    json_end_object(out);
    return reply_end(true);
}
