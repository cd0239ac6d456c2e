/* malpan check: test a learner's program, and explain its failure. */
#include "cli/commands/check.h"

#include <ctype.h>
#include <string.h>

#include "check/run/excerpt.h"
#include "cli/flags.h"
#include "cli/input.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "cli/progress.h"
#include "os/threads.h"

enum { DEFAULT_SEED = 1, MOST_RANDOM_CASES = 100000, MOST_MEGABYTES = 1 << 20 };

static const struct flag
    run_flag = {"run", "COMMAND",
                N_("run this shell command on each case, for any other language; $1 is SOLUTION")},
    cases_flag = {"cases", "DIR", N_("run the files named NAME.in in this folder first")},
    count_flag = {"count", "N", N_("how many random cases follow the designed ones")},
    seconds_flag = {"time-limit", "S", N_("seconds of processor time for each case")},
    megabytes_flag = {"memory", "MB", N_("memory for each case")},
    output_flag = {"output-limit", "MB", N_("the most that the program may print on each case")},
    shrink_flag =
        {"shrink-time", "S",
         N_("whole seconds for shrinking a counterexample; by default 10, and 0 for none")},
    lanes_flag = {"threads", "N", N_("how many cases run at once; by default one for each core")},
    save_flag = {"save", "FILE", N_("write the counterexample to this file")};

/* Adds the string as one word that a shell takes literally. */
static void add_quoted(const char *string, struct text *out)
{
    bool plain = *string != '\0';
    for (const char *at = string; *at; at++) {
        plain &= (*at & 0x80) || isalnum((unsigned char)*at) || strchr("_-+.,/:@%", *at);
    }
    struct text clean = {0};
    excerpt_clean(string, strlen(string), &clean);
    bool printable = strcmp(text_string(&clean), string) == 0 && !strchr(string, '\n');
    text_free(&clean);
    if (plain && printable) {
        text_add(out, string);
        return;
    }
    text_add(out, printable ? "'" : "$'");
    for (const unsigned char *at = (const unsigned char *)string; *at; at++) {
        if (printable && *at == '\'') {
            text_add(out, "'\\''");
        } else if (printable || (*at >= ' ' && *at < 0x7f && !strchr("'\\", *at))) {
            text_add_bytes(out, (const char *)at, 1);
        } else {
            text_format(out, "\\%03o", *at);
        }
    }
    text_add(out, "'");
}

/* The same check again, with the flags that bear on its result and no others. */
static void add_reproduction(const struct call *call, int64_t seed, struct text *out)
{
    static const struct flag *const flags[] = {&run_flag,     &cases_flag,  &count_flag,
                                               &seconds_flag, &output_flag, &megabytes_flag,
                                               &shrink_flag};
    text_format(out, "malpan check %s", call->game->name);
    if (call->operand) {
        text_add(out, *call->operand == '-' ? " ./" : " ");
        add_quoted(call->operand, out);
    }
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (flag_text(call, flags[i])) {
            text_format(out, " --%s ", flags[i]->name);
            add_quoted(flag_text(call, flags[i]), out);
        }
    }
    text_format(out, " --seed %lld", (long long)seed);
}

static bool choose_language(const struct call *call, struct check_request *request)
{
    request->path = call->operand;
    request->command = flag_text(call, &run_flag);
    if (request->command && request->command[strspn(request->command, " \t\n")] == '\0') {
        complain("%s", _("--run needs a command"));
    } else if (request->command) {
        request->language = &shell_language;
    } else if (!request->path) {
        complain("%s", _("name the file of the solution to check, or give --run COMMAND"));
    } else if (!(request->language = language_of(request->path))) {
        complain(_("the name %s does not end in .c, .cpp, .py, .java or .js. For any other "
                   "language, give the command that runs it: --run 'COMMAND'"),
                 request->path);
    }
    return request->language != NULL;
}

static bool read_numbers(const struct call *call, struct check_request *request)
{
    int64_t memory = -1;
    int64_t output = -1;
    int64_t shrink = -1;
    int64_t lanes = 0;
    request->limits.seconds = -1;
    request->random_count = -1;
    request->seed = DEFAULT_SEED;
    bool read = flag_number(call, &seed_flag, 0, INT64_MAX, &request->seed) &&
                flag_number(call, &count_flag, 0, MOST_RANDOM_CASES, &request->random_count) &&
                flag_seconds(call, &seconds_flag, &request->limits.seconds) &&
                flag_number(call, &megabytes_flag, 1, MOST_MEGABYTES, &memory) &&
                flag_number(call, &output_flag, 1, MOST_MEGABYTES, &output) &&
                flag_number(call, &shrink_flag, 0, 86400, &shrink) &&
                flag_number(call, &lanes_flag, 1, MAX_THREADS, &lanes);
    request->limits.memory = memory * MEGABYTE;
    request->limits.output = output * MEGABYTE;
    request->shrink_seconds = (double)shrink;
    request->lanes = lanes > 0 ? (int)lanes : os_cores();
    return read;
}

static bool spares_solution(const struct call *call, const struct flag *flag)
{
    const char *path = flag_text(call, flag);
    return !path || !call->operand || input_is_spared(call, path);
}

/* The report comes first, so that a file that cannot be written does not cost the verdict. */
static bool present(const struct call *call, const struct check_request *request,
                    const struct check_report *report)
{
    struct text reproduce = {0};
    add_reproduction(call, request->seed, &reproduce);
    const struct check_view view = {request, report, text_string(&reproduce)};
    struct text out = {.failed = reproduce.failed};
    if (flag_text(call, &json_flag)) {
        check_write_json(&view, &out);
    } else {
        check_write_text(&view, wants_colour(stdout), &out);
    }
    bool written = print_text(&out) && flush_output();
    if (flag_text(call, &save_flag) && report->input.size > 0) {
        written &= save_text(flag_text(call, &save_flag), &report->input);
    }
    if (flag_text(call, &html_flag)) {
        text_clear(&out);
        check_write_page(&view, &out);
        written &= save_text(flag_text(call, &html_flag), &out);
    }
    text_free(&out);
    text_free(&reproduce);
    return written;
}

static void show_progress(const char *line)
{
    progress_show("%s", line);
}

static enum exit_status check_and_report(const struct call *call,
                                         const struct check_request *request)
{
    struct check_report report;
    progress_catch_interrupts();
    bool has_verdict = check_run(request, &report);
    progress_clear();
    enum exit_status status = EXIT_TROUBLE;
    if (has_verdict && present(call, request, &report)) {
        status = report.verdict == VERDICT_AC ? EXIT_DONE : EXIT_FAULT;
    } else if (!has_verdict && !progress_interrupted()) {
        complain("%s", text_string(&report.trouble));
    }
    check_report_free(&report);
    return status;
}

static enum exit_status run_check(const struct call *call)
{
    struct suite own = {0};
    struct check_request request = {.game = call->game,
                                    .own = &own,
                                    .words = translate,
                                    .interrupted = progress_interrupted,
                                    .progress = show_progress};
    const char *folder = flag_text(call, &cases_flag);
    bool ready = choose_language(call, &request) && read_numbers(call, &request) &&
                 spares_solution(call, &save_flag) && spares_solution(call, &html_flag) &&
                 (!folder || check_read_cases(call, folder, &own));
    enum exit_status status = ready ? check_and_report(call, &request) : EXIT_TROUBLE;
    suite_free(&own);
    return status;
}

const struct command check_command = {
    .name = "check",
    .operand = "[SOLUTION]",
    .summary = N_("test a learner's program, and explain its failure"),
    .details = N_("SOLUTION is a file of C, C++, Python, Java or JavaScript, as it would be sent "
                  "to a judge. It runs on designed cases and then on random ones. If one fails, "
                  "malpan shrinks it and names the mistake where it can. This is not a sandbox: "
                  "check only programs that you would run yourself."),
    .examples = "malpan check newgame2 solution.py\n"
                "malpan check platforms Solution.java --html report.html\n"
                "malpan check newgame1 --run 'ruby solution.rb'\n",
    .flags =
        (const struct flag *const[]){&run_flag, &cases_flag, &seed_flag, &count_flag, &seconds_flag,
                                     &megabytes_flag, &output_flag, &shrink_flag, &lanes_flag,
                                     &save_flag, &json_flag, &html_flag, NULL},
    .run = run_check,
};
