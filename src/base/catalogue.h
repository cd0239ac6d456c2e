/* The language of the program's messages. */
#ifndef MALPAN_BASE_CATALOGUE_H
#define MALPAN_BASE_CATALOGUE_H

#include "base/words.h"

/* "en" and "ko", then NULL. */
extern const char *const language_codes[];

/* Takes one of those, or NULL for English. Call it before any message. */
void language_choose(const char *language);

/* "en" or "ko". */
const char *language_code(void);

/* The translator for the chosen language. */
__attribute__((format_arg(1))) const char *translate(const char *english);

#define _(english) translate(english)

#endif
