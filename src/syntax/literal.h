/* What is between the quotes of a string, as it is written there. */
#ifndef MALPAN_SYNTAX_LITERAL_H
#define MALPAN_SYNTAX_LITERAL_H

#include "syntax/token.h"

enum { MOST_PLACEHOLDERS = 12 };

struct literal {
    struct span body;
    char quote;
    /* Where values go: %5d, {name} or ${name}. */
    struct span placeholders[MOST_PLACEHOLDERS];
    int count;
    bool ends_line;
};

/* False unless the token is a short string on one line, in single quotation marks of either kind.
 */
bool read_literal(const struct source *source, int at, struct literal *literal);

/* Adds what it prints of itself: escapes are undone, and each placeholder is `stand_in`. */
void add_printed(const struct source *source, const struct literal *literal, char stand_in,
                 struct text *out);

/* Adds one byte as it must be written between such quotes. */
void add_between_quotes(char byte, char quote, struct text *out);

#endif
