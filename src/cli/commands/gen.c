/* malpan gen: random inputs, inputs with a given answer, test sets, problem packages, and every
 * start on a board. */
#include "cli/commands/gen.h"

#include "cli/flags.h"
#include "cli/messages.h"
#include "cli/problem_folder.h"
#include "cli/progress.h"
#include "gen/starts.h"
#include "os/machine.h"
#include "os/terminal.h"

enum { DEFAULT_SECONDS = 60, MOST_EXTRA_CASES = 10000 };

static const struct flag count_flag = {
    "count", "N", N_("how many inputs; with --suite or --package, how many random cases to add")};
static const struct flag answer_flag = {"answer", "N", N_("search for an input with this answer")};
static const struct flag search_limit_flag = {
    "time-limit", "S", N_("give up that search after S seconds (exit status 3); by default 60")};
static const struct flag suite_flag = {"suite", "DIR",
                                       N_("write a test set that catches every known mistake")};
static const struct flag package_flag = {
    "package", "DIR", N_("write a whole problem for a judge, in the legacy ICPC format")};
static const struct flag force_set_flag = {
    "force", NULL,
    N_("let --suite or --package replace existing files, and --suite remove an older set")};
static const struct flag all_starts_flag = {
    "all-starts", NULL, N_("list every start on the --board, leaving out mirror images and turns")};

static bool needs(const struct call *call, const struct flag *flag, const struct flag *needed)
{
    if (flag_text(call, flag) && !flag_text(call, needed)) {
        complain(_("--%s works only with --%s"), flag->name, needed->name);
        return false;
    }
    return true;
}

/* Whichever of the two was given; --suite if neither was. */
static const struct flag *folder_flag(const struct call *call)
{
    return flag_text(call, &package_flag) ? &package_flag : &suite_flag;
}

/* An option that asks for something other than what would be made is refused. */
static bool flags_agree(const struct call *call)
{
    static const struct flag *const of_a_draw[] = {&gen_size_flag, &gen_pieces_flag, &gen_red_flag,
                                                   &gen_blue_flag, &gen_holes_flag,  &answer_flag};
    static const struct flag *const of_a_game[] = {&gen_board_flag, &all_starts_flag,
                                                   &max_turns_flag, &search_limit_flag};
    for (size_t i = 0; call->folder && i < COUNT_OF(of_a_draw) + COUNT_OF(of_a_game); i++) {
        const struct flag *flag =
            i < COUNT_OF(of_a_draw) ? of_a_draw[i] : of_a_game[i - COUNT_OF(of_a_draw)];
        if (flag_text(call, flag)) {
            complain(_("--%s does not apply to %s"), flag->name, call->folder);
            return false;
        }
    }
    if (flag_text(call, &suite_flag) && !*flag_text(call, &suite_flag)) {
        complain("%s", _("--suite needs the name of a folder"));
        return false;
    }
    if (flag_text(call, &all_starts_flag) && !call->game->two_player) {
        complain(_("--%s does not apply to %s"), all_starts_flag.name, call->game->name);
        return false;
    }
    const struct flag *folder = folder_flag(call);
    if (flag_text(call, &force_set_flag) && !flag_text(call, folder)) {
        complain("%s", _("--force works only with --suite or --package"));
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(of_a_draw); i++) {
        if (!flags_apart(call, folder, of_a_draw[i]) ||
            !flags_apart(call, &all_starts_flag, of_a_draw[i])) {
            return false;
        }
    }
    return flags_suit_problem(call) && flags_apart(call, &suite_flag, &package_flag) &&
           flags_apart(call, folder, &gen_board_flag) &&
           flags_apart(call, &all_starts_flag, &count_flag) &&
           needs(call, &all_starts_flag, &gen_board_flag) &&
           needs(call, &max_turns_flag, &answer_flag);
}

static bool read_seed(const struct call *call, bool matters, struct random *random)
{
    struct random fresh = {os_fresh_seed()};
    int64_t seed = (int64_t)(random_next(&fresh) >> 33);
    if (!flag_number(call, &seed_flag, 0, INT64_MAX, &seed)) {
        return false;
    }
    if (matters && !flag_text(call, &seed_flag) && os_is_terminal(stderr)) {
        print_aside(_("To get the same again, add --seed %lld.\n"), (long long)seed);
    }
    *random = (struct random){(uint64_t)seed};
    return true;
}

static enum exit_status write_folder(const struct call *call)
{
    int64_t extra = 0;
    struct random random;
    if (!flag_number(call, &count_flag, 0, MOST_EXTRA_CASES, &extra) ||
        !read_seed(call, extra > 0, &random)) {
        return EXIT_TROUBLE;
    }
    const struct flag *folder = folder_flag(call);
    return (folder == &package_flag ? gen_package : gen_suite)(call->game, flag_text(call, folder),
                                                               flag_text(call, &force_set_flag),
                                                               (size_t)extra, &random);
}

/* A set is always the same, unless a number of random cases is asked for. */
static enum exit_status run_on_folder(const struct call *call)
{
    enum { USUAL_SET = 30 };
    bool is_set = flag_text(call, folder_flag(call)) != NULL;
    bool is_fixed = is_set && !flag_text(call, &count_flag) && !flag_text(call, &seed_flag);
    struct gen_request request = {.count = is_set ? USUAL_SET : 1,
                                  .suite = flag_text(call, &suite_flag),
                                  .package = flag_text(call, &package_flag),
                                  .force = flag_text(call, &force_set_flag) != NULL};
    struct random random;
    if (!flags_agree(call) ||
        !flag_number(call, &count_flag, 0, is_set ? MOST_EXTRA_CASES : INT64_MAX, &request.count) ||
        !read_seed(call, !is_fixed, &random)) {
        return EXIT_TROUBLE;
    }
    request.seed = is_fixed ? 1 : (int64_t)random.state;
    return gen_problem(call, request);
}

static enum exit_status run(const struct call *call)
{
    if (call->folder) {
        return run_on_folder(call);
    }
    struct game_recipe recipe;
    malpan_options options;
    if (!flags_agree(call) || !gen_read_recipe(call, &recipe) || !flag_options(call, &options)) {
        return EXIT_TROUBLE;
    }
    if (flag_text(call, folder_flag(call))) {
        return write_folder(call);
    }
    bool draws = !flag_text(call, &all_starts_flag);
    int64_t count = 1;
    int64_t answer = 0;
    struct random random;
    if (!flag_number(call, &count_flag, 0, INT64_MAX, &count) ||
        !flag_number(call, &answer_flag, -INT64_MAX, INT64_MAX, &answer) ||
        !read_seed(call, draws, &random)) {
        return EXIT_TROUBLE;
    }
    if (!draws) {
        struct text out = {0};
        write_all_starts(call->game, recipe.rows, recipe.columns, &out);
        return print_and_free(&out);
    }
    if (flag_text(call, &answer_flag)) {
        if (!flag_text(call, &search_limit_flag)) {
            options.time_limit = DEFAULT_SECONDS;
        }
        return gen_answer(call->game, recipe, answer, &options, count, &random);
    }
    enum exit_status status = EXIT_DONE;
    for (int64_t i = 0; i < count && status == EXIT_DONE; i++) {
        malpan_position *position = call->game->generator->draw(call->game, recipe, &random);
        struct text out = {.failed = !position};
        if (position) {
            call->game->write(position, &out);
        }
        malpan_position_free(position);
        status = print_and_free(&out);
    }
    return status;
}

const struct command gen_command = {
    .name = "gen",
    .takes_folder = true,
    .summary = N_("make inputs, test sets and problem packages"),
    .details = N_(
        "Whatever no option fixes is drawn at random, within the contest's limits. The "
        "same seed and options give the same bytes on every platform. A FOLDER's inputs come from its input.format or its generators, and their answers from its reference."),
    .examples = "malpan gen newgame2 --seed 7 --size 6 --pieces 8\n"
                "malpan gen newgame2 --answer 1000\n"
                "malpan gen platforms --suite cases\n"
                "malpan gen landgrab --package landgrab\n"
                "malpan gen problem/ --count 3\n"
                "malpan gen platforms --board 5x5 --all-starts | malpan solve platforms --batch\n",
    .flags = (const struct flag *const[]){&seed_flag,
                                          &count_flag,
                                          &gen_size_flag,
                                          &gen_pieces_flag,
                                          &gen_red_flag,
                                          &gen_blue_flag,
                                          &gen_holes_flag,
                                          &gen_board_flag,
                                          &answer_flag,
                                          &search_limit_flag,
                                          &max_turns_flag,
                                          &suite_flag,
                                          &package_flag,
                                          &force_set_flag,
                                          &all_starts_flag,
                                          &against_flag,
                                          &format_flag,
                                          &generator_flag,
                                          &validator_flag,
                                          &checker_flag,
                                          &tolerance_flag,
                                          &trust_flag,
                                          NULL},
    .run = run,
};
