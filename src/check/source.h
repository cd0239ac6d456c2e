/* A learner's source text: reading it, searching it, and the small edits that malpan makes to its
 * own copy. No edit adds or removes a line, so line numbers stay the learner's. */
#ifndef MALPAN_CHECK_SOURCE_H
#define MALPAN_CHECK_SOURCE_H

#include "base/text.h"

/* A comment or a string. In a string, a backslash hides the character after it. */
struct enclosure {
    const char *open, *close;
    bool is_string;
    bool spans_lines;
};

/* The first that opens is the one that counts. Those left over are zero. */
struct syntax {
    struct enclosure enclosures[6];
    struct enclosure raw_strings[3]; /* these come first, and in them a backslash hides nothing */
    const char *keywords; /* beyond those of C, Java and JavaScript, with spaces between; or NULL */
    bool has_bare_heads;  /* `if x {` and not `if (x)`, so every body is in braces */
    bool indents;         /* a block is what is indented, and not what is in braces */
    bool has_types;       /* variables are declared with one, and every statement ends with ';' */
    const char *maths;    /* what comes before min and max: "Math." or ""; NULL if it has neither */
};

/* The parts of a syntax that many languages took from C. */
#define C_COMMENTS                                                                                 \
    {"//", "\n", false, false},                                                                    \
    {                                                                                              \
        "/*", "*/", false, true                                                                    \
    }
#define C_STRINGS                                                                                  \
    {"\"", "\"", true, false},                                                                     \
    {                                                                                              \
        "'", "'", true, false                                                                      \
    }

/* Start from {0}. If memory runs out, text.failed is set. */
struct source {
    struct text text; /* UTF-8, with LF line ends and no BOM */
    /* The same bytes, with spaces for comments and for all of a string but its first quote. */
    struct text code;
    struct text strings; /* all that is in the strings */
};

/* Takes UTF-8, UTF-16 or CP949. A byte that is none of them becomes a question mark. */
void source_read(struct source *source, const struct syntax *syntax, const char *bytes,
                 size_t size);
void source_free(struct source *source);

struct span {
    size_t start, end;
};

/* Finds `tokens`, such as "void main (", in the code at or after found->end. Spaces in the pattern
 * match any amount of white space, and words match only whole words. */
bool source_find(const struct source *source, const char *tokens, struct span *found);
bool source_has(const struct source *source, const char *tokens);

/* Finds the next word of the code at or after found->end. */
bool source_next_word(const struct source *source, struct span *found);

/* From the start of an argument or parameter to the comma or bracket that ends it. */
size_t source_argument_end(const struct source *source, size_t start);

/* The bracket that pairs with the one at `bracket`, or else the code's size. */
size_t source_partner(const struct source *source, size_t bracket);

/* Lines count from 1. One past the last begins at the end of the text. */
int source_line_at(const struct source *source, size_t offset);
size_t source_line_start(const struct source *source, int line);

/* `replacement` must be code alone. */
void source_replace(struct source *source, struct span span, const char *replacement);

/* Puts `wrapper`, such as "f(", and a closing bracket round the first argument of each `call`,
 * which is tokens that end with "(". */
void source_wrap_argument(struct source *source, const char *call, const char *wrapper);

/* Replaces each `call`, together with the names that qualify it, as in a.b.f(. */
void source_replace_call(struct source *source, const char *call, const char *replacement);

#endif
