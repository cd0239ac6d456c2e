/*
 * Whole checks with the default suite on two workers.
 *
 * "malpan's" is all the time on the clock during which no compiler ran and a worker was not running
 * the solution. So making cases, judging, diagnosing and a worker left idle all count against it.
 * "A case" is the time from handing a case over until its result is in, the runtime's start
 * included. A language that can stay warm is checked again with a process for each case.
 */
#define _POSIX_C_SOURCE 200809L
#include "games/problem/problem.h"
#include "languages/languages.h"
#include "os/files.h"
#include "process.h"
#include "runner/runner.h"

#define RIGHT "/tests/check/fixtures/right/"

enum { WORKERS = 2 };

/* A right solution of one game is a usual wrong one of its sibling. */
static const struct solution {
    const char *game, *path;
    enum verdict verdict;
    bool compares;
} solutions[] = {
    {"newgame2", RIGHT "newgame2.c", VERDICT_AC, false},
    {"newgame2", RIGHT "newgame2.cpp", VERDICT_AC, false},
    {"newgame2", RIGHT "newgame2.py", VERDICT_AC, true},
    {"newgame2", RIGHT "newgame2.js", VERDICT_AC, true},
    {"newgame2", RIGHT "newgame2.java", VERDICT_AC, true},
    {"platforms", RIGHT "platforms.c", VERDICT_AC, false},
    {"platforms", RIGHT "platforms.cpp", VERDICT_AC, false},
    {"platforms", RIGHT "platforms.py", VERDICT_AC, true},
    {"platforms", RIGHT "platforms.js", VERDICT_AC, true},
    {"platforms", RIGHT "platforms.java", VERDICT_AC, true},
    {"newgame1", RIGHT "newgame2.cpp", VERDICT_WA, false},
    {"newgame2", "/examples/learner.py", VERDICT_WA, false},
    {"newgame1", RIGHT "newgame2.java", VERDICT_WA, false},
    {"landgrab", RIGHT "platforms.cpp", VERDICT_WA, false},
};

/* Each is to take no more than twice its build and the check of C++ for the same game. */
static const char *const built_slowly[] = {".kt", ".cs", ".go"};

struct figures {
    size_t cases;
    double seconds, building, own_share, milliseconds_a_case;
};

static struct figures measure(const struct solution *solution, bool never_warm)
{
    struct text path = {0};
    struct text source = {0};
    struct text trouble = {0};
    text_format(&path, "%s%s", MALPAN_SOURCE, solution->path);
    require(os_read_file(text_string(&path), MEGABYTE, &source), "its solutions");
    struct problem problem = problem_of_game(malpan_game_find(solution->game), 1);
    struct check_request request = {.problem = &problem,
                                    .language = language_of(path.data),
                                    .name = solution->path,
                                    .source = source.data,
                                    CHECK_DEFAULTS};
    request.find_seconds = 0; /* bench_findings measures that */
    struct checker *checker = checker_new(&request);
    require(checker != NULL, "memory");
    double started = os_clock();
    struct runner_times times = runner_run(
        checker, &(struct runner_options){.workers = WORKERS, .never_warm = never_warm}, &trouble);
    double seconds = os_clock() - started;
    struct check_report report;
    require(checker_report(checker, &report) == MALPAN_OK, text_string(&trouble));
    require(report.verdict == solution->verdict, "the verdict that each solution deserves");
    struct figures figures = {report.cases, seconds, times.building,
                              1 - (times.building + times.running) / seconds,
                              1000 * WORKERS * times.running / (double)report.cases};
    check_report_free(&report);
    checker_free(checker);
    problem_free(&problem);
    text_free(&trouble);
    text_free(&source);
    text_free(&path);
    return figures;
}

static struct figures measure_right(const char *folder, const char *game, const char *ending)
{
    char path[128];
    snprintf(path, sizeof path, "%s%s%s", folder, game, ending);
    return measure(&(struct solution){game, path, VERDICT_AC, false}, false);
}

static void compare_with_cpp(const char *game)
{
    double cpp = measure_right(RIGHT, game, ".cpp").seconds;
    for (size_t i = 0; i < COUNT_OF(built_slowly); i++) {
        struct figures figures =
            measure_right("/tests/check/fixtures/toolchains/right/", game, built_slowly[i]);
        printf("%-10s %-11s %6zu %8.1f %9.1f %8.1f %16.2f\n", game,
               language_of(built_slowly[i])->name, figures.cases, figures.seconds, figures.building,
               cpp, figures.seconds / (2 * figures.building + cpp));
        fflush(stdout);
    }
}

int main(void)
{
    printf("%-10s %-11s %6s %8s %9s %8s %16s\n", "check", "language", "cases", "seconds",
           "building", "C++", "of the allowance");
    compare_with_cpp("newgame2");
    compare_with_cpp("platforms");
    printf("\n");
    printf("%-10s %-11s %-7s %6s %8s %9s %12s %12s %6s\n", "check", "language", "verdict", "cases",
           "seconds", "malpan's", "a case, ms", "unwarmed, ms", "ratio");
    for (const struct solution *solution = solutions; solution < solutions + COUNT_OF(solutions);
         solution++) {
        struct figures figures = measure(solution, false);
        printf("%-10s %-11s %-7s %6zu %8.1f %8.1f%%", solution->game,
               language_of(solution->path)->name, verdict_name(solution->verdict), figures.cases,
               figures.seconds, 100 * figures.own_share);
        if (solution->compares) {
            double unwarmed = measure(solution, true).milliseconds_a_case;
            printf(" %12.1f %12.1f %5.1fx", figures.milliseconds_a_case, unwarmed,
                   unwarmed / figures.milliseconds_a_case);
        }
        printf("\n");
        fflush(stdout);
    }
    return 0;
}
