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

#include "base/catalogue.h"
#include "check/checker.h"
#include "core/encoding.h"
#include "games/problem/problem.h"
#include "languages/build.h"
#include "languages/languages.h"
#include "reply.h"
#include "teaching/suite.h"
#include "view/page_data.h"

enum { SEED = 1, MOST_TOOL_RUNS = 32 };

static struct {
    struct problem problem; /* kept from one check of a game to the next */
    struct problem given;
    struct text file, source;
    struct checker *checker;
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
    json_end_object(out);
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
    checker_feed_build(page.checker, result);
    return build->status != BUILD_TROUBLE || page.job.is_optional;
}

/* ---- Running ---- */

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
    json_end_object(out);
}

const char *engine_check_begin(const char *name, const char *language, const char *file,
                               const char *source, const char *input)
{
    const malpan_game *game = malpan_game_find(name);
    checker_free(page.checker);
    forget_tool_runs();
    page.is_building = false;
    while (page.builds) {
        builds_drop(&page.builds);
    }
    if (page.problem.game != game) {
        problem_free(&page.problem);
        page.problem = problem_of_game(game, SEED);
    }
    problem_free(&page.given);
    page.given = problem_of_game(game, SEED);
    page.given.source = NULL;
    malpan_position *position = NULL;
    struct suite one = {0};
    bool ready =
        !*input || (malpan_read(game, input, strlen(input), &position, NULL) == MALPAN_OK &&
                    suite_move(&one, suite_add(&one, position, ""), &page.given.cases[FROM_USER]) ==
                        MALPAN_OK);
    text_clear(&page.file);
    text_add(&page.file, file);
    text_clear(&page.source);
    encoding_to_lines(source, strlen(source), &page.source);
    page.checker =
        checker_new(&(struct check_request){.problem = *input ? &page.given : &page.problem,
                                            .language = language_of(language),
                                            .name = text_string(&page.file),
                                            .source = text_string(&page.source),
                                            .in_browser = true,
                                            .only_runs = *input,
                                            CHECK_DEFAULTS});
    return ready && page.checker && !page.source.failed ? "" : NULL;
}

const char *engine_check_next(double now)
{
    if (!page.is_building && !checker_next(page.checker, now, &page.job)) {
        return "null";
    }
    struct text *out = reply_begin();
    bool succeeded = true;
    json_begin_object(out, NULL);
    if (page.job.kind == JOB_BUILD) {
        succeeded = try_build(out);
    } else {
        add_runs(&page.job, out);
    }
    json_number(out, "folder", page.job.build.base ? page.job.build.base : page.job.build.id);
    json_number(out, "news", checker_news(page.checker));
    json_end_object(out);
    return reply_end(succeeded);
}

const char *engine_check_input(size_t index)
{
    struct text *out = reply_begin();
    if (checker_wants(page.checker, index)) {
        checker_write_input(page.checker, index, out);
    }
    return reply_end(true);
}

const char *engine_check_order(size_t index)
{
    return checker_order(page.checker, index);
}

const char *engine_check_capture(int channel, const char *bytes, size_t size)
{
    (channel < CHANNEL_EVENTS && !page.is_building ? run_capture : text_add_bytes)(
        &page.run.channels[channel], bytes, size);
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
                              double seconds)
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
    } else {
        checker_feed_run(page.checker, index, run);
        run_clear(run);
    }
    return "";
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
    add_bilingual(add_progress, page.checker, reply_begin());
    return reply_end(true);
}

static void add_report(struct text *out, const char *name, const void *report)
{
    json_report(out, name, report, NULL);
}

const char *engine_check_report(void)
{
    struct check_report report;
    malpan_status status = checker_report(page.checker, &report);
    if (status == MALPAN_OK) {
        add_bilingual(add_report, &report, reply_begin());
    }
    check_report_free(&report);
    return status == MALPAN_CANCELLED ? "null" : reply_end(status == MALPAN_OK);
}
