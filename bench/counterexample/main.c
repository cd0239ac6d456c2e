/*
 * Checking against a reference: beside the shell loop that people write, the time to a shrunk
 * counterexample, and how memory and time grow. Each figure is of a whole `malpan check` on two
 * workers, whose builds are in the cache and whose answers are not.
 */
#define _POSIX_C_SOURCE 200809L
#include <string.h>

#include "base/run.h"
#include "os/files.h"
#include "os/scratch.h"
#include "peak.h"

#define FIXTURES MALPAN_SOURCE "/bench/counterexample/fixtures/"

struct setting {
    const char *name, *solution, *reference;
    const char *source_option, *source; /* of inputs */
    const char *validator;              /* or NULL */
};

struct cost {
    double seconds;
    long kilobytes;
};

static double time_shell(const char *command)
{
    double started = os_clock();
    /* NOLINTNEXTLINE(cert-env33-c): the shell is what is measured */
    require(system(command) == 0, "its shell commands to succeed");
    return os_clock() - started;
}

/* Each call has a new seed. The report is left in report.json. */
static struct cost check(const struct setting *setting, int count)
{
    static int seed;
    char counted[32];
    char seeded[32];
    snprintf(counted, sizeof counted, "--count=%d", count);
    snprintf(seeded, sizeof seeded, "--seed=%d", ++seed);
    const char *words[] = {"malpan",
                           "check",
                           "./problem",
                           setting->solution,
                           "--against",
                           setting->reference,
                           setting->source_option,
                           setting->source,
                           counted,
                           seeded,
                           "--threads=2",
                           "--find-time=0",
                           "--json",
                           setting->validator ? "--validator" : NULL,
                           setting->validator,
                           NULL};
    os_remove_file("report.json");
    double started = os_clock();
    long kilobytes = run_malpan(words, "report.json");
    return (struct cost){os_clock() - started, kilobytes};
}

/* The number after that text in the last report. */
static long reported(const char *text)
{
    struct text report = {0};
    require(os_read_file("report.json", 64 * MEGABYTE, &report), "a report");
    const char *found = strstr(text_string(&report), text);
    require(found != NULL, "the verdict that it expects");
    long number = strtol(found + strlen(text), NULL, 10);
    text_free(&report);
    return number;
}

/* ---- Cases a second ---- */

static void race(const struct setting *setting, const char *generator, const char *program,
                 int count)
{
    enum { TIMES_FEWER = 10 };
    struct text loop = {0};
    text_format(&loop,
                "for seed in $(seq %d); do %s $seed >in; %s <in >answer; %s <in >output; "
                "cmp -s answer output || exit 1; done",
                count / TIMES_FEWER, generator, program, program);
    double by_loop = count / (TIMES_FEWER * time_shell(text_string(&loop)));
    check(setting, 1);
    double seconds = check(setting, count).seconds;
    double by_malpan = (double)reported("\"AC\",\"cases\":") / seconds;
    printf("%-28s %10.0f %10.0f %8.1f\n", setting->name, by_loop, by_malpan, by_malpan / by_loop);
    text_free(&loop);
}

/* A version manager's python3 is a script, which would slow the loop unfairly. */
static void race_both(void)
{
    time_shell("ln -s \"$(python3 -c 'import sys; print(sys.executable)')\" python && "
               "g++ -O2 -o generator " FIXTURES "generator.cpp && g++ -O2 -o right " FIXTURES
               "right.cpp");
    printf("%-28s %10s %10s %8s\n", "cases a second", "shell loop", "malpan", "ratio");
    race(&(struct setting){"all three in Python", FIXTURES "right.py", FIXTURES "right.py",
                           "--generator", .source = FIXTURES "generator.py"},
         "./python " FIXTURES "generator.py", "./python " FIXTURES "right.py", 2000);
    race(&(struct setting){"all three in C++", FIXTURES "right.cpp", FIXTURES "right.cpp",
                           "--generator", .source = FIXTURES "generator.cpp"},
         "./generator", "./right", 10000);
}

/* ---- A shrunk counterexample ---- */

static int compare_seconds(const void *one, const void *other)
{
    return (*(const double *)one > *(const double *)other) -
           (*(const double *)one < *(const double *)other);
}

static void time_counterexamples(void)
{
    enum { SEEDS = 5, CASES = 1000 };
    static const struct setting settings[] = {
        {"Python, by a format", FIXTURES "wrong.py", FIXTURES "right.py", "--format",
         FIXTURES "input.format", NULL},
        {"Python, by a generator", FIXTURES "wrong.py", FIXTURES "right.py", "--generator",
         FIXTURES "generator.py", NULL},
        {"Java, by a format", FIXTURES "Wrong.java", FIXTURES "right.cpp", "--format",
         FIXTURES "input.format", NULL},
        {"C++, under a validator", FIXTURES "wrong.cpp", FIXTURES "right.cpp", "--generator",
         FIXTURES "generator.cpp", FIXTURES "validator.cpp"}};
    printf("\n%-28s %10s %10s %8s\n", "seconds to a counterexample", "median", "most", "most N");
    for (const struct setting *each = settings; each < settings + COUNT_OF(settings); each++) {
        double seconds[SEEDS];
        long longest = 0;
        check(each, CASES);
        for (int i = 0; i < SEEDS; i++) {
            seconds[i] = check(each, CASES).seconds;
            long length = reported("\"counterexample\":{\"input\":\"");
            longest = length > longest ? length : longest;
        }
        qsort(seconds, SEEDS, sizeof *seconds, compare_seconds);
        printf("%-28s %10.2f %10.2f %8ld\n", each->name, seconds[SEEDS / 2], seconds[SEEDS - 1],
               longest);
    }
}

/* ---- At ten times ---- */

static struct cost check_size(int numbers)
{
    enum { CASES = 40 };
    struct text format = {0};
    text_format(&format, "N=%d..%d\nN of -1000..1000\n", numbers, numbers);
    require(os_save("sized.format", text_string(&format), format.size), "room for a format");
    text_free(&format);
    struct cost cost = check(&(struct setting){"", FIXTURES "right.cpp", FIXTURES "right.cpp",
                                               "--format", .source = "sized.format"},
                             CASES);
    reported("\"AC\"");
    return cost;
}

static void measure_growth(void)
{
    static const struct setting setting = {"", FIXTURES "right.cpp", FIXTURES "right.cpp",
                                           "--generator", .source = FIXTURES "generator.cpp"};
    const double kilobytes[] = {(double)check(&setting, 2000).kilobytes,
                                (double)check(&setting, 20000).kilobytes};
    const double seconds[] = {check_size(50000).seconds, check_size(500000).seconds};
    printf("\n%-28s %10s %10s %8s\n", "", "as it is", "ten times", "ratio");
    printf("%-28s %10.1f %10.1f %8.2f\n", "malpan's MB, 2000 cases", kilobytes[0] / 1024,
           kilobytes[1] / 1024, kilobytes[1] / kilobytes[0]);
    printf("%-28s %10.2f %10.2f %8.2f\n", "seconds, 50,000 numbers each", seconds[0], seconds[1],
           seconds[1] / seconds[0]);
}

int main(void)
{
    char *folder = scratch_new();
    require(folder && chdir(folder) == 0 && os_make_folder("problem") &&
                setenv("XDG_CACHE_HOME", folder, 1) == 0 && unsetenv("MALPAN_CACHE_MB") == 0,
            "a temporary folder");
    race_both();
    time_counterexamples();
    measure_growth();
    scratch_remove(folder);
    free(folder);
    return 0;
}
