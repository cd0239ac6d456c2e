/*
 *        1      2        3                 0   1   2
 *     1  . 1>   B        .              0  A   #   .
 *     2  R     [R 3^2<]  .              1  #  [B]  .
 */
#include "view/board.h"

#include <stdlib.h>
#include <string.h>

#include "base/columns.h"

static const struct {
    const char *mark, *colour;
} grounds[] = {
    [GROUND_WHITE] = {".", "\033[38;5;16;48;5;254m"},
    [GROUND_RED] = {"R", "\033[38;5;231;48;5;124m"},
    [GROUND_BLUE] = {"B", "\033[38;5;231;48;5;25m"},
    [GROUND_TILE] = {".", "\033[38;5;16;48;5;254m"},
    [GROUND_NONE] = {"#", "\033[38;5;244m"},
};

static const char *const player_colours[] = {"\033[1;38;5;16;48;5;215m",
                                             "\033[1;38;5;16;48;5;117m"};

struct drawing {
    const malpan_position *position;
    struct board_style style;
    int *lowest; /* for each cell, its bottom piece counted from 1, or 0 */
    int *above;  /* for each piece counted from 1, the next one up, or 0 */
    int *widths; /* for each column */
    struct text contents;
};

void board_name_piece(const malpan_game *game, int piece, struct text *out)
{
    if (game->two_player) {
        text_add(out, piece == PLAYER_A ? "A" : "B");
    } else {
        text_format(out, "%d", piece + 1);
    }
}

static void link_stacks(struct drawing *drawing)
{
    const struct piece *pieces = drawing->position->pieces;
    for (int piece = 0; piece < drawing->position->piece_count; piece++) {
        int *link = &drawing->lowest[cell_index(drawing->position, pieces[piece].at)];
        while (*link && pieces[*link - 1].level <= pieces[piece].level) {
            link = &drawing->above[*link];
        }
        drawing->above[piece + 1] = *link;
        *link = piece + 1;
    }
}

/* What stands in a cell. Good until the next call. */
static const char *cell_contents(struct drawing *drawing, int cell)
{
    static const char *const arrows[] = {"", ">", "<", "^", "v"};
    const malpan_position *position = drawing->position;
    const char *mark = grounds[position->ground[cell]].mark;
    if (drawing->style.labels && drawing->style.labels[cell]) {
        return drawing->style.labels[cell];
    }
    if (!drawing->lowest[cell]) {
        return mark;
    }
    struct text *out = &drawing->contents;
    bool falling = position->ground[cell] == GROUND_NONE;
    text_clear(out);
    if (!position->game->has_tiles) {
        text_format(out, "%s ", mark);
    }
    text_add(out, falling ? "(" : "");
    for (int piece = drawing->lowest[cell]; piece; piece = drawing->above[piece]) {
        board_name_piece(position->game, piece - 1, out);
        text_add(out, arrows[position->pieces[piece - 1].direction]);
    }
    text_add(out, falling ? ")" : "");
    return text_string(out);
}

static int digits_in(int number)
{
    return number < 10 ? 1 : 1 + digits_in(number / 10);
}

static int larger(int one, int other)
{
    return one > other ? one : other;
}

static void measure_columns(struct drawing *drawing)
{
    const malpan_position *position = drawing->position;
    for (int column = 0; column < position->columns; column++) {
        int width = larger(drawing->style.cell_width, digits_in(column + position->game->origin));
        for (int row = 0; row < position->rows; row++) {
            const char *contents = cell_contents(drawing, row * position->columns + column);
            width = larger(width, columns_width(contents, strlen(contents)));
        }
        drawing->widths[column] = width;
    }
}

static void end_line(struct text *out)
{
    while (out->size > 0 && out->data[out->size - 1] == ' ') {
        out->size--;
    }
    text_add(out, "\n");
}

static void draw_cell(struct drawing *drawing, struct cell at, struct text *out)
{
    const malpan_position *position = drawing->position;
    int cell = cell_index(position, at);
    bool marked = drawing->style.move && same_cell(drawing->style.move->to, at);
    if (drawing->style.colour) {
        bool player = position->game->two_player && drawing->lowest[cell];
        text_add(out, player ? player_colours[drawing->lowest[cell] - 1]
                             : grounds[position->ground[cell]].colour);
        text_add(out, marked ? "\033[1m" : "");
    }
    const char *contents = cell_contents(drawing, cell);
    text_add(out, marked ? "[" : " ");
    text_add(out, contents);
    text_add(out, marked ? "]" : " ");
    text_repeat(out, " ", drawing->widths[at.column] - columns_width(contents, strlen(contents)));
    text_add(out, drawing->style.colour ? "\033[0m" : "");
}

static void draw_rows(struct drawing *drawing, struct text *out)
{
    const malpan_position *position = drawing->position;
    int origin = position->game->origin;
    int margin = 2 + digits_in(position->rows - 1 + origin);
    text_repeat(out, " ", margin + 1);
    for (int column = 0; column < position->columns; column++) {
        text_format(out, " %-*d ", drawing->widths[column], column + origin);
    }
    end_line(out);
    for (int row = 0; row < position->rows; row++) {
        text_format(out, "%*d ", margin, row + origin);
        for (int column = 0; column < position->columns; column++) {
            draw_cell(drawing, cell_at(row, column), out);
        }
        end_line(out);
    }
}

void board_draw(const malpan_position *position, struct board_style style, struct text *out)
{
    int cells = position->rows * position->columns;
    int *numbers = calloc((size_t)cells + (size_t)(position->piece_count + 1 + position->columns),
                          sizeof(int));
    if (!numbers) {
        out->failed = true;
        return;
    }
    struct drawing drawing = {.position = position,
                              .style = style,
                              .lowest = numbers,
                              .above = numbers + cells,
                              .widths = numbers + cells + position->piece_count + 1};
    link_stacks(&drawing);
    measure_columns(&drawing);
    draw_rows(&drawing, out);
    out->failed |= drawing.contents.failed;
    text_free(&drawing.contents);
    free(numbers);
}

void board_legend(const malpan_position *position, translator words, struct text *out)
{
    text_format(out, "%s\n",
                position->game->has_tiles
                    ? say(words, ". is a tile and # is none. [ ] marks the last move.")
                    : say(words, ". is white, R red and B blue. [ ] marks the last move."));
    if (!position->game->two_player) {
        text_format(
            out, "%s\n",
            say(words, "2>4^ is a stack: piece 2, facing right, under piece 4, facing up."));
    }
}
