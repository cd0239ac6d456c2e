#include "core/history.h"
#include "view/board.h"
#include "view/replay.h"

/* Room for one piece on a cell, so that columns seldom shift from one board to the next. */
enum { PIECE_CELL_WIDTH = 4 };

static void draw(struct telling *telling, const malpan_position *position, const malpan_move *move)
{
    struct board_style style = {.colour = telling->colour,
                                .cell_width = position->game->has_tiles ? 0 : PIECE_CELL_WIDTH,
                                .move = move};
    board_draw(position, style, &telling->out);
    text_add(&telling->out, "\n");
}

static void begin(struct telling *telling, const malpan_position *start)
{
    if (!telling->result->proved || telling->brief) {
        return;
    }
    board_legend(start, telling->words, &telling->out);
    text_format(&telling->out, "\n%s\n",
                telling->first_turn > 1 ? say(telling->words, "The board so far")
                                        : say(telling->words, "Start"));
    draw(telling, start, NULL);
}

static void move(struct telling *telling, const malpan_move *move, const malpan_position *after)
{
    narrate_move(after->game->narrator, move, telling->words, &telling->out);
    text_add(&telling->out, "\n");
    if (!telling->brief) {
        draw(telling, after, move);
    }
}

static void end(struct telling *telling, const malpan_position *last, malpan_status status)
{
    if (status == MALPAN_OK) {
        text_add(&telling->out, telling->colour ? "\033[1m" : "");
        last->game->narrator->describe_end(last, telling->result, telling->words, &telling->out);
        text_add(&telling->out, telling->colour ? "\033[0m\n" : "\n");
    }
}

static void leave_off(struct telling *telling)
{
    text_add(&telling->out, say(telling->words, "Later turns are left out."));
    if (telling->result->proved) {
        text_add(&telling->out, " ");
        text_format(&telling->out, say(telling->words, "The answer is %lld."),
                    (long long)telling->result->answer);
    }
    text_add(&telling->out, "\n");
}

const struct replay_view replay_as_text = {begin, move, end, leave_off};
