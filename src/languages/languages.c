#include "languages/languages.h"

#include <ctype.h>
#include <string.h>

#define LANGUAGE(name) extern const struct language name##_language;
#include "languages/list.h"
#undef LANGUAGE

const struct language *const all_languages[] = {
#define LANGUAGE(name) &name##_language,
#include "languages/list.h"
#undef LANGUAGE
    NULL};

const struct language any_language = {
    .name = "sh",
    .defaults = {.seconds = 5, .megabytes = 1024, .random_programs = 300, .random_functions = 200},
    .failures.may_be = all_languages,
};

const struct language *language_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    char ending[8] = "";
    for (size_t i = 0; dot && dot[i] && i + 1 < sizeof ending; i++) {
        ending[i] = (char)tolower((unsigned char)dot[i]);
    }
    for (const struct language *const *language = all_languages; *language; language++) {
        for (const char *const *known = (*language)->endings; *known; known++) {
            if (strcmp(ending, *known) == 0) {
                return *language;
            }
        }
    }
    return NULL;
}

const struct language *language_like(const char *text)
{
    const struct language *best = NULL;
    int most = 0;
    for (const struct language *const *language = all_languages; *language; language++) {
        struct source source;
        source_read(&source, &(*language)->syntax, text);
        int count = 0;
        for (const char *const *mark = (*language)->looks.marks; *mark; mark++) {
            count += source_has(&source, *mark);
        }
        source_free(&source);
        best = count > most ? *language : best;
        most = count > most ? count : most;
    }
    return best;
}

/* A language with less time at a judge is a faster one. */
int rank_by_speed(const char *path)
{
    enum { SLOWEST = 100 };
    const struct language *language = language_of(path);
    return language ? SLOWEST - (int)language->defaults.seconds : 0;
}
