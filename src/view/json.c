#include "view/json.h"

#include "core/history.h"

json_t *with_member(json_t *object, const char *name, json_t *value)
{
    if (json_object_set_new(object, name, value) != 0) {
        json_decref(object);
        return NULL;
    }
    return object;
}

json_t *with_item(json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

json_t *cell_json(const malpan_game *game, struct cell cell)
{
    return json_pack("[ii]", cell.row + game->origin, cell.column + game->origin);
}

static json_t *count_json(int64_t count)
{
    return count == INT64_MAX ? json_null() : json_integer(count);
}

json_t *with_outcome(json_t *object, const malpan_game *game, const char *name,
                     const malpan_result *result)
{
    object = with_member(object, name, result->proved ? json_integer(result->answer) : json_null());
    if (game->two_player && game->two_player->has_winner) {
        object = with_member(object, "winner",
                             result->winner ? json_stringn(&result->winner, 1) : json_null());
    }
    if (!result->proved) {
        object = with_member(object, "bounds",
                             json_pack("{soso}", "least", count_json(result->least), "most",
                                       count_json(result->most)));
    }
    if (result->cycle_length > 0) {
        object = with_member(object, "cycle",
                             json_pack("{sIsI}", "start", (json_int_t)result->cycle_start, "length",
                                       (json_int_t)result->cycle_length));
    }
    return object;
}

json_t *result_json(const malpan_game *game, const malpan_result *result)
{
    return with_outcome(json_pack("{ss}", "game", game->name), game, "answer", result);
}

json_t *with_stop(json_t *object, malpan_status status)
{
    const char *reason = status == MALPAN_TIME_LIMIT  ? "time-limit"
                         : status == MALPAN_NO_MEMORY ? "memory"
                                                      : "interrupt";
    return status == MALPAN_OK ? object : with_member(object, "stopped", json_string(reason));
}

static json_t *with_name(json_t *object, const malpan_game *game, int piece)
{
    return game->two_player
               ? with_member(object, "player", json_string(piece == PLAYER_A ? "A" : "B"))
               : with_member(object, "piece", json_integer(piece + 1));
}

static json_t *piece_json(const malpan_game *game, int number, struct piece piece)
{
    static const char *const directions[] = {"", "right", "left", "up", "down"};
    json_t *object = with_name(json_object(), game, number);
    object = with_member(object, "at", cell_json(game, piece.at));
    if (piece.direction != DIRECTION_NONE) {
        object = with_member(object, "level", json_integer(piece.level));
        object = with_member(object, "direction", json_string(directions[piece.direction]));
    }
    return object;
}

json_t *position_json(const malpan_position *position)
{
    static const int as_in_input[] = {
        [GROUND_RED] = 1, [GROUND_BLUE] = 2, [GROUND_TILE] = 1, [GROUND_NONE] = 0};
    json_t *board = json_array();
    for (int row = 0; row < position->rows; row++) {
        json_t *cells = json_array();
        for (int column = 0; column < position->columns; column++) {
            enum ground ground = ground_at(position, cell_at(row, column));
            cells = with_item(cells, json_integer(as_in_input[ground]));
        }
        board = with_item(board, cells);
    }
    json_t *pieces = json_array();
    for (int piece = 0; piece < position->piece_count; piece++) {
        pieces = with_item(pieces, piece_json(position->game, piece, position->pieces[piece]));
    }
    return with_member(with_member(json_object(), "board", board), "pieces", pieces);
}

json_t *sentence_json(struct text *sentence)
{
    json_t *string = sentence->failed ? NULL : json_string(text_string(sentence));
    text_free(sentence);
    return string;
}

json_t *move_json(const struct narrator *narrator, const malpan_move *move)
{
    const malpan_game *game = move->game;
    json_t *object =
        with_name(json_pack("{sI}", "turn", (json_int_t)move->turn), game, move->piece);
    object = with_member(object, "from", cell_json(game, move->from));
    object = with_member(object, "to", cell_json(game, move->to));
    if (move->change_count == 0) {
        object = with_member(object, "skipped", json_true());
    }
    if (move->vanishes) {
        object = with_member(object, "vanishes", cell_json(game, move->from));
    }
    json_t *changes = json_array();
    for (int i = 0; i < move->change_count; i++) {
        changes =
            with_item(changes, piece_json(game, move->changes[i].piece, move->changes[i].after));
    }
    struct text sentence = {0};
    narrate_move(narrator, move, NULL, &sentence);
    return with_member(with_member(object, "changes", changes), "text", sentence_json(&sentence));
}

static int add_to_text(const char *bytes, size_t size, void *text)
{
    text_add_bytes(text, bytes, size);
    return 0;
}

static void dump(json_t *value, size_t flags, struct text *out)
{
    if (!value || json_dump_callback(value, add_to_text, out, JSON_COMPACT | flags) != 0) {
        out->failed = true;
    }
    json_decref(value);
}

void json_to_text(json_t *value, struct text *out)
{
    dump(value, JSON_ENCODE_ANY, out);
}

void members_to_text(json_t *object, struct text *out)
{
    dump(object, JSON_EMBED, out);
}
