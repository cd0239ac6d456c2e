/* Many inputs in a row, solved on all cores and answered in order. */
#ifndef MALPAN_CLI_BATCH_H
#define MALPAN_CLI_BATCH_H

#include "cli/answer.h"

/* Stops at the first input that is bad or is not solved, with every answer before it printed.
 * The time limit and the memory are for the whole batch. */
enum exit_status solve_batch(const struct call *call, const malpan_options *options,
                             struct answer_form form);

#endif
