#include "reference/newgame.h"

#include <stdlib.h>
#include <string.h>

enum { RED = 1, BLUE = 2 };

static int next_number(const char **text)
{
    char *end;
    int number = (int)strtol(*text, &end, 10);
    *text = end;
    return number;
}

struct plain_newgame plain_newgame_read(const char *input, bool only_bottom_moves)
{
    struct plain_newgame game = {.only_bottom_moves = only_bottom_moves};
    game.side = next_number(&input);
    game.count = next_number(&input);
    for (int row = 0; row <= game.side + 1; row++) {
        for (int column = 0; column <= game.side + 1; column++) {
            bool inside = row >= 1 && row <= game.side && column >= 1 && column <= game.side;
            game.colours[row][column] = inside ? next_number(&input) : BLUE;
        }
    }
    for (int piece = 1; piece <= game.count; piece++) {
        game.pieces[piece].row = next_number(&input);
        game.pieces[piece].column = next_number(&input);
        game.pieces[piece].direction = next_number(&input);
    }
    return game;
}

static int height_at(const struct plain_newgame *game, int row, int column)
{
    int height = 0;
    for (int piece = 1; piece <= game->count; piece++) {
        height += game->pieces[piece].row == row && game->pieces[piece].column == column;
    }
    return height;
}

bool plain_newgame_move(struct plain_newgame *game, int piece)
{
    static const int row_step[] = {0, 0, 0, -1, 1};
    static const int column_step[] = {0, 1, -1, 0, 0};
    static const int turned[] = {0, 2, 1, 4, 3};
    struct plain_piece mover = game->pieces[piece];
    if (game->only_bottom_moves && mover.level != 0) {
        return false;
    }
    int way = mover.direction;
    if (game->colours[mover.row + row_step[way]][mover.column + column_step[way]] == BLUE) {
        way = game->pieces[piece].direction = turned[way];
    }
    int row = mover.row + row_step[way];
    int column = mover.column + column_step[way];
    if (game->colours[row][column] == BLUE) {
        return false;
    }
    int top = height_at(game, mover.row, mover.column) - 1;
    int landing = height_at(game, row, column);
    for (int other = 1; other <= game->count; other++) {
        struct plain_piece *rider = &game->pieces[other];
        if (rider->row == mover.row && rider->column == mover.column &&
            rider->level >= mover.level) {
            bool red = game->colours[row][column] == RED;
            rider->level = landing + (red ? top - rider->level : rider->level - mover.level);
            rider->row = row;
            rider->column = column;
        }
    }
    return height_at(game, row, column) >= 4;
}

static bool turn_ends_game(struct plain_newgame *game)
{
    for (int piece = 1; piece <= game->count; piece++) {
        if (plain_newgame_move(game, piece)) {
            return true;
        }
    }
    return false;
}

int plain_newgame_answer(struct plain_newgame game, int max_turns)
{
    for (int turn = 1; turn <= max_turns; turn++) {
        if (turn_ends_game(&game)) {
            return turn;
        }
    }
    return -1;
}

bool plain_newgame_cycle(struct plain_newgame game, int max_turns, int *start, int *length)
{
    struct plain_piece(*seen)[PLAIN_MAX_PIECES + 1] = calloc((size_t)max_turns + 1, sizeof *seen);
    *length = 0;
    for (int turn = 0; seen && turn <= max_turns && *length == 0; turn++) {
        for (int earlier = 0; earlier < turn; earlier++) {
            if (memcmp(seen[earlier], game.pieces, sizeof game.pieces) == 0) {
                *start = earlier;
                *length = turn - earlier;
            }
        }
        memcpy(seen[turn], game.pieces, sizeof game.pieces);
        turn_ends_game(&game);
    }
    free(seen);
    return *length > 0;
}
