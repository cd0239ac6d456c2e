/* The whole process on contest-sized inputs, against one that only prints its version. */
#define _DEFAULT_SOURCE
#include <sys/resource.h>

#include "core/game.h"
#include "core/generator.h"
#include "games/games.h"
#include "process.h"

enum { CANDIDATES = 2000, RUNS = 301 };

/* Of many inputs of the largest size, the one that takes the most positions to solve. */
static void write_hardest(const malpan_game *game, FILE *file)
{
    int side = game->two_player ? 5 : 12;
    struct random random = {1};
    struct text hardest = {0};
    uint64_t most = 0;
    for (int i = 0; i < CANDIDATES; i++) {
        struct game_recipe recipe = {side,       side,        .pieces = 10,
                                     .red = ANY, .blue = ANY, .holes = i % 8};
        malpan_position *position = game->generator->draw(game, recipe, &random);
        malpan_result result;
        require(position && game->solve(position, &default_options, &result) == MALPAN_OK,
                "memory");
        if (result.positions >= most) {
            most = result.positions;
            text_clear(&hardest);
            game->write(position, &hardest);
        }
        malpan_position_free(position);
    }
    fputs(text_string(&hardest), file);
    text_free(&hardest);
}

static int compare(const void *one, const void *other)
{
    return (*(const double *)one > *(const double *)other) -
           (*(const double *)one < *(const double *)other);
}

static double median(double *seconds)
{
    qsort(seconds, RUNS, sizeof *seconds, compare);
    return seconds[RUNS / 2];
}

int main(void)
{
    printf("The whole process on the hardest of %d largest contest inputs, median of %d\n",
           CANDIDATES, RUNS);
    printf("  %-10s %11s %11s\n", "", "--version", "solve");
    for (const malpan_game *const *game = all_games; *game; game++) {
        FILE *in = tmpfile();
        FILE *out = tmpfile();
        require(in && out, "temporary files");
        write_hardest(*game, in);
        double idle[RUNS];
        double busy[RUNS];
        for (int run = 0; run < RUNS; run++) {
            idle[run] = time_program((const char *[]){"malpan", "--version", NULL}, in, out);
            busy[run] =
                time_program((const char *[]){"malpan", "solve", (*game)->name, NULL}, in, out);
        }
        printf("  %-10s %8.3f ms %8.3f ms %6.2f times as long\n", (*game)->name, median(idle) * 1e3,
               median(busy) * 1e3, median(busy) / median(idle));
        fclose(in);
        fclose(out);
    }
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024; /* bytes there, and KiB everywhere else */
#endif
    printf("  The most memory in any run: %.1f MB\n", (double)usage.ru_maxrss * 1024 / 1e6);
    return 0;
}
