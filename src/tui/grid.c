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
    enum ink ink;
} grounds[] = {
    [GROUND_WHITE] = {".", INK_WHITE}, [GROUND_RED] = {"R", INK_RED},
    [GROUND_BLUE] = {"B", INK_BLUE},   [GROUND_TILE] = {".", INK_TILE},
    [GROUND_NONE] = {" ", INK_PLAIN},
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
    return ink_symbol(arrows[direction][0], arrows[direction][1]);
}

struct pile {
    int height;
    int pieces[MOVE_MAX_CHANGES];
};

static struct pile pile_at(const malpan_position *position, struct cell cell)
{
    struct pile pile = {0};
    for (int piece = 0; piece < position->piece_count && pile.height < MOVE_MAX_CHANGES; piece++) {
        if (!same_cell(position->pieces[piece].at, cell)) {
            continue;
        }
        int place = pile.height++;
        while (place > 0 &&
               position->pieces[pile.pieces[place - 1]].level > position->pieces[piece].level) {
            pile.pieces[place] = pile.pieces[place - 1];
            place--;
        }
        pile.pieces[place] = piece;
    }
    return pile;
}

static void name_piece(const malpan_position *position, int piece, struct text *out)
{
    board_name_piece(position->game, piece, out);
    text_add(out, grid_arrow(position->pieces[piece].direction));
}

int grid_name_stack(const malpan_position *position, struct cell cell, struct text *out)
{
    struct pile pile = pile_at(position, cell);
    for (int level = 0; level < pile.height; level++) {
        text_add(out, level > 0 ? " " : "");
        name_piece(position, pile.pieces[level], out);
    }
    return pile.height;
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
static int left_margin(const struct grid *grid, struct shape shape)
{
    return digits(grid->position->rows) + 1 + shape.ruled;
}

static int top_margin(struct shape shape)
{
    return 1 + shape.ruled;
}

/* How many rows and columns of the board are in sight. */
static struct cell in_sight(const struct grid *grid, struct shape shape, struct area area)
{
    int rows = (area.height - top_margin(shape)) / (shape.height + shape.ruled);
    int columns = (area.width - left_margin(grid, shape)) / (shape.width + 1);
    return cell_at(least(most(rows, 1), grid->position->rows),
                   least(most(columns, 1), grid->position->columns));
}

struct area grid_extent(const struct grid *grid, struct shape shape, struct area area)
{
    struct cell sight = in_sight(grid, shape, area);
    area.height = top_margin(shape) + sight.row * (shape.height + shape.ruled);
    area.width = left_margin(grid, shape) + sight.column * (shape.width + 1);
    return area;
}

bool grid_fit(const struct grid *grid, struct area area, struct shape *shape)
{
    static const struct shape shapes[] = {{3, 7, true}, {2, 5, true}, {1, 3, true}, {1, 3, false}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        *shape = shapes[i];
        shape->width = most(shape->width, width_for(grid, grid->tallest));
        struct area extent = grid_extent(grid, *shape, area);
        if (same_cell(in_sight(grid, *shape, area),
                      cell_at(grid->position->rows, grid->position->columns)) &&
            extent.height <= area.height && extent.width <= area.width) {
            return true;
        }
    }
    return false;
}

struct shape grid_squeeze(const struct grid *grid, struct area area)
{
    struct shape shape = {.height = 1};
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

static void fill(struct area box, enum ink ink)
{
    for (int row = 0; row < box.height; row++) {
        ink_repeat(box, row, 0, ink, " ", box.width);
    }
}

static void write_centred(struct area box, enum ink ink, const char *string)
{
    ink_write(box, (box.height - 1) / 2, (box.width - ink_width(string) + 1) / 2, ink, string);
}

/* Pieces that do not fit give way to a plus sign. */
static void draw_stack(const struct grid *grid, struct cell cell, struct area box, enum ink ground)
{
    struct pile pile = pile_at(grid->position, cell);
    struct text name = {0};
    for (int level = 0, column = 1; level < pile.height; level++) {
        text_clear(&name);
        name_piece(grid->position, pile.pieces[level], &name);
        enum ink ink = has_moved(grid->move, pile.pieces[level]) ? INK_MOVED : ground;
        bool more_above = level + 1 < pile.height;
        if (column + ink_width(text_string(&name)) + more_above > box.width) {
            bool moved = grid->move && same_cell(grid->move->to, cell);
            ink_write(box, box.height / 2, column, moved ? INK_MOVED : ground, "+");
            break;
        }
        column = ink_write(box, box.height / 2, column, ink, text_string(&name));
    }
    text_free(&name);
}

static void draw_stack_cell(const struct grid *grid, struct cell cell, struct area box)
{
    enum ground ground = ground_at(grid->position, cell);
    fill(box, grounds[ground].ink);
    ink_write(box, 0, 0, grounds[ground].ink, grounds[ground].mark);
    draw_stack(grid, cell, box, grounds[ground].ink);
}

static void draw_player_cell(const struct grid *grid, struct cell cell, struct area box)
{
    enum ground ground = ground_at(grid->position, cell);
    enum ink ink = grounds[ground].ink;
    const char *string = grounds[ground].mark;
    for (int i = 0; i < grid->label_count; i++) {
        if (same_cell(grid->labels[i].at, cell)) {
            ink = grid->labels[i].ink;
            string = grid->labels[i].text;
        }
    }
    struct pile pile = pile_at(grid->position, cell);
    struct text names = {0};
    for (int i = 0; i < pile.height; i++) {
        name_piece(grid->position, pile.pieces[i], &names);
        string = text_string(&names);
        ink = pile.pieces[i] == PLAYER_A ? INK_PLAYER_A : INK_PLAYER_B;
    }
    if (ink_width(string) > box.width) {
        string = string[0] == '+' ? "+" : "-"; /* part of a number would be another number */
    } else if (pile.height > 1) {
        ink = INK_MOVED;
    } else if (pile.height == 1 && ground == GROUND_NONE) {
        ink = INK_BAD;
    }
    fill(box, ink);
    write_centred(box, ink, string);
    text_free(&names);
}

static void draw_rules(struct shape shape, struct area area, int left, struct cell sight)
{
    enum { TOP, BETWEEN, BOTTOM, INSIDE };
    static const char *const joints[][3] = {
        {"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}, {"│", "│", "│"}};
    int last_line = sight.row * (shape.height + 1);
    for (int line = 0; line <= last_line; line++) {
        int kind = line % (shape.height + 1) ? INSIDE : (line > 0) + (line == last_line);
        for (int i = 0; i <= sight.column; i++) {
            const char *joint = joints[kind][(i > 0) + (i == sight.column)];
            int column = ink_write(area, 1 + line, left + i * (shape.width + 1), INK_FAINT,
                                   ink_symbol(joint, kind == INSIDE ? "|" : "+"));
            if (kind != INSIDE && i < sight.column) {
                ink_repeat(area, 1 + line, column, INK_FAINT, ink_symbol("─", "-"), shape.width);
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

bool grid_draw(const struct grid *grid, struct shape shape, struct area area, struct cell *corner,
               const struct cell *focus)
{
    const malpan_position *position = grid->position;
    struct cell sight = in_sight(grid, shape, area);
    corner->row = scroll_side(corner->row, sight.row, position->rows, focus ? &focus->row : NULL);
    corner->column =
        scroll_side(corner->column, sight.column, position->columns, focus ? &focus->column : NULL);

    int left = left_margin(grid, shape);
    if (shape.ruled) {
        draw_rules(shape, area, left - 1, sight);
    }
    char number[16];
    for (int column = 0; column < sight.column; column++) {
        snprintf(number, sizeof number, "%d", corner->column + column + position->game->origin);
        struct area heading = {area.top, area.left + left + column * (shape.width + 1), 1,
                               shape.width};
        write_centred(heading, INK_FAINT, number);
    }
    for (int row = 0; row < sight.row; row++) {
        int top = top_margin(shape) + row * (shape.height + shape.ruled);
        snprintf(number, sizeof number, "%*d", digits(position->rows),
                 corner->row + row + position->game->origin);
        ink_write(area, top + (shape.height - 1) / 2, 0, INK_FAINT, number);
        for (int column = 0; column < sight.column; column++) {
            struct area box = {area.top + top, area.left + left + column * (shape.width + 1),
                               shape.height, shape.width};
            struct cell cell = cell_at(corner->row + row, corner->column + column);
            (position->game->two_player ? draw_player_cell : draw_stack_cell)(grid, cell, box);
        }
    }
    return same_cell(sight, cell_at(position->rows, position->columns));
}
