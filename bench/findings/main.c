/*
 * How often a check points to the faulty line. Usage: bench_findings [--long] [FOLDER...]
 *
 * A folder has slips.tsv, whose rows are in either of two forms:
 *
 *     FILE   GAME  LINES  WHAT         a program with a slip, on those lines
 *     FILE   OLD   NEW    LINES  WHAT  a right program, which has one with NEW in place of OLD
 *
 * The game is the folder that FILE is in, and a program called right* there must get no finding.
 * Each fix is made, and checked again with another seed. Without --long it takes every fifth slip.
 */
#define _POSIX_C_SOURCE 200809L
#include <glob.h>
#include <string.h>

#include "games/problem/problem.h"
#include "languages/languages.h"
#include "os/files.h"
#include "process.h"
#include "runner/runner.h"
#include "view/findings.h"
#include "view/report_words.h"

enum { WORKERS = 2, MOST_FIELDS = 5 };

struct score {
    int slips, line_shown, fixed, named, with_finding, fixes_that_fail;
    double seconds;
};

/* Free the report, and then the problem. */
static void check(const char *path, const struct text *source, int64_t seed,
                  struct problem *problem, struct check_report *report)
{
    struct text folder = {0};
    struct text trouble = {0};
    text_add_bytes(&folder, path, (size_t)(os_last_name(path) - 1 - path));
    const malpan_game *game = malpan_game_find(os_last_name(text_string(&folder)));
    require(game && language_of(path), "programs in a folder that is named for their game");
    *problem = problem_of_game(game, seed);
    struct checker *checker = checker_new(&(struct check_request){.problem = problem,
                                                                  .language = language_of(path),
                                                                  .name = path,
                                                                  .source = text_string(source),
                                                                  CHECK_DEFAULTS});
    require(checker != NULL, "memory");
    runner_run(checker, &(struct runner_options){.workers = WORKERS}, &trouble);
    require(checker_report(checker, report) == MALPAN_OK, text_string(&trouble));
    checker_free(checker);
    text_free(&folder);
    text_free(&trouble);
}

static bool passes_unremarked(const char *path, const struct text *source)
{
    struct problem problem;
    struct check_report report;
    check(path, source, 2, &problem, &report);
    struct finding_list findings = list_findings(&report, NULL);
    bool passes = report.verdict == VERDICT_AC && findings.count == 0;
    finding_list_free(&findings);
    check_report_free(&report);
    problem_free(&problem);
    return passes;
}

static bool is_listed(int line, const char *lines)
{
    for (char *rest; *lines; lines = rest + (*rest != '\0')) {
        if (strtol(lines, &rest, 10) == line && line > 0) {
            return true;
        }
    }
    return false;
}

static void measure_slip(const char *path, const struct text *source, const char *lines,
                         const char *what, struct score *tally)
{
    struct problem problem;
    struct check_report report;
    double started = os_clock();
    check(path, source, 1, &problem, &report);
    double seconds = os_clock() - started;
    require(report.verdict != VERDICT_AC, "slips that fail");
    bool is_fixed = report.fix.end == SEARCH_FOUND;
    struct finding_list findings = list_findings(&report, NULL);
    struct text kinds = {0};
    bool is_shown = false;
    for (int i = 0; i < findings.count; i++) {
        is_shown |= is_listed(findings.items[i].line, lines);
        text_format(&kinds, findings.items[i].line ? " %s:%d" : " %s", findings.items[i].kind,
                    findings.items[i].line);
    }
    for (struct changed_line change = {0}; next_changed_line(&report, &change);) {
        is_shown |= is_listed(change.line, lines);
    }
    struct text fixed = {0};
    write_mutant(report.request.language, text_string(&report.fix.source), false, &fixed);
    if (!is_fixed) {
        text_format(&kinds, " (%s)", name_search(&report));
    }
    bool fix_fails = is_fixed && !passes_unremarked(path, &fixed);
    printf("%-4s %4.1f s  %-24s %-44.44s%s%s\n", is_shown ? "ok" : "MISS", seconds,
           os_last_name(path), what, text_string(&kinds), fix_fails ? "  THE FIX FAILS" : "");
    fflush(stdout);
    *tally = (struct score){tally->slips + 1,
                            tally->line_shown + is_shown,
                            tally->fixed + is_fixed,
                            tally->named + (report.diagnosis.count > 0),
                            tally->with_finding + (findings.count > 0),
                            tally->fixes_that_fail + fix_fails,
                            tally->seconds + seconds};
    text_free(&fixed);
    text_free(&kinds);
    finding_list_free(&findings);
    check_report_free(&report);
    problem_free(&problem);
}

/* In place. "\n" in a field stands for a line break. */
static int split_row(char *row, char *fields[MOST_FIELDS])
{
    int count = 1;
    char *to = fields[0] = row;
    for (char *from = row; *from && *from != '\n'; from++, to++) {
        bool is_break = from[0] == '\\' && from[1] == 'n';
        *to = (char)(is_break ? '\n' : *from);
        from += is_break;
        if (*to == '\t' && count < MOST_FIELDS) {
            *to = '\0';
            fields[count++] = to + 1;
        }
    }
    *to = '\0';
    return count;
}

static void measure_row(const char *folder, char *row, struct score tallies[2])
{
    char *fields[MOST_FIELDS];
    int count = split_row(row, fields);
    require(count >= MOST_FIELDS - 1, "four or five fields in a row");
    struct text path = {0};
    struct text file = {0};
    struct text source = {0};
    text_format(&path, "%s/%s", folder, fields[0]);
    require(os_read_file(text_string(&path), MEGABYTE, &file), text_string(&path));
    const char *old = count == MOST_FIELDS ? strstr(text_string(&file), fields[1]) : NULL;
    require(old || count < MOST_FIELDS, "the text that a slip replaces");
    if (old) {
        text_format(&source, "%.*s%s%s", (int)(old - file.data), file.data, fields[2],
                    old + strlen(fields[1]));
    }
    measure_slip(path.data, old ? &source : &file, fields[count - 2], fields[count - 1],
                 &tallies[language_of(path.data) != language_of(".py")]);
    text_free(&path);
    text_free(&file);
    text_free(&source);
}

static void measure_right_programs(const char *folder)
{
    struct text pattern = {0};
    glob_t found = {0};
    text_format(&pattern, "%s/*/right*", folder);
    glob(text_string(&pattern), 0, NULL, &found);
    size_t passed = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct text source = {0};
        passed += os_read_file(found.gl_pathv[i], MEGABYTE, &source) &&
                  passes_unremarked(found.gl_pathv[i], &source);
        text_free(&source);
    }
    printf("Right programs that pass with no finding: %zu of %zu\n\n", passed, found.gl_pathc);
    globfree(&found);
    text_free(&pattern);
}

static void measure_folder(const char *folder, int stride)
{
    struct text path = {0};
    struct text table = {0};
    struct score tallies[2] = {{0}};
    text_format(&path, "%s/slips.tsv", folder);
    if (os_read_file(text_string(&path), MEGABYTE, &table)) {
        printf("The slips in %s\n", folder);
        int index = 0;
        for (char *row = table.data, *next; row && *row; row = next) {
            next = row + (next_line(row) - row);
            if (strncmp(row, "file\t", strlen("file\t")) != 0 && index++ % stride == 0) {
                measure_row(folder, row, tallies);
            }
        }
        printf(
            "\n        slips  line shown  fixed  named  any finding  fixes that fail  mean seconds\n");
        for (int i = 0; i < 2; i++) {
            struct score each = tallies[i];
            printf("%-8s%5d%12d%7d%7d%13d%17d%14.1f\n", i ? "Others" : "Python", each.slips,
                   each.line_shown, each.fixed, each.named, each.with_finding, each.fixes_that_fail,
                   each.seconds / (each.slips ? each.slips : 1));
        }
        measure_right_programs(folder);
    }
    text_free(&path);
    text_free(&table);
}

int main(int count, char **arguments)
{
    bool is_long = count > 1 && strcmp(arguments[1], "--long") == 0;
    int stride = is_long ? 1 : 5;
    for (int i = 1 + is_long; i < count; i++) {
        measure_folder(arguments[i], stride);
    }
    if (count == 1 + is_long) {
        measure_folder(MALPAN_SOURCE "/../shared/slips", stride);
        measure_folder(MALPAN_SOURCE "/bench/findings/fixtures/first", stride);
        measure_folder(MALPAN_SOURCE "/bench/findings/fixtures/second", stride);
    }
    return 0;
}
