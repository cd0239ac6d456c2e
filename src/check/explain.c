#include "check/explain.h"

static malpan_status count_shared_moves(struct explanation *explanation)
{
    const struct history *right = &explanation->right;
    const struct history *mistaken = &explanation->mistaken;
    malpan_position *one = position_copy(right->start);
    malpan_position *other = position_copy(mistaken->start);
    malpan_status status = one && other ? MALPAN_OK : MALPAN_NO_MEMORY;
    bool same = status == MALPAN_OK && position_equal(one, other);
    for (size_t i = 0; same && i < right->count && i < mistaken->count; i++) {
        move_apply(one, &right->moves[i]);
        move_apply(other, &mistaken->moves[i]);
        same = position_equal(one, other);
        explanation->parting += same;
    }
    malpan_position_free(one);
    malpan_position_free(other);
    return status;
}

malpan_status explanation_make(struct explanation *explanation, const malpan_position *position,
                               struct diagnosis diagnosis)
{
    *explanation = (struct explanation){.diagnosis = diagnosis};
    malpan_status status =
        history_record(&explanation->right, position, &default_options, ALL_TURNS);
    if (status != MALPAN_OK || diagnosis.count == 0) {
        return status;
    }
    status = mistaken_history(&explanation->mistaken, &explanation->right, diagnosis.quirks);
    return status == MALPAN_OK ? count_shared_moves(explanation) : status;
}

void explanation_free(struct explanation *explanation)
{
    history_free(&explanation->right);
    history_free(&explanation->mistaken);
}
