/*
 * Each student is a task of one pool. Its checker and its report last only as long as the task,
 * and what stays is a row. Rows are printed in order, each as soon as those before it are there.
 */
#include "cli/commands/check_class.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

#include "class/recall.h"
#include "class/rows.h"
#include "cli/commands/check_feedback.h"
#include "cli/commands/check_marking.h"
#include "cli/commands/check_roster.h"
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
    struct students students;
    struct roster roster;
    struct text marks;                 /* where the roster's copy goes */
    const char *csv, *html, *feedback; /* each NULL unless it is wanted */
    struct case_list marking_cases;
    struct cache cache;
    struct digest digest; /* of all that the students' rows have in common */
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
    if (check->options->confinement.is_lifted || check->students.count == 1) {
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
    const struct call *call = check->options->call;
    struct file_uses uses = {0};
    name_marks(call, &check->marks);
    if (!find_submissions(check->options, check->marks.data, check->words, &check->students,
                          &uses) ||
        !take_roster(call, check->marks.data, &check->roster, &check->students, &uses) ||
        !plan_feedback(call, &check->students, &uses)) {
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
    } else if (check->prints_json) {
        class_row_write_json(row, &out);
    }
    progress_clear();
    bool printed = print_text(&out) && flush_output();
    check->is_vain =
        !printed && !check->csv && !check->html && !check->feedback && !check->marks.data;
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

/* ---- One student ---- */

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
                      text_string(&check->table.rows[task->index].name), line);
    }
    monitor_leave(check->monitor);
}

/* The most random cases that any of the checks can ask for. */
static size_t most_random_cases(const struct class_check *check)
{
    int64_t given = check->options->request.random_count;
    int most = 0;
    for (size_t i = 0; i < check->students.count; i++) {
        const struct language *language =
            check->options->command ? &any_language : check->students.items[i].language;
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
    if (!check->has_cases &&
        !sample_marking_cases(&check->options->problem, &check->marking_cases)) {
        check->cases_status = MALPAN_NO_MEMORY;
    }
    check->has_cases = true;
    malpan_status status = check->cases_status;
    monitor_leave(check->monitor);
    return status;
}

/* No command line can name a program that is not a whole file on disk. */
static void keep_report(const struct task *task, const struct check_report *report,
                        struct usage greatest, struct class_row *row)
{
    struct text reproduce = {0};
    if (task->check->students.items[task->index].is_plain_file) {
        check_add_reproduction(task->check->options, report->request.name, &reproduce);
    }
    class_row_fill(row, report, greatest, reproduce.data);
    class_row_keep_pages(row, report, reproduce.data);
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
        keep_report(task, &report, greatest, row);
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

/* Fills in the row, or else explains the trouble, or does neither if it is cancelled. What the
 * command of --run depends on is unknown, so its rows are not kept. */
static void check_student(struct task *task, struct share *share, struct class_row *row,
                          struct text *trouble)
{
    struct class_check *check = task->check;
    const struct student *student = &check->students.items[task->index];
    struct check_request request = check->options->request;
    request.name = text_string(&student->path);
    request.language = check->options->command ? &any_language : student->language;
    request.source = check->options->command ? NULL : text_string(&student->source);
    struct digest key = digest_of_row(check->digest, &request, student->is_plain_file);
    if (request.source && recall_row(&check->cache, key, request.problem, row)) {
        return;
    }
    malpan_status status = make_cases(check);
    status = status == MALPAN_OK ? run_request(task, &request, share, row, trouble) : status;
    if (status != MALPAN_OK && status != MALPAN_CANCELLED && trouble->size == 0) {
        checker_describe_status(NULL, status, check->words, trouble);
    }
    if (request.source && row->state == ROW_CHECKED && trouble->size == 0 && !should_cancel(task)) {
        keep_row(&check->cache, key, row);
    }
}

static void drop_unwanted_forms(const struct class_check *check, struct class_row *row)
{
    bool shows_fix = flag_text(check->options->call, &show_fix_flag);
    text_free(&row->feedback[!shows_fix]);
    if (!check->feedback) {
        text_free(&row->feedback[shows_fix]);
    }
    if (!check->html) {
        text_free(&row->page);
    }
}

static void make_row(struct task *task, struct share *share, struct class_row *row,
                     struct text *trouble)
{
    const struct class_check *check = task->check;
    const struct problem *problem = check->table.problem;
    const struct student *student = &check->students.items[task->index];
    const char *path = text_string(&student->path);
    if (student->is_absent) {
        class_row_refuse(row, ROW_ABSENT, problem, NULL, say(check->words, "nothing handed in"));
    } else if (!student->language && !check->options->command) {
        class_row_refuse(row, ROW_REFUSED, problem, path, text_string(&student->remark));
    } else if (check->options->command && os_file_stamp(path) == 0) {
        const char *reason = say(check->words, strerror(errno));
        text_format(trouble, say(check->words, "cannot read %s: %s"), path, reason);
    } else {
        check_student(task, share, row, trouble);
    }
    if (row->state == ROW_UNFINISHED && trouble->size > 0) {
        class_row_refuse(row, ROW_REFUSED, problem, path, trouble->data);
    }
    drop_unwanted_forms(check, row);
}

static bool run_task(void *user, size_t index, struct share *share)
{
    struct class_check *check = user;
    struct task task = {check, index};
    struct class_row row = check->table.rows[index];
    struct text trouble = {0};
    make_row(&task, share, &row, &trouble);
    monitor_enter(check->monitor);
    if (row.state == ROW_CHECKED && trouble.size > 0) {
        complain("%s: %s", text_string(&row.name), trouble.data);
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

/* A copy with only some of the marks might replace one that has them all. */
static bool save_roster(const struct class_check *check, struct text *notes)
{
    struct text copy = {0};
    write_marks(&check->roster, &check->students, &check->table, &copy, notes);
    bool is_saved =
        save_marks(check->options->call, check->marks.data, &check->roster, &copy, &check->cache);
    text_free(&copy);
    if (!is_saved) {
        text_clear(notes);
    }
    return is_saved;
}

static void print_tally(const struct class_check *check, struct class_outputs outputs)
{
    struct text example = {0};
    for (size_t i = 0; i < check->table.count && example.size == 0; i++) {
        const struct student *student = &check->students.items[i];
        if (has_failed(&check->table.rows[i]) && student->is_plain_file) {
            check_add_reproduction(check->options, text_string(&student->path), &example);
        }
    }
    outputs.example = text_string(&example);
    struct text out = {0};
    class_write_tally(&check->table, &check->layout, &outputs, &out);
    print_and_free(&out);
    text_free(&example);
}

/* Writes the files, and prints the rest. False if any could not be written. */
static bool present(struct class_check *check)
{
    struct text notes = {0};
    bool has_groups = class_find_groups(&check->table) || !complain_of(MALPAN_NO_MEMORY);
    bool has_csv = save_table(check, check->csv, OUTPUT_TABLE, class_write_csv);
    bool has_page = save_table(check, check->html, OUTPUT_PAGE, class_write_page);
    bool has_feedback = save_feedback(check->options->call, &check->students, &check->table);
    bool has_marks =
        !check->marks.data || (check->finished == check->table.count && save_roster(check, &notes));
    print_rows(check, true);
    if (check->prints_table) {
        print_tally(check, (struct class_outputs){.page = has_page ? check->html : NULL,
                                                  .feedback = has_feedback ? check->feedback : NULL,
                                                  .marks = has_marks ? check->marks.data : NULL,
                                                  .notes = text_string(&notes)});
    } else {
        print_aside("%s", text_string(&notes));
    }
    text_free(&notes);
    return has_groups && has_csv && has_page && has_feedback && has_marks;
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
    bool is_written = present(check);
    struct class_tally tally = class_tally_of(&check->table);
    if (!is_written || tally.unfinished > 0) {
        return EXIT_TROUBLE;
    }
    return tally.failed > 0 ? EXIT_FAULT : tally.refused > 0 ? EXIT_TROUBLE : EXIT_DONE;
}

static bool is_standard_output(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

static bool prepare_class(struct class_check *check)
{
    struct check_options *options = check->options;
    options->request.marking_cases = &check->marking_cases;
    if (!make_marking_cases(options, &check->marking_cases)) {
        return false;
    }
    struct text settings = {0};
    check_add_reproduction(options, NULL, &settings);
    check->digest = digest_of_class(&options->request, text_string(&settings));
    bool has_memory = !settings.failed;
    text_free(&settings);
    cache_open(&check->cache);
    check->monitor = monitor_new();
    if (!has_memory || !check->monitor ||
        !begin_table(&check->students, &options->problem, &check->table)) {
        complain_of(MALPAN_NO_MEMORY);
        return false;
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
                                .feedback = flag_text(call, &feedback_flag),
                                .prints_json = flag_text(call, &json_flag) != NULL};
    check.prints_table = !check.prints_json && !is_standard_output(check.csv) &&
                         !is_standard_output(check.html) &&
                         !is_standard_output(flag_text(call, &marks_flag));
    check.words = check.prints_json ? NULL : translate;
    enum exit_status status = EXIT_TROUBLE;
    if (flags_suit_a_class(options) && settle_files(&check) && is_safe_enough(&check) &&
        prepare_class(&check)) {
        status = check_all(&check);
    }
    options->request.marking_cases = NULL;
    monitor_free(check.monitor);
    class_table_free(&check.table);
    cache_free(&check.cache);
    case_list_cut(&check.marking_cases, 0);
    students_free(&check.students);
    roster_free(&check.roster);
    text_free(&check.marks);
    return status;
}
