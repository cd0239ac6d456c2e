/* The small changes that malpan makes to its own copy of a source. None adds or removes a line, so
 * line numbers stay the learner's. */
#ifndef MALPAN_SYNTAX_REWRITE_H
#define MALPAN_SYNTAX_REWRITE_H

#include "syntax/source.h"

/* Each returns how many tokens the source has gained. */
int source_replace(struct source *source, struct token_range range, const char *replacement);
int source_insert(struct source *source, int before, const char *text);

/* In these `call` is a pattern that ends with "(". */

/* Puts `wrapper`, such as "f(", and a closing bracket round the first argument of each call. */
void source_wrap_argument(struct source *source, const char *call, const char *wrapper);

/* Replaces each call, together with the names that qualify it, as in a.b.f(. */
void source_replace_call(struct source *source, const char *call, const char *replacement);

#endif
