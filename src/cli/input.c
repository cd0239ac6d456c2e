#include "cli/input.h"

#include <errno.h>
#include <string.h>

#include "base/columns.h"
#include "cli/flags.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "cli/progress.h"
#include "core/reading.h"
#include "os/files.h"
#include "os/terminal.h"
#include "teaching/teaching.h"

/* NULL for standard input. */
static const char *path_of(const struct call *call)
{
    return call->operand && strcmp(call->operand, "-") != 0 ? call->operand : NULL;
}

static size_t read_input(void *user, char *bytes, size_t room)
{
    struct input *input = user;
    double seconds = 0;
    while (input->while_waiting && !os_readable(input->file, seconds)) {
        if (!input->while_waiting(input->user)) {
            input->abandoned = true;
            return 0;
        }
        seconds = 0.05;
    }
    long size = os_read(input->file, bytes, room);
    if (size < 0) {
        input->read_error = errno;
    }
    return size < 0 ? 0 : (size_t)size;
}

/* `output` may be NULL. */
static bool input_is_spared(const struct call *call, const char *output)
{
    struct file_uses uses = {0};
    if (!flag_text(call, &board_flag)) {
        will_read(&uses, call->operand ? call->operand : "-");
    }
    will_write(&uses, output);
    return outputs_are_safe(&uses);
}

bool may_write_beside_input(const struct call *call, const char *output, enum output_kind kind)
{
    return input_is_spared(call, output) && may_replace(call, output, kind, NULL);
}

bool input_open(struct input *input, const struct call *call)
{
    if (!input_is_spared(call, NULL)) {
        return false;
    }
    const char *path = path_of(call);
    *input = (struct input){.name = path ? path : "<stdin>", .file = os_open(path)};
    if (input->file < 0) {
        complain(_("cannot read %s: %s"), input->name, _(strerror(errno)));
        return false;
    }
    if (!path && os_is_terminal(stdin) && os_is_terminal(stderr)) {
        print_aside("%s\n", _("Paste the input, and then press Enter and Ctrl-D."));
    }
    scanner_open(&input->scanner, read_input, input, translate);
    return true;
}

void input_close(struct input *input)
{
    scanner_close(&input->scanner);
    os_close(input->file);
}

/* Text that was cut off may look like a whole position, and be another. */
static malpan_position *unless_cut_off(const struct input *input, malpan_position *position,
                                       struct claim *claim)
{
    *claim = (struct claim){input->scanner.has_stated_answer, input->scanner.stated_answer,
                            input->scanner.warning};
    if (input->read_error || input->abandoned) {
        malpan_position_free(position);
        return NULL;
    }
    return position;
}

malpan_position *input_next(struct input *input, const malpan_game *game, struct claim *claim)
{
    malpan_position *position;
    read_next_position(game, &input->scanner, &position);
    return unless_cut_off(input, position, claim);
}

void input_add_number(int64_t number, struct text *out)
{
    if (number > 0) {
        /* TRANSLATORS: goes before a message about one input of a batch */
        text_format(out, _("input %lld: "), (long long)number);
    }
}

enum exit_status input_report(const struct input *input, int64_t number)
{
    if (input->read_error) {
        return complain(_("cannot read %s: %s"), input->name, _(strerror(input->read_error)));
    }
    if (input->scanner.status != MALPAN_BAD_INPUT) {
        return complain_of(input->scanner.status);
    }
    const malpan_error *error = &input->scanner.error;
    const char *excerpt = text_string(&error->excerpt);
    struct text which = {0};
    input_add_number(number, &which);
    complain("%s:%lld:%lld: %s%s\n    %s\n    %*s^", input->name, (long long)error->place.line,
             (long long)error->place.column, text_string(&which), text_string(&error->message),
             excerpt, columns_width(excerpt, error->caret), "");
    text_free(&which);
    return EXIT_TROUBLE;
}

void input_check_claim(struct claim claim, const malpan_result *result, int64_t number)
{
    if (claim.warning) {
        struct text which = {0};
        input_add_number(number, &which);
        complain("%s%s", text_string(&which), _(claim.warning));
        text_free(&which);
    }
    if (claim.made && result->proved && claim.answer != result->answer) {
        struct text warning = {0};
        input_add_number(number, &warning);
        text_format(&warning, _("warning: the row gives the result %lld, but the answer is %lld"),
                    (long long)claim.answer, (long long)result->answer);
        complain("%s", text_string(&warning));
        text_free(&warning);
    }
}

static bool read_start(const struct call *call, const struct flag *flag,
                       const malpan_position *board, struct cell *cell)
{
    int pair[2] = {cell->row, cell->column};
    if (!flag_pair(call, flag, ",", 0, call->game->teaching->max_side - 1, pair)) {
        return false;
    }
    *cell = cell_at(pair[0], pair[1]);
    if (!on_board(board, *cell)) {
        complain(_("--%s is off the board: expected a row from 0 to %d and a column from 0 to %d"),
                 flag->name, board->rows - 1, board->columns - 1);
    }
    return on_board(board, *cell);
}

static bool read_starts(const struct call *call, malpan_position *board)
{
    struct cell *a = &board->pieces[PLAYER_A].at;
    struct cell *b = &board->pieces[PLAYER_B].at;
    *b = cell_at(board->rows - 1, board->columns - 1);
    if (!read_start(call, &a_flag, board, a)) {
        return false;
    }
    if (same_cell(*a, *b) && !call->game->two_player->may_share_tile) {
        *b = cell_at(0, 0);
    }
    if (!read_start(call, &b_flag, board, b)) {
        return false;
    }
    if (same_cell(*a, *b) && !call->game->two_player->may_share_tile) {
        complain(_("in %s, A and B must start on different tiles"), call->game->name);
        return false;
    }
    return true;
}

static enum exit_status full_board(const struct call *call, malpan_position **position)
{
    int size[2] = {0, 0};
    if (!call->game->two_player) {
        return complain(_("--board is for the two-player games; give %s an input"),
                        call->game->name);
    }
    if (call->operand) {
        return complain("%s", _("--board takes the place of FILE; give one or the other"));
    }
    if (!flag_pair(call, &board_flag, "xX", 1, call->game->teaching->max_side, size)) {
        return EXIT_TROUBLE;
    }
    malpan_position *board = position_new(call->game, size[0], size[1], 2);
    if (!board) {
        return complain_of(MALPAN_NO_MEMORY);
    }
    memset(board->ground, call->game->has_tiles ? GROUND_TILE : GROUND_WHITE,
           (size_t)size[0] * (size_t)size[1]);
    if (!read_starts(call, board)) {
        malpan_position_free(board);
        return EXIT_TROUBLE;
    }
    *position = board;
    return EXIT_DONE;
}

enum exit_status input_position_and_claim(const struct call *call, malpan_position **position,
                                          struct claim *claim)
{
    *position = NULL;
    *claim = (struct claim){0};
    if (flag_text(call, &board_flag)) {
        return full_board(call, position);
    }
    if (flag_text(call, &a_flag) || flag_text(call, &b_flag)) {
        return complain("%s", _("--a and --b need --board"));
    }
    struct input input;
    if (!input_open(&input, call)) {
        return EXIT_TROUBLE;
    }
    read_only_position(call->game, &input.scanner, position);
    *position = unless_cut_off(&input, *position, claim);
    enum exit_status status = input_report(&input, 0);
    input_close(&input);
    return status;
}

enum exit_status input_position(const struct call *call, malpan_position **position)
{
    struct claim claim;
    return input_position_and_claim(call, position, &claim);
}
