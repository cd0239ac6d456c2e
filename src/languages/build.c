#include "languages/build.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

void list_add(struct string_list *list, const char *const *more)
{
    for (; more && *more; more++) {
        assert(list->count + 1 < MAX_STRINGS);
        list->items[list->count++] = *more;
    }
}

static const char *const *tools_of(const struct build *build, const struct language *language)
{
    return build->toolbox.is_windows && *language->windows.tools ? language->windows.tools
                                                                 : language->tools;
}

static void ask_windows_to_install(struct build *build, const struct language *language)
{
    translator words = build->toolbox.words;
    struct text *trouble = &build->trouble;
    text_format(trouble,
                /* TRANSLATORS: a language, a program such as g++, and a command. */
                say(words, "checking %s needs %s, which is not on the PATH. To install it, run "
                           "this and then open a new window:\n  %s"),
                language->name, *tools_of(build, language), language->windows.install);
    if (language->windows.home) {
        text_add(trouble, "\n");
        text_format(trouble, say(words, "If it is installed already, set %s to its folder."),
                    language->windows.home);
    }
    if (language->runs_in_page) {
        text_format(trouble, "\n%s",
                    say(words, "Or open malpan.html, which checks it with nothing installed."));
    }
}

static void ask_to_install(struct build *build, const struct language *language)
{
    if (build->toolbox.is_windows) {
        ask_windows_to_install(build, language);
        return;
    }
    text_format(&build->trouble,
                /* TRANSLATORS: a language, a program such as g++, and two commands. */
                say(build->toolbox.words,
                    "checking %s needs %s, which is not on the PATH. To install it:\n"
                    "  Debian, Ubuntu, WSL:  %s\n"
                    "  macOS:                %s"),
                language->name, language->tools[0], language->debian, language->mac);
}

bool build_find_tool(struct build *build, const struct language *language)
{
    const struct toolbox *toolbox = &build->toolbox;
    const char *variable = toolbox->is_windows ? language->windows.home : NULL;
    const char *home = variable ? toolbox->variable(variable) : NULL;
    struct text beside = {0};
    if (home) {
        text_format(&beside, "%s\\bin\\", home);
    }
    const char *const *tool = tools_of(build, language);
    while (*tool && !toolbox->find_program(*tool, beside.data, &build->tool)) {
        tool++;
    }
    text_free(&beside);
    if (!*tool) {
        ask_to_install(build, language);
    }
    return *tool != NULL;
}

bool build_write(struct build *build, const char *name, const char *text)
{
    const struct toolbox *toolbox = &build->toolbox;
    errno = ENOMEM;
    if (!build->source.text.failed && toolbox->write(toolbox->user, name, text)) {
        return true;
    }
    text_format(&build->trouble, say(toolbox->words, "cannot write in %s: %s"), toolbox->folder,
                say(toolbox->words, strerror(errno)));
    return false;
}

bool build_write_all(struct build *build, const struct embedded_file *files)
{
    while (files->path && build_write(build, files->path, files->text)) {
        files++;
    }
    return files->path == NULL;
}

enum build_status build_write_copies(struct build *build, const struct job *job, const char *ending,
                                     void (*adapt)(struct source *source))
{
    bool written = true;
    for (size_t i = 0; i < job->copy_count && written; i++) {
        char name[48];
        struct source source = {0};
        snprintf(name, sizeof name, "copy-%zu%s", i, ending);
        source_read(&source, &job->language->syntax, text_string(&job->copies[i]),
                    job->copies[i].size);
        if (adapt) {
            adapt(&source);
        }
        written = build_write(build, name, text_string(&source.text));
        source_free(&source);
    }
    build->copies = build->plain;
    list_add(&build->copies.arguments, LIST("copies"));
    list_add(&build->copies.warm_arguments,
             build->plain.warm_arguments.count ? LIST("copies") : NULL);
    return written ? BUILD_DONE : BUILD_TROUBLE;
}

enum build_status build_refuse(struct build *build, struct note note)
{
    notes_add(&build->notes, note);
    text_clear(&build->errors);
    return BUILD_REFUSED;
}

/* Version managers, macOS and the Microsoft Store put something on the PATH for a tool that is not
 * installed, and Python's launcher may outlast it. */
static bool is_stand_in(int status, const char *errors)
{
    enum { OF_A_SHELL = 127, OF_WINDOWS = 9009, OF_THE_LAUNCHER = 103 };
    return status == OF_A_SHELL || status == OF_WINDOWS || status == OF_THE_LAUNCHER ||
           (!strstr(errors, COPY_NAME) &&
            (strstr(errors, "Unable to locate") || strstr(errors, "xcode-select") ||
             strstr(errors, "xcrun: error")));
}

enum build_status build_run_tool(struct build *build, const char *const *arguments)
{
    const struct toolbox *toolbox = &build->toolbox;
    const struct launch launch = {
        .arguments = arguments,
        .environment = build->plain.environment.items,
        .folder = toolbox->folder,
        .limits = {60, 2048 * MEGABYTE, 512 * MEGABYTE, build->is_for_copies}};
    struct run *run = &build->tool_run;
    toolbox->run(toolbox->user, &launch, run);
    const char *errors = text_string(&run->channels[CHANNEL_ERRORS]);
    text_clear(&build->errors);
    text_add(&build->errors, errors);
    if (run->ending == ENDED_BY_EXIT && run->code == 0) {
        return BUILD_DONE;
    }
    if (run->ending == ENDED_BY_REQUEST) {
        return BUILD_TROUBLE;
    }
    if (run->ending == NEVER_STARTED || strstr(errors, "No space left on device")) {
        text_format(
            &build->trouble, say(toolbox->words, "cannot run %s: %s"), arguments[0],
            say(toolbox->words, strerror(run->ending == NEVER_STARTED ? run->code : ENOSPC)));
        return BUILD_TROUBLE;
    }
    if (is_stand_in(run->code, errors)) {
        ask_to_install(build, build->job.language);
        return BUILD_TROUBLE;
    }
    if (run->ending != ENDED_BY_EXIT && run->ending != ENDED_BY_SIGNAL) {
        notes_add(&build->notes, note_compiler_stopped);
    }
    return BUILD_REFUSED;
}

enum build_status build_job(struct build *build, const struct job *job)
{
    /* Nothing in the user's environment may change what a program does, or what a tool says. A tool
     * that is stopped leaves its temporary files, so they go with malpan's. */
    static const char *const environment[] = {"FORCE_COLOR",    "CLICOLOR", "MALLOC_", "LANGUAGE",
                                              "LC_ALL=C.UTF-8", "TMPDIR=.", NULL};
    const struct language *language = job->language;
    build->is_for_copies = job->copy_count > 0;
    if (build->is_for_copies) {
        return language->build_copies(build, job);
    }
    if (job->sanitized) {
        return language->build_sanitized(build);
    }
    const struct toolbox toolbox = build->toolbox;
    build_free(build);
    *build = (struct build){.toolbox = toolbox, .job = *job, .plain.stack = 64 * MEGABYTE};
    list_add(&build->plain.environment, environment);
    list_add(&build->plain.environment, language->environment);
    source_read(&build->source, &language->syntax, job->source, strlen(job->source));
    return build_find_tool(build, language) ? language->build(build) : BUILD_TROUBLE;
}

const struct program *build_program(const struct build *build, const struct job *job)
{
    return job->orders ? &build->copies : job->sanitized ? &build->sanitized : &build->plain;
}

void build_free(struct build *build)
{
    source_free(&build->source);
    text_free(&build->errors);
    text_free(&build->trouble);
    text_free(&build->tool);
    run_free(&build->tool_run);
    for (size_t i = 0; i < COUNT_OF(build->strings); i++) {
        text_free(&build->strings[i]);
    }
}
