#include "view/json.h"
#include "view/replay.h"

static void begin(struct replay_output *output, const malpan_position *start)
{
    json_begin_object(&output->out, NULL);
    json_add_result(&output->out, start->game, output->result);
    json_position(&output->out, "start", start);
    json_begin_array(&output->out, "moves");
}

static void move(struct replay_output *output, const malpan_move *move,
                 const malpan_position *after)
{
    /* The move before has been printed, so the writer cannot see that a comma is due. */
    text_add(&output->out, output->moves_written ? "," : "");
    json_begin_object(&output->out, NULL);
    json_add_move(&output->out, after->game->narrator, move);
    if (after->game->two_player) {
        struct text reason = {0};
        after->game->two_player->describe_best_move(after, move, output->result, NULL, &reason);
        json_take_text(&output->out, "reason", &reason);
    }
    json_end_object(&output->out);
}

static void end(struct replay_output *output, const malpan_position *last, malpan_status status)
{
    struct text *out = &output->out;
    json_end_array(out);
    if (status == MALPAN_OK) {
        const struct narrator *narrator = last->game->narrator;
        struct text sentence = {0};
        narrator->describe_end(last, output->result, NULL, &sentence);
        json_begin_object(out, "end");
        json_string(out, "reason", narrator->name_end(last, output->result));
        json_take_text(out, "text", &sentence);
        json_end_object(out);
    } else {
        json_null(out, "end");
    }
    json_add_stop(out, status);
    json_end_object(out);
    text_add(out, "\n");
}

const struct replay_view replay_as_json = {begin, move, end, NULL};
