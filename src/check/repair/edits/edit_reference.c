/* A condition or a statement of the reference, in the learner's own variables, in place of a like
 * one or where there was none. */
#include <stdlib.h>
#include <string.h>

#include "check/repair/edits/kinds.h"
#include "check/repair/edits/variables.h"
#include "syntax/scopes.h"

enum { MOST_IN_A_FRAGMENT = 4, LONGEST_FRAGMENT = 32, MOST_FRAGMENTS = 150 };

struct graft {
    struct editor *editor;
    struct variables own, theirs;
    int surcharge; /* for long programs, where any one graft is less likely */

    /* The fragment at hand. */
    int statement;
    struct token_range range;
    int variables[MOST_IN_A_FRAGMENT], count;
};

/* Statements of one kind can stand in for each other. */
enum kind { NO_KIND, TEST, LOOP_HEAD, RETURN, ACTION };

static enum kind kind_of(const struct outline *outline, int statement, struct token_range *range)
{
    const struct statement *each = &outline->statements[statement];
    *range = each->own;
    if (token_is(&outline->source, each->own.first, "for")) {
        return LOOP_HEAD;
    }
    if (each->is_head) {
        *range = condition_of(outline, statement);
        return range->first <= range->last ? TEST : NO_KIND;
    }
    if (each->is_function || is_directive(outline, statement) ||
        is_declaration(outline, statement) ||
        token_is(&outline->source, each->own.first, "break continue")) {
        return NO_KIND;
    }
    return token_is(&outline->source, each->own.first, "return") ? RETURN : ACTION;
}

/* ---- A fragment ---- */

static bool has_name(const struct source *source, const struct source *other, int name)
{
    bool found = false;
    for (int at = 0; at < source->count && !found; at++) {
        found = spelt_alike(source, at, other, name);
    }
    return found;
}

static bool is_defined(const struct outline *outline, int name)
{
    bool found = false;
    for (int i = 0; i < outline->count && !found; i++) {
        int first = outline->statements[i].own.first;
        found = outline->statements[i].is_function
                    ? tokens_alike(&outline->source, name_of_function(outline, i), name)
                    : token_is(&outline->source, first + 1, "define") &&
                          tokens_alike(&outline->source, first + 2, name);
    }
    return found;
}

/* False if it is too much to graft, or needs a function or a macro that the learner lacks. */
static bool take_fragment(struct graft *graft)
{
    const struct outline *reference = graft->theirs.outline;
    graft->count = 0;
    for (int at = graft->range.first; at <= graft->range.last; at++) {
        int variable = variable_at(&graft->theirs, at);
        int place = 0;
        while (place < graft->count && graft->variables[place] != variable) {
            place++;
        }
        if (variable >= 0 ? place == MOST_IN_A_FRAGMENT
                          : is_defined(reference, at) &&
                                !has_name(graft->editor->source, &reference->source, at)) {
            return false;
        }
        if (variable >= 0 && place == graft->count) {
            graft->variables[graft->count++] = variable;
        }
    }
    return graft->range.last - graft->range.first < LONGEST_FRAGMENT;
}

/* ---- Its variables ---- */

static int fitness(const struct graft *graft, int theirs, int own, int site)
{
    const struct outline *outline = graft->own.outline;
    const struct variable *variable = &graft->own.items[own];
    if (variable->name > outline->statements[site].end ||
        (variable->function >= 0 && variable->function != function_of(outline, site))) {
        return -1;
    }
    return likeness_of(&graft->theirs, theirs, &graft->own, own) +
           3 * mentions(&outline->source, outline->statements[site].own, variable->name);
}

/* The fittest pair of which both are still free, as `theirs` + `own` * graft->count; or -1. */
static int find_fittest(const struct graft *graft, int site, const int pairs[], uint64_t taken,
                        int passed_over)
{
    int found = -1;
    for (int pair = 0, best = -1; pair < graft->count * graft->own.count; pair++) {
        int theirs = pair % graft->count;
        int own = pair / graft->count;
        int each = pairs[theirs] < 0 && !(taken >> own & 1) && pair != passed_over
                       ? fitness(graft, graft->variables[theirs], own, site)
                       : -1;
        found = each > best ? pair : found;
        best = each > best ? each : best;
    }
    return found;
}

/* Gives each the fittest that is still free, but the one at `second` its next fittest. */
static bool pair_variables(const struct graft *graft, int site, int second, int pairs[])
{
    uint64_t taken = 0;
    memset(pairs, -1, MOST_IN_A_FRAGMENT * sizeof *pairs);
    for (int done = 0, passed_over = -1; done < graft->count;) {
        int pair = find_fittest(graft, site, pairs, taken, passed_over);
        if (pair < 0) {
            return false;
        }
        if (pair % graft->count == second && passed_over < 0) {
            passed_over = pair;
        } else {
            pairs[pair % graft->count] = pair / graft->count;
            taken |= (uint64_t)1 << pair / graft->count;
            done++;
        }
    }
    return true;
}

/* False if the learner has too few variables there. */
static bool write_fragment(const struct graft *graft, int site, int second, struct text *out)
{
    const struct source *source = &graft->theirs.outline->source;
    const struct editor *editor = graft->editor;
    int pairs[MOST_IN_A_FRAGMENT];
    if (!pair_variables(graft, site, second, pairs)) {
        return false;
    }
    text_clear(out);
    for (int at = graft->range.first; at <= graft->range.last; at++) {
        int variable = variable_at(&graft->theirs, at);
        text_add(out,
                 at > graft->range.first && source->tokens[at].start > source->tokens[at - 1].end
                     ? " "
                     : "");
        for (int i = 0; i < graft->count; i++) {
            if (graft->variables[i] == variable) {
                text_format(out, "%.*s", TOKEN(graft->own.items[pairs[i]].name));
            }
        }
        if (variable < 0) {
            text_format(out, "%.*s", TEXT_OF(source, range_from(at, at)));
        }
    }
    return true;
}

/* ---- Where it goes ---- */

/* The percentage of their tokens that they share, where any variable is as good as another. */
static int share_of_shape(const struct graft *graft, struct token_range site)
{
    const struct source *theirs = &graft->theirs.outline->source;
    uint64_t matched = 0;
    for (int at = site.first; at <= site.last; at++) {
        bool is_variable = variable_at(&graft->own, at) >= 0;
        for (int i = 0; graft->range.first + i <= graft->range.last; i++) {
            int other = graft->range.first + i;
            if (!(matched >> i & 1) &&
                (is_variable ? variable_at(&graft->theirs, other) >= 0
                             : spelt_alike(graft->editor->source, at, theirs, other))) {
                matched |= (uint64_t)1 << i;
                break;
            }
        }
    }
    return 200 * __builtin_popcountll(matched) /
           (site.last - site.first + graft->range.last - graft->range.first + 2);
}

static int count_loops_around(const struct outline *outline, int statement)
{
    int count = 0;
    while ((statement = outline->statements[statement].head) >= 0) {
        count += is_loop(outline, statement);
    }
    return count;
}

/* How far it is through its function, or through the file, in percent. */
static int position_of(const struct outline *outline, int statement, int token)
{
    int function = function_of(outline, statement);
    int first = function < 0 ? 0 : outline->statements[function].own.last;
    int last = function < 0 ? outline->source.count : outline->statements[function].end;
    return 100 * (token - first) / (last > first ? last - first : 1);
}

/* Where each has a function of one name, nothing moves between that and another. */
static int distance_to(const struct graft *graft, int site)
{
    enum { FAR = 100 };
    const struct outline *own = graft->own.outline;
    const struct outline *theirs = graft->theirs.outline;
    int from = function_of(theirs, graft->statement);
    int to = function_of(own, site);
    bool is_namesake = from >= 0 && to >= 0 &&
                       spelt_alike(&own->source, name_of_function(own, to), &theirs->source,
                                   name_of_function(theirs, from));
    if (!is_namesake && from >= 0 && to >= 0 &&
        has_name(&theirs->source, &own->source, name_of_function(own, to)) &&
        has_name(&own->source, &theirs->source, name_of_function(theirs, from))) {
        return FAR;
    }
    return graft->surcharge + 2 * !is_namesake +
           2 * abs(count_loops_around(own, site) - count_loops_around(theirs, graft->statement)) +
           abs(position_of(own, site, own->statements[site].end) -
               position_of(theirs, graft->statement, theirs->statements[graft->statement].end)) /
               10;
}

static void try_site(struct graft *graft, enum kind kind, int site)
{
    enum { FURTHEST = 12, LEAST_SHARE = 30 };
    struct editor *editor = graft->editor;
    struct token_range range;
    bool is_alike = kind_of(editor->outline, site, &range) == kind;
    int share = is_alike ? share_of_shape(graft, range) : 0;
    int distance = distance_to(graft, site);
    bool replaces = is_alike && (kind == RETURN || kind == TEST || share >= LEAST_SHARE);
    bool follows =
        (kind == ACTION || (kind == RETURN && sibling_of(editor->outline, site, 1) < 0)) &&
        !statement_at(editor, site).is_function && !is_directive(editor->outline, site) &&
        (function_of(editor->outline, site) >= 0 || !editor->source->syntax->has_types);
    struct text code = {0};
    for (int second = -1; second < graft->count && distance <= FURTHEST + graft->surcharge / 2 &&
                          (replaces || follows);
         second++) {
        if (!write_fragment(graft, site, second, &code)) {
            continue;
        }
        int cost = distance + 7 * (second >= 0);
        if (replaces) {
            change(editor, range, "%s", text_string(&code));
            propose(editor, kind == TEST || kind == LOOP_HEAD ? SLIP_CONDITION : SLIP_VALUE,
                    cost / 2 + 4 * (second >= 0) + 18 + (100 - share) / 6);
        }
        if (follows) {
            insert_after(editor, site, "%s", text_string(&code));
            propose(editor, kind == RETURN ? SLIP_LOST_RESULT : SLIP_MISSING_STATEMENT, cost + 24);
        }
    }
    text_free(&code);
}

void edit_like_reference(struct editor *editor)
{
    const struct outline *reference = editor->clues->reference;
    const struct syntax *syntax = editor->source->syntax;
    if (!reference || reference->source.syntax->indents != syntax->indents ||
        reference->source.syntax->has_types != syntax->has_types ||
        reference->source.syntax->has_printf != syntax->has_printf) {
        return;
    }
    struct graft graft = {.editor = editor};
    find_variables(&graft.own, editor->outline);
    find_variables(&graft.theirs, reference);
    for (int pairs = reference->count * editor->outline->count; pairs > 400; pairs /= 2) {
        graft.surcharge += 2;
    }
    for (; graft.statement < reference->count && graft.statement < MOST_FRAGMENTS;
         graft.statement++) {
        enum kind kind = kind_of(reference, graft.statement, &graft.range);
        if (kind != NO_KIND && take_fragment(&graft)) {
            for (int site = 0; site < editor->outline->count; site++) {
                try_site(&graft, kind, site);
            }
        }
    }
}
