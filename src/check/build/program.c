/* What building a solution takes in every language. */
#include "check/build/program.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

enum { MAX_SOURCE_MEGABYTES = 1 };

static const struct limits compiler_limits = {60, 2048 * MEGABYTE, 512 * MEGABYTE};

const struct language *language_of(const char *path)
{
    static const struct language *const languages[] = {&c_language, &cpp_language, &python_language,
                                                       &java_language, &javascript_language};
    const char *dot = strrchr(path, '.');
    char ending[8] = "";
    for (size_t i = 0; dot && dot[i] && i + 1 < sizeof ending; i++) {
        ending[i] = (char)(dot[i] >= 'A' && dot[i] <= 'Z' ? dot[i] - 'A' + 'a' : dot[i]);
    }
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        for (const char *const *known = languages[i]->endings; *known; known++) {
            if (strcmp(ending, *known) == 0) {
                return languages[i];
            }
        }
    }
    return NULL;
}

void arguments_add(struct arguments *arguments, const char *const *more)
{
    for (; *more; more++) {
        assert(arguments->count + 1 < MAX_ARGUMENTS);
        arguments->items[arguments->count++] = *more;
    }
}

static void ask_to_install(struct program *program, const struct language *language)
{
    text_format(&program->trouble,
                /* TRANSLATORS: a language, a program such as g++, and two commands. */
                say(program->words,
                    "checking %s needs %s, which is not on the PATH. To install it:\n"
                    "  Debian, Ubuntu, WSL:  %s\n"
                    "  macOS:                %s"),
                language->name, language->tools[0], language->debian, language->mac);
}

bool program_find_tool(struct program *program, const struct language *language)
{
    for (const char *const *tool = language->tools; *tool; tool++) {
        if (host_has_program(*tool)) {
            program->tool = *tool;
            return true;
        }
    }
    ask_to_install(program, language);
    return false;
}

bool program_write(struct program *program, const char *name, const void *string)
{
    if (!program->source.text.failed && host_write(program->host, name, string, strlen(string))) {
        return true;
    }
    text_format(&program->trouble, say(program->words, "cannot write in %s: %s"),
                host_folder(program->host),
                say(program->words, strerror(program->source.text.failed ? ENOMEM : errno)));
    return false;
}

bool program_give_up(struct program *program, malpan_status status)
{
    text_add(&program->trouble, say(program->words, malpan_status_text(status)));
    return false;
}

enum build program_refuse(struct program *program, note_set note)
{
    program->notes |= note;
    text_clear(&program->errors);
    return BUILD_REFUSED;
}

bool program_waits_in_vain(void *user)
{
    const struct program *program = user;
    program->waiting(program->user);
    return program->unwanted(program->user);
}

/* Version managers, and macOS, put a script on the PATH for a tool that is not installed. */
static bool is_stand_in(int status, const char *errors)
{
    return status == 127 || (!strstr(errors, COPY_NAME) &&
                             (strstr(errors, "locate a Java Runtime") ||
                              strstr(errors, "xcode-select") || strstr(errors, "xcrun: error")));
}

enum build program_tool(struct program *program, const char *const *arguments)
{
    /* A compiler that is stopped leaves its temporary files, so they go with malpan's. */
    const struct job job = {.arguments = arguments,
                            .environment = LIST("TMPDIR=.", "LC_ALL=C.UTF-8"),
                            .folder = host_folder(program->host),
                            .limits = compiler_limits};
    struct job_run *run = &program->tool_run;
    host_run(program->host, 0, &job, program_waits_in_vain, program, run);
    program->tool_seconds += run->elapsed;
    const char *errors = text_string(&run->channels[CHANNEL_ERRORS]);
    text_clear(&program->errors);
    text_add(&program->errors, errors);
    if (run->ending == ENDED_BY_EXIT && run->code == 0) {
        return BUILD_DONE;
    }
    if (run->ending == ENDED_BY_REQUEST) {
        return BUILD_TROUBLE;
    }
    if (run->ending == NEVER_STARTED || strstr(errors, "No space left on device")) {
        text_format(
            &program->trouble, say(program->words, "cannot run %s: %s"), arguments[0],
            say(program->words, strerror(run->ending == NEVER_STARTED ? run->code : ENOSPC)));
        return BUILD_TROUBLE;
    }
    if (is_stand_in(run->code, errors)) {
        ask_to_install(program, program->language);
        return BUILD_TROUBLE;
    }
    if (run->ending != ENDED_BY_EXIT && run->ending != ENDED_BY_SIGNAL) {
        program->notes |= NOTE(COMPILER_STOPPED);
    }
    return BUILD_REFUSED;
}

static bool read_source(struct program *program)
{
    struct text bytes = {0};
    bool read = host_read(program->path, MAX_SOURCE_MEGABYTES * MEGABYTE, &bytes);
    if (read) {
        source_decode(&program->source, text_string(&bytes), bytes.size);
    } else if (errno == EFBIG) {
        text_format(&program->trouble,
                    say(program->words, "%s is larger than the limit of %d MB for a solution"),
                    program->path, MAX_SOURCE_MEGABYTES);
    } else {
        text_format(&program->trouble, say(program->words, "cannot read %s: %s"), program->path,
                    say(program->words, strerror(errno)));
    }
    text_free(&bytes);
    return read;
}

enum build program_build(struct program *program)
{
    /* The two empty settings would only slow a solution down. */
    static const char *const environment[] = {
        "TMPDIR=.",          "LC_ALL=C.UTF-8",       "PYTHONHASHSEED=0",
        "PYTHONUNBUFFERED=", "NODE_EXTRA_CA_CERTS=", NULL};
    program->job = (struct job){.arguments = program->arguments.items,
                                .environment = environment,
                                .limits = program->limits,
                                .stack = 64 * MEGABYTE};
    if (!program->command) {
        if (!read_source(program) || !program_find_tool(program, program->language)) {
            return BUILD_TROUBLE;
        }
        const char *text = text_string(&program->source.text);
        if (text[strspn(text, " \t\n")] == '\0') {
            return program_refuse(program, NOTE(EMPTY));
        }
        if (program->is_function && !strstr(text, "solution")) {
            return program_refuse(program, NOTE(NO_SOLUTION));
        }
    }
    return program->language->build(program);
}

void program_free(struct program *program)
{
    source_free(&program->source);
    text_free(&program->errors);
    text_free(&program->trouble);
    text_free(&program->argument);
    job_run_free(&program->tool_run);
}
