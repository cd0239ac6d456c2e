#include "languages/build.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "languages/excerpt.h"

const char maybe_confinement[] = N_(
    "Checked programs are confined, which may be the cause. If you trust the program, --trust lifts that.");

void list_add(struct string_list *list, const char *const *more)
{
    for (; more && *more; more++) {
        assert(list->count + 1 < MAX_STRINGS);
        list->items[list->count++] = *more;
    }
}

void list_replace(struct string_list *list, const char *old, const char *const *more)
{
    const struct string_list before = *list;
    *list = (struct string_list){0};
    for (const char *const *item = before.items; *item; item++) {
        list_add(list, strcmp(*item, old) == 0 ? more : LIST(*item));
    }
}

static const char *const *tools_of(const struct build *build, const struct language *language)
{
    return build->toolbox.is_windows && *language->toolchain.windows.tools
               ? language->toolchain.windows.tools
               : language->toolchain.tools;
}

static void ask_windows_to_install(struct build *build, const struct language *language)
{
    translator words = build->toolbox.words;
    struct text *trouble = &build->trouble;
    text_format(trouble,
                /* TRANSLATORS: a language, a program such as g++, and a command. */
                say(words, "checking %s needs %s, which is not on the PATH. To install it, run "
                           "this and then open a new window:\n  %s"),
                language->name, *tools_of(build, language), language->toolchain.windows.install);
    if (language->toolchain.windows.download) {
        text_add(trouble, "\n");
        text_format(trouble,
                    say(words, "Or get the installer from %s, run it, and start malpan again."),
                    language->toolchain.windows.download);
    }
    if (language->toolchain.windows.home) {
        text_add(trouble, "\n");
        text_format(trouble, say(words, "If it is installed already, set %s to its folder."),
                    language->toolchain.windows.home);
    }
    if (language->toolchain.runs_in_page) {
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
                language->name, language->toolchain.tools[0], language->toolchain.debian,
                language->toolchain.mac);
}

static bool find_elsewhere(struct build *build, const struct language *language)
{
    const struct toolbox *toolbox = &build->toolbox;
    const char *const *place = toolbox->find_installed ? language->toolchain.places : NULL;
    while (place && *place &&
           !toolbox->find_installed(*place, *tools_of(build, language), &build->tool)) {
        place++;
    }
    return place && *place;
}

bool build_find_tool(struct build *build, const struct language *language)
{
    const struct toolbox *toolbox = &build->toolbox;
    const char *variable = toolbox->is_windows ? language->toolchain.windows.home : NULL;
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
    bool found = *tool || find_elsewhere(build, language);
    if (!found) {
        ask_to_install(build, language);
    }
    return found;
}

bool build_write(struct build *build, const char *name, const char *text)
{
    const struct toolbox *toolbox = &build->toolbox;
    errno = ENOMEM;
    if (!build->source.text.failed && toolbox->write(text_string(&build->folder), name, text)) {
        return true;
    }
    text_format(&build->trouble, say(toolbox->words, "cannot write in %s: %s"),
                text_string(&build->folder), say(toolbox->words, strerror(errno)));
    return false;
}

bool build_write_all(struct build *build, const struct embedded_file *files)
{
    while (files->path && build_write(build, files->path, files->text)) {
        files++;
    }
    return files->path == NULL;
}

enum build_status build_write_mutants(struct build *build, const char *ending,
                                      void (*adapt)(struct source *source))
{
    const struct build_request *request = &build->request;
    bool written = true;
    for (size_t i = 0; i < request->mutant_count && written; i++) {
        char name[48];
        struct source source = {0};
        snprintf(name, sizeof name, "mutant-%d-%zu%s", request->id, i, ending);
        if (adapt) {
            source_read(&source, &request->language->syntax, text_string(&request->mutants[i]));
            adapt(&source);
        }
        written =
            build_write(build, name, text_string(adapt ? &source.text : &request->mutants[i]));
        source_free(&source);
    }
    return written ? BUILD_DONE : BUILD_TROUBLE;
}

void build_replace_argument(struct build *build, const char *old, const char *const *more)
{
    list_replace(&build->executable.arguments, old, more);
    list_replace(&build->executable.warm_arguments, old, more);
}

/* Windows wants the ending, and other systems do not mind it. */
const char *build_name_program(struct build *build)
{
    text_format(&build->strings[0], "../program-%d.exe", build->request.id);
    build->executable.arguments = (struct string_list){{text_string(&build->strings[0])}, 1};
    build->executable.is_own_process = true;
    return build->strings[0].failed ? "" : build->strings[0].data + strlen("../");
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

/* It has not so much as read the learner's file. */
static bool was_denied(const char *errors)
{
    return !strstr(errors, COPY_NAME) && !strstr(errors, "mutant") &&
           (strstr(errors, "ermission denied") || strstr(errors, "peration not permitted") ||
            strstr(errors, "Access is denied"));
}

static struct launch launch_of_tool(const struct build *build, const char *const *arguments)
{
    return (struct launch){
        .arguments = arguments,
        .environment = build->executable.environment.items,
        .place = IN_BUILD_FOLDER,
        .tool = text_string(&build->tool),
        .cache = build->base->cache.size > 0 ? strchr(build->base->cache.data, '=') + 1 : NULL,
        .limits = {60, 2048 * MEGABYTE, 512 * MEGABYTE, build->request.mutant_count > 0}};
}

static enum build_status read_tool_run(struct build *build, const char *program)
{
    const struct toolbox *toolbox = &build->toolbox;
    const struct run *run = &build->tool_run;
    const char *errors = text_string(&run->channels[CHANNEL_ERRORS]);
    text_clear(&build->errors);
    text_add(&build->errors, errors);
    if (run->ending == ENDED_BY_EXIT && run->code == 0) {
        return BUILD_DONE;
    }
    if (run->ending == ENDED_BY_REQUEST) {
        return BUILD_TROUBLE;
    }
    if (run->ending == NEVER_STARTED ? run->code == EACCES : was_denied(errors)) {
        struct text why = {0};
        excerpt_lines(errors, strlen(errors), 3, 0, &why);
        text_format(&build->trouble, say(toolbox->words, "cannot run %s: %s"), program,
                    why.size > 0 ? why.data : say(toolbox->words, strerror(EACCES)));
        text_format(&build->trouble, "\n%s", say(toolbox->words, maybe_confinement));
        text_free(&why);
        return BUILD_TROUBLE;
    }
    if (run->ending == NEVER_STARTED || strstr(errors, "No space left on device")) {
        text_format(
            &build->trouble, say(toolbox->words, "cannot run %s: %s"), program,
            say(toolbox->words, strerror(run->ending == NEVER_STARTED ? run->code : ENOSPC)));
        return BUILD_TROUBLE;
    }
    if (is_stand_in(run->code, errors)) {
        ask_to_install(build, build->request.language);
        return BUILD_TROUBLE;
    }
    if (run->ending != ENDED_BY_EXIT && run->ending != ENDED_BY_SIGNAL) {
        notes_add(&build->notes, note_compiler_stopped);
    }
    return BUILD_REFUSED;
}

enum build_status build_run_tool(struct build *build, const char *const *arguments)
{
    const struct launch launch = launch_of_tool(build, arguments);
    build->toolbox.run(build->toolbox.user, &launch, &build->tool_run);
    return read_tool_run(build, arguments[0]);
}

enum build_status build_run_tools(struct build *build, const char *const *arguments,
                                  const char *const *other, bool *other_is_done)
{
    *other_is_done = false;
    if (!build->toolbox.run_two) {
        return build_run_tool(build, arguments);
    }
    const struct launch launches[] = {launch_of_tool(build, arguments),
                                      launch_of_tool(build, other)};
    struct run runs[] = {build->tool_run, {.ending = NEVER_STARTED}};
    build->toolbox.run_two(build->toolbox.user, launches, runs);
    build->tool_run = runs[0];
    *other_is_done = runs[1].ending == ENDED_BY_EXIT && runs[1].code == 0;
    run_free(&runs[1]);
    return read_tool_run(build, arguments[0]);
}

/* ---- A check's builds ---- */

struct build *builds_find(struct build *list, int id)
{
    while (list && list->request.id != id) {
        list = list->earlier;
    }
    return list;
}

struct build *builds_add(struct build **list, const struct build_request *request,
                         const struct toolbox *toolbox)
{
    struct build *build = malloc(sizeof *build);
    struct build *base = builds_find(*list, request->base);
    if (build) {
        *build = (struct build){*list, base ? base : build, *request, .toolbox = *toolbox};
        *list = build;
    }
    if (build && base) {
        build->executable = base->executable;
        build->compiler = base->compiler;
        text_add(&build->folder, text_string(&base->folder));
        text_add(&build->tool, text_string(&base->tool));
    }
    return build;
}

void builds_drop(struct build **list)
{
    struct build *build = *list;
    *list = build->earlier;
    source_free(&build->source);
    text_free(&build->folder);
    text_free(&build->errors);
    text_free(&build->trouble);
    text_free(&build->tool);
    text_free(&build->cache);
    run_free(&build->tool_run);
    for (size_t i = 0; i < COUNT_OF(build->strings); i++) {
        text_free(&build->strings[i]);
    }
    free(build);
}

/* With nowhere to keep it, it lasts as long as the build. */
static void add_cache(struct build *build, const char *variable)
{
    struct text folder = {0};
    bool is_kept = build->toolbox.make_cache &&
                   build->toolbox.make_cache(build->request.language->endings[0] + 1, &folder);
    text_format(&build->cache, is_kept ? "%s=%s" : "%s=%s/cache", variable,
                text_string(is_kept ? &folder : &build->folder));
    list_add(&build->executable.environment, LIST(build->cache.data));
    text_free(&folder);
}

static enum build_status build_plain(struct build *build)
{
    /* Nothing in the user's environment may change what a program does, or what a tool says. A tool
     * that is stopped leaves its temporary files, so they go with malpan's. */
    static const char *const environment[] = {"MALLOC_", "LANGUAGE", "LC_ALL=C.UTF-8", "TMPDIR=.",
                                              NULL};
    const struct language *language = build->request.language;
    build->executable.stack = 64 * MEGABYTE;
    list_add(&build->executable.environment, LIST("FORCE_COLOR", "CLICOLOR"));
    if (!build->request.source) {
        return BUILD_DONE;
    }
    list_add(&build->executable.environment, environment);
    list_add(&build->executable.environment, language->toolchain.environment);
    if (language->toolchain.cache) {
        add_cache(build, language->toolchain.cache);
    }
    source_read(&build->source, &language->syntax, build->request.source);
    bool is_ready = build_find_tool(build, language) &&
                    (!build->request.headers || build_write_all(build, build->request.headers));
    return is_ready ? language->build(build) : BUILD_TROUBLE;
}

struct build_result build_make(struct build *build)
{
    const struct build_request *request = &build->request;
    build->status = request->mutant_count > 0 ? request->language->mutation.build(build)
                    : request->is_sanitized   ? request->language->build_sanitized(build)
                                              : build_plain(build);
    return result_of_build(build);
}

struct build_result result_of_build(const struct build *build)
{
    return (struct build_result){build->status == BUILD_DONE, &build->notes,
                                 text_string(&build->errors), text_string(&build->folder)};
}
