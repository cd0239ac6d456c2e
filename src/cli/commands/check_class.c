/*
 * Each submission is a task of one pool. Its checker and its report last only as long as the task,
 * and what stays is a row. Rows are printed in order, each as soon as those before it are there.
 */
#include "cli/commands/check_class.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands/check_submissions.h"
#include "cli/flags.h"
#include "cli/messages.h"
#include "cli/output_kinds.h"
#include "cli/progress.h"
#include "os/threads.h"
#include "runner/runner.h"
#include "view/class.h"

struct class_check {
    struct check_options *options;
    struct submissions submissions;
    const char *csv, *html; /* each NULL unless it is wanted */
    bool prints_json, prints_table;
    translator words;      /* for why a file was not checked, which JSON must have in English */
    atomic_bool is_vain;   /* nothing that it found could be written */
    atomic_bool has_fault; /* the problem has, as whoever set this explains */
    struct text fault;

    struct monitor *monitor; /* guards the rest, and the terminal */
    struct class_table table;
    struct class_layout layout;
    bool has_cases;
    malpan_status cases_status;
    size_t finished;
    size_t next_printed;
    bool has_heading;
};

struct task {
    struct class_check *check;
    size_t index;
};

/* ---- The command line ---- */

static bool mentions_operand(const char *command)
{
    static const char *const spellings[] = {"$1", "${1", "$@", "${@", "$*", "${*"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        found |= strstr(command, spellings[i]) != NULL;
    }
    return found;
}

static bool flags_suit_a_class(const struct check_options *options)
{
    const struct call *call = options->call;
    if (flag_text(call, &watch_flag)) {
        complain("%s", _("--watch is for one file, and not for several, a folder or --csv"));
    } else if (flag_text(call, &save_flag)) {
        complain("%s", _("--save is for one file, and not for several, a folder or --csv. Every "
                         "counterexample is in --json and in --html"));
    } else if (options->command && call->operands[1] && !mentions_operand(options->command)) {
        complain("%s", _("the command of --run would do the same for every file. Give it the file "
                         "as \"$1\", in single quotes: --run 'ruby \"$1\"'"));
    } else {
        return true;
    }
    return false;
}

/* One's own file is checked in any case, but a class is other people's. */
static bool is_safe_enough(const struct class_check *check)
{
    if (check->options->confinement.is_lifted || check->submissions.count == 1) {
        return true;
    }
    enum protection protection = os_protection();
    if (protection == STOPS_NOTHING) {
        complain("%s", _("this system cannot confine programs, so each of these would run as you, "
                         "with your files and your network. Check them on Linux 5.13 or later, or "
                         "add --trust if you trust them all"));
    } else if (protection == STOPS_WRITING) {
        print_aside("%s\n", _("On Windows these programs cannot change your files, but they can "
                              "read them and use the network."));
    }
    return protection != STOPS_NOTHING;
}

static bool settle_files(struct class_check *check)
{
    struct file_uses uses = {0};
    if (!submissions_find(check->options, &check->submissions, &uses)) {
        file_uses_free(&uses);
        return false;
    }
    return check_settle_files(check->options, &uses);
}

/* ---- Printing. Call these within the monitor, or after the pool. ---- */

static void print_row(struct class_check *check, struct class_row *row)
{
    struct text out = {0};
    if (check->prints_table && !check->has_heading) {
        class_write_heading(&check->layout, &out);
        check->has_heading = true;
    }
    if (check->prints_table) {
        class_write_row(row, &check->layout, &out);
    }
    progress_clear();
    bool printed = print_text(check->prints_json ? &row->json : &out) && flush_output();
    check->is_vain = !printed && !check->csv && !check->html;
    text_free(&row->json);
    text_free(&out);
}

static void print_rows(struct class_check *check, bool past_gaps)
{
    for (; check->next_printed < check->table.count; check->next_printed++) {
        struct class_row *row = &check->table.rows[check->next_printed];
        if (row->state != ROW_UNFINISHED) {
            print_row(check, row);
        } else if (!past_gaps) {
            break;
        }
    }
}

/* ---- One submission ---- */

static bool should_cancel(void *user)
{
    const struct task *task = user;
    return progress_interrupted() || task->check->is_vain || task->check->has_fault;
}

/* It follows the file that the table is waiting for. */
static void show_progress(void *user, const char *line)
{
    const struct task *task = user;
    struct class_check *check = task->check;
    monitor_enter(check->monitor);
    if (task->index == check->next_printed) {
        /* TRANSLATORS: two counts of files, the name of one, and how far its check has got. */
        progress_show(_("%zu of %zu done. %s: %s"), check->finished, check->table.count,
                      check->table.rows[task->index].name, line);
    }
    monitor_leave(check->monitor);
}

/* The most random cases that any of the checks can ask for. */
static size_t most_random_cases(const struct class_check *check)
{
    int64_t given = check->options->request.random_count;
    int most = 0;
    for (size_t i = 0; i < check->submissions.count; i++) {
        const struct language *language =
            check_language(check->options, text_string(&check->submissions.items[i].path));
        most = language && language->defaults.random_programs > most
                   ? language->defaults.random_programs
                   : most;
        most = language && language->defaults.random_functions > most
                   ? language->defaults.random_functions
                   : most;
    }
    return given < 0 ? (size_t)most : (size_t)given;
}

/* A checker adds to the cases when it lacks some, which no other thread may see it do. So all are
 * made first, and at least one. They come after the workers, whose processes would each copy them.
 */
static malpan_status make_cases(struct class_check *check)
{
    enum { AT_A_TIME = 1000 };
    monitor_enter(check->monitor);
    size_t wanted = check->has_cases ? 0 : most_random_cases(check) + 1;
    for (size_t count = 0; count < wanted && check->cases_status == MALPAN_OK;) {
        progress_show("%s", _("Making the cases"));
        count = wanted - count < AT_A_TIME ? wanted : count + AT_A_TIME;
        check->cases_status = progress_interrupted()
                                  ? MALPAN_CANCELLED
                                  : problem_fill(&check->options->problem, count);
    }
    check->has_cases = true;
    malpan_status status = check->cases_status;
    monitor_leave(check->monitor);
    return status;
}

static void keep_report(const struct class_check *check, const struct check_report *report,
                        struct usage greatest, struct class_row *row)
{
    struct text reproduce = {0};
    check_add_reproduction(check->options, report->request.name, &reproduce);
    class_row_fill(row, report, greatest);
    if (check->prints_json) {
        class_row_keep_json(row, report, text_string(&reproduce));
    }
    if (check->html) {
        class_row_keep_page(row, report, text_string(&reproduce));
    }
    text_free(&reproduce);
}

static malpan_status run_request(struct task *task, const struct check_request *request,
                                 struct share *share, struct class_row *row, struct text *trouble)
{
    const struct class_check *check = task->check;
    struct checker *checker = checker_new(request);
    if (!checker) {
        return MALPAN_NO_MEMORY;
    }
    const struct runner_options runner = {.command = check->options->command,
                                          .operand = request->name,
                                          .confinement = &check->options->confinement,
                                          .words = check->words,
                                          .should_cancel = should_cancel,
                                          .progress = show_progress,
                                          .user = task};
    struct usage greatest = runner_run_on(share, checker, &runner, trouble).greatest;
    struct check_report report;
    malpan_status status = checker_report(checker, &report);
    if (status == MALPAN_OK) {
        keep_report(check, &report, greatest, row);
    }
    /* A problem that is at fault would be so for every other file. */
    if (checker_has_fault(checker) && !atomic_exchange(&task->check->has_fault, true)) {
        checker_describe_status(checker, status, translate, &task->check->fault);
    }
    status = checker_has_fault(checker) ? MALPAN_CANCELLED : status;
    check_report_free(&report);
    checker_free(checker);
    return status;
}

/* Fills in the row, or else explains the trouble, or does neither if it is cancelled. */
static void check_submission(struct task *task, struct share *share, struct class_row *row,
                             struct text *trouble)
{
    struct class_check *check = task->check;
    const struct submission *submission = &check->submissions.items[task->index];
    const char *path = text_string(&submission->path);
    translator words = check->words;
    struct check_request request;
    struct text source = {0};
    if (submission->error) {
        text_format(trouble, say(words, "cannot read %s: %s"), path,
                    say(words, strerror(submission->error)));
    } else if (submission->fault) {
        text_format(trouble, say(words, submission->fault), path);
    } else if (check_make_request(check->options, path, words, &request, &source, trouble)) {
        malpan_status status = make_cases(check);
        status = status == MALPAN_OK ? run_request(task, &request, share, row, trouble) : status;
        if (status != MALPAN_OK && status != MALPAN_CANCELLED && trouble->size == 0) {
            checker_describe_status(NULL, status, words, trouble);
        }
    }
    text_free(&source);
}

static bool run_task(void *user, size_t index, struct share *share)
{
    struct class_check *check = user;
    struct task task = {check, index};
    struct class_row row = {.name = text_string(&check->submissions.items[index].name)};
    struct text trouble = {0};
    check_submission(&task, share, &row, &trouble);
    if (row.state == ROW_UNFINISHED && trouble.size > 0) {
        class_row_refuse(&row, check->table.problem,
                         text_string(&check->submissions.items[index].path), trouble.data);
    }
    monitor_enter(check->monitor);
    if (row.state == ROW_CHECKED && trouble.size > 0) {
        complain("%s: %s", row.name, trouble.data);
    }
    text_free(&trouble);
    check->table.rows[index] = row;
    check->finished += row.state != ROW_UNFINISHED;
    /* Ctrl-C ends the reader of a pipe too, and a write to that must not cost the files. */
    if (!progress_interrupted()) {
        print_rows(check, false);
    }
    monitor_leave(check->monitor);
    return !should_cancel(&task);
}

/* ---- The whole class ---- */

/* The file may have been edited while the class was being checked. */
static bool save_table(const struct class_check *check, const char *path, enum output_kind kind,
                       void (*write)(const struct class_table *table, struct text *out))
{
    struct text out = {0};
    if (path) {
        write(&check->table, &out);
    }
    bool saved =
        !path || (may_replace(check->options->call, path, kind, NULL) && save_text(path, &out));
    text_free(&out);
    return saved;
}

static void print_tally(const struct class_check *check, const char *page)
{
    struct text example = {0};
    for (size_t i = 0; i < check->table.count && example.size == 0; i++) {
        if (has_failed(&check->table.rows[i])) {
            check_add_reproduction(check->options, text_string(&check->submissions.items[i].path),
                                   &example);
        }
    }
    struct text out = {0};
    class_write_tally(&check->table, &check->layout, page, text_string(&example), &out);
    print_and_free(&out);
    text_free(&example);
}

static enum exit_status check_all(struct class_check *check)
{
    progress_catch_interrupts();
    struct text trouble = {0};
    if (!pool_run(check->options->workers, lanes_for(&check->options->problem),
                  &check->options->confinement, check->table.count, run_task, check)) {
        explain_no_workspace(translate, &trouble);
        complain("%s", text_string(&trouble));
        text_free(&trouble);
    }
    progress_clear();
    if (check->has_fault) {
        complain("%s", text_string(&check->fault));
        text_free(&check->fault);
    }
    /* The results of an earlier check are worth more than none. */
    if (check->finished == 0 || check->has_fault) {
        return EXIT_TROUBLE;
    }
    bool has_csv = save_table(check, check->csv, OUTPUT_TABLE, class_write_csv);
    bool has_page = save_table(check, check->html, OUTPUT_PAGE, class_write_page);
    print_rows(check, true);
    if (check->prints_table) {
        print_tally(check, has_page ? check->html : NULL);
    }
    struct class_tally tally = class_tally_of(&check->table);
    if (!has_csv || !has_page || tally.unfinished > 0) {
        return EXIT_TROUBLE;
    }
    return tally.failed > 0 ? EXIT_FAULT : tally.refused > 0 ? EXIT_TROUBLE : EXIT_DONE;
}

static bool is_standard_output(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

static bool make_table(struct class_check *check)
{
    size_t count = check->submissions.count;
    struct class_row *rows = calloc(count, sizeof *rows);
    check->table = (struct class_table){&check->options->problem, rows, rows ? count : 0};
    check->monitor = monitor_new();
    if (!rows || !check->monitor) {
        complain_of(MALPAN_NO_MEMORY);
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        rows[i].name = text_string(&check->submissions.items[i].name);
    }
    check->layout = class_layout_of(&check->table, wants_colour(stdout), prose_width());
    return true;
}

enum exit_status check_class(struct check_options *options)
{
    const struct call *call = options->call;
    struct class_check check = {.options = options,
                                .csv = flag_text(call, &csv_flag),
                                .html = flag_text(call, &html_flag),
                                .prints_json = flag_text(call, &json_flag) != NULL};
    check.prints_table =
        !check.prints_json && !is_standard_output(check.csv) && !is_standard_output(check.html);
    check.words = check.prints_json ? NULL : translate;
    enum exit_status status = EXIT_TROUBLE;
    if (flags_suit_a_class(options) && settle_files(&check) && is_safe_enough(&check) &&
        make_table(&check)) {
        status = check_all(&check);
    }
    monitor_free(check.monitor);
    class_table_free(&check.table);
    submissions_free(&check.submissions);
    return status;
}
