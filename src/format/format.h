/* input.format: a few lines that say what a legal input is. docs/format.md has the language. */
#ifndef MALPAN_FORMAT_FORMAT_H
#define MALPAN_FORMAT_FORMAT_H

#include "base/words.h"
#include "format/choices.h"

/* Of an input, and of an answer. */
enum { MOST_CASE_MEGABYTES = 64 };

/* It is never changed once it is read, so threads may share one. */
struct format;

/* NULL, with the file's name, the line, the column and the reason in `trouble`, if the text is no
 * format, if it allows an input over the limit, or if no input meets its conditions. */
struct format *format_read(const char *text, const char *name, translator words,
                           struct text *trouble);
void format_free(struct format *format);

/* The names of a function's parameters, as "n, edges"; or NULL if the input is a program's. */
const char *format_parameters(const struct format *format);

/* Puts an input into an empty text, and its choices into an empty list. False if these choices lead
 * to none, as when a range turns out to be empty. */
bool format_generate(const struct format *format, const struct recipe *recipe, struct text *input,
                     struct choices *made);

/* False if the input is not legal. `why`, unless it is NULL, then gets the place and the reason. */
bool format_validate(const struct format *format, const char *input, translator words,
                     struct text *why);

/* False if what is wrong with it is its very shape, and not a value or a condition. */
bool format_can_read(const struct format *format, const char *input);

#endif
