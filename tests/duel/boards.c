#include "duel/boards.h"

#include <stdio.h>
#include <string.h>

#include "core/generator.h"
#include "games/games.h"

static malpan_position *even_board(const malpan_game *game, int rows, int columns, int ground)
{
    malpan_position *position = position_new(game, rows, columns, 2);
    assert_non_null(position);
    memset(position->ground, ground, (size_t)rows * (size_t)columns);
    return position;
}

malpan_position *full_board(const malpan_game *game, int rows, int columns)
{
    malpan_position *position = even_board(game, rows, columns, GROUND_TILE);
    position->pieces[PLAYER_B].at = cell_at(rows - 1, columns - 1);
    return position;
}

malpan_position *holed_board(const malpan_game *game, int side, int percent, struct random *random)
{
    struct game_recipe recipe = {.rows = side, .columns = side, .holes = percent};
    malpan_position *position = game->generator->draw(game, recipe, random);
    assert_non_null(position);
    return position;
}

malpan_position *patch_board(const malpan_game *game, int side, int tiles, struct random *random)
{
    malpan_position *position = even_board(game, side, side, GROUND_NONE);
    struct cell laid[DUEL_MAX_MOVES];
    int start = random_between(random, 0, side * side - 1);
    laid[0] = cell_at(start / side, start % side);
    position->ground[start] = GROUND_TILE;
    /* Growing from the newest tile makes corridors, and from any tile makes rooms. */
    int winding = random_between(random, 0, 95);
    for (int count = 1; count < tiles;) {
        int from =
            random_chance(random, winding) ? count - 1 : random_between(random, 0, count - 1);
        struct cell cell = cell_ahead(laid[from], (enum direction)random_between(random, 1, 4));
        if (on_board(position, cell) && ground_at(position, cell) == GROUND_NONE) {
            position->ground[cell_index(position, cell)] = GROUND_TILE;
            laid[count++] = cell;
        }
    }
    int a = random_between(random, 0, tiles - 1);
    position->pieces[PLAYER_A].at = laid[a];
    position->pieces[PLAYER_B].at = laid[(a + random_between(random, 1, tiles - 1)) % tiles];
    return position;
}

int reference_length(const malpan_position *position)
{
    struct reference_duel duel = reference_duel_from(position, position->game == &landgrab_game);
    return reference_duel_length(&duel);
}

void expect(bool holds, const char *what, const malpan_position *position)
{
    if (holds) {
        return;
    }
    for (int row = 0; row < position->rows; row++) {
        for (int column = 0; column < position->columns; column++) {
            struct cell cell = cell_at(row, column);
            int players = same_cell(cell, position->pieces[PLAYER_A].at) +
                          2 * same_cell(cell, position->pieces[PLAYER_B].at);
            fputc(ground_at(position, cell) == GROUND_TILE ? ".AB*"[players] : '#', stderr);
        }
        fputc('\n', stderr);
    }
    fail_msg("expected %s in the %s position above, with %c to move", what, position->game->name,
             duel_player_name(position->mover));
}

int solve_without(const malpan_position *position, unsigned without)
{
    malpan_result result;
    assert_int_equal(duel_solve_without(position, &default_options, without, &result), MALPAN_OK);
    assert_true(result.proved);
    return (int)result.answer;
}

struct watcher {
    struct line line;
    struct reference_duel duel;
};

static bool may_step(const struct reference_duel *duel, struct cell to)
{
    int row = duel->row[duel->mover];
    int column = duel->column[duel->mover];
    int distance = (to.row - row) * (to.row - row) + (to.column - column) * (to.column - column);
    bool taken = to.row == duel->row[!duel->mover] && to.column == duel->column[!duel->mover];
    return distance == 1 && to.row >= 0 && to.row < duel->rows && to.column >= 0 &&
           to.column < duel->columns && duel->tile[row][column] && duel->tile[to.row][to.column] &&
           !(taken && duel->landgrab);
}

static bool watch(const malpan_move *move, const malpan_position *after, void *user)
{
    struct watcher *watcher = user;
    struct reference_duel *duel = &watcher->duel;
    expect(move->piece == duel->mover && may_step(duel, move->to), "a legal move", after);
    duel->tile[duel->row[duel->mover]][duel->column[duel->mover]] = false;
    duel->row[duel->mover] = move->to.row;
    duel->column[duel->mover] = move->to.column;
    duel->mover = !duel->mover;
    watcher->line.to[watcher->line.length++] = move->to;
    return true;
}

struct line must_play(const malpan_position *position, const malpan_options *options)
{
    struct watcher watcher = {.duel =
                                  reference_duel_from(position, position->game == &landgrab_game)};
    malpan_result result;
    assert_int_equal(duel_play(position, options, &result, watch, &watcher), MALPAN_OK);
    expect(result.proved && result.answer == watcher.line.length, "a replay as long as the answer",
           position);
    expect(reference_duel_length(&watcher.duel) == 0, "a replay that ends the game", position);
    return watcher.line;
}

bool same_line(const struct line *one, const struct line *other)
{
    return one->length == other->length &&
           memcmp(one->to, other->to, (size_t)one->length * sizeof *one->to) == 0;
}
