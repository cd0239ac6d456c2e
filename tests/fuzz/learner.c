/*
 * A libFuzzer target for all that reads a learner's source and output; `make fuzz` runs it.
 *
 * An input is a source, then a form feed and what every tool and run prints. It goes through a
 * language's build and the first jobs of a check. No edit may change the number of lines, and the
 * report must have nothing in it that could mislead or steer a terminal.
 */
#include <stdlib.h>
#include <string.h>

#include "base/visible.h"
#include "check/checker.h"
#include "check/repair/edits/edits.h"
#include "core/encoding.h"
#include "games/problem/problem.h"
#include "languages/build.h"
#include "languages/languages.h"
#include "problem/folder.h"
#include "syntax/ticks.h"
#include "view/report.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The number of edits grows with the square of a source's length. */
enum { LONGEST_EDITED = 200, MOST_JOBS = 16 };

struct machine {
    const char *printed;
    size_t size;
    unsigned endings; /* two bits for each run, over and over */
};

static void require(bool holds)
{
    if (!holds) {
        abort();
    }
}

static bool find_anything(const char *name, const char *beside, struct text *path)
{
    (void)beside;
    text_clear(path);
    text_add(path, name);
    return true;
}

static bool write_nowhere(const char *folder, const char *name, const char *text)
{
    (void)folder;
    return *name && text;
}

static void run_nothing(void *user, const struct launch *launch, struct run *run)
{
    (void)launch;
    struct machine *machine = user;
    unsigned ending = machine->endings & 3;
    machine->endings = machine->endings >> 2 | ending << 14;
    run_clear(run);
    run->ending = ending == 2 ? ENDED_BY_SIGNAL : ending == 3 ? ENDED_BY_TIME : ENDED_BY_EXIT;
    run->code = ending != 0;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        run_capture(&run->channels[i], machine->printed, machine->size / 2);
        run_capture(&run->channels[i], machine->printed + machine->size / 2,
                    machine->size - machine->size / 2);
    }
}

static size_t count_lines(const char *text)
{
    size_t count = 0;
    for (; *text; text++) {
        count += *text == '\n';
    }
    return count;
}

static bool do_job(struct checker *checker, const struct job *job, const struct toolbox *toolbox,
                   struct build **builds)
{
    if (job->kind == JOB_BUILD) {
        struct build *build = builds_add(builds, &job->build, toolbox);
        require(build != NULL);
        text_add(&build->folder, build->base == build ? "/tmp/m" : "");
        checker_feed_build(checker, build_make(build));
        /* JavaScript's harness adds two after the last. */
        size_t added =
            count_lines(text_string(&build->base->source.text)) - count_lines(job->build.source);
        require(added == 0 || (added == 2 && job->build.language == language_of(".js")));
        return build->status != BUILD_TROUBLE;
    }
    struct run run = {0};
    for (size_t i = 0; i < job->count && checker_wants(checker, i); i++) {
        run_nothing(toolbox->user, NULL, &run);
        checker_feed_run(checker, i, &run);
    }
    run_free(&run);
    return true;
}

static void check_report(const struct checker *checker)
{
    struct check_report report;
    if (checker_report(checker, &report) == MALPAN_OK) {
        struct text text = {0};
        struct text again = {0};
        report_write_text(&report, NULL, false, 80, &text);
        require(!add_visible(text.data, text.size, &again) && !strchr(text.data, '\r'));
        require(strstr(text.data, "\nNext: ") != NULL);
        report_write_json(&report, "", &text);
        text_free(&text);
        text_free(&again);
    }
    check_report_free(&report);
}

static void find_edits(const struct language *language, const char *source)
{
    struct outline outline = {0};
    struct edits edits = {0};
    struct text out = {0};
    if (strlen(source) <= LONGEST_EDITED && outline_read(&outline, &language->syntax, source)) {
        struct wording wording = {0};
        wording_add_answer(&wording, (struct slice){source, strlen(source)});
        wording_add_reference(&wording, &outline);
        edits_find(&edits, &outline, &(struct clues){.wording = &wording, .reference = &outline});
        find_stray(&wording, &outline, source);
        wording_free(&wording);
        add_ticks(&outline, "tick", &out);
        bool *is_running = read_trace(&outline, "reached 1\nreached 2\nreached 3\n", true);
        find_stuck_loop(&outline, is_running);
        free(is_running);
    }
    text_free(&out);
    edits_free(&edits);
    outline_free(&outline);
}

/* Of two games and of a folder. One case is enough, and no other is run. */
static struct problem *problem_of(unsigned number)
{
    static struct problem problems[3];
    static struct text name;
    struct problem *problem = &problems[number % 3];
    if (!problem->name && number % 3 < 2) {
        *problem = problem_of_game(malpan_game_find(number % 3 ? "newgame2" : "platforms"), 1);
        problem->source->draw(problem, DRAW_SMALL, &problem->random, &problem->cases[FROM_USER]);
        problem->source = NULL;
    } else if (!problem->name) {
        *problem = problem_of_folder("cases", &name);
        case_list_add(&problem->cases[FROM_USER],
                      (struct test_case){"1.in", "2\n", "1 2\n3\n", .size = 2});
    }
    return problem;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    const char *feed = size ? memchr(bytes, '\f', size) : NULL;
    size_t source_size = feed ? (size_t)(feed - bytes) : size;
    struct text source = {0};
    encoding_to_lines(size ? bytes : "", source_size, &source);
    unsigned hash = 0;
    for (size_t i = 0; i < size; i++) {
        hash = hash * 31 + data[i];
    }
    for (const struct language *const *language = all_languages; *language; language++) {
        hash = hash * 69069 + 1;
        struct machine machine = {feed ? feed + 1 : "", feed ? size - source_size - 1 : 0,
                                  hash >> 8 & 0xffff};
        const struct toolbox toolbox = {find_anything, write_nowhere, run_nothing, &machine,
                                        .words = NULL};
        struct build *builds = NULL;
        struct checker *checker =
            checker_new(&(struct check_request){.problem = problem_of(hash >> 24),
                                                .language = *language,
                                                .name = "solution",
                                                .source = source.data,
                                                .only_runs = source.size > LONGEST_EDITED,
                                                CHECK_DEFAULTS});
        require(checker != NULL);
        int jobs = 0;
        for (struct job job; jobs++ < MOST_JOBS && checker_next(checker, 0, &job) &&
                             do_job(checker, &job, &toolbox, &builds);) {
        }
        check_report(checker);
        /* Most languages are edited alike, and that is half of a run's time. */
        if (hash >> 29 == 0) {
            find_edits(*language, source.data);
        }
        checker_free(checker);
        while (builds) {
            builds_drop(&builds);
        }
    }
    text_free(&source);
    return 0;
}
