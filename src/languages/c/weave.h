/* Many copies as one source. Most are detours in copy 0. Any other is written whole: in C++ in a
 * namespace, and in C with its number added to its names by macros. */
#ifndef MALPAN_LANGUAGES_C_WEAVE_H
#define MALPAN_LANGUAGES_C_WEAVE_H

#include "languages/c/detour.h"

/* Copy 0 is the host of every copy that has a detour. */
struct copy {
    bool is_left_out;
    struct detour detour; /* it leaves at 0 if there is none */
    struct text text;     /* of the detour's statements, or else of the whole */
};

struct copies {
    struct copy *items;
    size_t count;
    const struct syntax *syntax;
    bool is_cpp, is_function;
};

/* Adds the source, which has no includes. A compiler's errors in copy N are in the file "copy-N".
 */
void weave_copies(const struct copies *copies, struct text *out);

/* Adds the includes that it needs, given the host's tokens. */
void add_includes(const struct tokens *tokens, struct text *out);

#endif
