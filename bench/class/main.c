/*
 * A class checked together, against its files checked one after another, on two workers; and
 * the time and malpan's own memory for a small download and a large one.
 * Usage: bench_class [--long | --download]
 *
 * The search for the line takes most of the time, so only --long has it. --download has only the
 * downloads.
 */
#define _POSIX_C_SOURCE 200809L
#include <string.h>

#include "base/run.h"
#include "os/files.h"
#include "os/process.h"
#include "peak.h"

enum { CLASS = 30, LARGE_CLASS = 300 };

static const char *const endings[] = {"c", "cpp", "py", "java", "js"};

/* Each language has two right programs and four with a slip. */
static const struct slip {
    const char *right, *wrong;
} slips[] = {{">= 4", "== 4"}, {">= 4", ">= 4"}, {"== 1", "== 3"},
             {">= 4", ">= 5"}, {">= 4", "> 3"},  {">= 4", ">= 3"}};

static void write_submission(const char *path, const char *ending, struct slip slip)
{
    struct text original = {0};
    struct text source = {0};
    struct text edited = {0};
    text_format(&original, "%s/tests/check/fixtures/right/newgame2.%s", MALPAN_SOURCE, ending);
    require(os_read_file(text_string(&original), MEGABYTE, &source), "its solutions");
    const char *at = strstr(text_string(&source), slip.right);
    require(at != NULL, "the text that a slip replaces");
    text_format(&edited, "%.*s%s%s", (int)(at - source.data), source.data, slip.wrong,
                at + strlen(slip.right));
    require(os_save(path, text_string(&edited), edited.size), "room for a class");
    text_free(&original);
    text_free(&source);
    text_free(&edited);
}

#define CHECK(...)                                                                                 \
    ((const char *[]){"malpan", "check", "newgame2", "--threads=2", __VA_ARGS__, NULL})

static int count_fixes(const struct text *reports)
{
    int count = 0;
    for (const char *at = text_string(reports); (at = strstr(at, "\"kind\":\"fix\"")); at++) {
        count++;
    }
    return count;
}

/* The verdict, the counterexample and the mistakes come before the findings. */
static void require_same_reports(const struct text *one, const struct text *other)
{
    const char *left = text_string(one);
    const char *right = text_string(other);
    for (int i = 0; i < CLASS; i++, left = next_line(left), right = next_line(right)) {
        const char *end = strstr(left, "\"findings\":");
        require(end && strncmp(left, right, (size_t)(end - left)) == 0,
                "the same reports together as apart");
    }
}

struct cost {
    double clock, processor;
};

static struct cost now(void)
{
    return (struct cost){os_clock(), processor_seconds()};
}

static struct cost since(struct cost start)
{
    return (struct cost){os_clock() - start.clock, processor_seconds() - start.processor};
}

static void compare_times(const char *title, const char *find_time)
{
    remove("apart.json");
    remove("together.json");
    require(os_make_folder("mixed") && setenv("MALPAN_CACHE_MB", "0", 1) == 0, "room for a class");
    struct cost apart = now();
    for (size_t i = 0; i < CLASS; i++) {
        char path[32];
        const char *ending = endings[i % COUNT_OF(endings)];
        snprintf(path, sizeof path, "mixed/%zu.%s", i, ending);
        write_submission(path, ending, slips[i % COUNT_OF(slips)]);
        run_malpan(CHECK(path, "--json", find_time), "apart.json");
    }
    apart = since(apart);
    struct cost together = now();
    run_malpan(CHECK("mixed", "--json", find_time), "together.json");
    together = since(together);
    struct text reports[2] = {{0}};
    require(os_read_file("apart.json", 16 * MEGABYTE, &reports[0]) &&
                os_read_file("together.json", 16 * MEGABYTE, &reports[1]),
            "the reports");
    require_same_reports(&reports[0], &reports[1]);
    printf("\n%-26s %8s %9s %6s\n", title, "apart", "together", "ratio");
    printf("%-26s %8.1f %9.1f %5.2fx\n", "  seconds on the clock", apart.clock, together.clock,
           apart.clock / together.clock);
    printf("%-26s %8.1f %9.1f %5.2fx\n", "  seconds of processor", apart.processor,
           together.processor, apart.processor / together.processor);
    printf("%-26s %8d %9d\n", "  fixes found", count_fixes(&reports[0]), count_fixes(&reports[1]));
    text_free(&reports[0]);
    text_free(&reports[1]);
}

/* ---- From the download to marks and feedback ---- */

static void write_text(const char *path, struct text *text)
{
    require(os_save(path, text_string(text), text->size), "room for a class");
    text_free(text);
}

/* A third are right. Each has a comment of its own, so no check stands for another's. */
static void write_student(int id, struct text *roster)
{
    static const char *const results[] = {"a + b", "abs(a + b)", "a - b"};
    struct text path = {0}, source = {0};
    text_format(&path, "download/Student %d_%d_assignsubmission_file", id, id);
    require(os_make_folder(text_string(&path)), "room for a class");
    text_add(&path, "/sum.py");
    text_format(&source, "# %d\na, b = map(int, input().split())\nprint(%s)\n", id,
                results[(size_t)id % COUNT_OF(results)]);
    write_text(text_string(&path), &source);
    text_format(roster, "Participant %d,Student %d,,10.00\n", id, id);
    text_free(&path);
}

static void write_download(int count)
{
    struct text text = {0};
    require(os_make_folder("sum"), "room for a problem");
    text_add(&text, "-1000..1000 -1000..1000\n");
    write_text("sum/input.format", &text);
    text_add(&text, "print(sum(map(int, input().split())))\n");
    write_text("sum/reference.py", &text);
    text_add(&text, "Identifier,Full name,Grade,Maximum Grade\n");
    for (int id = 1; id <= count; id++) {
        write_student(id, &text);
    }
    write_text("roster.csv", &text);
    char *const zip[] = {"python3", "-m", "zipfile", "-c", "download.zip", "download", NULL};
    pid_t child;
    int status = -1;
    require(posix_spawnp(&child, zip[0], NULL, NULL, zip, environ) == 0 &&
                waitpid(child, &status, 0) == child && status == 0,
            "python3, to make a zip");
}

/* Each size has a folder and a cache of its own. Returns the seconds of the first check. */
static double measure_download(const char *top, int count, const char *find_time)
{
    struct text folder = {0};
    text_format(&folder, "%s/%d", top, count);
    require(os_make_folder(text_string(&folder)) && chdir(folder.data) == 0 &&
                setenv("XDG_CACHE_HOME", folder.data, 1) == 0,
            "a temporary folder");
    write_download(count);
    struct cost costs[2];
    long peak = 0;
    for (int i = 0; i < 2; i++) {
        const char *words[] = {"malpan",
                               "check",
                               "sum",
                               "download.zip",
                               "--threads=2",
                               "--count=30",
                               find_time,
                               "--roster=roster.csv",
                               "--feedback=pages",
                               "--csv=class.csv",
                               "--html=class.html",
                               NULL};
        costs[i] = now();
        long kilobytes = run_malpan(words, "table.txt");
        costs[i] = since(costs[i]);
        peak = kilobytes > peak ? kilobytes : peak;
    }
    printf("%-9d %9.1f %11.1f %9.1f %18.1f\n", count, costs[0].clock, costs[0].processor,
           costs[1].clock, (double)peak / 1024);
    require(chdir(top) == 0, "a temporary folder");
    text_free(&folder);
    return costs[0].clock;
}

int main(int argc, char **argv)
{
    /* A workspace's folder goes with it, however the benchmark ends. */
    struct workspace *workspace = workspace_open(1, &(struct confinement){0});
    struct text folder = {0};
    require(workspace && workspace_add_folder(workspace, &folder) && chdir(folder.data) == 0,
            "a temporary folder");
    const char *option = argc > 1 ? argv[1] : "";
    printf("%-9s %9s %11s %9s %18s\n", "students", "seconds", "processor", "again",
           "malpan's peak, MB");
    const char *find_time = strcmp(option, "--long") == 0 ? "--find-time=120" : "--find-time=0";
    double small = measure_download(folder.data, CLASS, find_time);
    double large = measure_download(folder.data, LARGE_CLASS, find_time);
    printf("%d students take %.1f times as long as %d\n", LARGE_CLASS, large / small, CLASS);
    if (strcmp(option, "--download") != 0) {
        compare_times("30 files, no line sought", "--find-time=0");
    }
    if (strcmp(option, "--long") == 0) {
        compare_times("30 files, by default", "--find-time=20");
    }
    workspace_close(workspace);
    text_free(&folder);
    return 0;
}
