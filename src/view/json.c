#include "view/json.h"

#include "core/history.h"

void json_cell(struct text *out, const char *name, const malpan_game *game, struct cell cell)
{
    json_begin_array(out, name);
    json_number(out, NULL, cell.row + game->origin);
    json_number(out, NULL, cell.column + game->origin);
    json_end_array(out);
}

static void add_number_if(bool known, struct text *out, const char *name, int64_t number)
{
    if (known) {
        json_number(out, name, number);
    } else {
        json_null(out, name);
    }
}

void json_add_outcome(struct text *out, const char *key, const malpan_game *game,
                      const malpan_result *result)
{
    add_number_if(result->proved, out, key, result->answer);
    if (game->two_player && game->two_player->has_winner) {
        const char winner[] = {result->winner, '\0'};
        json_string(out, "winner", result->winner ? winner : NULL);
    }
    if (!result->proved) {
        json_begin_object(out, "bounds");
        add_number_if(result->least != INT64_MAX, out, "least", result->least);
        add_number_if(result->most != INT64_MAX, out, "most", result->most);
        json_end_object(out);
    }
    if (result->cycle_length > 0) {
        json_begin_object(out, "cycle");
        json_number(out, "start", result->cycle_start);
        json_number(out, "length", result->cycle_length);
        json_end_object(out);
    }
}

void json_add_choice(struct text *out, const malpan_game *game, const struct rated_move *choice)
{
    json_cell(out, "to", game, choice->to);
    json_add_outcome(out, "length", game, &choice->outcome);
    json_boolean(out, "best", choice->best);
}

void json_add_outcome_in_words(struct text *out, const malpan_game *game,
                               const malpan_result *result, translator words)
{
    struct text sentence = {0};
    game->narrator->describe_result(game, result, words, &sentence);
    json_take_text(out, "outcome", &sentence);
    json_string(out, "winner", (const char[]){result->winner, '\0'});
}

void json_add_result(struct text *out, const malpan_game *game, const malpan_result *result)
{
    json_string(out, "game", game->name);
    json_add_outcome(out, "answer", game, result);
}

void json_add_stop(struct text *out, malpan_status status)
{
    if (status != MALPAN_OK) {
        json_string(out, "stopped",
                    status == MALPAN_TIME_LIMIT  ? "time-limit"
                    : status == MALPAN_NO_MEMORY ? "memory"
                                                 : "interrupt");
    }
}

static void add_name(struct text *out, const malpan_game *game, int piece)
{
    if (game->two_player) {
        json_string(out, "player", piece == PLAYER_A ? "A" : "B");
    } else {
        json_number(out, "piece", piece + 1);
    }
}

static void add_piece(struct text *out, const malpan_game *game, int number, struct piece piece)
{
    static const char *const directions[] = {"", "right", "left", "up", "down"};
    json_begin_object(out, NULL);
    add_name(out, game, number);
    json_cell(out, "at", game, piece.at);
    if (piece.direction != DIRECTION_NONE) {
        json_number(out, "level", piece.level);
        json_string(out, "direction", directions[piece.direction]);
    }
    json_end_object(out);
}

void json_position(struct text *out, const char *name, const malpan_position *position)
{
    static const int as_in_input[] = {
        [GROUND_RED] = 1, [GROUND_BLUE] = 2, [GROUND_TILE] = 1, [GROUND_NONE] = 0};
    json_begin_object(out, name);
    json_begin_array(out, "board");
    for (int row = 0; row < position->rows; row++) {
        json_begin_array(out, NULL);
        for (int column = 0; column < position->columns; column++) {
            json_number(out, NULL, as_in_input[ground_at(position, cell_at(row, column))]);
        }
        json_end_array(out);
    }
    json_end_array(out);
    json_begin_array(out, "pieces");
    for (int piece = 0; piece < position->piece_count; piece++) {
        add_piece(out, position->game, piece, position->pieces[piece]);
    }
    json_end_array(out);
    json_end_object(out);
}

void json_add_move(struct text *out, const struct narrator *narrator, const malpan_move *move)
{
    const malpan_game *game = move->game;
    json_number(out, "turn", move->turn);
    add_name(out, game, move->piece);
    json_cell(out, "from", game, move->from);
    json_cell(out, "to", game, move->to);
    if (move->change_count == 0) {
        json_boolean(out, "skipped", true);
    }
    if (move->vanishes) {
        json_cell(out, "vanishes", game, move->from);
    }
    json_begin_array(out, "changes");
    for (int i = 0; i < move->change_count; i++) {
        add_piece(out, game, move->changes[i].piece, move->changes[i].after);
    }
    json_end_array(out);
    struct text sentence = {0};
    narrate_move(narrator, move, NULL, &sentence);
    json_take_text(out, "text", &sentence);
}
