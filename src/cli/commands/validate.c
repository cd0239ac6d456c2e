/* malpan validate: is this input within the contest's limits? */
#include <errno.h>
#include <string.h>

#include "cli/flags.h"
#include "cli/input.h"
#include "cli/messages.h"
#include "cli/problem_folder.h"
#include "core/encoding.h"
#include "problem/folder.h"

/* ---- Of a folder ---- */

static bool read_input(const struct call *call, struct text *lines)
{
    bool is_named = call->operand && strcmp(call->operand, "-") != 0;
    const char *name = is_named ? call->operand : _("standard input");
    int file = os_open(is_named ? call->operand : NULL);
    struct text bytes = {0};
    long size = file < 0 ? -1 : 1;
    for (char block[65536]; size > 0 && bytes.size <= MOST_CASE_MEGABYTES * MEGABYTE;) {
        size = os_read(file, block, sizeof block);
        text_add_bytes(&bytes, block, size > 0 ? (size_t)size : 0);
    }
    if (size < 0) {
        complain(_("cannot read %s: %s"), name, _(strerror(errno)));
    } else if (size > 0) {
        complain(_("%s is larger than the limit of %d MB for an input or an answer"), name,
                 MOST_CASE_MEGABYTES);
    }
    if (file >= 0 && is_named) {
        os_close(file);
    }
    encoding_to_lines(text_string(&bytes), size == 0 ? bytes.size : 0, lines);
    text_add(lines, lines->size > 0 && lines->data[lines->size - 1] != '\n' ? "\n" : "");
    text_free(&bytes);
    return size == 0 && (!lines->failed || complain_of(MALPAN_NO_MEMORY) == EXIT_DONE);
}

static enum exit_status judge_input(const struct call *call, struct problem *problem,
                                    const struct text *input)
{
    const struct test_case test = {"", text_string(input), .size = input->size};
    struct commission commission = {VALIDATE, .input = &test};
    struct text out = {0};
    bool is_done = run_commission(call, problem, &commission, 0);
    if (is_done && commission.refused_by) {
        text_format(&out, _("%s refuses the input."), commission.refused_by);
        text_format(&out, "\n%s%s", text_string(&commission.why),
                    commission.why.size > 0 ? "\n" : "");
    } else if (is_done) {
        text_format(&out, "%s\n", _("The input is legal."));
    }
    text_free(&commission.why);
    enum exit_status status = print_and_free(&out);
    const struct format *format = problem->materials.format;
    if (!is_done || status != EXIT_DONE || !commission.refused_by) {
        return is_done ? status : EXIT_TROUBLE;
    }
    return !format || format_can_read(format, test.input) ? EXIT_FAULT : EXIT_TROUBLE;
}

static enum exit_status validate_for_folder(const struct call *call)
{
    struct text name = {0};
    struct text input = {0};
    struct file_uses uses = {0};
    struct problem problem = problem_of_folder(call->folder, &name);
    const struct materials *materials = &problem.materials;
    enum exit_status status = EXIT_TROUBLE;
    bool is_read = read_materials(call, &problem, &uses);
    case_list_cut(&problem.materials.unanswered, 0);
    if (is_read && !materials->format && !find_material(materials, ROLE_VALIDATOR)) {
        complain(
            _("%s has no input.format and no validator. `malpan draft` writes a format from the examples"),
            call->folder);
    } else if (is_read && read_input(call, &input)) {
        status = judge_input(call, &problem, &input);
    }
    file_uses_free(&uses);
    problem_free(&problem);
    text_free(&input);
    text_free(&name);
    return status;
}

/* ---- Of either ---- */

static enum exit_status run_validate(const struct call *call)
{
    if (call->folder && flag_text(call, &board_flag)) {
        return complain(_("--%s does not apply to %s"), board_flag.name, call->folder);
    }
    if (call->folder || !flags_suit_problem(call)) {
        return call->folder ? validate_for_folder(call) : EXIT_TROUBLE;
    }
    malpan_position *position;
    enum exit_status status = input_position(call, &position);
    if (status != EXIT_DONE) {
        return status;
    }
    struct text out = {0};
    bool valid = call->game->validate(position, translate, &out);
    if (valid) {
        text_format(&out, "%s\n", _("The input is within the contest's limits."));
    }
    malpan_position_free(position);
    status = print_and_free(&out);
    return status == EXIT_DONE && !valid ? EXIT_FAULT : status;
}

const struct command validate_command = {
    .name = "validate",
    .operand = "[FILE]",
    .takes_folder = true,
    .summary = N_("say whether an input is within the contest's limits"),
    .details =
        N_("The exit status is 0 if it is, 1 if it is outside them, and 2 if it cannot be "
           "read as an input at all. For a FOLDER, its input.format and its validators decide."),
    .examples = "malpan validate newgame2 input.txt\n"
                "malpan validate problem/ input.txt\n",
    .flags = (const struct flag *const[]){&board_flag, &a_flag, &b_flag, &format_flag,
                                          &validator_flag, &trust_flag, NULL},
    .run = run_validate,
};
