/* What differs from one language to the next, as far as reading a source goes. */
#ifndef MALPAN_SYNTAX_SYNTAX_H
#define MALPAN_SYNTAX_SYNTAX_H

#include <stdbool.h>

/* A comment or a string. One that is never closed ends with its line, or with the text. */
struct enclosure {
    const char *open, *close;
    enum {
        COMMENT = 0,
        STRING = 1,
        MULTILINE = 2,
        RAW = 4,     /* a backslash hides nothing */
        TEMPLATE = 8 /* it may hold code, and so further strings, in ${...} */
    } form;
};

struct syntax {
    struct enclosure enclosures[8]; /* the first that opens is the one that counts */
    const char *prefixes;           /* letters that may come before a string's quote; or NULL */
    const char *keywords; /* beyond those of C, Java and JavaScript, with spaces between; or NULL */
    const char *macros;   /* those that a build defines, likewise; NULL if there is no #if */
    const char *maths;    /* what comes before min and max: "Math." or ""; NULL if it has neither */
    bool has_regular_expressions;
    bool has_printf; /* and the rest of C: `long long`, and variables that start with no value */
    bool has_bare_heads; /* `if x {` and not `if (x)`, so every body is in braces */
    bool indents;        /* a block is what is indented, and not what is in braces */
    bool has_types;      /* variables are declared with one, and every statement ends with ';' */
};

/* The parts of a syntax that many languages took from C. */
/* clang-format off */
#define C_COMMENTS {"//", "\n", COMMENT}, {"/*", "*/", COMMENT | MULTILINE}
#define C_STRINGS {"\"", "\"", STRING}, {"'", "'", STRING}
/* clang-format on */

#endif
