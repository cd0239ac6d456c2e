/* What is said of a search: its answer, or why it stopped short of one. */
#ifndef MALPAN_CLI_ANSWER_H
#define MALPAN_CLI_ANSWER_H

#include "cli/command.h"

struct answer_form {
    bool as_json, with_stats;
};

/* A search that was stopped gets its bounds in JSON, and otherwise no line at all. */
void add_answer(const malpan_game *game, malpan_status status, const malpan_result *result,
                struct answer_form form, struct text *out);

/* Says how much work it was, if that is asked for and is not in the JSON. */
void report_stats(struct answer_form form, uint64_t positions, double seconds);

/* Adds why a search stopped and what it had proved. */
void describe_stop(const malpan_game *game, malpan_status status, const malpan_result *so_far,
                   struct text *out);

/* Says why a search stopped and what it had proved, and returns the exit status for it. */
enum exit_status report_stop(const malpan_game *game, malpan_status status,
                             const malpan_result *so_far);

#endif
