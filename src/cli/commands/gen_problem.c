/* malpan gen FOLDER: inputs, a test set or a package, made by a problem's own format and programs.
 */
#include "base/columns.h"
#include "cli/commands/gen.h"
#include "cli/commands/gen_folder.h"
#include "cli/messages.h"
#include "cli/problem_folder.h"
#include "cli/progress.h"
#include "gen/folder_package.h"
#include "problem/folder.h"

/* ---- Inputs ---- */

static malpan_status print_input(void *user, const struct test_case *test, enum case_origin origin)
{
    (void)user;
    (void)origin;
    progress_clear();
    return print_bytes(test->input, test->size) ? MALPAN_OK : MALPAN_CANCELLED;
}

/* ---- A set ---- */

/* A set is saved in one step, so all of it is held. */
static malpan_status keep_case(void *user, const struct test_case *test, enum case_origin origin)
{
    enum { MOST_MEGABYTES = 1024 };
    struct made_set *set = user;
    set->bytes += test->size + test->answer_size;
    set->given += origin == FROM_USER;
    if (set->bytes > MOST_MEGABYTES * MEGABYTE) {
        complain(
            _("the set would be larger than the limit of %d MB. Ask for fewer cases with --count"),
            MOST_MEGABYTES);
        return MALPAN_CANCELLED;
    }
    return case_list_add(&set->cases, *test) ? MALPAN_OK : MALPAN_NO_MEMORY;
}

static void name_file(const void *set, size_t file, struct text *out)
{
    made_set_name_case(set, file / 2, out);
    text_add(out, file % 2 ? ".out" : ".in");
}

static void write_file(const void *set, size_t file, struct text *out)
{
    const struct test_case *test = ((const struct made_set *)set)->cases.items[file / 2];
    if (file % 2) {
        case_read_answer(test, out);
    } else {
        case_read_input(test, false, out);
    }
}

static bool could_name(const void *set, const char *name)
{
    (void)set;
    const char *rest = test_set_skip_number(name);
    return rest && (starts_with(rest, GIVEN_CASE ".") || starts_with(rest, RANDOM_CASE "."));
}

static enum exit_status print_paragraphs(struct text *paragraphs, size_t count)
{
    struct text out = {0};
    for (size_t i = 0; i < count; i++) {
        columns_take_paragraph(&paragraphs[i], 0, prose_width(), &out);
    }
    return print_and_free(&out);
}

static void describe_set(const struct made_set *set, struct text *out)
{
    text_format(out, _("Cases written: %zu, of which %zu were given and %zu made."),
                set->cases.count, set->given, set->cases.count - set->given);
}

static enum exit_status write_suite(const struct made_set *set, struct gen_request request)
{
    const struct set_files files = {set, 2 * set->cases.count, name_file, write_file, could_name};
    struct set_folder folder = {0};
    bool is_saved = set_folder_open(&folder, request.suite, &files, request.force) &&
                    set_folder_save(&folder, &files);
    set_folder_free(&folder);
    if (!is_saved) {
        return EXIT_TROUBLE;
    }
    struct text paragraph = {0};
    describe_set(set, &paragraph);
    return print_paragraphs(&paragraph, 1);
}

static enum exit_status write_package(const struct problem *problem, const struct made_set *set,
                                      const char *folder, bool force)
{
    struct package package;
    enum exit_status status = complain_of(folder_package_make(&package, problem, set));
    status = status == EXIT_DONE ? save_package(&package, folder, force) : status;
    package_free(&package);
    if (status != EXIT_DONE) {
        return status;
    }
    struct text paragraphs[2] = {{0}};
    describe_set(set, &paragraphs[0]);
    text_add(
        &paragraphs[1],
        _("Before you use it, write the statement in problem_statement, and add the author and the licence to problem.yaml. For DOMjudge, zip what is in the folder, and not the folder itself."));
    return print_paragraphs(paragraphs, COUNT_OF(paragraphs));
}

/* ---- All of it ---- */

static bool can_be_made(const struct call *call, const struct problem *problem,
                        struct gen_request request)
{
    const struct materials *materials = &problem->materials;
    bool is_set = request.suite || request.package;
    bool has_seeds = materials->format != NULL;
    for (int i = 0; i < materials->count; i++) {
        has_seeds |=
            materials->programs[i].role == ROLE_GENERATOR && !materials->programs[i].takes_no_seed;
    }
    const struct material *misfit = request.package ? find_misfit(materials) : NULL;
    if (!has_seeds &&
        (!is_set || problem->cases[FROM_USER].count + materials->unanswered.count == 0)) {
        complain(
            _("%s has no input.format and no generator. `malpan draft` writes one from the examples"),
            call->folder);
    } else if (is_set && (can_make_inputs(materials) || materials->unanswered.count > 0) &&
               !find_material(materials, ROLE_REFERENCE)) {
        complain(
            _("%s has no reference to give the answers. Name a right solution with --against FILE"),
            call->folder);
    } else if (request.package && problem->takes_function) {
        complain(
            "%s",
            _("a package's solutions read standard input, and this problem's are functions. --suite writes its test set"));
    } else if (misfit) {
        complain(
            _("%s cannot be put in a package. A validator or a checker must be in C, C++ or Python for that"),
            text_string(&misfit->name));
    } else {
        return true;
    }
    return false;
}

static enum exit_status make(const struct call *call, struct problem *problem,
                             struct gen_request request)
{
    struct made_set set = {0};
    struct text folder = {0};
    struct commission commission = {MAKE_SET, keep_case, .user = &set};
    if (!request.suite && !request.package) {
        commission = (struct commission){MAKE_INPUTS, .take = print_input};
    }
    enum exit_status status = EXIT_TROUBLE;
    if ((!request.package || name_package_folder(request.package, "sums", &folder)) &&
        run_commission(call, problem, &commission, request.count)) {
        status = request.package ? write_package(problem, &set, folder.data, request.force)
                 : request.suite ? write_suite(&set, request)
                                 : EXIT_DONE;
    }
    case_list_cut(&set.cases, 0);
    text_free(&folder);
    return status;
}

enum exit_status gen_problem(const struct call *call, struct gen_request request)
{
    struct text name = {0};
    struct file_uses uses = {0};
    struct problem problem = problem_of_folder(call->folder, &name);
    problem.seed = request.seed;
    bool is_read = read_materials(call, &problem, &uses) &&
                   read_folder_cases(&problem, call->folder, false, &uses);
    file_uses_free(&uses);
    enum exit_status status = is_read && can_be_made(call, &problem, request)
                                  ? make(call, &problem, request)
                                  : EXIT_TROUBLE;
    problem_free(&problem);
    text_free(&name);
    return status;
}
