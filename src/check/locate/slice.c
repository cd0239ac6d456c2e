#include "check/locate/slice.h"

#include <string.h>

#include "syntax/prints.h"
#include "syntax/scopes.h"

static bool gives_answer(const struct outline *outline, int statement, bool is_returned)
{
    const struct source *source = &outline->source;
    struct token_range own = outline->statements[statement].own;
    return is_returned ? token_is(source, own.first, "return") && own.last > own.first
                       : printing_word(outline, statement) >= 0;
}

/* Each says more than the one before. */
enum weight { GIVES_A_LINE_BREAK, GIVES_BLANKS, GIVES_WORDS, GIVES_A_VALUE };

static enum weight weight_of_token(const struct outline *outline, int at)
{
    const struct source *source = &outline->source;
    struct token token = source->tokens[at];
    if (token.kind != TOKEN_STRING || token_is(source, at, "\"\\n\" '\\n'")) {
        return is_variable_at(outline, at) ? GIVES_A_VALUE : GIVES_A_LINE_BREAK;
    }
    size_t blanks = strspn(source->text.data + token.start, "\"' \\nrt");
    return token.start + blanks < token.end ? GIVES_WORDS : GIVES_BLANKS;
}

static enum weight weight_of_giver(const struct outline *outline, int statement)
{
    struct token_range own = outline->statements[statement].own;
    enum weight most = GIVES_A_LINE_BREAK;
    for (int at = own.first; at <= own.last; at++) {
        enum weight each = weight_of_token(outline, at);
        most = each > most ? each : most;
    }
    return most;
}

/* The last of the weightiest that may have run. */
static int find_giver(const struct spectrum *spectrum, bool is_returned, bool has_run)
{
    const struct outline *outline = &spectrum->outline;
    int found = -1;
    for (int i = 0; i < outline->count; i++) {
        if (gives_answer(outline, i, is_returned) && (cases_near(spectrum, i) & 1) == has_run &&
            (found < 0 || weight_of_giver(outline, i) >= weight_of_giver(outline, found))) {
            found = i;
        }
    }
    return found;
}

/* The test or the loop that decides whether a statement runs, or -1. An `else` has its `if`'s. */
static int control_of(const struct outline *outline, int statement)
{
    int head = outline->statements[statement].head;
    while (head >= 0 && token_is(&outline->source, outline->statements[head].own.last, "else")) {
        head = sibling_of(outline, head, -1);
    }
    return head >= 0 && !outline->statements[head].is_function &&
                   !token_is(&outline->source, outline->statements[head].own.first, "public class")
               ? head
               : -1;
}

/* Does the one set a variable that the other uses, or end a function that it calls? */
static bool feeds(const struct outline *outline, int statement, int user)
{
    const struct source *source = &outline->source;
    int function = function_of(outline, statement);
    if (gives_answer(outline, statement, true)) {
        return function >= 0 && function != function_of(outline, user) &&
               mentions(source, outline->statements[user].own, name_of_function(outline, function));
    }
    int target = target_of(outline, statement);
    return target >= 0 && mentions(source, outline->statements[user].own, target);
}

static void add_line(int line, int lines[MOST_SLICED])
{
    for (int i = 0; i < MOST_SLICED && line > 0 && lines[i] != line; i++) {
        if (lines[i] == 0 || lines[i] > line) {
            int later = lines[i];
            lines[i] = line;
            line = later;
        }
    }
}

struct answer_slice slice_answer(const struct spectrum *spectrum, bool is_returned)
{
    const struct outline *outline = &spectrum->outline;
    if (!(spectrum->failures & 1)) {
        return (struct answer_slice){0};
    }
    /* What prints may be hidden from the outline, as by a macro. */
    is_returned |= find_giver(spectrum, false, true) < 0 &&
                   find_giver(spectrum, false, false) < 0 && !outline->source.syntax->has_types;
    int found[MOST_SLICED + 1] = {find_giver(spectrum, is_returned, true)};
    if (found[0] < 0) {
        int skipped = find_giver(spectrum, is_returned, false);
        return skipped < 0 ? (struct answer_slice){.kind = NOTHING_GIVES_ANSWER}
                           : (struct answer_slice){ANSWER_IS_NOT_GIVEN,
                                                   .line = line_of_statement(outline, skipped)};
    }
    struct answer_slice slice = {
        ANSWER_IS_GIVEN, .line = line_of_statement(outline, found[0]),
        .is_fixed_text = !is_returned && weight_of_giver(outline, found[0]) == GIVES_WORDS};
    for (int next = 0, count = 1; next < count; next++) {
        for (int i = outline->count; i-- > 0 && count <= MOST_SLICED;) {
            bool is_new = i == control_of(outline, found[next]) ||
                          (cases_near(spectrum, i) & 1 && feeds(outline, i, found[next]));
            for (int known = 0; known < count && is_new; known++) {
                is_new = found[known] != i;
            }
            if (is_new) {
                found[count++] = i;
                add_line(
                    line_of_statement(outline, i) == slice.line ? 0 : line_of_statement(outline, i),
                    slice.sources);
            }
        }
    }
    return slice;
}
