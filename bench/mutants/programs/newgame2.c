/* newgame2, with a list of pieces on each cell. Rows and columns count from 0. */
#include "shortcuts.h"

int solve(const int *input)
{
    const int down[4] = {0, 0, -1, 1};
    const int right[4] = {1, -1, 0, 0};
    int colour[12][12] = {{0}}, height[12][12] = {{0}}, stack[12][12][10] = {{{0}}};
    int row[10] = {0}, column[10] = {0}, way[10] = {0}, level[10] = {0};
    int side = *input++;
    int count = *input++;
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            colour[r][c] = *input++;
        }
    }
    for (int i = 0; i < count; i++) {
        row[i] = *input++ - 1;
        column[i] = *input++ - 1;
        way[i] = *input++ - 1;
        stack[row[i]][column[i]][0] = i;
        height[row[i]][column[i]] = 1;
    }
    for (int turn = 1; turn <= 1000; turn++) {
        /* before a turn */
        for (int piece = 0; piece < count; piece++) {
            /* before a move */
            int r = row[piece];
            int c = column[piece];
            int nr = r + down[way[piece]];
            int nc = c + right[way[piece]];
            if (nr < 0 || nr >= side || nc < 0 || nc >= side || colour[nr][nc] == 2) {
                way[piece] = way[piece] ^ 1;
                nr = r + down[way[piece]];
                nc = c + right[way[piece]];
                if (nr < 0 || nr >= side || nc < 0 || nc >= side || colour[nr][nc] == 2) {
                    continue;
                }
            }
            /* before a step */
            int first = level[piece];
            int carried = height[r][c] - first;
            for (int i = 0; i < carried; i++) {
                int from = first + i;
                if (colour[nr][nc] == 1) {
                    from = height[r][c] - 1 - i;
                }
                int moved = stack[r][c][from];
                row[moved] = nr;
                column[moved] = nc;
                level[moved] = height[nr][nc];
                stack[nr][nc][height[nr][nc]] = moved;
                height[nr][nc]++;
            }
            height[r][c] = first;
            if (height[nr][nc] >= 4) {
                return turn;
            }
        }
    }
    return -1;
}
