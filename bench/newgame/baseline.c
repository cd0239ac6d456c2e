#define _POSIX_C_SOURCE 200809L
#include "newgame/baseline.h"

enum { WIDTH = 14, CELLS = WIDTH * WIDTH, MAX_PIECES = 10, RED = 1, BLUE = 2 };

/* The board has a blue border, and cells are numbered row by row. */
struct game {
    int count;
    int colour[CELLS], height[CELLS], stack[CELLS][6];
    int cell[MAX_PIECES], step[MAX_PIECES], level[MAX_PIECES];
};

/* 0 at the end of the file. */
static int read_number(FILE *in)
{
    int byte = getc_unlocked(in);
    while (byte != EOF && byte < '0') {
        byte = getc_unlocked(in);
    }
    int number = 0;
    for (; byte >= '0'; byte = getc_unlocked(in)) {
        number = 10 * number + byte - '0';
    }
    return number;
}

static bool read_game(FILE *in, struct game *game)
{
    static const int steps[] = {1, -1, -WIDTH, WIDTH};
    int side = read_number(in);
    game->count = read_number(in);
    for (int row = 0; row <= side + 1; row++) {
        for (int column = 0; column <= side + 1; column++) {
            bool inside = row >= 1 && row <= side && column >= 1 && column <= side;
            game->colour[row * WIDTH + column] = inside ? read_number(in) : BLUE;
            game->height[row * WIDTH + column] = 0;
        }
    }
    for (int piece = 0; piece < game->count; piece++) {
        int cell = read_number(in) * WIDTH;
        cell += read_number(in);
        game->cell[piece] = cell;
        game->step[piece] = steps[(read_number(in) - 1) & 3];
        game->level[piece] = 0;
        game->stack[cell][game->height[cell]++] = piece;
    }
    return side > 0;
}

/* Returns the height of the stack that the piece lands on, or 0 if it stays. */
static int move(struct game *game, int piece)
{
    int from = game->cell[piece];
    if (game->colour[from + game->step[piece]] == BLUE) {
        game->step[piece] = -game->step[piece];
    }
    int to = from + game->step[piece];
    if (game->colour[to] == BLUE) {
        return 0;
    }
    int bottom = game->level[piece];
    int top = game->height[from] - 1;
    for (int i = 0; i <= top - bottom; i++) {
        int moved = game->stack[from][game->colour[to] == RED ? top - i : bottom + i];
        game->cell[moved] = to;
        game->level[moved] = game->height[to];
        game->stack[to][game->height[to]++] = moved;
    }
    game->height[from] = bottom;
    return game->height[to];
}

static int answer(struct game *game, bool only_bottom_moves)
{
    for (int turn = 1; turn <= 1000; turn++) {
        for (int piece = 0; piece < game->count; piece++) {
            if (!(only_bottom_moves && game->level[piece] > 0) && move(game, piece) >= 4) {
                return turn;
            }
        }
    }
    return -1;
}

void baseline_batch(FILE *in, FILE *out, bool only_bottom_moves)
{
    struct game game = {0};
    while (read_game(in, &game)) {
        fprintf(out, "%d\n", answer(&game, only_bottom_moves));
    }
}
