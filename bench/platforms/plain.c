/* Plain alpha-beta: negamax on an array of cells, moves in a fixed order, a score of
 * +-(1000 - moves), and no table. Its time on 8x8 from opposite corners is the unit U. */
#include "platforms/baselines.h"

/* The board has a border of missing tiles, so that no step needs a range check. */
enum { WIDTH = 18, WIN = 1000 };

static int negamax(bool *tiles, int mover, int other, int moves, int alpha, int beta)
{
    static const int steps[] = {-WIDTH, WIDTH, -1, 1};
    int best = moves - WIN;
    if (!tiles[mover]) {
        return best;
    }
    tiles[mover] = false;
    for (int i = 0; i < 4 && best < beta; i++) {
        int to = mover + steps[i];
        if (tiles[to]) {
            int score = -negamax(tiles, other, to, moves + 1, -beta, best > alpha ? -best : -alpha);
            best = score > best ? score : best;
        }
    }
    tiles[mover] = true;
    return best;
}

static int place(struct cell cell)
{
    return (cell.row + 1) * WIDTH + cell.column + 1;
}

int plain_alpha_beta(const malpan_position *position)
{
    bool tiles[WIDTH * WIDTH] = {false};
    for (int row = 0; row < position->rows; row++) {
        for (int column = 0; column < position->columns; column++) {
            struct cell cell = cell_at(row, column);
            tiles[place(cell)] = ground_at(position, cell) == GROUND_TILE;
        }
    }
    int score = negamax(tiles, place(position->pieces[PLAYER_A].at),
                        place(position->pieces[PLAYER_B].at), 0, -WIN, WIN);
    return score > 0 ? WIN - score : WIN + score;
}
