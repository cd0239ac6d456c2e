#include "check/findings/repair.h"

#include <stdlib.h>

#include "check/edits/scopes.h"

enum { COST_OF_A_SECOND_EDIT = 6, MOST_HASHES = 1 << 14 };

static case_set whole_panel(const struct repair *repair)
{
    return repair->panel.count == PANEL_SIZE ? UINT64_MAX
                                             : ((case_set)1 << repair->panel.count) - 1;
}

static void base_free(struct base *base)
{
    text_free(&base->source);
    edits_free(&base->edits);
    *base = (struct base){0};
}

static bool base_begin(const struct repair *repair, struct base *base, const char *source)
{
    struct outline outline;
    text_add(&base->source, source);
    bool is_read = outline_read(&outline, repair->syntax, source);
    if (is_read) {
        edits_find(&base->edits, &outline, repair->suspect_lines);
    }
    outline_free(&outline);
    base->strays = count_strays(repair->syntax, source);
    base->edits.count = base->edits.texts.failed || base->source.failed ? 0 : base->edits.count;
    return is_read;
}

bool repair_begin(struct repair *repair, const char *source)
{
    repair->hashes = calloc(MOST_HASHES, sizeof *repair->hashes);
    return repair->hashes && base_begin(repair, &repair->bases[0], source);
}

static void empty_hand(struct repair *repair)
{
    for (; repair->count > 0; repair->count--) {
        text_free(&repair->in_hand[repair->count - 1].source);
    }
}

void repair_free(struct repair *repair)
{
    empty_hand(repair);
    base_free(&repair->bases[0]);
    base_free(&repair->bases[1]);
    suite_free(&repair->panel);
    free(repair->hashes);
}

malpan_status repair_add_case(struct repair *repair, const malpan_position *position, bool passes,
                              double seconds)
{
    if (repair->panel.count == PANEL_SIZE || suite_has(&repair->panel, position)) {
        return MALPAN_OK;
    }
    repair->seconds[repair->panel.count] = seconds;
    repair->bases[0].passes |= (case_set)passes << repair->panel.count;
    return suite_add(&repair->panel, position_copy(position), "");
}

/* ---- Batches ---- */

static int count_cases(case_set cases)
{
    return __builtin_popcountll(cases);
}

/* Of first edits that mend some failures and break nothing, it keeps the one that mends most. */
static void keep_best_base(struct repair *repair)
{
    enum { LEAST_MENDED = 2 };
    const struct candidate *best = NULL;
    int most = count_cases(repair->bases[0].passes) + LEAST_MENDED - 1;
    most = repair->bases[1].source.size > 0 ? count_cases(repair->bases[1].passes) : most;
    for (size_t i = 0; i < repair->count && repair->base == 0; i++) {
        const struct candidate *candidate = &repair->in_hand[i];
        if (!candidate->is_dropped && candidate->passed != candidate->tried &&
            count_cases(candidate->passed) > most) {
            best = candidate;
            most = count_cases(best->passed);
        }
    }
    if (best) {
        base_free(&repair->bases[1]);
        base_begin(repair, &repair->bases[1], text_string(&best->source));
        repair->bases[1].cost = best->cost + COST_OF_A_SECOND_EDIT;
        repair->bases[1].passes = best->passed;
        repair->bases[1].may_be_whole = !best->has_answered_wrongly;
    }
}

static int next_cost(const struct base *base)
{
    return base->next < base->edits.count ? base->cost + base->edits.items[base->next].cost
                                          : INT32_MAX;
}

/* Many kinds of edit come to the same text. Blank space counts, since it may in the language. */
static bool is_new(struct repair *repair, const char *source)
{
    uint64_t hash = 14695981039346656037U;
    for (; *source; source++) {
        hash = (hash ^ (unsigned char)*source) * 1099511628211U;
    }
    for (size_t i = 0; i < repair->hash_count; i++) {
        if (repair->hashes[i] == hash) {
            return false;
        }
    }
    repair->hashes[repair->hash_count] = hash;
    repair->hash_count += repair->hash_count + 1 < MOST_HASHES;
    return true;
}

bool repair_take_batch(struct repair *repair, size_t wanted, bool in_a_hurry)
{
    keep_best_base(repair);
    empty_hand(repair);
    int second_cost = next_cost(&repair->bases[1]);
    repair->base = second_cost < next_cost(&repair->bases[0]) ||
                   (in_a_hurry && repair->base == 0 && second_cost < INT32_MAX);
    struct base *base = &repair->bases[repair->base];
    wanted = wanted < MOST_IN_HAND ? wanted : MOST_IN_HAND;
    /* Such an edit gets its trial alone, or any harmless second one would seem to be needed. */
    if (base->may_be_whole) {
        base->may_be_whole = false;
        struct candidate *alone = &repair->in_hand[repair->count++];
        *alone = (struct candidate){.tried = whole_panel(repair), .passed = whole_panel(repair)};
        text_add(&alone->source, text_string(&base->source));
    }
    for (; base->next < base->edits.count && repair->count < wanted; base->next++) {
        struct candidate candidate = {.cost = next_cost(base)};
        edit_apply(&base->edits, base->next, text_string(&base->source), &candidate.source);
        if (!candidate.source.failed && is_new(repair, candidate.source.data) &&
            count_strays(repair->syntax, candidate.source.data) <= base->strays) {
            repair->in_hand[repair->count++] = candidate;
        } else {
            text_free(&candidate.source);
        }
    }
    repair->batches++;
    return repair->count > 0 || next_cost(&repair->bases[!repair->base]) < INT32_MAX;
}

void repair_start_over(struct repair *repair)
{
    empty_hand(repair);
    base_free(&repair->bases[1]);
    repair->bases[0].next = repair->hash_count = repair->batches = 0;
}

/* ---- Trials ---- */

/* The first case that its base fails. */
static case_set first_failure(const struct repair *repair)
{
    case_set failures = whole_panel(repair) & ~repair->bases[repair->base].passes;
    return failures & -failures;
}

case_set repair_next_cases(const struct repair *repair, const struct candidate *candidate)
{
    if (candidate->is_dropped || candidate->tried == 0) {
        return candidate->is_dropped ? 0 : first_failure(repair);
    }
    case_set left = whole_panel(repair) & ~candidate->tried;
    case_set next = 0;
    for (int i = count_cases(candidate->tried); i > 0; i--) {
        next |= left & -left;
        left &= left - 1;
    }
    return next;
}

void repair_record(struct repair *repair, struct candidate *candidate, int panel_case, bool passed)
{
    case_set bit = (case_set)1 << panel_case;
    case_set needed =
        repair->base == 1 ? UINT64_MAX : repair->bases[0].passes | first_failure(repair);
    candidate->tried |= bit;
    candidate->passed |= passed ? bit : 0;
    candidate->is_dropped |= !passed && (needed & bit);
}

struct candidate *repair_leader(struct repair *repair)
{
    for (size_t i = 0; i < repair->count; i++) {
        if (!repair->in_hand[i].is_dropped && repair->in_hand[i].passed == whole_panel(repair)) {
            return &repair->in_hand[i];
        }
    }
    return NULL;
}
