/* The language of the program's messages. */
#ifndef MALPAN_BASE_CATALOGUE_H
#define MALPAN_BASE_CATALOGUE_H

#include "base/words.h"

/* Takes "en" or "ko", or NULL to follow the locale. Call it once, before any message. */
void language_choose(const char *language);

/* "en" or "ko". */
const char *language_code(void);

/* The translator for the chosen language. */
__attribute__((format_arg(1))) const char *translate(const char *english);

#define _(english) translate(english)

#endif
