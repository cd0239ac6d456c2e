/* An item and one of its parts, taken for each other: pairs are compared whole where their second
 * parts were meant, or a part is moved where the pair should be. */
#include "check/repair/edits/kinds.h"

enum { KEYS_TRIED = 2 };

/* The `[1]` that begins here, after an operand. */
static bool is_key_at(const struct source *source, int at)
{
    return token_is(source, at, "[") && token_ends_operand(source, at - 1) &&
           token_at(source, at + 1).kind == TOKEN_NUMBER && token_is(source, at + 2, "]") &&
           !token_at(source, at).starts_line;
}

static bool may_have_parts(const struct source *source, struct token_range operand)
{
    return token_at(source, operand.first).kind == TOKEN_NAME &&
           !token_is(source, operand.last, ")") && !is_key_at(source, operand.last - 2);
}

/* On both sides of a comparison, or on the one that has none. */
static void try_adding_keys(struct editor *editor, int sign)
{
    const struct source *source = editor->source;
    const struct token_range sides[] = {operand_ending_at(source, sign - 1),
                                        operand_starting_at(source, sign + 1)};
    bool has_one = is_key_at(source, sides[0].last - 2) || is_key_at(source, sides[1].last - 2);
    for (int key = 0; key < KEYS_TRIED; key++) {
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            if (may_have_parts(source, sides[i])) {
                change(editor, sides[i], "%.*s[%d]", RANGE(sides[i]), key);
            }
        }
        propose(editor, SLIP_VALUE, has_one ? 20 : 27);
    }
}

/* Alone, and with all that are like it in the statement. */
static void try_dropping_key(struct editor *editor, int open, struct token_range own)
{
    const struct token_range key = range_from(open, open + 2);
    change(editor, key, "%s", "");
    propose(editor, SLIP_VALUE, 28);
    for (int at = own.first; at <= own.last; at++) {
        if (is_key_at(editor->source, at) &&
            ranges_alike(editor->source, key, range_from(at, at + 2))) {
            editor->is_spoilt |= at < open;
            change(editor, range_from(at, at + 2), "%s", "");
        }
    }
    editor->is_spoilt |= editor->change_count < 2;
    propose(editor, SLIP_VALUE, 20);
}

/* A compiler refuses such a slip where variables have types. */
void edit_keys(struct editor *editor)
{
    const struct source *source = editor->source;
    for (int at = 0; !source->syntax->has_types && at < source->count; at++) {
        int statement = editor->outline->statement_of[at];
        if (token_is(source, at, "< <= > >= == != === !==")) {
            try_adding_keys(editor, at);
        } else if (statement >= 0 && is_key_at(source, at)) {
            try_dropping_key(editor, at, statement_at(editor, statement).own);
        }
    }
}
