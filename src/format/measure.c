/*
 * How large an input can be, without making one: each repeat's round is measured once. Conditions
 * such as N*M <= 10^5 let no one input have every value at its most, so several probes put the
 * values at one bound or the other, and the largest counts.
 */
#include <string.h>

#include "format/style.h"
#include "format/walk.h"

enum { PROBES = 48 };

struct probe {
    struct walk walk;
    struct random random;
    bool takes_most;
    const struct node *starved; /* a value whose total has been spent */
    const struct node *largest; /* the innermost repeat that is over the limit by itself */
    struct text scratch;
    bool is_void; /* its values break a condition */
};

static double measure(struct probe *probe, const struct node *node, double separator);

static double larger(double one, double other)
{
    return one > other ? one : other;
}

/* Also gives the node a value. */
static double measure_value(struct probe *probe, const struct node *node)
{
    struct walk *walk = &probe->walk;
    const struct set *set = allowed_values(walk, node);
    if (!set) {
        probe->is_void = true;
        return 0;
    }
    int64_t least = INT64_MAX, most = INT64_MIN;
    double width = 0;
    for (size_t i = 0; i < 2 * set->count; i++) {
        int64_t end = i % 2 ? set->spans[i / 2].last : set->spans[i / 2].first;
        least = end < least ? end : least;
        most = end > most ? end : most;
        text_clear(&probe->scratch);
        write_value(walk->format, node, end, &probe->scratch);
        width = larger(width, (double)probe->scratch.size);
    }
    int64_t value =
        node != probe->starved && (probe->takes_most || random_chance(&probe->random, 65)) ? most
                                                                                           : least;
    if (!probe->takes_most && node->is_weighed && random_chance(&probe->random, 50)) {
        value = set_value(
            set, draw_count(set->size - 1, random_between(&probe->random, 20, 80), &probe->random));
    }
    if (node->total && value > evaluate(walk, node->total)) {
        value =
            span_value(set, set->spans, span_nearest(set, set->spans, evaluate(walk, node->total)));
    }
    *state_of(walk, node) = (struct state){.set = *set};
    probe->is_void |= !admit_value(walk, node, meet_conditions(walk, node, value, NULL));
    return width;
}

static double measure_repeat(struct probe *probe, const struct node *node, double separator)
{
    struct walk *walk = &probe->walk;
    measure_value(probe, node->count);
    int64_t count = state_of(walk, node)->value = state_of(walk, node->count)->value;
    double rounds = larger((double)count, 0),
           each = larger(measure(probe, node->child, separator), 1);
    double size = rounds * each;
    for (const struct node *member = node->members; member && !probe->starved;
         member = member->next_member) {
        double value = (double)state_of(walk, member)->value;
        if (member->total && value > 0) {
            double full_rounds = (double)evaluate(walk, member->total) / value;
            probe->starved = member;
            double bound =
                full_rounds * each + rounds * larger(measure(probe, node->child, separator), 1);
            probe->starved = NULL;
            size = bound < size ? bound : size;
        }
    }
    if (size > MOST_CASE_BYTES && !probe->largest) {
        probe->largest = node;
    }
    return size;
}

static double measure(struct probe *probe, const struct node *node, double separator)
{
    if (node->kind == NODE_VALUE) {
        return separator + measure_value(probe, node);
    }
    if (node->kind == NODE_REPEAT) {
        return measure_repeat(probe, node, separator);
    }
    double size = 0, frame = 0;
    if (node->layout != AS_GROUP) {
        struct punctuation punctuation = punctuation_of(node);
        frame = separator + (double)(strlen(punctuation.opening) + strlen(punctuation.closing));
        separator = (double)strlen(punctuation.separator);
    }
    for (const struct node *child = node->child; child; child = child->next) {
        double part = measure(probe, child, separator);
        size = node->kind == NODE_EITHER ? larger(size, part) : size + part;
    }
    if (node->layout != AS_GROUP) {
        return frame + larger(size - separator, 0);
    }
    return node->kind == NODE_EDGE ? 2 * size : size;
}

bool format_fits(const struct format *format, struct flaw *flaw)
{
    struct probe probe = {0};
    for (int i = walk_begin(&probe.walk, format) ? 0 : PROBES; i < PROBES && !flaw->message; i++) {
        probe.takes_most = i == 0;
        probe.is_void = false;
        probe.largest = NULL;
        double size = measure(&probe, format->root, 0);
        if (probe.walk.fault == overflow_fault) {
            flaw_set(flaw, probe.walk.faulty->token, overflow_fault);
        } else if (size > MOST_CASE_BYTES && !probe.is_void) {
            flaw_set(
                flaw, (probe.largest ? probe.largest : format->root)->token,
                N_("An input could be over 64 MB. Lower a bound, or add a condition such as where N*M <= 10^6 or where sum(N) <= 10^6."));
        }
    }
    text_free(&probe.scratch);
    return walk_end(&probe.walk) && !flaw->message;
}
