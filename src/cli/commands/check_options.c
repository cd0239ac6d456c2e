#include "cli/commands/check_options.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/pattern.h"
#include "cli/commands/check_cases.h"
#include "cli/flags.h"
#include "cli/messages.h"
#include "cli/output_kinds.h"
#include "cli/problem_folder.h"
#include "cli/shell.h"
#include "core/encoding.h"
#include "games/problem/problem.h"
#include "languages/languages.h"
#include "os/machine.h"
#include "os/threads.h"
#include "problem/folder.h"

enum { DEFAULT_SEED = 1, MOST_RANDOM_CASES = 100000, MOST_MEGABYTES = 1 << 20 };

const struct flag
    watch_flag = {"watch", NULL,
                  N_("check again whenever SOLUTION is saved, the last counterexample first")},
    save_flag = {"save", "FILE", N_("write the counterexample to this file")},
    csv_flag = {"csv", "FILE", N_("write a row for each solution, for a spreadsheet")},
    feedback_flag = {"feedback", "DIR",
                     N_("write each student a page of their own in this folder")},
    show_fix_flag = {"show-fix", NULL, N_("show the fix on those pages, and not only its line")},
    roster_flag = {"roster", "FILE",
                   N_("the class's sheet, as CSV: list who handed in nothing, and fill in a copy")},
    marks_flag = {"marks", "FILE",
                  N_("where that copy goes; by default NAME-marked.csv beside it")},
    column_flag = {"column", "NAME", N_("the roster's column for the marks, if it has several")},
    cases_flag = {"cases", "PATH",
                  N_("run this file first, or the files named NAME.in in this folder")};

static const struct flag
    plain_flag = {"plain", NULL,
                  N_("check a whole program that reads a two-player game as plain numbers")},
    run_flag = {"run", "COMMAND",
                N_("run this shell command on each case, for any other language; $1 is SOLUTION")},
    only_flag = {"only-cases", NULL, N_("run the inputs of --cases and no others")},
    count_flag = {"count", "N", N_("how many random cases follow the given or designed ones")},
    seconds_flag = {"time-limit", "S", N_("seconds of processor time for each case")},
    megabytes_flag = {"memory", "MB", N_("memory for each case")},
    output_flag = {"output-limit", "MB", N_("the most that the program may print on each case")},
    diagnose_flag =
        {"diagnose-time", "S",
         N_("the most seconds for naming the mistake, and for finding the line; by default 120, and 0 for neither")},
    find_flag = {"find-time", "S", N_("the most seconds for finding the line alone; 0 for none")},
    shrink_flag =
        {"shrink-time", "S",
         N_("the most whole seconds for shrinking a counterexample; by default 120, and 0 for none")},
    workers_flag = {"threads", "N", N_("how many cases run at once; by default one for each core")};

const struct flag *const check_flags[] = {
    &watch_flag,     &run_flag,       &plain_flag,     &against_flag,
    &format_flag,    &generator_flag, &validator_flag, &checker_flag,
    &tolerance_flag, &cases_flag,     &only_flag,      &seed_flag,
    &count_flag,     &seconds_flag,   &megabytes_flag, &output_flag,
    &diagnose_flag,  &find_flag,      &shrink_flag,    &workers_flag,
    &save_flag,      &json_flag,      &csv_flag,       &html_flag,
    &feedback_flag,  &show_fix_flag,  &roster_flag,    &marks_flag,
    &column_flag,    &force_flag,     &trust_flag,     NULL};

/* ---- The flags ---- */

static bool says_what_to_check(const struct check_options *options)
{
    const struct call *call = options->call;
    const char *command = options->command;
    if (command && command[strspn(command, " \t\n")] == '\0') {
        complain("%s", _("--run needs a command"));
    } else if (!call->operand && flag_text(call, &watch_flag)) {
        complain("%s", _("--watch needs the name of the file to watch"));
    } else if (!call->operand && flag_text(call, &csv_flag)) {
        complain("%s", _("--csv needs the names of the solutions, or their folder"));
    } else if (!call->operand &&
               (flag_text(call, &feedback_flag) || flag_text(call, &roster_flag))) {
        complain("%s", _("--feedback and --roster need the class's zip or folder"));
    } else if (flag_text(call, &show_fix_flag) && !flag_text(call, &feedback_flag)) {
        complain("%s", _("--show-fix needs --feedback DIR"));
    } else if ((flag_text(call, &marks_flag) || flag_text(call, &column_flag)) &&
               !flag_text(call, &roster_flag)) {
        complain("%s", _("--marks and --column need --roster FILE"));
    } else if (!call->operand && !command) {
        complain("%s", _("name the file of the solution to check, or give --run COMMAND"));
    } else if (flag_text(call, &only_flag) && !flag_text(call, &cases_flag)) {
        complain("%s", _("--only-cases needs --cases PATH"));
    } else {
        return true;
    }
    return false;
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

static bool read_numbers(struct check_options *options)
{
    const struct call *call = options->call;
    struct check_request *request = &options->request;
    int64_t memory = -1;
    int64_t output = -1;
    int64_t shrink = -1;
    int64_t workers = os_cores();
    bool read = flag_number(call, &count_flag, 0, MOST_RANDOM_CASES, &request->random_count) &&
                flag_seconds(call, &seconds_flag, &request->limits.seconds) &&
                flag_number(call, &megabytes_flag, 1, MOST_MEGABYTES, &memory) &&
                flag_number(call, &output_flag, 1, MOST_MEGABYTES, &output) &&
                read_search_time(call, &diagnose_flag, &request->diagnose_seconds) &&
                read_search_time(call, &find_flag, &request->find_seconds) &&
                flag_number(call, &shrink_flag, 0, 86400, &shrink) &&
                flag_number(call, &workers_flag, 1, MAX_THREADS, &workers);
    request->limits.memory = memory * MEGABYTE;
    request->limits.output = output * MEGABYTE;
    request->shrink_seconds = (double)shrink;
    request->is_plain = flag_text(call, &plain_flag) != NULL;
    options->workers = (int)workers;
    return read;
}

bool check_read_options(const struct call *call, struct check_options *options)
{
    int64_t seed = DEFAULT_SEED;
    *options = (struct check_options){
        .call = call,
        .request = {.problem = &options->problem, .words = translate, CHECK_DEFAULTS},
        .command = flag_text(call, &run_flag),
        .confinement.is_lifted = flag_text(call, &trust_flag) != NULL};
    bool read = says_what_to_check(options) && flags_suit_problem(call) &&
                flag_number(call, &seed_flag, 0, INT64_MAX, &seed) && read_numbers(options);
    options->problem = call->game ? problem_of_game(call->game, seed)
                                  : problem_of_folder(call->folder, &options->folder_name);
    options->problem.seed = seed;
    options->request.random_count *= !flag_text(call, &only_flag);
    options->problem.source = flag_text(call, &only_flag) ? NULL : options->problem.source;
    return read;
}

void check_options_free(struct check_options *options)
{
    problem_free(&options->problem);
    text_free(&options->folder_name);
    confinement_free(&options->confinement);
}

/* ---- The files that are read and written ---- */

static bool can_be_read_again(const char *path)
{
    struct file_identity identity = {0};
    os_identify(path, &identity);
    return identity.is_file || os_is_folder(path);
}

static void folder_of(const char *path, struct text *folder)
{
    text_add_bytes(folder, path, (size_t)(os_last_name(path) - path));
    text_add(folder, ".");
}

/* Only the shell can tell which folder a word such as ~/solution.rb or $PWD/a*.rb is in. So one
 * that names none from here is taken for the output's. */
static void will_read_if_meant(struct file_uses *uses, const char *word, const char *output)
{
    if (!output || !pattern_matches(os_last_name(word), os_last_name(output), os_is_windows)) {
        return;
    }
    struct text folders[2] = {{0}};
    folder_of(word, &folders[0]);
    folder_of(output, &folders[1]);
    bool is_pattern = strpbrk(word, "*?[") != NULL;
    if (is_pattern && os_is_folder(text_string(&folders[0]))
            ? os_is_same_folder(text_string(&folders[0]), text_string(&folders[1]))
            : os_file_stamp(word) == 0) {
        will_read(uses, output);
    }
    text_free(&folders[0]);
    text_free(&folders[1]);
}

/* Declares the outputs, and whatever the words of --run may name. No program is to see them, or the
 * cases and solutions that were declared before. */
static void declare_outputs(struct check_options *options, struct file_uses *uses)
{
    const struct call *call = options->call;
    const char *const outputs[] = {flag_text(call, &save_flag), flag_text(call, &csv_flag),
                                   flag_text(call, &html_flag)};
    struct confinement *confinement = &options->confinement;
    confinement_free(confinement);
    file_uses_list(uses, &confinement->hidden);
    struct text word = {0};
    for (const char *rest = options->command; rest && (rest = shell_next_word(rest, &word));) {
        const char *name = text_string(&word);
        if (strcmp(name, "-") != 0) {
            will_read(uses, name);
            uses->out_of_memory |= !listing_add(&confinement->named, name);
            for (size_t i = 0; i < COUNT_OF(outputs); i++) {
                will_read_if_meant(uses, name, outputs[i]);
            }
        }
    }
    text_free(&word);
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        will_write(uses, outputs[i]);
        uses->out_of_memory |= outputs[i] && !listing_add(&confinement->hidden, outputs[i]);
    }
}

static bool needs_cases(const struct check_options *options)
{
    const struct materials *materials = &options->problem.materials;
    return !flag_text(options->call, &cases_flag) && materials->unanswered.count == 0 &&
           !can_make_inputs(materials);
}

static bool has_something_to_run(const struct check_options *options)
{
    const struct problem *problem = &options->problem;
    bool can_answer = find_material(&problem->materials, ROLE_REFERENCE) != NULL;
    if (problem->cases[FROM_USER].count > 0 ||
        (can_answer && problem->materials.unanswered.count > 0)) {
        return true;
    }
    if (!can_answer) {
        complain(
            _("%s has no cases, and no right solution to answer new ones. Add the examples, or name one with --against FILE"),
            options->call->folder);
    } else if (options->request.random_count == 0) {
        complain(_("%s has no cases, and with --count 0 none are made"), options->call->folder);
    } else {
        return true;
    }
    return false;
}

bool check_settle_files(struct check_options *options, struct file_uses *uses)
{
    const struct call *call = options->call;
    struct problem *problem = &options->problem;
    case_list_cut(&problem->cases[FROM_USER], 0);
    bool read = call->game || read_materials(call, problem, uses);
    int place = 0;
    for (const char *path; read && (path = flag_next(call, &cases_flag, &place));) {
        read = call->game ? check_read_cases(call, path, &problem->cases[FROM_USER], uses)
                          : read_folder_cases(problem, path, true, uses);
        options->has_piped_cases |= !can_be_read_again(path);
    }
    if (read && call->folder && !flag_text(call, &only_flag)) {
        read = read_folder_cases(problem, call->folder, needs_cases(options), uses) &&
               has_something_to_run(options);
    }
    if (read) {
        declare_outputs(options, uses);
    }
    return outputs_are_safe(uses) && read &&
           may_replace(call, flag_text(call, &save_flag), OUTPUT_COUNTEREXAMPLE, problem) &&
           may_replace(call, flag_text(call, &csv_flag), OUTPUT_TABLE, NULL) &&
           may_replace(call, flag_text(call, &html_flag), OUTPUT_PAGE, NULL);
}

/* ---- For each solution ---- */

static void explain_ending(const char *path, translator words, struct text *out)
{
    struct text endings = {0};
    for (const struct language *const *language = all_languages; *language; language++) {
        text_format(&endings, "%s%s", endings.size ? ", " : "", (*language)->endings[0]);
    }
    text_format(
        out,
        say(words,
            "the name %s does not end in one of %s. For any other language, give the command "
            "that runs it: --run 'COMMAND'"),
        path, text_string(&endings));
    text_free(&endings);
}

static bool read_source(const char *path, translator words, struct text *source,
                        struct text *trouble)
{
    struct text bytes = {0};
    int error = os_read_file(path, MOST_SOURCE_MEGABYTES * MEGABYTE, &bytes) ? 0 : errno;
    encoding_to_lines(text_string(&bytes), bytes.size, source);
    text_free(&bytes);
    if (error == EFBIG) {
        text_format(trouble, say(words, "%s is larger than the limit of %d MB for a solution"),
                    path, MOST_SOURCE_MEGABYTES);
    } else if (error || source->failed) {
        text_format(trouble, say(words, "cannot read %s: %s"), path,
                    say(words, strerror(error ? error : ENOMEM)));
    }
    return !error && !source->failed;
}

bool check_make_request(const struct check_options *options, const char *path, translator words,
                        struct check_request *request, struct text *source, struct text *trouble)
{
    *request = options->request;
    request->name = path ? path : options->command;
    request->language = options->command ? &any_language : language_of(path);
    if (!request->language) {
        explain_ending(path, words, trouble);
        return false;
    }
    if (!options->command && !read_source(path, words, source, trouble)) {
        return false;
    }
    request->source = options->command ? NULL : text_string(source);
    return true;
}

void check_add_reproduction(const struct check_options *options, const char *path, struct text *out)
{
    static const struct flag *const flags[] = {
        &run_flag,       &plain_flag,   &cases_flag,     &only_flag,     &count_flag,
        &seconds_flag,   &output_flag,  &megabytes_flag, &diagnose_flag, &find_flag,
        &shrink_flag,    &trust_flag,   &against_flag,   &format_flag,   &generator_flag,
        &validator_flag, &checker_flag, &tolerance_flag, &lang_flag};
    const struct call *call = options->call;
    const char *folder = call->problem_zip ? call->problem_zip : call->folder;
    text_add(out, folder && *folder == '-' ? "malpan check ./" : "malpan check ");
    shell_add_word(folder ? folder : call->game->name, out);
    if (path) {
        text_add(out, *path == '-' ? " ./" : " ");
        shell_add_word(path, out);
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
    if (call->game || flag_text(call, &seed_flag)) {
        text_format(out, " --seed %lld", (long long)options->problem.seed);
    }
}
