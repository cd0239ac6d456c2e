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

static struct note about_place(struct note note, const struct source *source, size_t offset)
{
    int line = source_line_at(source, offset);
    return note_about(note, line, source->text.data + source_line_start(source, line));
}

static bool is_spelt(const char *code, struct span word, const char *spelling)
{
    return word.end - word.start == strlen(spelling) &&
           strncmp(code + word.start, spelling, strlen(spelling)) == 0;
}

/* 1L or 1UL, and not 1LL. */
static bool is_long_number(const char *code, struct span word)
{
    int letters = 0;
    for (size_t at = word.start; at < word.end; at++) {
        letters += toupper((unsigned char)code[at]) == 'L';
    }
    return isdigit((unsigned char)code[word.start]) && letters == 1;
}

static void doubt_longs(const struct source *source, struct notes *notes)
{
    const char *code = text_string(&source->code);
    for (struct span word = {0}; source_next_word(source, &word);) {
        struct span next = word;
        source_next_word(source, &next);
        bool is_long = is_spelt(code, word, "long");
        if (is_long && (is_spelt(code, next, "long") || is_spelt(code, next, "double"))) {
            word = next;
        } else if (is_long || is_long_number(code, word)) {
            notes_add(notes, about_place(note_short_long, source, word.start));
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
    struct span handler = {0};
    if (!compiled && strstr(errors, "binary expression ('const") &&
        source_has(source, "operator")) {
        notes_add(notes, note_constant_operator);
    }
    if (!compiled && gcc_may_differ(errors)) {
        notes_add(notes, note_other_compiler);
    }
    if (compiled && strstr(errors, "terminating") && source_find(source, "catch (", &handler)) {
        notes_add(notes, about_place(note_no_exceptions, source, handler.start));
    }
    if (compiled) {
        doubt_longs(source, notes);
    }
}
