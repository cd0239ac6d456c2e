#include "check/locate/unwritten.h"

/* `pass`, a bare `return`, or documentation. */
static bool does_nothing(const struct outline *outline, int statement)
{
    struct token_range own = outline->statements[statement].own;
    return own.last == own.first && (token_is(&outline->source, own.first, "pass return ...") ||
                                     outline->source.tokens[own.first].kind == TOKEN_STRING);
}

/* One that is a statement of its own somewhere, such as a silenced log(), owes no result. */
static bool is_unwritten(const struct outline *outline, int function)
{
    const struct source *source = &outline->source;
    bool is = outline->statements[function].is_head &&
              !token_is(source, name_of_function(outline, function), "__init__ constructor");
    for (int i = 0; i < outline->count && is; i++) {
        is = outline->statements[i].head == function ? does_nothing(outline, i)
                                                     : callee_of(outline, i) != function;
    }
    return is;
}

/* Where functions have types, the compiler objects first. */
int find_unwritten(const struct spectrum *spectrum)
{
    const struct outline *outline = &spectrum->outline;
    for (int i = 0; !outline->source.syntax->has_types && i < outline->count; i++) {
        if (outline->statements[i].is_function && spectrum->entered[i] & spectrum->failures &&
            is_unwritten(outline, i)) {
            return line_of_statement(outline, i);
        }
    }
    return 0;
}
