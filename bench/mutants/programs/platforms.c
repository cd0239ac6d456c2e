/* platforms by plain minimax. An odd length is a win for the player to move. */
#include "shortcuts.h"

struct game {
    int rows, columns;
    int tile[5][5];
};

static const int down[4] = {-1, 1, 0, 0};
static const int right[4] = {0, 0, -1, 1};

static int search(struct game *game, int r, int c, int other_r, int other_c, int depth)
{
    /* before a search */
    if (game->tile[r][c] == 0) {
        return 0;
    }
    int shortest_win = 25;
    int longest_loss = 0;
    int wins = 0;
    for (int way = 0; way < 4; way++) {
        int nr = r + down[way];
        int nc = c + right[way];
        if (nr < 0 || nr >= game->rows || nc < 0 || nc >= game->columns) {
            continue;
        }
        if (game->tile[nr][nc] == 0) {
            continue;
        }
        /* before a step */
        game->tile[r][c] = 0;
        int length = search(game, other_r, other_c, nr, nc, depth + 1) + 1;
        game->tile[r][c] = 1;
        if (length % 2 == 1) {
            wins = 1;
            if (length < shortest_win) {
                shortest_win = length;
            }
        } else if (length > longest_loss) {
            longest_loss = length;
        }
    }
    if (wins) {
        return shortest_win;
    }
    return longest_loss;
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
    return search(&game, input[0], input[1], input[2], input[3], 0);
}
