/* malpan check: test a learner's program, and explain its failure. */
#include <stdatomic.h>
#include <string.h>

#include "base/visible.h"
#include "class/code.h"
#include "cli/commands/check_class.h"
#include "cli/commands/check_options.h"
#include "cli/flags.h"
#include "cli/messages.h"
#include "cli/progress.h"
#include "os/threads.h"
#include "runner/runner.h"
#include "view/report.h"

struct check {
    const struct call *call;
    struct check_options *options;
    struct runner_options runner;

    bool has_shown_verdict;
    struct shown_findings shown;
    bool watching;
    struct case_list last; /* counterexample, if there has been one */
    uint64_t stamp;        /* of the solution, when it was read */
    atomic_bool outdated;  /* it has been saved since */
};

/* Reads the user's cases, and makes sure that no output would destroy a file. */
static bool settle_files(struct check *check)
{
    struct file_uses uses = {0};
    will_read(&uses, check->call->operand);
    return check_settle_files(check->options, &uses);
}

/* ---- One check ---- */

static bool should_cancel(void *user)
{
    struct check *check = user;
    return progress_interrupted() || check->outdated;
}

static void show_progress(void *user, const char *line)
{
    struct check *check = user;
    progress_show("%s", line);
    check->outdated = check->watching && os_file_stamp(check->call->operand) != check->stamp;
}

static void show_news(void *user, const struct checker *checker)
{
    struct check *check = user;
    struct check_report report;
    struct text out = {0};
    if (checker_report(checker, &report) == MALPAN_OK && !flag_text(check->call, &json_flag)) {
        progress_clear();
        if (!check->has_shown_verdict) {
            report_write_verdict(&report, wants_colour(stdout), prose_width(), &out);
        }
        if (checker_news(checker) == NEWS_OF_EVIDENCE) {
            report_write_early_findings(&report, &check->shown, prose_width(), &out);
        }
        check->has_shown_verdict = print_text(&out) && flush_output();
    }
    text_free(&out);
    check_report_free(&report);
}

/* The report comes first, so that a file that cannot be written does not cost the verdict. */
static bool present(const struct check *check, const struct check_report *report)
{
    const struct call *call = check->call;
    struct text reproduce = {0};
    check_add_reproduction(check->options, call->operand, &reproduce);
    struct text out = {.failed = reproduce.failed};
    if (flag_text(call, &json_flag)) {
        report_write_json(report, text_string(&reproduce), &out);
    } else {
        if (!check->has_shown_verdict) {
            report_write_verdict(report, wants_colour(stdout), prose_width(), &out);
        }
        /* A single check would not begin with the last counterexample. */
        report_write_findings(report, check->shown,
                              check->watching ? NULL : text_string(&reproduce), prose_width(),
                              &out);
    }
    bool written = print_text(&out) && flush_output();
    if (flag_text(call, &save_flag) && report->counterexample) {
        written &= save_text(flag_text(call, &save_flag), &report->input);
    }
    if (flag_text(call, &html_flag)) {
        text_clear(&out);
        report_write_page(report, text_string(&reproduce), &out);
        written &= save_text(flag_text(call, &html_flag), &out);
    }
    text_free(&out);
    text_free(&reproduce);
    return written;
}

/* A check that finds none leaves the one before, which a later edit may break again. */
static void remember_counterexample(struct check *check, const struct check_report *report)
{
    if (report->counterexample) {
        struct test_case last = *report->counterexample;
        last.name = last.load ? last.name : "last-counterexample";
        case_list_cut(&check->last, 0);
        case_list_add(&check->last, last);
    }
}

/* One of a folder's own cases only changes its place, and may be gone. */
static void put_counterexample_first(const struct check *check, struct problem *problem)
{
    const struct test_case *last = check->last.count > 0 ? check->last.items[0] : NULL;
    struct test_case **given = problem->cases[FROM_USER].items;
    bool is_given = last && !problem->game && (last->load || !last->has_made_answer);
    case_list_cut(&problem->cases[FROM_LAST_CHECK], 0);
    if (last && !is_given &&
        (problem->game || find_material(&problem->materials, ROLE_REFERENCE))) {
        case_list_add(&problem->cases[FROM_LAST_CHECK], *last);
    }
    for (size_t i = problem->cases[FROM_USER].count; is_given && i-- > 1;) {
        struct test_case *each = given[i];
        if (strcmp(each->input, last->input) == 0) {
            given[i] = given[i - 1];
            given[i - 1] = each;
        }
    }
}

static enum exit_status run_checker(struct check *check, struct checker *checker)
{
    struct text trouble = {0};
    struct check_report report;
    check->has_shown_verdict = false;
    check->shown = (struct shown_findings){0};
    runner_run(checker, &check->runner, &trouble);
    progress_clear();
    malpan_status status = checker_report(checker, &report);
    enum exit_status result = EXIT_TROUBLE;
    if (status == MALPAN_OK && !check->outdated && present(check, &report)) {
        result = report.verdict == VERDICT_AC ? EXIT_DONE : EXIT_FAULT;
        remember_counterexample(check, &report);
    } else if (status != MALPAN_OK && status != MALPAN_CANCELLED && trouble.size == 0) {
        checker_describe_status(checker, status, translate, &trouble);
    }
    if (trouble.size > 0) {
        complain("%s", text_string(&trouble));
    }
    check_report_free(&report);
    text_free(&trouble);
    return result;
}

static enum exit_status check_once(struct check *check)
{
    struct check_request request;
    struct text source = {0};
    struct text trouble = {0};
    enum exit_status result = EXIT_TROUBLE;
    if (check_make_request(check->options, check->call->operand, translate, &request, &source,
                           &trouble)) {
        struct checker *checker = checker_new(&request);
        result = checker ? run_checker(check, checker) : complain_of(MALPAN_NO_MEMORY);
        checker_free(checker);
    } else {
        complain("%s", text_string(&trouble));
    }
    text_free(&trouble);
    text_free(&source);
    return result;
}

/* ---- At every save ---- */

/* An editor may write in pieces, or move the old file away first, so it waits for that to end. */
static void await_save(const struct check *check)
{
    uint64_t before = check->stamp;
    for (bool settled = false; !settled && !progress_interrupted();) {
        os_sleep(0.1);
        uint64_t now = os_file_stamp(check->call->operand);
        settled = now == before && now != 0 && (check->outdated || now != check->stamp);
        before = now;
    }
}

static void announce_watch(const struct check *check)
{
    struct text name = {0};
    add_visible(check->call->operand, strlen(check->call->operand), &name);
    print_aside("\n");
    print_aside(_("---- Save %s to check it again. Ctrl-C ends this. ----"), text_string(&name));
    print_aside("\n\n");
    text_free(&name);
}

/* Trouble with the first check will not pass by itself. Later, it may be one bad save. */
static enum exit_status check_at_every_save(struct check *check)
{
    for (bool first = true; !progress_interrupted() && !ferror(stdout); first = false) {
        check->stamp = os_file_stamp(check->call->operand);
        check->outdated = false;
        bool settled = first || check->options->has_piped_cases || settle_files(check);
        put_counterexample_first(check, &check->options->problem);
        if (settled && check_once(check) == EXIT_TROUBLE && first && !check->outdated) {
            break;
        }
        if (!check->outdated && !progress_interrupted()) {
            announce_watch(check);
        }
        await_save(check);
    }
    return EXIT_TROUBLE;
}

static enum exit_status check_one(struct check_options *options)
{
    const struct call *call = options->call;
    struct check check = {
        .call = call,
        .options = options,
        .runner = {.workers = options->workers,
                   .command = options->command,
                   .operand = call->operand,
                   .confinement = &options->confinement,
                   .words = translate,
                   .should_cancel = should_cancel,
                   .progress = show_progress,
                   .on_news = show_news,
                   .user = &check},
        .watching = flag_text(call, &watch_flag) != NULL,
    };
    if (!settle_files(&check)) {
        return EXIT_TROUBLE;
    }
    progress_catch_interrupts();
    enum exit_status status = check.watching ? check_at_every_save(&check) : check_once(&check);
    case_list_cut(&check.last, 0);
    return status;
}

/* ---- One solution, or many ---- */

/* What a folder or a zip means to the command of --run is that command's affair. */
static bool is_class(const struct check_options *options)
{
    const struct call *call = options->call;
    return call->operand && (call->operands[1] || flag_text(call, &csv_flag) ||
                             flag_text(call, &feedback_flag) || flag_text(call, &roster_flag) ||
                             (!options->command && (os_is_folder(call->operand) ||
                                                    kind_of_file(call->operand) == FILE_ZIP)));
}

static enum exit_status run_check(const struct call *call)
{
    struct check_options options;
    enum exit_status status = EXIT_TROUBLE;
    if (check_read_options(call, &options)) {
        status = is_class(&options) ? check_class(&options) : check_one(&options);
    }
    check_options_free(&options);
    return status;
}

const struct command check_command = {
    .name = "check",
    .operand = "[SOLUTION...]",
    .takes_many = true,
    .takes_folder = true,
    .summary = N_("test a learner's program, and explain its failure"),
    .details = N_(
        "SOLUTION is a file of C, C++, Python, Java, JavaScript, Kotlin, C# or Go, as it would be sent "
        "to a judge. For any problem, name a FOLDER with the statement's examples pasted into examples.txt, or with each input as NAME.in and its answer as NAME.out. "
        "With a right solution there as reference.EXT, and input.format or a generator, malpan makes cases of its own and shrinks a failure. "
        "A game needs none of that, and there it also names the mistake where it can. Then it looks for the faulty line. The program is confined, as far as the system allows: on Linux it cannot reach your files or the network, and on Windows it cannot change your files.\n\n"
        "With several files, a folder, or a zip from Moodle or Canvas, it checks a whole class: each student gets a row with a score, and those who fail alike are grouped."),
    .examples = "malpan check problem/ solution.py\n"
                "malpan check problem/ Main.java --against blog.cpp\n"
                "malpan check newgame2 solution.py --watch\n"
                "malpan check platforms Solution.java --html report.html\n"
                "malpan check newgame2 submissions/ --csv class.csv --html class.html\n"
                "malpan check problem/ submissions.zip --roster grades.csv --feedback pages\n"
                "malpan check newgame1 --run 'ruby solution.rb'\n",
    .flags = check_flags,
    .run = run_check,
};
