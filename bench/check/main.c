/*
 * Whole checks with the default suite on two lanes, and how much of each is malpan's own: all the
 * time on the clock during which no compiler ran and a lane was not running the solution. So
 * making cases, judging, diagnosing and a lane left idle all count against malpan. A run is
 * timed from the fork that starts it.
 */
#define _POSIX_C_SOURCE 200809L
#include "check/check.h"
#include "process.h"

#define RIGHT "/tests/check/fixtures/right/"

/* A right solution of one game is a usual wrong one of its sibling. */
static const struct trial {
    const char *game, *path;
    enum verdict verdict;
} trials[] = {
    {"newgame2", RIGHT "newgame2.c", VERDICT_AC},
    {"newgame2", RIGHT "newgame2.cpp", VERDICT_AC},
    {"newgame2", RIGHT "newgame2.py", VERDICT_AC},
    {"newgame2", RIGHT "newgame2.js", VERDICT_AC},
    {"newgame2", RIGHT "newgame2.java", VERDICT_AC},
    {"platforms", RIGHT "platforms.c", VERDICT_AC},
    {"platforms", RIGHT "platforms.cpp", VERDICT_AC},
    {"platforms", RIGHT "platforms.py", VERDICT_AC},
    {"platforms", RIGHT "platforms.js", VERDICT_AC},
    {"platforms", RIGHT "platforms.java", VERDICT_AC},
    {"newgame1", RIGHT "newgame2.cpp", VERDICT_WA},
    {"newgame2", "/examples/learner.py", VERDICT_WA},
    {"newgame1", RIGHT "newgame2.java", VERDICT_WA},
    {"landgrab", RIGHT "platforms.cpp", VERDICT_WA},
};

static bool never(void)
{
    return false;
}

static void ignore(const char *line)
{
    (void)line;
}

static void measure(const struct trial *trial)
{
    struct text path = {0};
    text_format(&path, "%s%s", MALPAN_SOURCE, trial->path);
    const struct check_request request = {.game = malpan_game_find(trial->game),
                                          .language = language_of(trial->path),
                                          .path = text_string(&path),
                                          .own = &(struct suite){0},
                                          .limits = {-1, -1, -1},
                                          .random_count = -1,
                                          .seed = 1,
                                          .shrink_seconds = -1,
                                          .lanes = 2,
                                          .interrupted = never,
                                          .progress = ignore};
    struct check_report report;
    double started = os_clock();
    bool has_verdict = check_run(&request, &report);
    double seconds = os_clock() - started;
    printf("%-10s %-11s ", trial->game, request.language->name);
    if (has_verdict) {
        require(report.verdict == trial->verdict, "the verdict that each solution deserves");
        printf("%-7s %6zu %8.1f %9.1f%%\n", verdict_name(report.verdict), report.cases, seconds,
               100 * (1 - report.solution_seconds / seconds));
    } else {
        puts(text_string(&report.trouble));
    }
    fflush(stdout);
    check_report_free(&report);
    text_free(&path);
}

int main(void)
{
    printf("%-10s %-11s %-7s %6s %8s %10s\n", "check", "language", "verdict", "cases", "seconds",
           "malpan's");
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        measure(&trials[i]);
    }
    return 0;
}
