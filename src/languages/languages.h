/* The list of languages. */
#ifndef MALPAN_LANGUAGES_LANGUAGES_H
#define MALPAN_LANGUAGES_LANGUAGES_H

#include "languages/language.h"

/* Ends with NULL. */
extern const struct language *const all_languages[];

/* For a command of the user's own, which has nothing to build. */
extern const struct language any_language;

/* The language of a file with this name, or NULL. */
const struct language *language_of(const char *path);

/* The language whose marks the text has most of, the earlier of equals; or NULL if it has none. */
const struct language *language_like(const char *text);

/* By a file's name: 0 if it is in no language, and else the higher, the faster that is. */
int rank_by_speed(const char *path);

#endif
