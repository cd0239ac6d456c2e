#include "languages/c/mutants.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "languages/c/habits.h"
#include "languages/c/sanitizer.h"
#include "languages/c/weave.h"

static bool is_cpp(const struct build *build)
{
    return strcmp(build->compiler.items[2], "c++") == 0;
}

/* C lets such a call through, and the linker does not say whose it was. */
static bool calls_new_function(const struct source *host, const struct source *mutant)
{
    bool found = false;
    for (int at = 0; at < mutant->count && !found; at++) {
        struct token name = mutant->tokens[at];
        if (name.kind == TOKEN_NAME && name.previous < 0 && token_is(mutant, at + 1, "(")) {
            char spelling[64];
            snprintf(spelling, sizeof spelling, "%.*s", TEXT_OF(mutant, range_from(at, at)));
            found = !strstr(text_string(&host->text), spelling);
        }
    }
    return found;
}

static void read_parts(const struct text *mutants, bool takes_detours, struct weave weave)
{
    struct outline host = {0};
    for (size_t i = 0; i < weave.count; i++) {
        struct mutant_part *part = &weave.items[i];
        struct outline own = {0};
        struct outline *read = i == 0 ? &host : &own;
        source_read(&read->source, weave.syntax, text_string(&mutants[i]));
        mend_bare_main(&read->source);
        mend_void_main(&read->source);
        text_clear(&part->text);
        part->detour = (struct detour){0};
        if (outline_read_statements(read) && takes_detours && i > 0 && !weave.items->is_left_out &&
            find_detour(&host, &own, &part->detour)) {
            text_format(&part->text, "%.*s", TEXT_OF(&own.source, part->detour.through));
        } else {
            text_add(&part->text, text_string(&read->source.text));
        }
        part->is_left_out = part->text.failed || read->source.text.failed ||
                            (!weave.is_cpp && calls_new_function(&host.source, &own.source));
        outline_free(&own);
    }
    outline_free(&host);
}

static bool write_program(struct build *build, struct weave weave)
{
    struct text out = {0};
    weave_write(&weave, &out);
    bool written = !out.failed && build_write(build, "mutants.c", out.data);
    text_free(&out);
    return written;
}

/* False if the errors name none that is still in. A note may name the mutant where a macro was
 * used, but also a sound one that has the name which another lacks. */
static bool leave_out_blamed(const char *errors, bool by_notes, struct weave weave)
{
    bool any = false;
    for (const char *at = errors; (at = strstr(at, "mutant-"));) {
        char *rest;
        size_t mutant = strtoul(at + strlen("mutant-"), &rest, 10);
        bool is_note = strncmp(rest + strspn(rest, ":0123456789"), " note:", strlen(" note:")) == 0;
        if (*rest == ':' && is_note == by_notes && mutant < weave.count &&
            !weave.items[mutant].is_left_out) {
            any = weave.items[mutant].is_left_out = true;
        }
        at = rest;
    }
    return any;
}

/* A function that is declared and never defined is missed only by the linker, which knows it by the
 * name that a whole mutant has for it. */
static bool leave_out_unlinked(const char *errors, struct weave weave)
{
    bool any = false;
    for (const char *at = errors; (at = strstr(at, "_mutant_")); at++) {
        size_t mutant = strtoul(at + strlen("_mutant_"), NULL, 10);
        if (mutant > 0 && mutant < weave.count && !weave.items[mutant].is_left_out) {
            any = weave.items[mutant].is_left_out = true;
        }
    }
    return any;
}

/* C++ headers take longer to compile than hundreds of mutants, so that is done once. If it fails,
 * they are only included. */
static bool add_headers(struct build *build, const char *host, struct string_list *arguments)
{
    bool is_sanitized = build->request.is_sanitized;
    const char *name = is_sanitized ? "checked.h" : "plain.h";
    bool is_ready = build->base->is_prepared[is_sanitized];
    if (!is_ready) {
        struct source source;
        struct text includes = {0};
        source_read(&source, &build->request.language->syntax, host);
        add_includes(&source, &includes);
        is_ready = !includes.failed && build_write(build, name, includes.data);
        if (is_ready && is_cpp(build)) {
            struct string_list precompile = *arguments;
            list_add(&precompile, LIST("-c", "-x", "c++-header", name, "-o",
                                       is_sanitized ? "checked.h.gch" : "plain.h.gch"));
            is_ready = build_run_tool(build, precompile.items) != BUILD_TROUBLE;
        }
        text_free(&includes);
        source_free(&source);
    }
    list_add(arguments, LIST("-include", name));
    return is_ready;
}

/* A mutant that does not compile is left out, and the rest are compiled again. */
static enum build_status compile(struct build *build, const char *program, struct weave weave)
{
    enum { MOST_TRIES = 12 };
    struct string_list arguments = build->compiler;
    list_add(&arguments, LIST("-O0", "-w", "-DMALPAN_MUTANTS"));
    list_add(&arguments, build->request.is_sanitized
                             ? LIST("-fsanitize=bounds", "-fsanitize-undefined-trap-on-error",
                                    "-D_GLIBCXX_ASSERTIONS")
                             : NULL);
    list_add(&arguments, build->request.fills_unset && !build->base->cannot_fill_unset
                             ? LIST(FILL_UNSET)
                             : NULL);
    if (!add_headers(build, text_string(&weave.items[0].text), &arguments)) {
        return BUILD_TROUBLE;
    }
    list_add(&arguments, LIST("-o", program, "mutants.c", "malpan_support.c", "-lm"));
    enum build_status built = BUILD_REFUSED;
    for (int i = 0; i < MOST_TRIES; i++) {
        built =
            write_program(build, weave) ? build_run_tool(build, arguments.items) : BUILD_TROUBLE;
        const char *errors = text_string(&build->errors);
        if (built != BUILD_REFUSED ||
            !(leave_out_blamed(errors, false, weave) || leave_out_blamed(errors, true, weave) ||
              leave_out_unlinked(errors, weave))) {
            break;
        }
        /* clang stops early, unless it is given an option that gcc refuses. */
        list_add(&arguments, strstr(errors, "too many errors") ? LIST("-ferror-limit=0") : NULL);
    }
    build->base->is_prepared[build->request.is_sanitized] |= built == BUILD_DONE;
    return built;
}

enum build_status build_c_mutants(struct build *build)
{
    const struct build_request *request = &build->request;
    struct weave weave = {calloc(request->mutant_count, sizeof *weave.items), request->mutant_count,
                          &request->language->syntax, is_cpp(build), request->is_function};
    const char *program = build_name_program(build);
    build->executable.as_written = NULL;
    if (!build->toolbox.is_windows) {
        build->executable.warm_arguments = build->executable.arguments;
    }
    enum build_status built = BUILD_REFUSED;
    /* Macros can hide what a detour must not pass, and then each mutant is written whole. */
    for (int whole = 0; weave.items && built == BUILD_REFUSED && whole <= (weave.count > 1);
         whole++) {
        read_parts(request->mutants, !whole, weave);
        built = weave.items[0].is_left_out ? BUILD_TROUBLE : compile(build, program, weave);
        if (built == BUILD_REFUSED && strstr(text_string(&build->errors), FILL_UNSET_NAME)) {
            build->base->cannot_fill_unset = true;
            built = compile(build, program, weave);
        }
    }
    for (size_t i = 0; weave.items && i < weave.count; i++) {
        text_free(&weave.items[i].text);
    }
    free(weave.items);
    return built;
}
