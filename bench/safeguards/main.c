/*
 * What confinement and the look for luck each add to the check of a right program.
 *
 * Each figure is the whole process by the clock, with the default suite on two workers. The ways of
 * checking take turns, and the least time of each counts, since other work only ever adds to one.
 * --long takes more turns.
 */
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <string.h>

#include "base/text.h"
#include "process.h"

#define RIGHT MALPAN_SOURCE "/tests/check/fixtures/right/"

enum { ROUNDS = 2, LONG_ROUNDS = 7 };

enum way { AS_USUAL, TRUSTED, WITHOUT_SANITIZERS, WAY_COUNT };
/* For a program that passes, no diagnosis means only that no sanitized build is made or run. */
static const char *const options[WAY_COUNT] = {
    [TRUSTED] = "--trust", [WITHOUT_SANITIZERS] = "--diagnose-time=0"};

static const struct solution {
    const char *language, *path;
    bool is_sanitized;
} solutions[] = {
    {"C", RIGHT "newgame2.c", true},        {"C++", RIGHT "newgame2.cpp", true},
    {"Python", RIGHT "newgame2.py", false}, {"JavaScript", RIGHT "newgame2.js", false},
    {"Java", RIGHT "newgame2.java", false},
};

static void compare(const struct solution *solution, int rounds, FILE *nothing, FILE *report)
{
    double least[WAY_COUNT] = {INFINITY, INFINITY, INFINITY};
    int way_count = solution->is_sanitized ? WAY_COUNT : WITHOUT_SANITIZERS;
    for (int turn = 0; turn < rounds * way_count; turn++) {
        int way = turn % way_count;
        const char *const words[] = {"malpan",      "check",      "newgame2", solution->path,
                                     "--threads=2", options[way], NULL};
        double seconds = time_program(words, nothing, report);
        least[way] = seconds < least[way] ? seconds : least[way];
    }
    printf("%-11s %8.2f %8.2f %6.2f", solution->language, least[AS_USUAL], least[TRUSTED],
           least[AS_USUAL] / least[TRUSTED]);
    if (solution->is_sanitized) {
        printf(" %17.2f %6.2f", least[WITHOUT_SANITIZERS],
               least[AS_USUAL] / least[WITHOUT_SANITIZERS]);
    }
    printf("\n");
    fflush(stdout);
}

int main(int count, char **words)
{
    int rounds = count > 1 && strcmp(words[1], "--long") == 0 ? LONG_ROUNDS : ROUNDS;
    FILE *nothing = tmpfile();
    FILE *report = tmpfile();
    require(nothing && report, "temporary files");
    printf("%-11s %8s %8s %6s %17s %6s\n", "language", "seconds", "--trust", "ratio",
           "no look for luck", "ratio");
    for (size_t i = 0; i < COUNT_OF(solutions); i++) {
        compare(&solutions[i], rounds, nothing, report);
    }
    printf("The ratios are to be at most 1.10 and 1.50.\n");
    fclose(report);
    fclose(nothing);
    return 0;
}
