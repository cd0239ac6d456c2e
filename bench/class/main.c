/*
 * A class checked together, against its files checked one after another, on two workers; and
 * malpan's own memory for a small class and a large one. Usage: bench_class [--long]
 *
 * The search for the line stops by the clock, and takes most of the time, so only --long has it.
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
    require(os_make_folder("mixed"), "room for a class");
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

/* Every file is wrong, since a failure has the larger report. */
static void measure_memory(int count)
{
    require(os_make_folder("wrong"), "room for a class");
    for (int i = 0; i < count; i++) {
        char path[32];
        snprintf(path, sizeof path, "wrong/%d.py", i);
        write_submission(path, "py", (struct slip){">= 4", ">= 2"});
    }
    long peak = run_malpan(CHECK("wrong", "--diagnose-time=0", "--shrink-time=0", "--csv=class.csv",
                                 "--html=class.html"),
                           "table.txt");
    struct text page = {0};
    require(os_read_file("class.html", 64 * MEGABYTE, &page), "the page");
    printf("%-6d %18.1f %14.1f\n", count, (double)peak / 1024, (double)page.size / MEGABYTE);
    text_free(&page);
}

int main(int argc, char **argv)
{
    /* A workspace's folder goes with it, however the benchmark ends. */
    struct workspace *workspace = workspace_open(1, &(struct confinement){0});
    struct text folder = {0};
    require(workspace && workspace_add_folder(workspace, &folder) && chdir(folder.data) == 0,
            "a temporary folder");
    printf("%-6s %18s %14s\n", "files", "malpan's peak, MB", "the page, MB");
    measure_memory(CLASS);
    measure_memory(LARGE_CLASS);
    compare_times("30 files, no line sought", "--find-time=0");
    if (argc > 1 && strcmp(argv[1], "--long") == 0) {
        compare_times("30 files, by default", "--find-time=20");
    }
    workspace_close(workspace);
    text_free(&folder);
    return 0;
}
