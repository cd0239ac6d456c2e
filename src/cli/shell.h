/* The words of a shell's command line. */
#ifndef MALPAN_CLI_SHELL_H
#define MALPAN_CLI_SHELL_H

#include "base/text.h"

/* Adds the string as one word that a shell takes literally, and a terminal can show. */
void shell_add_word(const char *string, struct text *out);

/* Puts the command's next word, without its quotes, into `word`, and returns what follows; NULL if
 * there is none. It expands nothing, and an = parts words as an operator does. */
const char *shell_next_word(const char *command, struct text *word);

#endif
