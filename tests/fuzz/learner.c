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
#include "check/edits/edits.h"
#include "check/edits/loops.h"
#include "games/games.h"
#include "languages/build.h"
#include "languages/languages.h"
#include "view/report.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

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

static bool write_nowhere(void *user, const char *name, const char *text)
{
    (void)user;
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

static bool do_job(struct checker *checker, const struct job *job, struct build *build)
{
    if (job->kind == JOB_BUILD) {
        enum build_status built = build_job(build, job);
        /* JavaScript's harness adds two after the last. */
        size_t added = count_lines(text_string(&build->source.text)) - count_lines(job->source);
        require(added == 0 || (added == 2 && job->language == language_of(".js")));
        checker_feed_build(checker, (struct build_result){built == BUILD_DONE, &build->notes,
                                                          text_string(&build->errors), "/tmp/m"});
        return built != BUILD_TROUBLE;
    }
    struct run run = {0};
    for (size_t i = 0; i < job->count && checker_wants(checker, i); i++) {
        run_nothing(build->toolbox.user, NULL, &run);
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

/* Of a short source only, since their number grows with the square of its length. */
static void find_edits(const struct language *language, const char *source)
{
    enum { LONGEST = 200 };
    struct outline outline = {0};
    struct edits edits = {0};
    struct text out = {0};
    if (strlen(source) < LONGEST && outline_read(&outline, &language->syntax, source)) {
        edits_find(&edits, &outline, (const int[]){0});
        add_ticks(&outline, "tick", &out);
        find_stuck_loop(&outline, " 1 2 3");
    }
    text_free(&out);
    edits_free(&edits);
    outline_free(&outline);
}

/* One case is enough, and no other is run. */
static struct check_cases *cases_of(const char *name)
{
    static struct check_cases both[2];
    struct check_cases *cases = &both[*name == 'p'];
    if (!cases->game) {
        *cases = (struct check_cases){.game = malpan_game_find(name), .only_given = true};
        suite_add(&cases->suites[FROM_USER], draw_eventful(cases->game, false, &cases->random), "");
    }
    return cases;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    const char *feed = size ? memchr(bytes, '\f', size) : NULL;
    size_t source_size = feed ? (size_t)(feed - bytes) : size;
    unsigned hash = 0;
    for (size_t i = 0; i < size; i++) {
        hash = hash * 31 + data[i];
    }
    for (const struct language *const *language = all_languages; *language; language++) {
        hash = hash * 69069 + 1;
        struct machine machine = {feed ? feed + 1 : "", feed ? size - source_size - 1 : 0,
                                  hash >> 8 & 0xffff};
        struct build build = {.toolbox = {find_anything, write_nowhere, run_nothing, &machine,
                                          "/tmp/m", .words = NULL}};
        struct checker *checker = checker_new(
            &(struct check_request){.cases = cases_of(hash >> 31 ? "newgame2" : "platforms"),
                                    .language = *language,
                                    .name = "solution",
                                    .source = size ? bytes : "",
                                    .source_size = source_size,
                                    .all_games = all_games,
                                    CHECK_DEFAULTS});
        require(checker != NULL);
        for (struct job job; checker_next(checker, 0, &job) && do_job(checker, &job, &build);) {
        }
        check_report(checker);
        find_edits(*language, text_string(&build.source.text));
        checker_free(checker);
        build_free(&build);
    }
    return 0;
}
