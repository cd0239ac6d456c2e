/* malpan solve: the answer alone, as a judge expects it. */
#include <string.h>

#include "cli/answer.h"
#include "cli/batch.h"
#include "cli/flags.h"
#include "cli/input.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "cli/progress.h"

static const struct flag batch_flag = {
    "batch", NULL, N_("read many inputs one after another, and print one answer a line, in order")};
static const struct flag stats_flag = {
    "stats", NULL, N_("also give the positions searched, the seconds and the memory")};
static const struct flag proof_flag = {
    "proof", "FILE",
    N_("platforms: write a certificate of the answer, for malpan-verify to check")};

/* For a certificate that was not finished, though the answer is known. */
static enum exit_status report_no_proof(malpan_status status)
{
    if (status == MALPAN_NO_MEMORY) {
        complain(_("no certificate was written, because it needs more memory: raise --memory"));
    } else {
        /* TRANSLATORS: why the work stopped */
        complain(_("no certificate was written: %s"), _(malpan_status_text(status)));
    }
    return EXIT_LIMIT;
}

static enum exit_status solve_one(const struct call *call, malpan_options *options,
                                  struct answer_form form)
{
    const malpan_game *game = call->game;
    const char *proof_path = flag_text(call, &proof_flag);
    if (proof_path && (!game->two_player || !game->two_player->prove)) {
        return complain(_("--proof is only for platforms"));
    }
    if (proof_path && !may_write_beside_input(call, proof_path, OUTPUT_CERTIFICATE)) {
        return EXIT_TROUBLE;
    }
    malpan_position *position;
    struct claim claim;
    enum exit_status exit_status = input_position_and_claim(call, &position, &claim);
    if (exit_status != EXIT_DONE) {
        return exit_status;
    }
    malpan_result result;
    struct text proof = {0};
    progress_watch(game, options);
    malpan_status status = proof_path ? game->two_player->prove(position, options, &result, &proof)
                                      : game->solve(position, options, &result);
    progress_clear();
    malpan_position_free(position);
    bool saved = !proof_path || status != MALPAN_OK || save_text(proof_path, &proof);
    text_free(&proof);

    /* A certificate on standard output has the answer in it, and must be all that is there. */
    bool lacks_only_proof = proof_path && status != MALPAN_OK && result.proved;
    struct text out = {0};
    if (proof_path && strcmp(proof_path, "-") == 0) {
        form.as_json = false;
    } else {
        add_answer(game, lacks_only_proof ? MALPAN_OK : status, &result, form, &out);
    }
    if (print_and_free(&out) != EXIT_DONE || !saved) {
        return EXIT_TROUBLE;
    }
    report_stats(form, result.positions, result.seconds);
    if (status == MALPAN_OK) {
        input_check_claim(claim, &result, 0);
    }
    return lacks_only_proof ? report_no_proof(status) : report_stop(game, status, &result);
}

static enum exit_status run_solve(const struct call *call)
{
    malpan_options options;
    if (!flag_options(call, &options) || !flags_apart(call, &batch_flag, &board_flag) ||
        !flags_apart(call, &batch_flag, &a_flag) || !flags_apart(call, &batch_flag, &b_flag) ||
        !flags_apart(call, &batch_flag, &proof_flag)) {
        return EXIT_TROUBLE;
    }
    struct answer_form form = {flag_text(call, &json_flag), flag_text(call, &stats_flag)};
    return flag_text(call, &batch_flag) ? solve_batch(call, &options, form)
                                        : solve_one(call, &options, form);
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
        (const struct flag *const[]){&json_flag, &batch_flag, &stats_flag, &proof_flag, &force_flag,
                                     &max_turns_flag, &board_flag, &a_flag, &b_flag, &threads_flag,
                                     &memory_flag, &time_limit_flag, NULL},
    .run = run_solve,
};
