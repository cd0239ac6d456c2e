#include "cli/problem_folder.h"

#include <stdlib.h>

#include "cli/flags.h"
#include "cli/messages.h"
#include "cli/progress.h"
#include "languages/languages.h"
#include "os/confinement.h"
#include "os/threads.h"
#include "problem/folder.h"
#include "runner/runner.h"

const struct flag
    against_flag = {"against", "FILE", N_("a right solution, in any of the languages")},
    format_flag = {"format", "FILE", N_("what a legal input is, in place of FOLDER/input.format")},
    generator_flag = {"generator", "FILE",
                      N_("a program that prints one input, for the seed in its first argument")},
    validator_flag = {"validator", "FILE",
                      N_("a program that exits with 0 if its standard input is legal")},
    checker_flag = {"checker", "FILE",
                    N_("a program that judges an answer, run as: checker INPUT OUTPUT ANSWER")},
    tolerance_flag = {"tolerance", "E", N_("the absolute or relative error allowed in a number")},
    trust_flag = {
        "trust", NULL,
        N_("do not confine the program: it runs as you, with your files and your network")};

bool flags_suit_problem(const struct call *call)
{
    static const struct flag *const flags[] = {&against_flag,   &format_flag,  &generator_flag,
                                               &validator_flag, &checker_flag, &tolerance_flag};
    for (size_t i = 0; call->game && i < COUNT_OF(flags); i++) {
        if (flag_text(call, flags[i])) {
            complain(_("--%s does not apply to %s"), flags[i]->name, call->game->name);
            return false;
        }
    }
    return true;
}

static bool read_tolerance(const struct call *call, double *tolerance)
{
    const char *text = flag_text(call, &tolerance_flag);
    char *rest = NULL;
    *tolerance = text ? strtod(text, &rest) : 0;
    if (text && (rest == text || *rest || !(*tolerance >= 0 && *tolerance <= 1))) {
        complain(_("--tolerance needs a number from 0 to 1, such as 1e-6, and not '%s'"), text);
        return false;
    }
    return true;
}

static bool complain_unless(bool is_well, struct text *trouble)
{
    if (!is_well) {
        complain("%s", text_string(trouble));
    }
    text_free(trouble);
    return is_well;
}

bool read_materials(const struct call *call, struct problem *problem, struct file_uses *uses)
{
    struct folder_choices choices = {{[ROLE_REFERENCE] = flag_text(call, &against_flag),
                                      [ROLE_GENERATOR] = flag_text(call, &generator_flag),
                                      [ROLE_VALIDATOR] = flag_text(call, &validator_flag),
                                      [ROLE_CHECKER] = flag_text(call, &checker_flag)},
                                     flag_text(call, &format_flag),
                                     .rank = rank_by_speed};
    const struct materials *materials = &problem->materials;
    struct text trouble = {0};
    if (!read_tolerance(call, &choices.tolerance)) {
        return false;
    }
    bool is_read = folder_read_materials(problem, call->folder, &choices, translate, &trouble);
    for (int i = 0; i < materials->count; i++) {
        will_read(uses, materials->programs[i].path.data);
    }
    will_read(uses, materials->format ? materials->format_path.data : NULL);
    return complain_unless(is_read, &trouble);
}

static void will_read_cases(struct file_uses *uses, const struct case_list *cases, size_t first)
{
    for (; first < cases->count; first++) {
        if (cases->items[first]->load) {
            will_read(uses, cases->items[first]->input);
            will_read(uses, cases->items[first]->answer);
        }
    }
}

bool read_folder_cases(struct problem *problem, const char *path, bool needed,
                       struct file_uses *uses)
{
    struct text trouble = {0};
    size_t answered = problem->cases[FROM_USER].count;
    size_t unanswered = problem->materials.unanswered.count;
    bool added = folder_add_cases(problem, path, needed, translate, &trouble);
    will_read_cases(uses, &problem->cases[FROM_USER], answered);
    will_read_cases(uses, &problem->materials.unanswered, unanswered);
    will_read(uses, problem->materials.examples_path.data);
    return complain_unless(added, &trouble);
}

/* ---- Work for its programs ---- */

static bool should_cancel(void *user)
{
    (void)user;
    return progress_interrupted();
}

static void show_progress(void *user, const char *line)
{
    (void)user;
    progress_show("%s", line);
}

bool run_commission(const struct call *call, struct problem *problem, struct commission *commission,
                    int64_t count)
{
    struct check_request request = {problem, commission, &any_language, translate, CHECK_DEFAULTS};
    request.random_count = count;
    const struct confinement confinement = {.is_lifted = flag_text(call, &trust_flag) != NULL};
    const struct runner_options options = {.workers = os_cores(),
                                           .confinement = &confinement,
                                           .words = translate,
                                           .should_cancel = should_cancel,
                                           .progress = show_progress};
    struct text trouble = {0};
    struct checker *checker = checker_new(&request);
    if (checker) {
        progress_catch_interrupts();
        runner_run(checker, &options, &trouble);
        progress_clear();
    }
    malpan_status status = checker ? checker_status(checker) : MALPAN_NO_MEMORY;
    if (status != MALPAN_OK && status != MALPAN_CANCELLED && trouble.size == 0) {
        checker_describe_status(checker, status, translate, &trouble);
    }
    checker_free(checker);
    return complain_unless(trouble.size == 0, &trouble) && status == MALPAN_OK;
}
