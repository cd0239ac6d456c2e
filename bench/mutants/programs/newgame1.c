/* newgame1, with a blue border and no lists: each piece knows its level. Cells count from 1. */
#include "shortcuts.h"

int solve(const int *input)
{
    const int down[5] = {0, 0, 0, -1, 1};
    const int right[5] = {0, 1, -1, 0, 0};
    const int back[5] = {0, 2, 1, 4, 3};
    int colour[14][14] = {{0}}, height[14][14] = {{0}};
    int row[10] = {0}, column[10] = {0}, way[10] = {0}, level[10] = {0};
    int side = *input++;
    int count = *input++;
    for (int r = 0; r <= side + 1; r++) {
        for (int c = 0; c <= side + 1; c++) {
            colour[r][c] = 2;
            if (r >= 1 && r <= side && c >= 1 && c <= side) {
                colour[r][c] = *input++;
            }
        }
    }
    for (int i = 0; i < count; i++) {
        row[i] = *input++;
        column[i] = *input++;
        way[i] = *input++;
        height[row[i]][column[i]]++;
    }
    int turn = 0;
    while (turn < 1000) {
        turn++;
        /* before a turn */
        for (int piece = 0; piece < count; piece++) {
            /* before a move */
            if (level[piece] > 0) {
                continue;
            }
            int r = row[piece];
            int c = column[piece];
            if (colour[r + down[way[piece]]][c + right[way[piece]]] == 2) {
                way[piece] = back[way[piece]];
            }
            int nr = r + down[way[piece]];
            int nc = c + right[way[piece]];
            if (colour[nr][nc] == 2) {
                continue;
            }
            /* before a step */
            for (int i = 0; i < count; i++) {
                if (row[i] == r && column[i] == c) {
                    if (colour[nr][nc] == 1) {
                        level[i] = height[r][c] - 1 - level[i];
                    }
                    level[i] = level[i] + height[nr][nc];
                    row[i] = nr;
                    column[i] = nc;
                }
            }
            height[nr][nc] = height[nr][nc] + height[r][c];
            height[r][c] = 0;
            if (height[nr][nc] > 3) {
                return turn;
            }
        }
    }
    return -1;
}
