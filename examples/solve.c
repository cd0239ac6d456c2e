/*
 * Solves a position with libmalpan, and lists its moves.
 *
 *     cc solve.c $(pkg-config --cflags --libs malpan) -o solve
 *     ./solve platforms '[[1,1,1],[1,0,1]], [0,0], [1,2]'
 */
#include <malpan.h>
#include <stdio.h>
#include <string.h>

static bool print_move(const malpan_move *move, void *user)
{
    (void)user;
    int row;
    int column;
    malpan_move_to(move, &row, &column);
    printf("turn %lld: piece %d to [%d,%d]\n", (long long)malpan_move_turn(move),
           malpan_move_piece(move), row, column);
    return true;
}

static malpan_status solve_and_replay(const malpan_position *position)
{
    malpan_result *result;
    int64_t answer;
    malpan_status status = malpan_solve(position, NULL, &result);
    if (status == MALPAN_OK && malpan_result_answer(result, &answer)) {
        printf("answer: %lld\n", (long long)answer);
        status = malpan_replay(position, NULL, print_move, NULL, NULL);
    }
    malpan_result_free(result);
    return status;
}

int main(int argc, char **argv)
{
    const malpan_game *game = argc == 3 ? malpan_game_find(argv[1]) : NULL;
    if (!game) {
        fprintf(stderr, "usage: solve GAME POSITION\n");
        return 2;
    }
    malpan_position *position;
    malpan_error *error;
    malpan_status status = malpan_read(game, argv[2], strlen(argv[2]), &position, &error);
    if (status == MALPAN_OK) {
        status = solve_and_replay(position);
    }
    if (error) {
        fprintf(stderr, "line %lld, column %lld: %s\n", (long long)malpan_error_line(error),
                (long long)malpan_error_column(error), malpan_error_message(error));
    } else if (status != MALPAN_OK) {
        fprintf(stderr, "%s\n", malpan_status_text(status));
    }
    malpan_error_free(error);
    malpan_position_free(position);
    return status == MALPAN_OK ? 0 : 2;
}
