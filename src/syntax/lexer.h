/* The one scanner of every language's source. */
#ifndef MALPAN_SYNTAX_LEXER_H
#define MALPAN_SYNTAX_LEXER_H

#include "syntax/token.h"

/* Replaces the tokens with those of the text, not yet linked to each other. Comments are left out,
 * and so is the code in the branches of an #if that a build would skip. */
void lex(struct source *source);

#endif
