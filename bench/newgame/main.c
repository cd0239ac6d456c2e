/* The newgames: a batch against the baseline, and the cost of a move as the board grows. */
#define _POSIX_C_SOURCE 200809L
#include <math.h>

#include "core/generator.h"
#include "games/games.h"
#include "games/newgame/packed.h"
#include "newgame/baseline.h"
#include "process.h"

enum { BATCH_SIZE = 100000, ROUNDS = 5 };

static double smaller(double one, double other)
{
    return one < other ? one : other;
}

static bool same_contents(FILE *one, FILE *other)
{
    int byte;
    require(fseek(one, 0, SEEK_SET) == 0 && fseek(other, 0, SEEK_SET) == 0, "temporary files");
    do {
        byte = getc(one);
    } while (byte == getc(other) && byte != EOF);
    return feof(one) && feof(other);
}

static double time_baseline(const malpan_game *game, FILE *in, FILE *out)
{
    require(fseek(in, 0, SEEK_SET) == 0 && fseek(out, 0, SEEK_SET) == 0, "temporary files");
    double started = processor_seconds();
    baseline_batch(in, out, game == &newgame1_game);
    fflush(out);
    return processor_seconds() - started;
}

static void compare_batches(const malpan_game *game)
{
    FILE *inputs = tmpfile();
    FILE *ours = tmpfile();
    FILE *theirs = tmpfile();
    require(inputs && ours && theirs, "temporary files");
    char count[16];
    snprintf(count, sizeof count, "%d", BATCH_SIZE);
    time_program((const char *[]){"malpan", "gen", game->name, "--seed=1", "--count", count, NULL},
                 ours, inputs);
    const char *solve[] = {"malpan", "solve", game->name, "--batch", "--threads=1", NULL};
    double baseline = INFINITY;
    double engine = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        baseline = smaller(baseline, time_baseline(game, inputs, theirs));
        double started = processor_seconds();
        time_program(solve, inputs, ours);
        engine = smaller(engine, processor_seconds() - started);
    }
    require(same_contents(ours, theirs), "both to give the same answers");
    printf("  %-10s %9.3f s %9.3f s %7.1f times as fast\n", game->name, baseline, engine,
           baseline / engine);
    fclose(inputs);
    fclose(ours);
    fclose(theirs);
}

/* No position is noted, so no game is cut short by a repeat. Drawing the board is included. */
static double nanoseconds_a_move(int side, int pieces)
{
    struct game_recipe recipe = {side, side, pieces, .red = 20, .blue = 15, .holes = ANY};
    struct random random = {1};
    double started = processor_seconds();
    double moves = 0;
    while (moves < 3e7) {
        malpan_position *position = newgame2_game.generator->draw(&newgame2_game, recipe, &random);
        struct packed_game packed;
        require(position && packed_begin(&packed, position) == MALPAN_OK, "memory");
        int64_t cycle;
        packed_until(&packed, CONTEST_MAX_TURNS, &cycle);
        moves += (double)packed.turn * pieces;
        packed_free(&packed);
        malpan_position_free(position);
    }
    return (processor_seconds() - started) / moves * 1e9;
}

int main(void)
{
    printf(
        "A batch of %d random contest inputs, one thread, reading included; processor time, best of %d\n",
        BATCH_SIZE, ROUNDS);
    printf("  %-10s %11s %11s\n", "", "baseline", "malpan");
    compare_batches(&newgame1_game);
    compare_batches(&newgame2_game);

    double small = INFINITY;
    double large = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        small = smaller(small, nanoseconds_a_move(12, 10));
        large = smaller(large, nanoseconds_a_move(120, 100));
    }
    printf("\nA move of newgame2, best of %d\n", ROUNDS);
    printf("  N = 12,  K = 10   %5.2f ns\n", small);
    printf("  N = 120, K = 100  %5.2f ns  %.2f times the cost\n", large, large / small);
    return 0;
}
