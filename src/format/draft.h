/* A first format, or a first generator, from a statement's examples. */
#ifndef MALPAN_FORMAT_DRAFT_H
#define MALPAN_FORMAT_DRAFT_H

#include "format/format.h"

struct draft_source {
    const char *const *inputs;
    size_t count;
    const char *parameters; /* as "n, edges"; or NULL for a program's input */
    const char *statement;  /* any of its text, for names and bounds; or NULL */
    int64_t tests;          /* how many the first input has, if its answer shows that; or 0 */
};

/* Adds a format that accepts every input, with its guesses marked in comments. False if it cannot
 * tell what they have in common. */
bool draft_format(const struct draft_source *source, translator words, struct text *out);

/* The ending, without a dot, of a generator in "python", "java", "javascript" or "cpp"; or NULL. */
const char *generator_ending(const char *language);

/* Adds a program that prints one input of a drafted format, for the seed in its first argument.
 * False if it leaves part of the format undone, which a comment in it then says. */
bool draft_generator(const struct format *format, const char *language, translator words,
                     struct text *out);

#endif
