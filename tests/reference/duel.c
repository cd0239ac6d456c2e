/* Plain minimax, straight from the rules: no pruning, no table and no bitboards. */
#include "reference/duel.h"

struct reference_duel reference_duel_from(const malpan_position *position, bool landgrab)
{
    struct reference_duel duel = {.landgrab = landgrab,
                                  .rows = position->rows,
                                  .columns = position->columns,
                                  .mover = position->mover};
    for (int row = 0; row < duel.rows; row++) {
        for (int column = 0; column < duel.columns; column++) {
            duel.tile[row][column] = position->ground[row * duel.columns + column] == GROUND_TILE;
        }
    }
    for (int player = 0; player < 2; player++) {
        duel.row[player] = position->pieces[player].at.row;
        duel.column[player] = position->pieces[player].at.column;
    }
    return duel;
}

static bool may_enter(const struct reference_duel *duel, int row, int column)
{
    if (row < 0 || row >= duel->rows || column < 0 || column >= duel->columns) {
        return false;
    }
    int other = 1 - duel->mover;
    if (duel->landgrab && row == duel->row[other] && column == duel->column[other]) {
        return false;
    }
    return duel->tile[row][column];
}

int reference_duel_choices(struct reference_duel *duel, struct reference_choice choices[4])
{
    static const int steps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    int mover = duel->mover;
    int row = duel->row[mover];
    int column = duel->column[mover];
    if (!duel->tile[row][column]) {
        return 0;
    }
    int count = 0;
    for (int i = 0; i < 4; i++) {
        int to_row = row + steps[i][0];
        int to_column = column + steps[i][1];
        if (!may_enter(duel, to_row, to_column)) {
            continue;
        }
        duel->tile[row][column] = false;
        duel->row[mover] = to_row;
        duel->column[mover] = to_column;
        duel->mover = 1 - mover;
        int length = 1 + reference_duel_length(duel);
        choices[count++] = (struct reference_choice){to_row, to_column, length};
        duel->mover = mover;
        duel->row[mover] = row;
        duel->column[mover] = column;
        duel->tile[row][column] = true;
    }
    return count;
}

/* Would the player to move rather have a game of `length` moves than one of `other`? */
static bool prefers(const struct reference_duel *duel, int length, int other)
{
    if (duel->landgrab) {
        return duel->mover == 0 ? length < other : length > other;
    }
    bool wins = length % 2 == 1;
    bool wins_other = other % 2 == 1;
    if (wins != wins_other) {
        return wins;
    }
    return wins ? length < other : length > other;
}

int reference_duel_length(struct reference_duel *duel)
{
    struct reference_choice choices[4];
    int count = reference_duel_choices(duel, choices);
    int best = 0;
    for (int i = 0; i < count; i++) {
        if (i == 0 || prefers(duel, choices[i].length, best)) {
            best = choices[i].length;
        }
    }
    return best;
}
