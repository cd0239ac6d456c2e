#include "view/outcomes.h"

#include <stdio.h>
#include <stdlib.h>

#include "view/board.h"

enum { LABEL_SIZE = 48 };

struct labels {
    const char **of_cell;
    char (*store)[LABEL_SIZE];
};

static bool labels_begin(struct labels *labels, const malpan_position *position)
{
    size_t cells = (size_t)position->rows * (size_t)position->columns;
    labels->of_cell = calloc(cells, sizeof *labels->of_cell);
    labels->store = calloc(cells, sizeof *labels->store);
    return labels->of_cell && labels->store;
}

/* "A21" for a win of A's in 21 moves, or "21" where nobody wins, between two given strings. */
static void label(struct labels *labels, int cell, const char *before, const malpan_result *outcome,
                  const char *after)
{
    const char winner[] = {outcome->winner, '\0'};
    if (outcome->proved) {
        snprintf(labels->store[cell], LABEL_SIZE, "%s%s%lld%s", before, winner,
                 (long long)outcome->answer, after);
    } else {
        snprintf(labels->store[cell], LABEL_SIZE, "%s?%s", before, after);
    }
    labels->of_cell[cell] = labels->store[cell];
}

static void draw_and_free(struct labels *labels, const malpan_position *position, bool colour,
                          struct text *out)
{
    enum { USUAL_LABEL_WIDTH = 3 };
    struct board_style style = {colour, USUAL_LABEL_WIDTH, .labels = labels->of_cell};
    out->failed |= !labels->of_cell || !labels->store;
    board_draw(position, style, out);
    free((void *)labels->of_cell);
    free(labels->store);
}

static void add_key(const malpan_game *game, translator words, struct text *out)
{
    text_format(out, "%s\n",
                game->two_player->has_winner
                    ? say(words, "A letter and a number are the winner and the game's length.")
                    : say(words, "A number is the game's length."));
}

/* ---- Every move ---- */

void analysis_draw(const malpan_position *position, const struct analysis *analysis,
                   translator words, bool colour, struct text *out)
{
    struct labels labels;
    bool ready = labels_begin(&labels, position);
    for (int i = 0; ready && i < analysis->count; i++) {
        const struct rated_move *choice = &analysis->choices[i];
        bool onto_b = same_cell(choice->to, position->pieces[PLAYER_B].at);
        label(&labels, cell_index(position, choice->to), onto_b ? "B:" : "", &choice->outcome,
              choice->best ? "*" : "");
    }
    struct text outcome = {0};
    position->game->narrator->describe_result(position->game, &analysis->result, words, &outcome);
    text_format(out, say(words, "With best play, %s."), text_string(&outcome));
    text_add(out, "\n\n");
    text_free(&outcome);
    draw_and_free(&labels, position, colour, out);
    text_add(out, "\n");
    if (analysis->count > 0) {
        add_key(position->game, words, out);
    }
}

void analysis_list(const malpan_position *position, const struct analysis *analysis,
                   translator words, struct text *out)
{
    const malpan_game *game = position->game;
    if (analysis->count == 0) {
        text_format(out, "%s\n", say(words, "A has no legal move."));
    }
    malpan_move moves[MAX_CHOICES];
    game->two_player->legal_moves(position, 1, moves);
    for (int i = 0; i < analysis->count; i++) {
        text_add(out, analysis->choices[i].best ? "* " : "  ");
        game->narrator->describe_move(&moves[i], words, out);
        text_add(out, ": ");
        game->narrator->describe_result(game, &analysis->choices[i].outcome, words, out);
        text_format(out, analysis->choices[i].best ? " (%s)\n" : "\n", say(words, "best"));
    }
}

void json_add_analysis(struct text *out, const malpan_game *game, const struct analysis *analysis)
{
    json_add_result(out, game, &analysis->result);
    json_begin_array(out, "moves");
    for (int i = 0; i < analysis->count; i++) {
        json_begin_object(out, NULL);
        json_add_choice(out, game, &analysis->choices[i]);
        json_end_object(out);
    }
    json_end_array(out);
}

/* ---- Every start ---- */

void starts_draw(const malpan_position *position, const struct start_outcome *map, translator words,
                 bool colour, struct text *out)
{
    struct cell a = position->pieces[PLAYER_A].at;
    struct labels labels;
    bool ready = labels_begin(&labels, position);
    for (int cell = 0; ready && cell < position->rows * position->columns; cell++) {
        bool shared = cell == cell_index(position, a);
        if (map[cell].possible) {
            label(&labels, cell, shared ? "A:" : "", &map[cell].result, "");
        }
    }
    text_format(out,
                say(words, "A starts at [%d,%d]. Each tile shows the outcome if B starts there."),
                a.row, a.column);
    text_add(out, "\n\n");
    malpan_position without_b = *position;
    without_b.piece_count = 1;
    draw_and_free(&labels, &without_b, colour, out);
    text_add(out, "\n");
    add_key(position->game, words, out);
}

void json_add_starts(struct text *out, const malpan_position *position,
                     const struct start_outcome *map)
{
    const malpan_game *game = position->game;
    json_begin_array(out, "starts");
    for (int cell = 0; cell < position->rows * position->columns; cell++) {
        if (map[cell].possible) {
            json_begin_object(out, NULL);
            json_cell(out, "b", game, cell_at(cell / position->columns, cell % position->columns));
            json_add_outcome(out, "answer", game, &map[cell].result);
            json_end_object(out);
        }
    }
    json_end_array(out);
}
