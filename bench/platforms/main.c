/* platforms: the engine against plain alpha-beta, against the simple bitboard search, and on two
 * threads against one. `--long` adds the unit U and more boards, and takes some minutes. */
#define _POSIX_C_SOURCE 200809L
#include <string.h>

#include "../verify/verify.h"
#include "core/generator.h"
#include "games/duel/rules.h"
#include "games/duel/solve.h"
#include "games/games.h"
#include "platforms/baselines.h"
#include "process.h"

enum { SEED = 92345 };

struct layout {
    int rows, columns;
    struct cell a, b;
};

static malpan_position *full_board(struct layout board)
{
    malpan_position *position = position_new(&platforms_game, board.rows, board.columns, 2);
    require(position != NULL, "memory");
    memset(position->ground, GROUND_TILE, (size_t)board.rows * (size_t)board.columns);
    position->pieces[PLAYER_A].at = board.a;
    position->pieces[PLAYER_B].at = board.b;
    return position;
}

static struct layout corners(int side)
{
    return (struct layout){side, side, {0, 0}, cell_at(side - 1, side - 1)};
}

static malpan_result solve(const malpan_position *position, int threads)
{
    malpan_options options = default_options;
    options.threads = threads;
    malpan_result result;
    require(duel_solve(position, &options, &result) == MALPAN_OK, "an answer");
    return result;
}

static malpan_result solve_full(struct layout board, int threads)
{
    malpan_position *position = full_board(board);
    malpan_result result = solve(position, threads);
    malpan_position_free(position);
    return result;
}

/* In seconds. */
struct times {
    double baseline, engine;
};

static void race(int (*baseline)(const malpan_position *), const malpan_position *position,
                 struct times *times)
{
    double started = processor_seconds();
    int theirs = baseline(position);
    double between = processor_seconds();
    require(solve(position, 1).answer == theirs, "both searches to give the same answer");
    times->baseline += between - started;
    times->engine += processor_seconds() - between;
}

static void print_times(const char *label, struct times times)
{
    printf("  %-34s %9.3f s %9.4f s %8.1f times as fast\n", label, times.baseline, times.engine,
           times.baseline / times.engine);
}

static struct times race_seeded(int (*baseline)(const malpan_position *), int side, int holes,
                                int count)
{
    struct game_recipe recipe = {.rows = side, .columns = side, .holes = holes};
    struct random random = {SEED};
    struct times times = {0};
    for (int i = 0; i < count; i++) {
        malpan_position *position =
            platforms_game.generator->draw(&platforms_game, recipe, &random);
        require(position != NULL, "memory");
        race(baseline, position, &times);
        malpan_position_free(position);
    }
    char label[64];
    snprintf(label, sizeof label, "%d random %dx%d, %d%% holes", count, side, side, holes);
    print_times(label, times);
    return times;
}

/* Returns the baseline's seconds. */
static double race_corners(int side)
{
    malpan_position *position = full_board(corners(side));
    struct times times = {0};
    race(plain_alpha_beta, position, &times);
    malpan_position_free(position);
    char label[64];
    snprintf(label, sizeof label, "%dx%d, opposite corners", side, side);
    print_times(label, times);
    return times.baseline;
}

static void race_simple_search(int count)
{
    puts("platforms on one thread: the simple bitboard search, then the engine");
    struct times total = {0};
    for (int side = 8; side <= 11; side++) {
        struct times times = race_seeded(simple_search, side, 5 * (side - 7), count);
        total.baseline += times.baseline;
        total.engine += times.engine;
    }
    print_times("all of them", total);
}

/* The time to solve and write, as a multiple of the time to solve alone, and then to verify. */
static void time_certificate(struct layout board, double solving)
{
    malpan_position *position = full_board(board);
    malpan_options options = default_options;
    options.threads = 2;
    malpan_result result;
    struct text proof = {0};
    require(duel_prove(position, &options, &result, &proof) == MALPAN_OK, "a certificate");
    FILE *file = fmemopen(proof.data, proof.size, "r");
    double started = os_clock();
    require(file && !verify(file).refusal, "the verifier to accept it");
    printf("   certificate %9zu bytes, %.1f times as long, verified in %.3f s", proof.size,
           result.seconds / solving, os_clock() - started);
    fclose(file);
    text_free(&proof);
    malpan_position_free(position);
}

/* `unit` is U, or 0 if it was not measured. */
static void time_corners(double unit)
{
    puts("platforms from opposite corners, on two threads, by the clock");
    for (int side = 8; side <= (unit > 0 ? 14 : 12); side++) {
        malpan_result result = solve_full(corners(side), 2);
        printf("  %2dx%-2d %4d moves %12llu positions %9.4f s", side, side, (int)result.answer,
               (unsigned long long)result.positions, result.seconds);
        if (unit > 0) {
            printf("   U / %-7.1f", unit / result.seconds);
        }
        time_certificate(corners(side), result.seconds);
        putchar('\n');
    }
}

/* A stands in one eighth of the board, which the mirrors take to the rest. */
static void time_landgrab(double unit)
{
    enum { SIDE = 16 };
    malpan_options options = default_options;
    options.threads = 2;
    options.time_limit = unit / 10;
    malpan_position *position = full_board(corners(SIDE));
    position->game = &landgrab_game;
    puts("landgrab on 16x16 from adjacent starts, on two threads: those that take over U / 1000");
    int starts = 0;
    int solved = 0;
    for (int i = 0; i < SIDE / 2 * SIDE / 2 * 4; i++) {
        struct cell a = cell_at(i / 4 / (SIDE / 2), i / 4 % (SIDE / 2));
        struct cell b = cell_ahead(a, DIRECTION_RIGHT + i % 4);
        if (a.row > a.column || !on_board(position, b)) {
            continue;
        }
        position->pieces[PLAYER_A].at = a;
        position->pieces[PLAYER_B].at = b;
        malpan_result result;
        starts++;
        solved += duel_solve(position, &options, &result) == MALPAN_OK;
        if (result.seconds > unit / 1000 || i < 4) {
            printf("  [%d,%d] [%d,%d] %3d to %3d moves %7.3f s   U / %.0f\n", a.row, a.column,
                   b.row, b.column, (int)result.least, (int)result.most, result.seconds,
                   unit / result.seconds);
        }
    }
    printf("  %d of %d within U / 10\n", solved, starts);
    malpan_position_free(position);
}

/* The first `count` seeded boards that take one thread from a second to PATIENCE. */
static void compare_threads(int count)
{
    enum { PATIENCE = 6 };
    malpan_options patient = default_options;
    patient.time_limit = PATIENCE;
    struct game_recipe recipe = {.rows = 10, .columns = 10, .holes = 8};
    struct random random = {SEED};
    struct times total = {0};
    puts("platforms by the clock: one thread, then two");
    for (int drawn = 1; count > 0 && drawn <= 1000; drawn++) {
        malpan_position *position =
            platforms_game.generator->draw(&platforms_game, recipe, &random);
        require(position != NULL, "memory");
        malpan_result one;
        if (duel_solve(position, &patient, &one) == MALPAN_OK && one.seconds > 1) {
            malpan_result two = solve(position, 2);
            require(one.answer == two.answer, "the same answer on any number of threads");
            char label[64];
            snprintf(label, sizeof label, "random 10x10, 8%% holes, number %d", drawn);
            print_times(label, (struct times){one.seconds, two.seconds});
            total.baseline += one.seconds;
            total.engine += two.seconds;
            count--;
        }
        malpan_position_free(position);
    }
    print_times("all of them", total);
}

int main(int count, char **words)
{
    bool thorough = count > 1 && strcmp(words[1], "--long") == 0;
    setvbuf(stdout, NULL, _IOLBF, 0);
    puts("platforms on one thread: plain alpha-beta, then the engine");
    race_seeded(plain_alpha_beta, 7, 0, thorough ? 400 : 80);
    race_corners(7);
    double unit = thorough ? race_corners(8) : 0;
    race_simple_search(thorough ? 25 : 8);
    time_corners(unit);
    if (thorough) {
        time_landgrab(unit);
    }
    compare_threads(thorough ? 5 : 3);
    return 0;
}
