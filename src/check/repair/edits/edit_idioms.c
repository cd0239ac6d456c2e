/* A phrase in place of another: the slips that go with a library's calls, or with these games. */
#include <stdio.h>
#include <string.h>

#include "check/repair/edits/kinds.h"
#include "syntax/scopes.h"

enum { HOLE_COUNT = 26, WORD_SIZE = 16 };

/*
 * A pattern is tokens with a space between them, and holes. A capital letter is a hole for an
 * operand such as a[i].b, and from E to G for all that comes before the pattern's next token. A
 * hole that comes twice has the same text both times. ^ and $ are the ends of a statement.
 *
 * In what is written, @ and a letter is what that hole holds. @V is each of the nearest variables.
 */
static const struct idiom {
    const char *pattern, *written;
    enum { ANY_LANGUAGE, WITH_TYPES, INDENTED, SCRIPT } language;
    int cost;
} idioms[] = {
    /* Rows for columns. */
    {"len ( A )", "len(@A[0])", INDENTED, 17},
    {"len ( A [ 0 ] )", "len(@A)", INDENTED, 15},
    {"A . length", "@A[0].length", ANY_LANGUAGE, 17},
    {"A [ 0 ] . length", "@A.length", ANY_LANGUAGE, 15},
    {"A . size ( )", "@A[0].size()", WITH_TYPES, 19},
    {"A [ 0 ] . size ( )", "@A.size()", WITH_TYPES, 15},

    /* Turning round, by the rule for another order of directions. */
    {"( A + 2 ) % 4", "@A ^ 1", ANY_LANGUAGE, 13},
    {"( A + 2 ) % 4", "((@A - 1) ^ 1) + 1", ANY_LANGUAGE, 15},
    {"( A + 1 ) % 4", "@A ^ 1", ANY_LANGUAGE, 16},
    {"A ^ 1", "(@A + 2) % 4", ANY_LANGUAGE, 15},
    {"A ^ 1", "((@A - 1) ^ 1) + 1", ANY_LANGUAGE, 15},
    {"^ A ^= 1", "@A = (@A + 2) % 4", ANY_LANGUAGE, 15},
    {"^ A ^= 1", "@A = ((@A - 1) ^ 1) + 1", ANY_LANGUAGE, 15},
    {"3 - A", "@A ^ 1", ANY_LANGUAGE, 17},
    {"5 - A", "((@A - 1) ^ 1) + 1", ANY_LANGUAGE, 17},

    /* Counting before the test, or after. */
    {"A ++ <=", "++@A <=", ANY_LANGUAGE, 14},
    {"A ++ <", "++@A <", ANY_LANGUAGE, 14},
    {"++ A <=", "@A++ <=", ANY_LANGUAGE, 14},
    {"++ A <", "@A++ <", ANY_LANGUAGE, 14},

    /* One piece for several, or all for some. */
    {"^ A -- $", "@A = @V", ANY_LANGUAGE, 33},
    {"^ A -- $", "@A -= @V", ANY_LANGUAGE, 34},
    {"^ A ++ $", "@A += @V", ANY_LANGUAGE, 35},
    {"] = 0 $", "] -= @V", ANY_LANGUAGE, 36},
    {"A . begin ( ) ,", "@A.begin() + @V,", WITH_TYPES, 24},
    {"A . begin ( ) ,", "@V,", WITH_TYPES, 26},
    {"A . erase ( E )", "@A.erase(@E, @A.end())", WITH_TYPES, 16},
    {"A . clear ( )", "@A.resize(@V)", WITH_TYPES, 28},
    {"^ A = [ ] $", "@A = @A[:@V]", INDENTED, 26},
    {". splice ( A , 1 )", ".splice(@A)", SCRIPT, 16},
    {". push ( A )", ".push(...@A)", SCRIPT, 15},
    {". add ( A )", ".addAll(@A)", WITH_TYPES, 40},
    {". remove ( A )", ".remove(Integer.valueOf(@A))", WITH_TYPES, 22},
    {". remove ( A )", ".remove((int) @A)", WITH_TYPES, 30},
    {"] [ - 1 ]", "][0]", INDENTED, 18},
    {"] [ 0 ]", "][-1]", INDENTED, 30},

    /* The wrong end, or the wrong order. */
    {"= A + B $", "= @B + @A", ANY_LANGUAGE, 26},
    {"=> A - B", "=> @B - @A", SCRIPT, 14},
    {". sort ( )", ".sort((a, b) => a - b)", SCRIPT, 12},
    {". pop ( )", ".pop(0)", INDENTED, 22},
    {". pop ( 0 )", ".pop()", INDENTED, 20},
    {". pop ( )", ".pop(@V)", INDENTED, 28},
    {". insert ( 0 , E )", ".append(@E)", INDENTED, 18},
    {". add ( 0 , E )", ".add(@E)", WITH_TYPES, 18},
    {"( A + B ) [ :: - 1 ]", "@A + @B[::-1]", INDENTED, 14},
    {"A [ :: - 1 ]", "@A", INDENTED, 20},
    {"A [ E : ]", "@A[:@E]", INDENTED, 20},
    {"A [ : E ]", "@A[@E:]", INDENTED, 20},

    /* A result that was thrown away. */
    {"^ reversed ( A ) $", "@A.reverse()", INDENTED, 9},
    {"^ A [ :: - 1 ] $", "@A = @A[::-1]", INDENTED, 9},
    {"^ A . reverse $", "@A.reverse()", ANY_LANGUAGE, 9},
    {"^ A = A . reverse ( ) $", "@A.reverse()", INDENTED, 9},
    {"^ A . concat ( E ) $", "@A = @A.concat(@E)", SCRIPT, 9},
    {"^ A ( E ) $", "return @A(@E)", ANY_LANGUAGE, 27},
    {"^ min ( A , E ) $", "@A = min(@A, @E)", ANY_LANGUAGE, 9},
    {"^ max ( A , E ) $", "@A = max(@A, @E)", ANY_LANGUAGE, 9},

    /* A copy for the thing itself, or one list for many. */
    {"^ A B = C $", "@A &@B = @C", WITH_TYPES, 20},
    {"( A B :", "(@A &@B :", WITH_TYPES, 20},
    {"( auto A :", "(auto &@A :", WITH_TYPES, 18},
    {"^ auto A = B $", "auto &@A = @B", WITH_TYPES, 18},
    {"^ int A = B $", "int &@A = @B", WITH_TYPES, 34},
    {"> A = B $", "> &@A = @B", WITH_TYPES, 19},
    {"> & A", "> @A", WITH_TYPES, 24},
    {"[ [ E ] ] * A", "[[@E] for _ in range(@A)]", INDENTED, 9},
    {"[ [ E ] * A ] * B", "[[@E] * @A for _ in range(@B)]", INDENTED, 9},
    {". fill ( [ ] )", ".fill().map(() => [])", SCRIPT, 9},

    /* A number for a variable, or the other way round. */
    {"A = 0 $", "@A = @V", ANY_LANGUAGE, 37},
    {"return 0 $", "return @V", ANY_LANGUAGE, 33},
    {", 0 )", ", @V)", ANY_LANGUAGE, 36},
    {", 0 $", ", @V", INDENTED, 36},
    {", 0 }", ", @V}", WITH_TYPES, 36},
    {", 0 ]", ", @V]", ANY_LANGUAGE, 40},
    {"( int A = 0", "(int @A = @V", WITH_TYPES, 36},
    {">= A", ">= 4", ANY_LANGUAGE, 28},
    {"== A", ">= 4", ANY_LANGUAGE, 44},
};

struct binding {
    struct token_range whole;
    struct token_range holes[HOLE_COUNT];
    unsigned filled; /* a bit for each */
};

static bool is_statement_end(const struct outline *outline, int at, bool is_start)
{
    int statement = at >= 0 && at < outline->source.count ? outline->statement_of[at] : -1;
    return statement >= 0 && !outline->statements[statement].is_head &&
           at == (is_start ? outline->statements[statement].own.first
                           : outline->statements[statement].own.last);
}

static bool matches(const struct outline *outline, const char *pattern, int at,
                    struct binding *binding);

/* The shortest text with which the rest matches too. */
static bool fills_hole(const struct outline *outline, char letter, const char *rest, int at,
                       struct binding *binding)
{
    const struct source *source = &outline->source;
    struct token_range *hole = &binding->holes[letter - 'A'];
    unsigned bit = 1U << (letter - 'A');
    if (binding->filled & bit) {
        struct token_range again = range_from(at, at + hole->last - hole->first);
        return ranges_alike(source, *hole, again) &&
               matches(outline, rest, again.last + 1, binding);
    }
    bool is_operand = letter < 'E' || letter > 'G';
    if (is_operand &&
        (token_is(source, at - 1, ". ->") ||
         (token_at(source, at).kind != TOKEN_NAME && !token_is(source, at, "self (")))) {
        return false;
    }
    int limit = is_operand ? operand_starting_at(source, at).last
                           : token_at(source, token_at(source, at - 1).partner >= at
                                                  ? at - 1
                                                  : token_at(source, at - 1).parent)
                                     .partner -
                                 1;
    binding->filled |= bit;
    /* An operand at the end of a pattern is taken whole. */
    for (int last = !is_operand ? at - 1 : *rest ? at : limit; last <= limit; last++) {
        last = last >= at && token_at(source, last).partner > last ? token_at(source, last).partner
                                                                   : last;
        *hole = range_from(at, last);
        if (matches(outline, rest, last + 1, binding)) {
            return true;
        }
    }
    binding->filled &= ~bit;
    return false;
}

static bool matches(const struct outline *outline, const char *pattern, int at,
                    struct binding *binding)
{
    char word[WORD_SIZE];
    int size = 0;
    if (sscanf(pattern, "%15s%n", word, &size) != 1) {
        binding->whole.last = at - 1;
        return true;
    }
    const char *rest = pattern + size;
    if (strcmp(word, "$") == 0) {
        return is_statement_end(outline, at - 1, false) && matches(outline, rest, at, binding);
    }
    if (*word >= 'A' && *word <= 'Z') {
        return fills_hole(outline, *word, rest, at, binding);
    }
    return token_is(&outline->source, at, word) && matches(outline, rest, at + 1, binding);
}

static void rewrite(struct editor *editor, const struct idiom *idiom, const struct binding *binding,
                    int cost)
{
    struct text text = {0};
    for (const char *at = idiom->written; *at; at++) {
        if (*at == '@') {
            at++;
            text_format(&text, "%.*s", RANGE(binding->holes[*at - 'A']));
        } else {
            text_add_bytes(&text, at, 1);
        }
    }
    editor->is_spoilt |= text.failed;
    change(editor, binding->whole, "%s", text_string(&text));
    propose(editor, cost);
    text_free(&text);
}

static bool suits(const struct idiom *idiom, const struct syntax *syntax)
{
    return idiom->language == ANY_LANGUAGE || idiom->language == (syntax->has_types ? WITH_TYPES
                                                                  : syntax->indents ? INDENTED
                                                                                    : SCRIPT);
}

static void try_idiom(struct editor *editor, const struct idiom *idiom, int at)
{
    bool is_anchored = *idiom->pattern == '^';
    struct binding binding = {.whole.first = at};
    if ((is_anchored && !is_statement_end(editor->outline, at, true)) ||
        !matches(editor->outline, idiom->pattern + is_anchored, at, &binding)) {
        return;
    }
    if (!strstr(idiom->written, "@V")) {
        rewrite(editor, idiom, &binding, idiom->cost);
        return;
    }
    int nearest[MOST_NEAREST];
    int count = find_nearest_variables(editor->outline, at, nearest);
    for (int i = 0; i < count; i++) {
        binding.holes['V' - 'A'] = range_from(nearest[i], nearest[i]);
        rewrite(editor, idiom, &binding, idiom->cost + i);
    }
}

void edit_idioms(struct editor *editor)
{
    for (const struct idiom *idiom = idioms; idiom < idioms + COUNT_OF(idioms); idiom++) {
        for (int at = 0; at < editor->source->count && suits(idiom, editor->outline->source.syntax);
             at++) {
            try_idiom(editor, idiom, at);
        }
    }
}
