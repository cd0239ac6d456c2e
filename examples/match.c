/*
 * A match of platforms with libmalpan. A is a simple bot, which takes the step that leaves it the
 * most steps to follow. B plays perfectly. Put a bot of your own in A's place.
 *
 *     cc match.c $(pkg-config --cflags --libs malpan) -o match && ./match
 */
#include <malpan.h>
#include <stdio.h>

static int tiles_around(const malpan_position *position, malpan_cell at)
{
    return (malpan_position_cell(position, at.row - 1, at.column) == 1) +
           (malpan_position_cell(position, at.row + 1, at.column) == 1) +
           (malpan_position_cell(position, at.row, at.column - 1) == 1) +
           (malpan_position_cell(position, at.row, at.column + 1) == 1);
}

static malpan_cell roomiest_move(const malpan_position *position, const malpan_cell *moves,
                                 int count)
{
    malpan_cell choice = moves[0];
    for (int i = 1; i < count; i++) {
        if (tiles_around(position, moves[i]) > tiles_around(position, choice)) {
            choice = moves[i];
        }
    }
    return choice;
}

static malpan_status best_move(const malpan_position *position, malpan_cell *choice)
{
    malpan_analysis *analysis;
    malpan_status status = malpan_analyze(position, NULL, &analysis);
    bool best = false;
    for (int i = 0; status == MALPAN_OK && !best; i++) {
        malpan_analysis_move(analysis, i, choice, &best);
    }
    malpan_analysis_free(analysis);
    return status;
}

static malpan_status play_match(malpan_position *position)
{
    for (int played = 0;; played++) {
        bool is_a = malpan_position_mover(position) == 1;
        malpan_cell moves[MALPAN_MAX_MOVES];
        int count;
        malpan_status status = malpan_legal_moves(position, moves, &count);
        if (status != MALPAN_OK) {
            return status;
        }
        if (count == 0) {
            printf("%c wins after %d moves\n", is_a ? 'B' : 'A', played);
            return MALPAN_OK;
        }
        malpan_cell to = roomiest_move(position, moves, count);
        status = is_a ? MALPAN_OK : best_move(position, &to);
        status = status == MALPAN_OK ? malpan_make_move(position, to) : status;
        if (status != MALPAN_OK) {
            return status;
        }
        printf("%c to [%d,%d]\n", is_a ? 'A' : 'B', to.row, to.column);
    }
}

int main(void)
{
    enum { SIDE = 5 };
    int cells[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        cells[i] = 1;
    }
    const malpan_piece players[] = {{0, 0, 0}, {SIDE - 1, SIDE - 1, 0}};
    malpan_position *position;
    malpan_status status = malpan_position_new(malpan_game_find("platforms"), SIDE, SIDE, cells, 2,
                                               players, &position, NULL);
    if (status == MALPAN_OK) {
        status = play_match(position);
    }
    if (status != MALPAN_OK) {
        fprintf(stderr, "%s\n", malpan_status_text(status));
    }
    malpan_position_free(position);
    return status != MALPAN_OK;
}
