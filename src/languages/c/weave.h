/* Many mutants as one source. Most are detours in mutant 0. Any other is written whole: in C++ in a
 * namespace, and in C with its number added to its names by macros. */
#ifndef MALPAN_LANGUAGES_C_WEAVE_H
#define MALPAN_LANGUAGES_C_WEAVE_H

#include "languages/c/detour.h"

/* Mutant 0 is the host of every mutant that has a detour. */
struct mutant_part {
    bool is_left_out;
    struct detour detour; /* it leaves at 0 if there is none */
    struct text text;     /* of the detour's statements, or else of the whole */
};

struct weave {
    struct mutant_part *items;
    size_t count;
    const struct syntax *syntax;
    bool is_cpp, is_function;
};

/* Adds the source, which has no includes. A compiler's errors in mutant N are in the file
 * "mutant-N".
 */
void weave_write(const struct weave *weave, struct text *out);

/* Adds the host's includes, with the directives that they depend on. */
void add_includes(const struct source *source, struct text *out);

#endif
