/*
 * A ruled board, and a close one for when rows are scarce:
 *
 *         1     2                 1     2
 *      ┌─────┬─────┐         1 .1→2↑ R
 *    1 │.1→2↑│R    │         2 B     .3←
 *      ├─────┼─────┤
 */
#include "tui/grid.h"

#include <stdio.h>

#include "view/board.h"

/* How many cells of the board beyond the move are kept in sight. */
enum { SCROLL_MARGIN = 2 };

static const struct {
    const char *mark;
    enum text_style style;
} grounds[] = {
    [GROUND_WHITE] = {".", STYLE_WHITE}, [GROUND_RED] = {"R", STYLE_RED},
    [GROUND_BLUE] = {"B", STYLE_BLUE},   [GROUND_TILE] = {".", STYLE_TILE},
    [GROUND_NONE] = {" ", STYLE_PLAIN},
};

static int least(int one, int other)
{
    return one < other ? one : other;
}

static int most(int one, int other)
{
    return one > other ? one : other;
}

static int digits(int number)
{
    return snprintf(NULL, 0, "%d", number);
}

/* ---- Stacks ---- */

const char *grid_arrow(enum direction direction)
{
    static const char *const arrows[][2] = {
        [DIRECTION_NONE] = {"", ""}, [DIRECTION_RIGHT] = {"→", ">"}, [DIRECTION_LEFT] = {"←", "<"},
        [DIRECTION_UP] = {"↑", "^"}, [DIRECTION_DOWN] = {"↓", "v"},
    };
    return symbol_or_ascii(arrows[direction][0], arrows[direction][1]);
}

struct cell_stack {
    int height;
    int pieces[MOVE_MAX_CHANGES];
};

static struct cell_stack stack_at(const malpan_position *position, struct cell cell)
{
    struct cell_stack stack = {0};
    for (int piece = 0; piece < position->piece_count && stack.height < MOVE_MAX_CHANGES; piece++) {
        if (!same_cell(position->pieces[piece].at, cell)) {
            continue;
        }
        int place = stack.height++;
        while (place > 0 &&
               position->pieces[stack.pieces[place - 1]].level > position->pieces[piece].level) {
            stack.pieces[place] = stack.pieces[place - 1];
            place--;
        }
        stack.pieces[place] = piece;
    }
    return stack;
}

static void name_piece(const malpan_position *position, int piece, struct text *out)
{
    board_name_piece(position->game, piece, out);
    text_add(out, grid_arrow(position->pieces[piece].direction));
}

int grid_name_stack(const malpan_position *position, struct cell cell, struct text *out)
{
    struct cell_stack stack = stack_at(position, cell);
    for (int level = 0; level < stack.height; level++) {
        text_add(out, level > 0 ? " " : "");
        name_piece(position, stack.pieces[level], out);
    }
    return stack.height;
}

/* ---- Sizes ---- */

/* The columns for the ground's mark and the widest stack of that height. */
static int width_for(const struct grid *grid, int height)
{
    if (grid->position->game->two_player) {
        return grid->position->rows * grid->position->columns < 100 ? 3 : 4; /* +99 or +255 */
    }
    int width = 1;
    for (int i = 0; i < height; i++) {
        width += digits(grid->position->piece_count - i) + 1;
    }
    return most(width, digits(grid->position->columns));
}

/* The row numbers, a space, and the first rule. */
static int left_margin(const struct grid *grid, struct cell_shape shape)
{
    return digits(grid->position->rows) + 1 + shape.ruled;
}

static int top_margin(struct cell_shape shape)
{
    return 1 + shape.ruled;
}

/* How many rows and columns of the board are in sight. */
static struct cell visible_size(const struct grid *grid, struct cell_shape shape, struct area area)
{
    int rows = (area.height - top_margin(shape)) / (shape.height + shape.ruled);
    int columns = (area.width - left_margin(grid, shape)) / (shape.width + 1);
    return cell_at(least(most(rows, 1), grid->position->rows),
                   least(most(columns, 1), grid->position->columns));
}

struct area grid_extent(const struct grid *grid, struct cell_shape shape, struct area area)
{
    struct cell visible = visible_size(grid, shape, area);
    area.height = top_margin(shape) + visible.row * (shape.height + shape.ruled);
    area.width = left_margin(grid, shape) + visible.column * (shape.width + 1);
    return area;
}

bool grid_fit(const struct grid *grid, struct area area, struct cell_shape *shape)
{
    static const struct cell_shape shapes[] = {
        {3, 7, true}, {2, 5, true}, {1, 3, true}, {1, 3, false}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        *shape = shapes[i];
        shape->width = most(shape->width, width_for(grid, grid->tallest));
        struct area extent = grid_extent(grid, *shape, area);
        if (same_cell(visible_size(grid, *shape, area),
                      cell_at(grid->position->rows, grid->position->columns)) &&
            extent.height <= area.height && extent.width <= area.width) {
            return true;
        }
    }
    return false;
}

struct cell_shape grid_fit_partly(const struct grid *grid, struct area area)
{
    struct cell_shape shape = {.height = 1};
    int share = (area.width - left_margin(grid, shape)) / grid->position->columns - 1;
    int narrowest = grid->position->game->two_player ? 3 : width_for(grid, 1) + 1;
    shape.width = least(most(share, narrowest), width_for(grid, grid->tallest));
    return shape;
}

/* ---- Drawing ---- */

static bool has_moved(const malpan_move *move, int piece)
{
    for (int i = 0; move && i < move->change_count; i++) {
        if (move->changes[i].piece == piece) {
            return true;
        }
    }
    return move && move->piece == piece;
}

static void fill(struct area box, enum text_style style)
{
    for (int row = 0; row < box.height; row++) {
        draw_repeated(box, row, 0, style, " ", box.width);
    }
}

static void write_centred(struct area box, enum text_style style, const char *string)
{
    draw_text(box, (box.height - 1) / 2, (box.width - text_width(string) + 1) / 2, style, string);
}

/* Pieces that do not fit give way to a plus sign. */
static void draw_stack(const struct grid *grid, struct cell cell, struct area box,
                       enum text_style ground)
{
    struct cell_stack stack = stack_at(grid->position, cell);
    struct text name = {0};
    for (int level = 0, column = 1; level < stack.height; level++) {
        text_clear(&name);
        name_piece(grid->position, stack.pieces[level], &name);
        enum text_style style = has_moved(grid->move, stack.pieces[level]) ? STYLE_MOVED : ground;
        bool more_above = level + 1 < stack.height;
        if (column + text_width(text_string(&name)) + more_above > box.width) {
            bool moved = grid->move && same_cell(grid->move->to, cell);
            draw_text(box, box.height / 2, column, moved ? STYLE_MOVED : ground, "+");
            break;
        }
        column = draw_text(box, box.height / 2, column, style, text_string(&name));
    }
    text_free(&name);
}

static void draw_stack_cell(const struct grid *grid, struct cell cell, struct area box)
{
    enum ground ground = ground_at(grid->position, cell);
    fill(box, grounds[ground].style);
    draw_text(box, 0, 0, grounds[ground].style, grounds[ground].mark);
    draw_stack(grid, cell, box, grounds[ground].style);
}

static void draw_player_cell(const struct grid *grid, struct cell cell, struct area box)
{
    enum ground ground = ground_at(grid->position, cell);
    enum text_style style = grounds[ground].style;
    const char *string = grounds[ground].mark;
    for (int i = 0; i < grid->label_count; i++) {
        if (same_cell(grid->labels[i].at, cell)) {
            style = grid->labels[i].style;
            string = grid->labels[i].text;
        }
    }
    struct cell_stack stack = stack_at(grid->position, cell);
    struct text names = {0};
    for (int i = 0; i < stack.height; i++) {
        name_piece(grid->position, stack.pieces[i], &names);
        string = text_string(&names);
        style = stack.pieces[i] == PLAYER_A ? STYLE_PLAYER_A : STYLE_PLAYER_B;
    }
    if (text_width(string) > box.width) {
        string = string[0] == '+' ? "+" : "-"; /* part of a number would be another number */
    } else if (stack.height > 1) {
        style = STYLE_MOVED;
    } else if (stack.height == 1 && ground == GROUND_NONE) {
        style = STYLE_BAD;
    }
    fill(box, style);
    write_centred(box, style, string);
    text_free(&names);
}

static void draw_rules(struct cell_shape shape, struct area area, int left, struct cell visible)
{
    enum { TOP, BETWEEN, BOTTOM, INSIDE };
    static const char *const joints[][3] = {
        {"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}, {"│", "│", "│"}};
    int last_line = visible.row * (shape.height + 1);
    for (int line = 0; line <= last_line; line++) {
        int kind = line % (shape.height + 1) ? INSIDE : (line > 0) + (line == last_line);
        for (int i = 0; i <= visible.column; i++) {
            const char *joint = joints[kind][(i > 0) + (i == visible.column)];
            int column = draw_text(area, 1 + line, left + i * (shape.width + 1), STYLE_FAINT,
                                   symbol_or_ascii(joint, kind == INSIDE ? "|" : "+"));
            if (kind != INSIDE && i < visible.column) {
                draw_repeated(area, 1 + line, column, STYLE_FAINT, symbol_or_ascii("─", "-"),
                              shape.width);
            }
        }
    }
}

/* Along one side of the board: the first cell to show, of `shown` out of `all`. */
static int16_t scroll_side(int first, int shown, int all, const int16_t *focus)
{
    if (focus) {
        int margin = least(SCROLL_MARGIN, (shown - 1) / 2);
        first = least(most(first, *focus + margin + 1 - shown), *focus - margin);
    }
    return (int16_t)most(least(first, all - shown), 0);
}

bool grid_draw(const struct grid *grid, struct cell_shape shape, struct area area,
               struct cell *corner, const struct cell *focus)
{
    const malpan_position *position = grid->position;
    struct cell visible = visible_size(grid, shape, area);
    corner->row = scroll_side(corner->row, visible.row, position->rows, focus ? &focus->row : NULL);
    corner->column = scroll_side(corner->column, visible.column, position->columns,
                                 focus ? &focus->column : NULL);

    int left = left_margin(grid, shape);
    if (shape.ruled) {
        draw_rules(shape, area, left - 1, visible);
    }
    char number[16];
    for (int column = 0; column < visible.column; column++) {
        snprintf(number, sizeof number, "%d", corner->column + column + position->game->origin);
        struct area heading = {area.top, area.left + left + column * (shape.width + 1), 1,
                               shape.width};
        write_centred(heading, STYLE_FAINT, number);
    }
    for (int row = 0; row < visible.row; row++) {
        int top = top_margin(shape) + row * (shape.height + shape.ruled);
        snprintf(number, sizeof number, "%*d", digits(position->rows),
                 corner->row + row + position->game->origin);
        draw_text(area, top + (shape.height - 1) / 2, 0, STYLE_FAINT, number);
        for (int column = 0; column < visible.column; column++) {
            struct area box = {area.top + top, area.left + left + column * (shape.width + 1),
                               shape.height, shape.width};
            struct cell cell = cell_at(corner->row + row, corner->column + column);
            (position->game->two_player ? draw_player_cell : draw_stack_cell)(grid, cell, box);
        }
    }
    return same_cell(visible, cell_at(position->rows, position->columns));
}
