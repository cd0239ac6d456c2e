#include "core/history.h"
#include "view/board.h"
#include "view/replay.h"

/* Room for one piece on a cell, so that columns seldom shift from one board to the next. */
enum { PIECE_CELL_WIDTH = 4 };

static void draw(struct replay_output *output, const malpan_position *position,
                 const malpan_move *move)
{
    struct board_style style = {.colour = output->colour,
                                .cell_width = position->game->has_tiles ? 0 : PIECE_CELL_WIDTH,
                                .move = move};
    board_draw(position, style, &output->out);
    text_add(&output->out, "\n");
}

static void begin(struct replay_output *output, const malpan_position *start)
{
    if (!output->result->proved || output->brief) {
        return;
    }
    board_legend(start, output->words, &output->out);
    text_format(&output->out, "\n%s\n",
                output->first_turn > 1 ? say(output->words, "The board so far")
                                       : say(output->words, "Start"));
    draw(output, start, NULL);
}

static void move(struct replay_output *output, const malpan_move *move,
                 const malpan_position *after)
{
    narrate_move(after->game->narrator, move, output->words, &output->out);
    if (after->game->two_player) {
        text_add(&output->out, "\n  ");
        after->game->two_player->describe_best_move(after, move, output->result, output->words,
                                                    &output->out);
    }
    text_add(&output->out, "\n");
    if (!output->brief) {
        draw(output, after, move);
    }
}

static void end(struct replay_output *output, const malpan_position *last, malpan_status status)
{
    if (status == MALPAN_OK) {
        text_add(&output->out, output->colour ? "\033[1m" : "");
        last->game->narrator->describe_end(last, output->result, output->words, &output->out);
        text_add(&output->out, output->colour ? "\033[0m\n" : "\n");
    }
}

static void leave_off(struct replay_output *output)
{
    text_add(&output->out, say(output->words, "Later turns are left out."));
    if (output->result->proved) {
        text_add(&output->out, " ");
        text_format(&output->out, say(output->words, "The answer is %lld."),
                    (long long)output->result->answer);
    }
    text_add(&output->out, "\n");
}

const struct replay_view replay_as_text = {begin, move, end, leave_off};
