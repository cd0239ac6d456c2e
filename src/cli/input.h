/* Where a command's positions come from: FILE, standard input or --board. */
#ifndef MALPAN_CLI_INPUT_H
#define MALPAN_CLI_INPUT_H

#include "cli/command.h"
#include "cli/output_kinds.h"
#include "core/scanner.h"

/* Reads the one position of a call. If that fails it complains, and *position is NULL. */
enum exit_status input_position(const struct call *call, malpan_position **position);

/* The answer that an input gave for itself, as a row of an examples table does. */
struct claim {
    bool made;
    int64_t answer;
    const char *warning; /* the reader's, if it took the input for other than it claimed to be */
};

enum exit_status input_position_and_claim(const struct call *call, malpan_position **position,
                                          struct claim *claim);

/* Adds "input 7: ". A `number` counts the inputs of a batch from 1, and 0 adds nothing. */
void input_add_number(int64_t number, struct text *out);

/* Gives the reader's warning, and another if the claim is wrong. */
void input_check_claim(struct claim claim, const malpan_result *result, int64_t number);

/* outputs_are_safe and may_replace, for a call that reads its one input and writes `output`. */
bool may_write_beside_input(const struct call *call, const char *output, enum output_kind kind);

/* ---- A stream of positions ---- */

struct input {
    const char *name;
    int file;
    struct scanner scanner;
    int read_error; /* an errno, or 0 */
    /* If set, it is called again and again while there is nothing to read. Returning false gives
     * up, and sets `abandoned`. */
    bool (*while_waiting)(void *user);
    void *user;
    bool abandoned;
};

/* Complains and returns false if it cannot be opened. An open input must not be moved. */
bool input_open(struct input *input, const struct call *call);
void input_close(struct input *input);

/* The next position of a batch. NULL at the end, on failure, and once abandoned. */
malpan_position *input_next(struct input *input, const malpan_game *game, struct claim *claim);

/* Complains if reading has failed. */
enum exit_status input_report(const struct input *input, int64_t number);

#endif
