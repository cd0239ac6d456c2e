/* The public calls for a program that plays: making a position, looking at it, and moving. */
#include <stdlib.h>

#include "core/game.h"

/* ---- Making ---- */

/* No game takes more. Within these, the reader names the game's own limit. */
enum { MOST_SIDE = 1000, MOST_PIECES = 10000 };

static void add_numbers(const int *numbers, int count, struct text *out)
{
    for (int i = 0; i < count; i++) {
        text_add_number(out, numbers[i]);
        text_add(out, i + 1 < count ? " " : "\n");
    }
}

/* The arrays become a judge's input, so that one reader decides what a position is. */
malpan_status malpan_position_new(const malpan_game *game, int rows, int columns, const int *cells,
                                  int piece_count, const malpan_piece *pieces,
                                  malpan_position **position, malpan_error **error)
{
    bool fits = game && cells && pieces && rows >= 1 && rows <= MOST_SIDE && columns >= 1 &&
                columns <= MOST_SIDE && piece_count >= 1 && piece_count <= MOST_PIECES &&
                (game->two_player ? piece_count == 2 : rows == columns);
    struct text input = {0};
    if (fits) {
        add_numbers((int[]){rows, game->two_player ? columns : piece_count}, 2, &input);
        for (int row = 0; row < rows; row++) {
            add_numbers(&cells[row * columns], columns, &input);
        }
        for (const malpan_piece *piece = pieces; piece < pieces + piece_count; piece++) {
            add_numbers((int[]){piece->row, piece->column, piece->direction},
                        game->two_player ? 2 : 3, &input);
        }
    }
    malpan_status status =
        malpan_read(fits && !input.failed ? game : NULL, input.data, input.size, position, error);
    status = input.failed ? MALPAN_NO_MEMORY : status;
    text_free(&input);
    return status;
}

malpan_status malpan_position_copy(const malpan_position *position, malpan_position **copy)
{
    if (!copy) {
        return MALPAN_BAD_ARGUMENT;
    }
    *copy = position ? position_copy(position) : NULL;
    return *copy ? MALPAN_OK : position ? MALPAN_NO_MEMORY : MALPAN_BAD_ARGUMENT;
}

malpan_status malpan_validate(const malpan_position *position, bool *within, char **faults)
{
    if (faults) {
        *faults = NULL;
    }
    if (!position || !within) {
        return MALPAN_BAD_ARGUMENT;
    }
    struct text found = {0};
    *within = position->game->validate(position, NULL, faults ? &found : NULL);
    if (found.failed) {
        text_free(&found);
        return MALPAN_NO_MEMORY;
    }
    if (faults) {
        *faults = found.data;
    }
    return MALPAN_OK;
}

/* ---- Looking ---- */

static malpan_cell outer_cell(const malpan_game *game, struct cell cell)
{
    return (malpan_cell){cell.row + game->origin, cell.column + game->origin};
}

/* Off the board if the numbers are, however far. */
static struct cell inner_cell(const malpan_position *position, int row, int column)
{
    int origin = position->game->origin;
    bool near = row >= 0 && row <= position->rows && column >= 0 && column <= position->columns;
    return near ? cell_at(row - origin, column - origin) : cell_at(-1, -1);
}

const malpan_game *malpan_position_game(const malpan_position *position)
{
    return position->game;
}

void malpan_position_size(const malpan_position *position, int *rows, int *columns)
{
    *rows = position->rows;
    *columns = position->columns;
}

int malpan_position_cell(const malpan_position *position, int row, int column)
{
    struct cell cell = inner_cell(position, row, column);
    enum ground ground = ground_at(position, cell);
    if (!on_board(position, cell)) {
        return -1;
    }
    return position->game->has_tiles ? ground == GROUND_TILE : (int)ground;
}

int malpan_position_piece_count(const malpan_position *position)
{
    return position->piece_count;
}

bool malpan_position_piece(const malpan_position *position, int number, malpan_piece *piece)
{
    if (number < 1 || number > position->piece_count) {
        return false;
    }
    malpan_cell at = outer_cell(position->game, position->pieces[number - 1].at);
    *piece = (malpan_piece){at.row, at.column, position->pieces[number - 1].direction};
    return true;
}

int malpan_position_stack(const malpan_position *position, int row, int column,
                          int pieces[MALPAN_MAX_STACK])
{
    struct cell cell = inner_cell(position, row, column);
    int height = 0;
    for (int i = 0; i < position->piece_count; i++) {
        if (same_cell(position->pieces[i].at, cell)) {
            pieces[position->game->two_player ? height : position->pieces[i].level] = i + 1;
            height++;
        }
    }
    return height;
}

int malpan_position_mover(const malpan_position *position)
{
    return position->mover + 1;
}

/* ---- Moving ---- */

static malpan_status find_moves(const malpan_position *position, malpan_move moves[MAX_CHOICES],
                                int *count)
{
    const malpan_game *game = position->game;
    if (!game->two_player) {
        return game->next_move(position, moves, count);
    }
    *count = game->two_player->legal_moves(position, 1, moves);
    return MALPAN_OK;
}

malpan_status malpan_legal_moves(const malpan_position *position,
                                 malpan_cell moves[MALPAN_MAX_MOVES], int *count)
{
    if (!position || !moves || !count) {
        return MALPAN_BAD_ARGUMENT;
    }
    malpan_move found[MAX_CHOICES];
    malpan_status status = find_moves(position, found, count);
    for (int i = 0; i < *count; i++) {
        moves[i] = outer_cell(position->game, found[i].to);
    }
    return status;
}

malpan_status malpan_make_move(malpan_position *position, malpan_cell to)
{
    malpan_move moves[MAX_CHOICES];
    int count = 0;
    malpan_status status = position ? find_moves(position, moves, &count) : MALPAN_OK;
    for (int i = 0; i < count; i++) {
        if (same_cell(moves[i].to, inner_cell(position, to.row, to.column))) {
            move_apply(position, &moves[i]);
            position->is_under_way = true;
            return MALPAN_OK;
        }
    }
    return status == MALPAN_OK ? MALPAN_BAD_ARGUMENT : status;
}

/* ---- Analysis ---- */

struct malpan_analysis {
    const malpan_game *game;
    struct analysis found;
};

malpan_status malpan_analyze(const malpan_position *position, const malpan_options *options,
                             malpan_analysis **analysis)
{
    if (analysis) {
        *analysis = NULL;
    }
    if (!position || !analysis || !position->game->two_player) {
        return MALPAN_BAD_ARGUMENT;
    }
    malpan_analysis *made = malloc(sizeof *made);
    if (!made) {
        return MALPAN_NO_MEMORY;
    }
    made->game = position->game;
    malpan_status status = made->game->two_player->analyze(
        position, options ? options : &default_options, &made->found);
    if (status == MALPAN_NO_MEMORY) {
        free(made);
    } else {
        *analysis = made;
    }
    return status;
}

void malpan_analysis_free(malpan_analysis *analysis)
{
    free(analysis);
}

const malpan_result *malpan_analysis_result(const malpan_analysis *analysis)
{
    return &analysis->found.result;
}

int malpan_analysis_count(const malpan_analysis *analysis)
{
    return analysis->found.count;
}

const malpan_result *malpan_analysis_move(const malpan_analysis *analysis, int index,
                                          malpan_cell *to, bool *best)
{
    if (index < 0 || index >= analysis->found.count) {
        return NULL;
    }
    const struct rated_move *choice = &analysis->found.choices[index];
    *to = outer_cell(analysis->game, choice->to);
    *best = choice->best;
    return &choice->outcome;
}
