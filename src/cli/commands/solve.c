/* malpan solve: the answer alone, as a judge expects it. */
#include "cli/answer.h"
#include "cli/batch.h"
#include "cli/flags.h"
#include "cli/input.h"
#include "cli/messages.h"
#include "cli/progress.h"

static const struct flag batch_flag = {
    "batch", NULL, N_("read many inputs one after another, and print one answer a line, in order")};

static enum exit_status solve_one(const struct call *call, malpan_options *options, bool as_json)
{
    malpan_position *position;
    struct claim claim;
    enum exit_status exit_status = input_position_and_claim(call, &position, &claim);
    if (exit_status != EXIT_DONE) {
        return exit_status;
    }
    malpan_result result;
    progress_watch(call->game, options);
    malpan_status status = call->game->solve(position, options, &result);
    progress_clear();
    malpan_position_free(position);

    struct text out = {0};
    add_answer(call->game, status, &result, as_json, &out);
    if (print_and_free(&out) != EXIT_DONE) {
        return EXIT_TROUBLE;
    }
    if (status == MALPAN_OK) {
        input_check_claim(claim, &result, 0);
    }
    return report_stop(call->game, status, &result);
}

static enum exit_status run_solve(const struct call *call)
{
    malpan_options options;
    if (!flag_options(call, &options) || !flags_apart(call, &batch_flag, &board_flag) ||
        !flags_apart(call, &batch_flag, &a_flag) || !flags_apart(call, &batch_flag, &b_flag)) {
        return EXIT_TROUBLE;
    }
    bool as_json = flag_text(call, &json_flag);
    return flag_text(call, &batch_flag) ? solve_batch(call, &options, as_json)
                                        : solve_one(call, &options, as_json);
}

const struct command solve_command = {
    .name = "solve",
    .operand = "[FILE]",
    .summary = N_("print the exact answer, as a judge expects it"),
    .details = N_("With no FILE, or -, it reads standard input. malpan rules GAME describes the "
                  "input."),
    .examples = "malpan solve 17837 < input.txt\n"
                "malpan solve platforms --board 8x8\n"
                "malpan gen newgame2 --count 100 | malpan solve newgame2 --batch\n",
    .flags =
        (const struct flag *const[]){&json_flag, &batch_flag, &max_turns_flag, &board_flag, &a_flag,
                                     &b_flag, &threads_flag, &memory_flag, &time_limit_flag, NULL},
    .run = run_solve,
};
