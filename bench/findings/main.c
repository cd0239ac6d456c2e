/*
 * How often a check points to the faulty line. Usage: bench_findings [--long] [--given] [FOLDER...]
 *
 * A folder holds problems: each is a problem's folder, or has the name of a game. In each, a
 * program called wrong* is measured, and one called right* must get no finding. If the folder has
 * slips.tsv, that names the wrong ones instead, in rows of either form:
 *
 *     FILE   ANY   LINES  WHAT         a program with faults on those lines, if any are known
 *     FILE   OLD   NEW    LINES  WHAT  a right program, which has one with NEW in place of OLD
 *
 * A fix counts if it also passes a check with another seed. With --given the search has only a
 * problem's given cases, and that check still has all. Without --long it takes every fifth program.
 */
#define _POSIX_C_SOURCE 200809L
#include <glob.h>
#include <string.h>

#include "games/problem/problem.h"
#include "languages/languages.h"
#include "os/files.h"
#include "problem/folder.h"
#include "problem/folder_files.h"
#include "process.h"
#include "runner/runner.h"
#include "view/findings.h"
#include "view/report_words.h"

enum { WORKERS = 2, MOST_FIELDS = 5, FEW_LINES = 3, MOST_TIMED = 4096 };

struct options {
    int stride;
    bool has_only_given;
};

struct figures {
    int passing, failing;
    int fixed, fixed_in_few_lines, fixes_that_fail;
    int candidates, candidates_that_pass;
    int marked, mark_shown, named, named_with_mark, bare;
    double seconds[MOST_TIMED]; /* of each check that ended with a fix that counts */
};

/* One check, with all that its report points to. */
struct checked {
    struct text folder, name;
    struct problem problem;
    struct check_report report;
    double seconds;
};

static int rank_by_language(const char *path)
{
    return language_of(path) != NULL;
}

static void read_problem(struct checked *self, int64_t seed, bool has_only_given)
{
    const char *folder = text_string(&self->folder);
    const malpan_game *game = malpan_game_find(os_last_name(folder));
    struct text trouble = {0};
    self->problem = game ? problem_of_game(game, seed) : problem_of_folder(folder, &self->name);
    self->problem.seed = seed;
    bool is_read =
        game || ((has_only_given ||
                  folder_read_materials(&self->problem, folder,
                                        &(struct folder_choices){.rank = rank_by_language}, NULL,
                                        &trouble)) &&
                 folder_add_cases(&self->problem, folder, false, NULL, &trouble));
    require(is_read, text_string(&trouble));
    text_free(&trouble);
}

static void check(const char *path, const struct text *source, int64_t seed, bool has_only_given,
                  struct checked *self)
{
    struct text trouble = {0};
    double started = os_clock();
    *self = (struct checked){0};
    text_add_bytes(&self->folder, path, (size_t)(os_last_name(path) - 1 - path));
    require(language_of(path) != NULL, "programs in the languages that malpan runs");
    read_problem(self, seed, has_only_given);
    struct check_request request = {.problem = &self->problem,
                                    .language = language_of(path),
                                    .name = path,
                                    .source = text_string(source),
                                    CHECK_DEFAULTS};
    /* A second check is only for its verdict. */
    if (seed > 1) {
        request.shrink_seconds = request.find_seconds = 0;
    }
    struct checker *checker = checker_new(&request);
    require(checker != NULL, "memory");
    runner_run(checker, &(struct runner_options){.workers = WORKERS}, &trouble);
    malpan_status status = checker_report(checker, &self->report);
    if (status != MALPAN_OK) {
        checker_describe_status(checker, status, NULL, &trouble);
    }
    require(status == MALPAN_OK, text_string(&trouble));
    self->seconds = os_clock() - started;
    checker_free(checker);
    text_free(&trouble);
}

static void checked_free(struct checked *self)
{
    check_report_free(&self->report);
    problem_free(&self->problem);
    text_free(&self->folder);
    text_free(&self->name);
}

static bool answers_rightly(const struct check_report *report)
{
    return report->verdict == VERDICT_AC || report->answers_right;
}

static bool passes_new_cases(const char *path, const struct check_report *report)
{
    struct text fixed = {0};
    struct checked again;
    write_mutant(report->request.language, text_string(&report->fix.patch.source), false, &fixed);
    check(path, &fixed, 2, false, &again);
    bool passes = answers_rightly(&again.report);
    checked_free(&again);
    text_free(&fixed);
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

/* A line that it adds counts as one too. */
static int count_changed_lines(const struct check_report *report)
{
    int count = 0;
    for (struct changed_line change = {0}; next_changed_line(report, &change);) {
        const char *after = text_string(&change.after);
        bool is_kept = false;
        int lines = 0;
        for (; *after; after = next_line(after), lines++) {
            is_kept |= slice_is(trimmed(change.before), "") ||
                       (strcspn(after, "\n") == change.before.size &&
                        memcmp(after, change.before.start, change.before.size) == 0);
        }
        count += lines - is_kept > 0 ? lines - is_kept : 1;
    }
    return count;
}

static void count_findings(const struct check_report *report, const char *lines, struct text *kinds,
                           struct figures *figures)
{
    struct finding_list findings = list_findings(report, NULL);
    bool is_shown = false;
    for (int i = 0; i < findings.count; i++) {
        is_shown |= is_listed(findings.items[i].line, lines);
        text_format(kinds, " %s:%d", findings.items[i].kind, findings.items[i].line);
    }
    for (struct changed_line change = {0}; next_changed_line(report, &change);) {
        is_shown |= is_listed(change.line, lines);
    }
    figures->marked += *lines != '\0';
    figures->mark_shown += is_shown;
    figures->named += report->diagnosis.count > 0;
    figures->named_with_mark += report->diagnosis.count > 0 && is_shown;
    figures->bare += findings.count == 0 || strcmp(findings.items[0].kind, "rate") == 0;
    text_add(kinds, *lines && !is_shown ? "  NO MARKED LINE" : "");
    finding_list_free(&findings);
}

static void measure_program(const char *path, const struct text *source, const char *lines,
                            struct options options, struct figures *figures)
{
    struct checked checked;
    const struct check_report *report = &checked.report;
    struct text kinds = {0};
    check(path, source, 1, options.has_only_given, &checked);
    if (answers_rightly(report)) {
        figures->passing++;
    } else {
        figures->failing++;
        count_findings(report, lines, &kinds, figures);
    }
    if (has_candidate(report)) {
        bool passes = passes_new_cases(path, report);
        figures->candidates++;
        figures->candidates_that_pass += passes;
        text_add(&kinds, passes ? "" : "  THE CANDIDATE FAILS");
    } else if (has_fix(report) && passes_new_cases(path, report)) {
        figures->seconds[figures->fixed++ % MOST_TIMED] = checked.seconds;
        figures->fixed_in_few_lines += count_changed_lines(report) <= FEW_LINES;
    } else if (has_fix(report)) {
        figures->fixes_that_fail++;
        text_add(&kinds, "  THE FIX FAILS");
    } else if (!answers_rightly(report)) {
        text_format(&kinds, " (%s)", name_search(report));
    }
    printf("%5.1f s  %-3s %s/%s%s\n", checked.seconds, verdict_name(report->verdict),
           os_last_name(text_string(&checked.folder)), os_last_name(path), text_string(&kinds));
    fflush(stdout);
    text_free(&kinds);
    checked_free(&checked);
}

static void read_source(const char *path, struct text *out)
{
    struct text trouble = {0};
    require(read_own_file(path, NULL, out, &trouble), text_string(&trouble));
    text_free(&trouble);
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

static void measure_row(const char *folder, char *row, struct options options,
                        struct figures *figures)
{
    char *fields[MOST_FIELDS];
    int count = split_row(row, fields);
    require(count >= MOST_FIELDS - 1, "four or five fields in a row");
    struct text path = {0};
    struct text file = {0};
    struct text source = {0};
    text_format(&path, "%s/%s", folder, fields[0]);
    read_source(text_string(&path), &file);
    const char *old = count == MOST_FIELDS ? strstr(text_string(&file), fields[1]) : NULL;
    require(old || count < MOST_FIELDS, "the text that a slip replaces");
    if (old) {
        text_format(&source, "%.*s%s%s", (int)(old - file.data), file.data, fields[2],
                    old + strlen(fields[1]));
    }
    measure_program(path.data, old ? &source : &file, fields[count - 2], options, figures);
    text_free(&path);
    text_free(&file);
    text_free(&source);
}

static glob_t find_programs(const char *folder, const char *name)
{
    struct text pattern = {0};
    glob_t found = {0};
    text_format(&pattern, "%s/*/%s*", folder, name);
    glob(text_string(&pattern), 0, NULL, &found);
    text_free(&pattern);
    return found;
}

static void measure_right_programs(const char *folder, struct options options)
{
    glob_t found = find_programs(folder, "right");
    int tried = 0;
    int passed = 0;
    for (size_t i = 0; i < found.gl_pathc; i += (size_t)options.stride, tried++) {
        struct text source = {0};
        struct checked checked;
        read_source(found.gl_pathv[i], &source);
        check(found.gl_pathv[i], &source, 1, options.has_only_given, &checked);
        struct finding_list findings = list_findings(&checked.report, NULL);
        passed += checked.report.verdict == VERDICT_AC && findings.count == 0;
        finding_list_free(&findings);
        checked_free(&checked);
        text_free(&source);
    }
    printf("Right programs that pass with no finding: %d of %d\n\n", passed, tried);
    globfree(&found);
}

static void read_table(const char *folder, struct text *table)
{
    struct text path = {0};
    text_format(&path, "%s/slips.tsv", folder);
    if (!os_read_file(text_string(&path), MEGABYTE, table)) {
        glob_t found = find_programs(folder, "wrong");
        for (size_t i = 0; i < found.gl_pathc; i++) {
            text_format(table, "%s\t\t\t\n", found.gl_pathv[i] + strlen(folder) + 1);
        }
        globfree(&found);
    }
    text_free(&path);
}

static int by_value(const void *one, const void *other)
{
    return (*(const double *)one > *(const double *)other) -
           (*(const double *)one < *(const double *)other);
}

static void print_figures(struct figures *figures)
{
    size_t timed = figures->fixed < MOST_TIMED ? (size_t)figures->fixed : MOST_TIMED;
    qsort(figures->seconds, timed, sizeof *figures->seconds, by_value);
    printf("\nPrograms that fail: %d. Others, whose answers are right: %d\n", figures->failing,
           figures->passing);
    printf(
        "A fix that passes new cases: %d, and of at most %d lines: %d. Fixes that fail them: %d\n",
        figures->fixed, FEW_LINES, figures->fixed_in_few_lines, figures->fixes_that_fail);
    printf("A candidate, with too few cases to be a fix: %d. Those that pass new cases: %d\n",
           figures->candidates, figures->candidates_that_pass);
    printf(
        "A marked line among the findings: %d of %d. A mistake named: %d, and with its line: %d. A bare count, or nothing: %d\n",
        figures->mark_shown, figures->marked, figures->named, figures->named_with_mark,
        figures->bare);
    printf("Median seconds of a whole check that ends with such a fix: %.1f\n",
           figures->seconds[timed / 2]);
}

static void measure_folder(const char *folder, struct options options)
{
    struct text table = {0};
    struct figures figures = {0};
    read_table(folder, &table);
    if (table.size > 0) {
        printf("The programs in %s\n", folder);
        int index = 0;
        for (char *row = table.data, *next; *row; row = next) {
            next = row + (next_line(row) - row);
            if (!starts_with(row, "file\t") && index++ % options.stride == 0) {
                measure_row(folder, row, options, &figures);
            }
        }
        print_figures(&figures);
        measure_right_programs(folder, options);
    }
    text_free(&table);
}

int main(int count, char **arguments)
{
    struct options options = {.stride = 5};
    int first = 1;
    for (; first < count && starts_with(arguments[first], "--"); first++) {
        options.stride = strcmp(arguments[first], "--long") == 0 ? 1 : options.stride;
        options.has_only_given |= strcmp(arguments[first], "--given") == 0;
    }
    for (int i = first; i < count; i++) {
        measure_folder(arguments[i], options);
    }
    if (first == count) {
        measure_folder(MALPAN_SOURCE "/examples/problems", (struct options){.stride = 1});
        measure_folder(MALPAN_SOURCE "/bench/findings/fixtures/alike", options);
        measure_folder(MALPAN_SOURCE "/../shared/slips", options);
        measure_folder(MALPAN_SOURCE "/bench/findings/fixtures/first", options);
        measure_folder(MALPAN_SOURCE "/bench/findings/fixtures/second", options);
    }
    return 0;
}
