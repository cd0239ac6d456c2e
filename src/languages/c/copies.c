#include "languages/c/copies.h"

#include <stdlib.h>
#include <string.h>

#include "languages/c/habits.h"
#include "languages/c/weave.h"

static bool is_cpp(const struct build *build)
{
    return strcmp(build->compiler.items[2], "c++") == 0;
}

/* C lets such a call through, and the linker does not say whose it was. */
static bool calls_new_function(const struct tokens *host, const struct tokens *copy)
{
    bool found = false;
    for (int at = 0; at < copy->count && !found; at++) {
        if (copy->items[at].kind == TOKEN_NAME && token_is(copy, at + 1, "(")) {
            struct text name = {0};
            text_format(&name, "%.*s", TEXT_OF(copy, run_from(at, at)));
            found = !source_has(&host->source, text_string(&name));
            text_free(&name);
        }
    }
    return found;
}

static void read_copies(const struct job *job, struct copies copies)
{
    const struct syntax *syntax = copies.syntax;
    struct outline host = {0};
    for (size_t i = 0; i < copies.count && !copies.items[0].is_left_out; i++) {
        struct copy *copy = &copies.items[i];
        struct source source = {0};
        struct outline own = {0};
        source_read(&source, syntax, text_string(&job->copies[i]), job->copies[i].size);
        mend_bare_main(&source);
        mend_void_main(&source);
        copy->is_left_out = !outline_read(i == 0 ? &host : &own, syntax, text_string(&source.text));
        if (i > 0 && !copy->is_left_out && find_detour(&host, &own, &copy->detour)) {
            text_format(&copy->text, "%.*s", TEXT_OF(&own.tokens, copy->detour.through));
        } else {
            text_add(&copy->text, text_string(&source.text));
        }
        copy->is_left_out |=
            copy->text.failed || (!copies.is_cpp && calls_new_function(&host.tokens, &own.tokens));
        outline_free(&own);
        source_free(&source);
    }
    outline_free(&host);
}

static bool write_program(struct build *build, struct copies copies)
{
    struct text out = {0};
    weave_copies(&copies, &out);
    bool written = !out.failed && build_write(build, "copies.c", out.data);
    text_free(&out);
    return written;
}

/* False if the errors name none that is still in. A note may name the copy where a macro was used,
 * but also a sound one that has the name which another lacks. */
static bool leave_out_blamed(const char *errors, bool by_notes, struct copies copies)
{
    bool any = false;
    for (const char *at = errors; (at = strstr(at, "copy-"));) {
        char *rest;
        size_t copy = strtoul(at + strlen("copy-"), &rest, 10);
        bool is_note = strncmp(rest + strspn(rest, ":0123456789"), " note:", strlen(" note:")) == 0;
        if (*rest == ':' && is_note == by_notes && copy < copies.count &&
            !copies.items[copy].is_left_out) {
            any = copies.items[copy].is_left_out = true;
        }
        at = rest;
    }
    return any;
}

/* C++ headers take longer to compile than hundreds of copies, so that is done once. If it fails,
 * they are only included. */
static bool add_headers(struct build *build, const struct job *job, const char *source,
                        struct string_list *arguments)
{
    const char *name = job->sanitized ? "checked.h" : "plain.h";
    struct tokens tokens = {0};
    struct text includes = {0};
    bool is_ready = build->precompiled[job->sanitized];
    if (!is_ready && tokens_read(&tokens, &job->language->syntax, source)) {
        add_includes(&tokens, &includes);
        is_ready = !includes.failed && build_write(build, name, includes.data);
        if (is_ready && is_cpp(build) && job->copy_count > 1) {
            struct string_list precompile = *arguments;
            list_add(&precompile, LIST("-c", "-x", "c++-header", name, "-o",
                                       job->sanitized ? "checked.h.gch" : "plain.h.gch"));
            is_ready = build_run_tool(build, precompile.items) != BUILD_TROUBLE;
        }
    }
    list_add(arguments, LIST("-include", name));
    text_free(&includes);
    tokens_free(&tokens);
    return is_ready;
}

/* A copy that does not compile is left out, and the rest are compiled again. */
static enum build_status compile(struct build *build, const struct job *job, struct copies copies)
{
    enum { MOST_TRIES = 12 };
    struct string_list arguments = build->compiler;
    list_add(&arguments, LIST("-O0", "-w", "-DMALPAN_COPIES"));
    list_add(&arguments, job->sanitized
                             ? LIST("-fsanitize=bounds", "-fsanitize-undefined-trap-on-error",
                                    "-D_GLIBCXX_ASSERTIONS")
                             : NULL);
    if (!add_headers(build, job, text_string(&copies.items[0].text), &arguments)) {
        return BUILD_TROUBLE;
    }
    list_add(&arguments, LIST("-o", "copies", "copies.c", "malpan_support.c", "-lm"));
    enum build_status built = BUILD_REFUSED;
    for (int i = 0; i < MOST_TRIES; i++) {
        built =
            write_program(build, copies) ? build_run_tool(build, arguments.items) : BUILD_TROUBLE;
        const char *errors = text_string(&build->errors);
        if (built != BUILD_REFUSED ||
            !(leave_out_blamed(errors, false, copies) || leave_out_blamed(errors, true, copies))) {
            break;
        }
        /* clang stops early, unless it is given an option that gcc refuses. */
        list_add(&arguments, strstr(errors, "too many errors") ? LIST("-ferror-limit=0") : NULL);
    }
    build->precompiled[job->sanitized] |= built == BUILD_DONE && job->copy_count > 1;
    return built;
}

enum build_status build_c_copies(struct build *build, const struct job *job)
{
    struct copies copies = {calloc(job->copy_count, sizeof *copies.items), job->copy_count,
                            &job->language->syntax, is_cpp(build), build->job.is_function};
    if (!copies.items) {
        return BUILD_REFUSED;
    }
    read_copies(job, copies);
    enum build_status built =
        copies.items[0].is_left_out ? BUILD_REFUSED : compile(build, job, copies);
    for (size_t i = 0; i < copies.count; i++) {
        text_free(&copies.items[i].text);
    }
    free(copies.items);
    build->copies = build->plain;
    build->copies.arguments = (struct string_list){{"../copies"}, 1};
    return built;
}
