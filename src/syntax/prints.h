/* The statements that print and read, known by the names that the languages' libraries use. */
#ifndef MALPAN_SYNTAX_PRINTS_H
#define MALPAN_SYNTAX_PRINTS_H

#include "syntax/outline.h"

/* The word in a simple statement that prints, such as println or cout; or -1. */
int printing_word(const struct outline *outline, int statement);

/* A print, a call of a function that only prints, or a loop or a last branch with nothing else in
 * it.
 */
bool only_prints(const struct outline *outline, int statement);

/* Is it a string that is printed, or added to a buffer, or shown as a prompt? */
bool is_printed_string(const struct outline *outline, int at);

bool reads_input(const struct source *source, int at);

#endif
