/* A remainder that is not taken, where the problem asks for its answer by some modulus. */
#include "check/repair/edits/kinds.h"
#include "syntax/prints.h"

/* The number that the token is, or that it is the name of; or else -1. */
static int number_behind(const struct source *source, int at)
{
    for (int other = at; other >= 0 && source->tokens[at].kind == TOKEN_NAME;
         other = source->tokens[other].previous) {
        int value = other + 1 + token_is(source, other + 1, "=");
        if ((token_is(source, other + 1, "=") || token_is(source, other - 1, "define")) &&
            token_at(source, value).kind == TOKEN_NUMBER &&
            !token_is(source, value + 1, "+ * **")) {
            return value;
        }
    }
    return source->tokens[at].kind == TOKEN_NUMBER ? at : -1;
}

/* The first token after a `%` that stands for a large number, or -1. */
static int find_modulus(const struct source *source)
{
    enum { LEAST_DIGITS = 4 };
    for (int at = 1; at < source->count; at++) {
        struct token number =
            token_at(source, token_is(source, at - 1, "% %=") ? number_behind(source, at) : -1);
        if (number.end - number.start >= LEAST_DIGITS) {
            return at;
        }
    }
    return -1;
}

/* What a statement assigns, returns or prints. */
static struct token_range value_of(const struct editor *editor, int statement)
{
    struct token_range own = statement_at(editor, statement).own;
    int equals = assignment_in(editor->outline, statement);
    int word = printing_word(editor->outline, statement);
    if (word >= 0 && token_is(editor->source, word + 1, "<<")) {
        struct token_range rest = range_from(word + 2, own.last);
        return range_from(rest.first, find_outside_brackets(editor->source, rest, "<<") - 1);
    }
    if (word >= 0) {
        int comma = find_outside_brackets(editor->source, range_from(word + 2, own.last - 1), ",");
        return range_from(comma < own.last ? comma + 1 : word + 2, own.last - 1);
    }
    bool returns = token_is(editor->source, own.first, "return");
    return equals >= 0 || returns ? range_from(returns ? own.first + 1 : equals + 1, own.last)
                                  : range_from(0, -1);
}

static void try_remainder(struct editor *editor, int statement, const char *modulus)
{
    const struct source *source = editor->source;
    struct token_range value = value_of(editor, statement);
    bool is_compound = find_outside_brackets(source, value, "+ - *") <= value.last;
    if (value.last < value.first || find_outside_brackets(source, value, "%") <= value.last) {
        return;
    }
    if (token_is(source, value.first - 1, "+= *=")) {
        insert_after(editor, statement, "%.*s %%= %s",
                     RANGE(operand_ending_at(source, value.first - 2)), modulus);
    } else if (is_compound || !token_is(source, value.first - 1, "=")) {
        change(editor, value, is_compound ? "(%.*s) %% %s" : "%.*s %% %s", RANGE(value), modulus);
    }
    propose(editor, SLIP_MODULUS, is_compound ? 16 : 17);
}

void edit_modulus(struct editor *editor)
{
    const struct source *known = constants_of(editor);
    int own = find_modulus(editor->source);
    int theirs = own < 0 && known ? find_modulus(known) : -1;
    struct text modulus = {0};
    if (own >= 0) {
        text_format(&modulus, "%.*s", TOKEN(own));
    } else if (theirs >= 0) {
        int number = number_behind(known, theirs);
        text_format(&modulus, "%.*s", TEXT_OF(known, range_from(number, number)));
    }
    for (int i = 0; modulus.size > 0 && i < editor->outline->count; i++) {
        try_remainder(editor, i, modulus.data);
    }
    text_free(&modulus);
}
