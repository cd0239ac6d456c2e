/* jansson writes every value. Only the outer object and the list of moves are left open here. */
#include "view/json.h"
#include "view/replay.h"

static void begin(struct telling *telling, const malpan_position *start)
{
    json_t *head = result_json(start->game, telling->result);
    text_add(&telling->out, "{");
    members_to_text(with_member(head, "start", position_json(start)), &telling->out);
    text_add(&telling->out, ",\"moves\":[");
}

static void move(struct telling *telling, const malpan_move *move, const malpan_position *after)
{
    text_add(&telling->out, telling->moves_told ? "," : "");
    json_to_text(move_json(after->game->narrator, move), &telling->out);
}

static json_t *ending_json(const malpan_position *last, const malpan_result *result)
{
    const struct narrator *narrator = last->game->narrator;
    struct text sentence = {0};
    narrator->describe_end(last, result, NULL, &sentence);
    return with_member(json_pack("{ss}", "reason", narrator->name_end(last, result)), "text",
                       sentence_json(&sentence));
}

static void end(struct telling *telling, const malpan_position *last, malpan_status status)
{
    json_t *ending = status == MALPAN_OK ? ending_json(last, telling->result) : json_null();
    text_add(&telling->out, "],");
    members_to_text(with_stop(with_member(json_object(), "end", ending), status), &telling->out);
    text_add(&telling->out, "}\n");
}

const struct replay_view replay_as_json = {begin, move, end};
