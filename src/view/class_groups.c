/* The programs of a class that fail the same cases in the same way, and so most likely for the same
 * reason. */
#include <stdlib.h>

#include "base/catalogue.h"
#include "view/class.h"

struct member {
    struct class_row *row;
    size_t group_size;
    const struct class_row *first; /* of its group */
};

static int compare(uint64_t one, uint64_t other)
{
    return (one > other) - (one < other);
}

static int by_fingerprint(const void *one, const void *other)
{
    const struct member *left = one, *right = other;
    int order = compare(left->row->score.fingerprint, right->row->score.fingerprint);
    return order ? order : (left->row > right->row) - (left->row < right->row);
}

static int largest_first(const void *one, const void *other)
{
    const struct member *left = one, *right = other;
    int order = compare(right->group_size, left->group_size);
    return order ? order : (left->first > right->first) - (left->first < right->first);
}

bool class_find_groups(struct class_table *table)
{
    struct member *members = calloc(table->count + 1, sizeof *members);
    size_t count = 0;
    if (!members) {
        return false;
    }
    for (struct class_row *row = table->rows; row < table->rows + table->count; row++) {
        if (has_mark(row) && row->score.passed < row->score.total && row->diagnosis.count == 0) {
            members[count++].row = row;
        }
    }
    qsort(members, count, sizeof *members, by_fingerprint);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count &&
               members[end].row->score.fingerprint == members[first].row->score.fingerprint) {
            end++;
        }
        for (size_t i = first; i < end; i++) {
            members[i].group_size = end - first;
            members[i].first = members[first].row;
        }
    }
    qsort(members, count, sizeof *members, largest_first);
    for (size_t i = 0; i < count && members[i].group_size > 1; i++) {
        table->group_count += i == 0 || members[i].first != members[i - 1].first;
        members[i].row->group = table->group_count;
    }
    free(members);
    return true;
}

const struct class_row *group_example(const struct class_table *table, size_t group)
{
    const struct class_row *example = NULL;
    for (const struct class_row *row = table->rows; row < table->rows + table->count; row++) {
        bool is_better =
            !example || (row->input.size > 0 &&
                         (example->input.size == 0 || row->input.size < example->input.size));
        example = row->group == group && is_better ? row : example;
    }
    return example;
}

void describe_group(const struct class_row *example, struct text *out)
{
    const struct score *score = &example->score;
    if (example->verdict == VERDICT_CE) {
        text_add(out, _("These do not compile."));
        return;
    }
    text_format(out,
                example->verdict == VERDICT_WA
                    ? _("These give the same wrong answers, on the same %zu of the %zu cases.")
                    : _("These fail in the same way, on the same %zu of the %zu cases."),
                score->total - score->passed, score->total);
}
