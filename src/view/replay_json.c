#include "view/json.h"
#include "view/replay.h"

static void begin(struct telling *telling, const malpan_position *start)
{
    json_begin_object(&telling->out, NULL);
    json_add_result(&telling->out, start->game, telling->result);
    json_position(&telling->out, "start", start);
    json_begin_array(&telling->out, "moves");
}

static void move(struct telling *telling, const malpan_move *move, const malpan_position *after)
{
    /* The move before has been printed, so the writer cannot see that a comma is due. */
    text_add(&telling->out, telling->moves_told ? "," : "");
    json_move(&telling->out, NULL, after->game->narrator, move);
}

static void end(struct telling *telling, const malpan_position *last, malpan_status status)
{
    struct text *out = &telling->out;
    json_end_array(out);
    if (status == MALPAN_OK) {
        const struct narrator *narrator = last->game->narrator;
        struct text sentence = {0};
        narrator->describe_end(last, telling->result, NULL, &sentence);
        json_begin_object(out, "end");
        json_string(out, "reason", narrator->name_end(last, telling->result));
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
