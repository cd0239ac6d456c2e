#include "check/repair/mutants.h"

#include <stdlib.h>

#include "syntax/scopes.h"

int sample_add(struct sample *sample, const struct test_case *test, bool passes, int64_t ticks)
{
    bool is_new = sample->count < SAMPLE_SIZE;
    for (int i = 0; i < sample->count && is_new; i++) {
        is_new = !same_case(sample->cases[i], test);
    }
    if (is_new) {
        sample->cases[sample->count] = test;
        sample->ticks[sample->count] = ticks;
        sample->passes |= (case_set)passes << sample->count;
    }
    return is_new ? sample->count++ : -1;
}

static case_set whole_sample(const struct mutants *mutants)
{
    int count = mutants->sample->count;
    return count == SAMPLE_SIZE ? UINT64_MAX : ((case_set)1 << count) - 1;
}

static int count_cases(case_set cases)
{
    return __builtin_popcountll(cases);
}

/* ---- Parents ---- */

static void parent_free(struct parent *parent)
{
    text_free(&parent->mutant.source);
    edits_free(&parent->edits);
    *parent = (struct parent){0};
}

static bool find_edits(const struct mutants *mutants, struct parent *parent,
                       const struct outline *outline, const bool *has_run)
{
    text_add(&parent->mutant.source, text_string(&outline->source.text));
    edits_find(&parent->edits, outline, has_run, mutants->suspect_lines);
    parent->scope_errors = count_scope_errors(outline);
    bool has_memory = !parent->edits.texts.failed && !parent->mutant.source.failed;
    parent->edits.count *= has_memory;
    return has_memory;
}

bool mutants_begin(struct mutants *mutants, const struct outline *outline, const bool *has_run)
{
    mutants->batch = calloc(LARGEST_BATCH, sizeof *mutants->batch);
    mutants->parents[0].mutant.passed = mutants->sample->passes;
    return mutants->batch && find_edits(mutants, &mutants->parents[0], outline, has_run);
}

/* Of first edits that mend some failures and break nothing, it keeps the one that mends most. */
static void keep_best_parent(struct mutants *mutants)
{
    enum { COST_OF_A_SECOND_EDIT = 6 };
    struct parent *parent = &mutants->parents[1];
    const struct mutant *best = NULL;
    /* Among many failures, one may be mended by chance. */
    bool has_many = mutants->sample->count - count_cases(mutants->sample->passes) > 4;
    int most = parent->mutant.source.size > 0 ? count_cases(parent->mutant.passed)
                                              : count_cases(mutants->sample->passes) + has_many;
    for (size_t i = 0; i < mutants->count && mutants->parent == 0; i++) {
        const struct mutant *each = &mutants->batch[i];
        if (!each->is_dropped && each->passed != each->tried && count_cases(each->passed) > most) {
            best = each;
            most = count_cases(best->passed);
        }
    }
    struct outline outline = {0};
    if (best && outline_read(&outline, mutants->syntax, text_string(&best->source))) {
        parent_free(parent);
        find_edits(mutants, parent, &outline, NULL);
        parent->mutant.cost = best->cost + COST_OF_A_SECOND_EDIT;
        parent->mutant.passed = best->passed;
        parent->needs_own_trial = !best->has_answered_wrongly;
    }
    outline_free(&outline);
}

/* ---- Batches ---- */

static void empty_batch(struct mutants *mutants)
{
    for (; mutants->count > 0; mutants->count--) {
        text_free(&mutants->batch[mutants->count - 1].source);
    }
}

void mutants_free(struct mutants *mutants)
{
    empty_batch(mutants);
    parent_free(&mutants->parents[0]);
    parent_free(&mutants->parents[1]);
    free(mutants->batch);
    free(mutants->hashes);
    *mutants = (struct mutants){0};
}

static int next_cost(const struct parent *parent)
{
    return parent->next < parent->edits.count
               ? parent->mutant.cost + parent->edits.items[parent->next].cost
               : INT32_MAX;
}

/* Many kinds of edit come to the same text. Blank space counts, since it may in the language. */
static bool remember_if_new(struct mutants *mutants, const struct text *source)
{
    uint64_t hash = hash_bytes(0, source->data, source->size);
    for (size_t i = 0; i < mutants->hash_count; i++) {
        if (mutants->hashes[i] == hash) {
            return false;
        }
    }
    uint64_t *hashes = array_grow(mutants->hashes, mutants->hash_count, sizeof *hashes);
    if (hashes) {
        mutants->hashes = hashes;
        mutants->hashes[mutants->hash_count++] = hash;
    }
    return true;
}

static bool keeps_scopes(const struct mutants *mutants, const struct parent *parent,
                         const char *source)
{
    struct outline outline = {0};
    bool keeps =
        !mutants->syntax->has_types || (outline_read(&outline, mutants->syntax, source) &&
                                        count_scope_errors(&outline) <= parent->scope_errors);
    outline_free(&outline);
    return keeps;
}

bool mutants_take_batch(struct mutants *mutants, size_t wanted, bool in_a_hurry)
{
    keep_best_parent(mutants);
    empty_batch(mutants);
    int second_cost = next_cost(&mutants->parents[1]);
    mutants->parent = second_cost < next_cost(&mutants->parents[0]) ||
                      (in_a_hurry && mutants->parent == 0 && second_cost < INT32_MAX);
    struct parent *parent = &mutants->parents[mutants->parent];
    const char *source = text_string(&parent->mutant.source);
    wanted = wanted < LARGEST_BATCH ? wanted : LARGEST_BATCH;
    /* Or else any harmless second edit would seem to be needed. */
    if (parent->needs_own_trial) {
        parent->needs_own_trial = false;
        struct mutant *alone = &mutants->batch[mutants->count++];
        *alone = (struct mutant){.tried = whole_sample(mutants), .passed = whole_sample(mutants)};
        text_add(&alone->source, source);
    }
    for (; parent->next < parent->edits.count && mutants->count < wanted; parent->next++) {
        struct mutant mutant = {.cost = next_cost(parent)};
        edit_apply(&parent->edits, parent->next, source, &mutant.source);
        if (!mutant.source.failed && remember_if_new(mutants, &mutant.source) &&
            keeps_scopes(mutants, parent, mutant.source.data)) {
            mutants->batch[mutants->count++] = mutant;
        } else {
            text_free(&mutant.source);
        }
    }
    return mutants->count > 0 || next_cost(&mutants->parents[!mutants->parent]) < INT32_MAX;
}

/* ---- Results ---- */

/* The first case that the batch's parent fails. */
static case_set first_failure(const struct mutants *mutants)
{
    case_set failures = whole_sample(mutants) & ~mutants->parents[mutants->parent].mutant.passed;
    return failures & -failures;
}

case_set mutants_next_cases(const struct mutants *mutants, const struct mutant *mutant)
{
    if (mutant->is_dropped || mutant->tried == 0) {
        return mutant->is_dropped ? 0 : first_failure(mutants);
    }
    case_set left = whole_sample(mutants) & ~mutant->tried;
    case_set next = 0;
    for (int i = count_cases(mutant->tried); i > 0; i--) {
        next |= left & -left;
        left &= left - 1;
    }
    return next;
}

void mutants_record(const struct mutants *mutants, struct mutant *mutant, int place, bool passed)
{
    case_set bit = (case_set)1 << place;
    case_set needed =
        mutants->parent == 1 ? UINT64_MAX : mutants->sample->passes | first_failure(mutants);
    mutant->tried |= bit;
    mutant->passed |= passed ? bit : 0;
    mutant->is_dropped |= !passed && (needed & bit);
}

struct mutant *mutants_leader(const struct mutants *mutants)
{
    for (size_t i = 0; i < mutants->count; i++) {
        if (!mutants->batch[i].is_dropped && mutants->batch[i].passed == whole_sample(mutants)) {
            return &mutants->batch[i];
        }
    }
    return NULL;
}
