/* Plays the right game and the mistaken one, and finds where they part. */
#include "check/explain/explain.h"

/* Only an input beyond the contest's limits has more. */
enum { MOST_MOVES_KEPT = 20000 };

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

static void put_into_words(struct explanation *explanation, translator words)
{
    const struct diagnosis *diagnosis = &explanation->diagnosis;
    for (int i = 0; i < diagnosis->count; i++) {
        const struct mistake *mistake = diagnosis->mistakes[i];
        const char *gap = i > 0 ? "\n" : "";
        text_format(&explanation->mistake, "%s%s (%s)", gap, say(words, mistake->description),
                    mistake->id);
        text_format(&explanation->rule, "%s%s", gap, say(words, mistake->rule));
    }
    if (diagnosis->count == 0 && !explanation->answer_was_right) {
        text_add(&explanation->mistake,
                 say(words, "No known mistake accounts for all of this program's output."));
    }
}

malpan_status explanation_make(struct explanation *explanation, const struct finding *finding,
                               translator words)
{
    *explanation = (struct explanation){
        .diagnosis = finding->diagnosis,
        .answer_was_right =
            finding->outcome.has_answer && finding->outcome.answer == finding->expected,
    };
    put_into_words(explanation, words);
    if (explanation->mistake.failed || explanation->rule.failed) {
        return MALPAN_NO_MEMORY;
    }
    struct turn_range turns = {1, MOST_MOVES_KEPT / finding->position->piece_count};
    malpan_status status =
        history_record(&explanation->right, finding->position, &default_options, turns);
    if (status != MALPAN_OK || finding->diagnosis.count == 0) {
        return status;
    }
    status =
        mistaken_history(&explanation->mistaken, &explanation->right, finding->diagnosis.quirks);
    return status == MALPAN_OK ? count_shared_moves(explanation) : status;
}

void explanation_free(struct explanation *explanation)
{
    history_free(&explanation->right);
    history_free(&explanation->mistaken);
    text_free(&explanation->mistake);
    text_free(&explanation->rule);
}
