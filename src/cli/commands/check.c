/* malpan check: test a learner's program, and explain its failure. */
#include "cli/commands/check.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/visible.h"
#include "cli/flags.h"
#include "cli/messages.h"
#include "cli/progress.h"
#include "cli/shell.h"
#include "games/games.h"
#include "languages/languages.h"
#include "os/threads.h"
#include "runner/runner.h"
#include "view/report.h"

enum {
    DEFAULT_SEED = 1,
    MOST_RANDOM_CASES = 100000,
    MOST_MEGABYTES = 1 << 20,
    MOST_SOURCE_MEGABYTES = 1
};

static const struct flag
    run_flag = {"run", "COMMAND",
                N_("run this shell command on each case, for any other language; $1 is SOLUTION")},
    plain_flag = {"plain", NULL,
                  N_("check a whole program that reads a two-player game as plain numbers")},
    watch_flag = {"watch", NULL,
                  N_("check again whenever SOLUTION is saved, the last counterexample first")},
    cases_flag = {"cases", "PATH",
                  N_("run this file first, or the files named NAME.in in this folder")},
    only_flag = {"only-cases", NULL, N_("run the inputs of --cases and no others")},
    count_flag = {"count", "N", N_("how many random cases follow the designed ones")},
    seconds_flag = {"time-limit", "S", N_("seconds of processor time for each case")},
    megabytes_flag = {"memory", "MB", N_("memory for each case")},
    output_flag = {"output-limit", "MB", N_("the most that the program may print on each case")},
    diagnose_flag =
        {"diagnose-time", "S",
         N_("seconds for naming the mistake, by default 60, and for finding the line; 0 for neither")},
    find_flag = {"find-time", "S",
                 N_("seconds for finding the line alone; by default 20, and 0 for none")},
    shrink_flag =
        {"shrink-time", "S",
         N_("whole seconds for shrinking a counterexample; by default 10, and 0 for none")},
    lanes_flag = {"threads", "N", N_("how many cases run at once; by default one for each core")},
    save_flag = {"save", "FILE", N_("write the counterexample to this file")};

struct check {
    const struct call *call;
    struct check_cases cases;
    struct check_request request;
    struct runner_options runner;

    bool has_shown_verdict;
    bool watching;
    bool has_piped_cases; /* which can be read only once */
    uint64_t stamp;       /* of the solution, when it was read */
    atomic_bool outdated; /* it has been saved since */
};

/* ---- The command line ---- */

static void complain_of_ending(const char *path)
{
    struct text endings = {0};
    for (const struct language *const *language = all_languages; *language; language++) {
        text_format(&endings, "%s%s", endings.size ? ", " : "", (*language)->endings[0]);
    }
    complain(_("the name %s does not end in one of %s. For any other language, give the command "
               "that runs it: --run 'COMMAND'"),
             path, text_string(&endings));
    text_free(&endings);
}

static bool choose_language(struct check *check)
{
    const char *path = check->call->operand;
    const char *command = flag_text(check->call, &run_flag);
    struct check_request *request = &check->request;
    if (command && command[strspn(command, " \t\n")] == '\0') {
        complain("%s", _("--run needs a command"));
    } else if (check->watching && !path) {
        complain("%s", _("--watch needs the name of the file to watch"));
    } else if (command) {
        request->language = &any_language;
    } else if (!path) {
        complain("%s", _("name the file of the solution to check, or give --run COMMAND"));
    } else if (!(request->language = language_of(path))) {
        complain_of_ending(path);
    }
    request->is_plain = flag_text(check->call, &plain_flag) != NULL;
    request->name = path ? path : command;
    check->runner.command = command;
    check->runner.operand = path;
    return request->language != NULL;
}

/* Unlike other times, it may be 0. */
static bool read_search_time(const struct call *call, const struct flag *flag, double *seconds)
{
    const char *text = flag_text(call, flag);
    char *rest = NULL;
    if (text && strtod(text, &rest) == 0 && rest > text && *rest == '\0') {
        *seconds = 0;
        return true;
    }
    return flag_seconds(call, flag, seconds);
}

static bool read_numbers(struct check *check)
{
    const struct call *call = check->call;
    struct check_request *request = &check->request;
    int64_t memory = -1;
    int64_t output = -1;
    int64_t shrink = -1;
    int64_t lanes = os_cores();
    bool read = flag_number(call, &seed_flag, 0, INT64_MAX, &check->cases.seed) &&
                flag_number(call, &count_flag, 0, MOST_RANDOM_CASES, &request->random_count) &&
                flag_seconds(call, &seconds_flag, &request->limits.seconds) &&
                flag_number(call, &megabytes_flag, 1, MOST_MEGABYTES, &memory) &&
                flag_number(call, &output_flag, 1, MOST_MEGABYTES, &output) &&
                read_search_time(call, &diagnose_flag, &request->diagnose_seconds) &&
                read_search_time(call, &find_flag, &request->find_seconds) &&
                flag_number(call, &shrink_flag, 0, 86400, &shrink) &&
                flag_number(call, &lanes_flag, 1, MAX_THREADS, &lanes);
    request->limits.memory = memory * MEGABYTE;
    request->limits.output = output * MEGABYTE;
    request->shrink_seconds = (double)shrink;
    check->runner.lanes = (int)lanes;
    return read;
}

static bool can_be_read_again(const char *path)
{
    struct file_identity identity = {0};
    os_identify(path, &identity);
    return identity.is_file || os_is_folder(path);
}

/* Only the shell can tell which file a word such as ~/solution.rb names. So a word that names none
 * from here is taken for the output, if their names end alike. */
static void will_read_if_meant(struct file_uses *uses, const char *word, const char *output)
{
    if (output && strcmp(os_last_name(word), os_last_name(output)) == 0 &&
        os_file_stamp(word) == 0) {
        will_read(uses, output);
    }
}

/* Declares the outputs, and whatever the words of --run may name. */
static void declare_outputs(const struct check *check, struct file_uses *uses)
{
    const char *save = flag_text(check->call, &save_flag);
    const char *html = flag_text(check->call, &html_flag);
    struct text word = {0};
    for (const char *rest = check->runner.command; rest && (rest = shell_next_word(rest, &word));) {
        const char *name = text_string(&word);
        if (strcmp(name, "-") != 0) {
            will_read(uses, name);
            will_read_if_meant(uses, name, save);
            will_read_if_meant(uses, name, html);
        }
    }
    text_free(&word);
    will_write(uses, save);
    will_write(uses, html);
}

/* Reads the user's cases, and makes sure that no output would destroy a file. */
static bool settle_files(struct check *check)
{
    const struct call *call = check->call;
    check->cases.only_given = flag_text(call, &only_flag) != NULL;
    if (check->cases.only_given && !flag_text(call, &cases_flag)) {
        complain("%s", _("--only-cases needs --cases PATH"));
        return false;
    }
    struct file_uses uses = {0};
    will_read(&uses, call->operand);
    struct suite *cases = &check->cases.suites[FROM_USER];
    suite_free(cases);
    bool read = true;
    int place = 0;
    for (const char *path; read && (path = flag_next(call, &cases_flag, &place));) {
        read = check_read_cases(call, path, cases, &uses);
        check->has_piped_cases |= !can_be_read_again(path);
    }
    if (read) {
        declare_outputs(check, &uses);
    }
    return outputs_are_safe(&uses) && read;
}

/* The same check again, with the flags that bear on its result and no others. */
static void add_reproduction(const struct check *check, struct text *out)
{
    static const struct flag *const flags[] = {
        &run_flag,       &cases_flag,    &only_flag, &count_flag,  &seconds_flag, &output_flag,
        &megabytes_flag, &diagnose_flag, &find_flag, &shrink_flag, &lang_flag,    &plain_flag};
    const struct call *call = check->call;
    text_format(out, "malpan check %s", call->game->name);
    if (call->operand) {
        text_add(out, *call->operand == '-' ? " ./" : " ");
        shell_add_word(call->operand, out);
    }
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        int place = 0;
        for (const char *value; (value = flag_next(call, flags[i], &place));) {
            text_format(out, " --%s%s", flags[i]->name, flags[i]->value ? " " : "");
            if (flags[i]->value) {
                shell_add_word(value, out);
            }
        }
    }
    text_format(out, " --seed %lld", (long long)check->cases.seed);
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

static void show_verdict(void *user, const struct checker *checker)
{
    struct check *check = user;
    struct check_report report;
    struct text out = {0};
    if (checker_report(checker, &report) == MALPAN_OK && !flag_text(check->call, &json_flag)) {
        progress_clear();
        report_write_verdict(&report, wants_colour(stdout), prose_width(), &out);
        check->has_shown_verdict = print_text(&out) && flush_output();
    }
    text_free(&out);
    check_report_free(&report);
}

static bool read_source(const char *path, struct text *bytes)
{
    if (os_read_file(path, MOST_SOURCE_MEGABYTES * MEGABYTE, bytes)) {
        return true;
    }
    if (errno == EFBIG) {
        complain(_("%s is larger than the limit of %d MB for a solution"), path,
                 MOST_SOURCE_MEGABYTES);
    } else {
        complain(_("cannot read %s: %s"), path, _(strerror(errno)));
    }
    return false;
}

/* The report comes first, so that a file that cannot be written does not cost the verdict. */
static bool present(const struct check *check, const struct check_report *report)
{
    const struct call *call = check->call;
    struct text reproduce = {0};
    add_reproduction(check, &reproduce);
    struct text out = {.failed = reproduce.failed};
    if (flag_text(call, &json_flag)) {
        report_write_json(report, text_string(&reproduce), &out);
    } else {
        if (!check->has_shown_verdict) {
            report_write_verdict(report, wants_colour(stdout), prose_width(), &out);
        }
        /* A single check would not begin with the last counterexample. */
        report_write_findings(report, check->watching ? NULL : text_string(&reproduce),
                              prose_width(), &out);
    }
    bool written = print_text(&out) && flush_output();
    if (flag_text(call, &save_flag) && has_counterexample(report)) {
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
    struct suite *last = &check->cases.suites[FROM_LAST_CHECK];
    if (has_counterexample(report)) {
        suite_free(last);
        suite_add(last, position_copy(report->explanation.right.start), "last-counterexample");
    }
}

static enum exit_status run_checker(struct check *check, struct checker *checker)
{
    struct text trouble = {0};
    struct check_report report;
    check->has_shown_verdict = false;
    runner_run(checker, &check->runner, &trouble);
    progress_clear();
    malpan_status status = checker_report(checker, &report);
    enum exit_status result = EXIT_TROUBLE;
    if (status == MALPAN_OK && !check->outdated && present(check, &report)) {
        result = report.verdict == VERDICT_AC ? EXIT_DONE : EXIT_FAULT;
        remember_counterexample(check, &report);
    } else if (status != MALPAN_OK && status != MALPAN_CANCELLED) {
        complain_of(status);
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
    struct check_request request = check->request;
    struct text source = {0};
    enum exit_status result = EXIT_TROUBLE;
    if (check->runner.command || read_source(check->call->operand, &source)) {
        request.source = check->runner.command ? NULL : text_string(&source);
        request.source_size = source.size;
        struct checker *checker = checker_new(&request);
        result = checker ? run_checker(check, checker) : complain_of(MALPAN_NO_MEMORY);
        checker_free(checker);
    }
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
    fputs("\n", stderr);
    fprintf(stderr, _("---- Save %s to check it again. Ctrl-C ends this. ----"),
            text_string(&name));
    fputs("\n\n", stderr);
    text_free(&name);
}

/* Trouble with the first check will not pass by itself. Later, it may be one bad save. */
static enum exit_status check_at_every_save(struct check *check)
{
    for (bool first = true; !progress_interrupted() && !ferror(stdout); first = false) {
        check->stamp = os_file_stamp(check->call->operand);
        check->outdated = false;
        bool settled = first || check->has_piped_cases || settle_files(check);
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

static enum exit_status run_check(const struct call *call)
{
    struct check check = {
        .call = call,
        .cases = {.game = call->game, .seed = DEFAULT_SEED},
        .request = {.cases = &check.cases, .all_games = all_games, CHECK_DEFAULTS},
        .runner = {.words = translate,
                   .should_cancel = should_cancel,
                   .progress = show_progress,
                   .on_verdict = show_verdict,
                   .user = &check},
        .watching = flag_text(call, &watch_flag) != NULL,
    };
    enum exit_status status = EXIT_TROUBLE;
    if (choose_language(&check) && read_numbers(&check) && settle_files(&check)) {
        progress_catch_interrupts();
        status = check.watching ? check_at_every_save(&check) : check_once(&check);
    }
    check_cases_free(&check.cases);
    return status;
}

const struct command check_command = {
    .name = "check",
    .operand = "[SOLUTION]",
    .summary = N_("test a learner's program, and explain its failure"),
    .details = N_(
        "SOLUTION is a file of C, C++, Python, Java or JavaScript, as it would be sent "
        "to a judge. It runs on designed cases and then on random ones. If one fails, "
        "malpan shrinks it, names the mistake where it can, and looks for the faulty line. This is not a sandbox: "
        "check only programs that you would run yourself."),
    .examples = "malpan check newgame2 solution.py --watch\n"
                "malpan check platforms Solution.java --html report.html\n"
                "malpan check newgame1 --run 'ruby solution.rb'\n",
    .flags =
        (const struct flag *const[]){&watch_flag, &run_flag, &cases_flag, &only_flag, &seed_flag,
                                     &count_flag, &seconds_flag, &megabytes_flag, &output_flag,
                                     &diagnose_flag, &find_flag, &shrink_flag, &lanes_flag,
                                     &save_flag, &json_flag, &html_flag, &plain_flag, NULL},
    .run = run_check,
};
