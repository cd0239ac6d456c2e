/* Reading a source. Any text can be read, of any size: a bracket with no partner is only a symbol,
 * and what is round it is read as if it were not there. */
#ifndef MALPAN_SYNTAX_SOURCE_H
#define MALPAN_SYNTAX_SOURCE_H

#include "syntax/token.h"

/* The text is UTF-8 with LF line ends, and is copied. */
void source_read(struct source *source, const struct syntax *syntax, const char *text);
/* After its text has been changed. */
void source_read_again(struct source *source);
/* The same text, with only the tokens that are `kept`. */
void source_select(struct source *part, const struct source *whole, const bool *kept);
void source_free(struct source *source);

/* Where a search starts. */
#define FROM_THE_TOP ((struct token_range){0, -1})

/* Finds tokens such as "void main (", with a space between them, after those last found. */
bool source_find(const struct source *source, const char *pattern, struct token_range *found);
bool source_has(const struct source *source, const char *pattern);

/* The text from the start of a line on. Lines count from 1. */
const char *line_start(const char *text, int line);

#endif
