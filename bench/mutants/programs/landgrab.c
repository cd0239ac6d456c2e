/* landgrab with alpha-beta pruning. A search returns the length of the whole game. */
#include "shortcuts.h"

struct game {
    int rows, columns;
    int tile[5][5];
};

static const int down[4] = {-1, 1, 0, 0};
static const int right[4] = {0, 0, -1, 1};

static int search(struct game *game, int r, int c, int other_r, int other_c, int depth, int low,
                  int high)
{
    /* before a search */
    int moved = 0;
    for (int way = 0; way < 4 && low < high; way++) {
        int nr = r + down[way];
        int nc = c + right[way];
        if (nr < 0 || nr >= game->rows || nc < 0 || nc >= game->columns) {
            continue;
        }
        if (game->tile[nr][nc] == 0 || (nr == other_r && nc == other_c)) {
            continue;
        }
        /* before a step */
        moved = 1;
        game->tile[r][c] = 0;
        int length = search(game, other_r, other_c, nr, nc, depth + 1, low, high);
        game->tile[r][c] = 1;
        if (depth % 2 == 0 && length < high) {
            high = length;
        }
        if (depth % 2 == 1 && length > low) {
            low = length;
        }
    }
    if (!moved) {
        return depth;
    }
    if (depth % 2 == 0) {
        return high;
    }
    return low;
}

int solve(const int *input)
{
    struct game game = {0};
    game.rows = *input++;
    game.columns = *input++;
    for (int r = 0; r < game.rows; r++) {
        for (int c = 0; c < game.columns; c++) {
            game.tile[r][c] = *input++;
        }
    }
    return search(&game, input[0], input[1], input[2], input[3], 0, 0, 23);
}
