/* A learner's source text: decoding it, and the small edits that malpan makes to its own copy.
 * No edit adds or removes a line, so line numbers stay the learner's. */
#ifndef MALPAN_CHECK_BUILD_SOURCE_H
#define MALPAN_CHECK_BUILD_SOURCE_H

#include "base/text.h"

/* Start from {0}. */
struct source {
    struct text text; /* UTF-8, with LF line ends and no BOM */
    struct text code; /* the same, with spaces for what C or Java takes for comments and strings */
};

/* Takes UTF-8, UTF-16 or CP949. A byte that is none of them becomes a question mark. */
void source_decode(struct source *source, const char *bytes, size_t size);
void source_free(struct source *source);

struct span {
    size_t start, end;
};

/* Finds `tokens`, such as "void main (", in the code at or after found->end. Spaces in the pattern
 * match any amount of white space, and words match only whole words. */
bool source_find(const struct source *source, const char *tokens, struct span *found);
bool source_has(const struct source *source, const char *tokens);

/* From the start of an argument or parameter to the comma or bracket that ends it. */
size_t source_argument_end(const struct source *source, size_t start);

/* `replacement` must be code alone. */
void source_replace(struct source *source, struct span span, const char *replacement);

#endif
