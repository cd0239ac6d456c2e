#include "languages/c/doubts.h"

#include <ctype.h>
#include <string.h>

static const struct note note_short_long = {
    "short-long",
    N_("In the browser a long has 4 bytes, and at most judges 8. Write long long or int in its "
       "place, and LL after a number."),
    .is_doubt = true};
static const struct note note_no_exceptions = {
    "no-exceptions",
    N_("The program threw an exception, and C++ in the browser cannot catch one. Without throw "
       "and catch, the browser can check it."),
    .is_doubt = true};
static const struct note note_other_compiler = {
    "other-compiler",
    N_("The browser's compiler is clang, and a judge's gcc may take what it refuses here. Write "
       "that line in another way."),
    .is_doubt = true};

static const struct note note_constant_operator = {
    "other-compiler",
    N_("The browser's C++ library compares constant values, and a judge's may not. Give your "
       "operator const parameters, and as a member write const after them too."),
    .is_doubt = true};

/* 1L or 1UL, and not 1LL. */
static bool is_long_number(const struct source *source, struct token token)
{
    int letters = 0;
    for (size_t at = token.start; at < token.end; at++) {
        letters += toupper((unsigned char)source->text.data[at]) == 'L';
    }
    return token.kind == TOKEN_NUMBER && letters == 1;
}

static void doubt_longs(const struct source *source, struct notes *notes)
{
    for (int at = 0; at < source->count; at++) {
        bool is_long = token_is(source, at, "long");
        if (is_long && token_is(source, at + 1, "long double")) {
            at++;
        } else if (is_long || is_long_number(source, source->tokens[at])) {
            notes_add(notes, note_at(note_short_long, source, at));
            return;
        }
    }
}

/* What gcc or its libraries allow, in the words with which clang refuses it. */
static bool gcc_may_differ(const char *errors)
{
    static const char *const refusals[] = {"variable-sized object may not be initialized",
                                           "function definition is not allowed here",
                                           "variably modified type",
                                           "fields must have a constant size",
                                           "initializer element is not a compile-time constant",
                                           "reference to 'array' is ambiguous",
                                           "redefinition of 'index' as different",
                                           "'ext/",
                                           "'bits/",
                                           "'sys/",
                                           "identifier '__",
                                           "named '__",
                                           "function for call to '__",
                                           "static assertion failed",
                                           "symbol type mismatch",
                                           "undefined symbol: __",
                                           "undefined symbol: pthread",
                                           "'omp.h'",
                                           "intrin.h",
                                           "WASI",
                                           "WebAssembly"};
    bool differs = false;
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        differs = differs || strstr(errors, refusals[i]);
    }
    return differs;
}

void doubt_c(const struct source *source, bool compiled, const char *errors, struct notes *notes)
{
    struct token_range handler = FROM_THE_TOP;
    if (!compiled && strstr(errors, "binary expression ('const") &&
        source_has(source, "operator")) {
        notes_add(notes, note_constant_operator);
    }
    if (!compiled && gcc_may_differ(errors)) {
        notes_add(notes, note_other_compiler);
    }
    if (compiled && strstr(errors, "terminating") && source_find(source, "catch (", &handler)) {
        notes_add(notes, note_at(note_no_exceptions, source, handler.first));
    }
    if (compiled) {
        doubt_longs(source, notes);
    }
}
