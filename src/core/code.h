/* As much of any programming language as it takes to find an input in a pasted line of code. */
#ifndef MALPAN_CORE_CODE_H
#define MALPAN_CORE_CODE_H

#include "core/scanner.h"

/* A letter of any alphabet, a digit or an underscore. */
static inline bool is_in_word(int byte)
{
    return is_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           byte == '_' || byte >= 0x80;
}

/* A search along a line that began at `start` gives up here, so that a file which is no text at all
 * is refused at its first byte. */
static inline bool search_ends(struct scanner *scanner, size_t start)
{
    enum { LONGEST_SEARCH = 2000 };
    return ends_line(peek(scanner)) || scanner->at - start > LONGEST_SEARCH;
}

/* Steps over a whole word, or else over one byte. */
void skip_token(struct scanner *scanner);

/* Steps over the name if it is the whole word at the cursor, numbered perhaps, as in board2. */
bool take_name(struct scanner *scanner, const char *name);

/* Steps over a comment in the manner of C or of Python, but not over the line end after it. */
bool take_comment(struct scanner *scanner);

/* Skips blanks, line ends and comments, and returns the byte that it stops at. */
int skip_space(struct scanner *scanner);

/* Steps over code that holds no list and no other call of `solution`, such as `) << endl;`. It
 * stops at a line's end once the `depth` brackets that were open have closed, and says whether it
 * got so far. */
bool skip_plain_code(struct scanner *scanner, int depth);

#endif
