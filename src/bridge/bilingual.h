/* The page is told things in both languages, so that a change of language repeats no work. */
#ifndef MALPAN_BRIDGE_BILINGUAL_H
#define MALPAN_BRIDGE_BILINGUAL_H

#include "base/catalogue.h"
#include "base/json.h"

/* Adds {"en": ..., "ko": ...}, with what `add` says of `subject` in each language. No other thread
 * may translate meanwhile. */
void json_bilingual(struct text *out, const char *name,
                    void (*add)(struct text *out, const char *name, const void *subject),
                    const void *subject);

#endif
