#include "core/history.h"

#include <stdlib.h>

malpan_status history_begin(struct history *history, const malpan_position *position)
{
    *history = (struct history){.start = position_copy(position),
                                .end = position_copy(position),
                                .narrator = position->game->narrator};
    return history->start && history->end ? MALPAN_OK : MALPAN_NO_MEMORY;
}

malpan_status history_add(struct history *history, const malpan_move *move)
{
    if (history->count == HISTORY_MAX_MOVES) {
        return MALPAN_NO_MEMORY;
    }
    if (history->count == history->capacity) {
        size_t capacity = history->capacity ? 2 * history->capacity : 64;
        malpan_move *moves = realloc(history->moves, capacity * sizeof *moves);
        if (!moves) {
            return MALPAN_NO_MEMORY;
        }
        history->moves = moves;
        history->capacity = capacity;
    }
    history->moves[history->count++] = *move;
    move_apply(history->end, move);
    return MALPAN_OK;
}

struct recording {
    struct history *history;
    struct turn_range turns;
    malpan_status status;
};

static bool record_move(const malpan_move *move, const malpan_position *after, void *user)
{
    (void)after;
    struct recording *recording = user;
    if (move->turn < recording->turns.first) {
        move_apply(recording->history->start, move);
    }
    if (move->turn < recording->turns.first || move->turn > recording->turns.last) {
        move_apply(recording->history->end, move);
    } else {
        recording->status = history_add(recording->history, move);
    }
    return recording->status == MALPAN_OK;
}

malpan_status history_record(struct history *history, const malpan_position *position,
                             const malpan_options *options, struct turn_range turns)
{
    struct recording recording = {history, turns, history_begin(history, position)};
    if (recording.status != MALPAN_OK) {
        return recording.status;
    }
    malpan_status status =
        position->game->play(position, options, &history->result, record_move, &recording);
    return recording.status != MALPAN_OK ? recording.status : status;
}

void history_free(struct history *history)
{
    malpan_position_free(history->start);
    malpan_position_free(history->end);
    free(history->moves);
    *history = (struct history){0};
}

void narrate_move(const struct narrator *narrator, const malpan_move *move, translator words,
                  struct text *out)
{
    struct text sentence = {0};
    narrator->describe_move(move, words, &sentence);
    text_format(out, say(words, narrator->heading), (long long)move->turn, text_string(&sentence));
    out->failed |= sentence.failed;
    text_free(&sentence);
}
