/* The parts of `malpan check` that have files of their own. */
#ifndef MALPAN_CLI_COMMANDS_CHECK_H
#define MALPAN_CLI_COMMANDS_CHECK_H

#include "check/check.h"
#include "cli/command.h"

/* Adds the folder's NAME.in files in the order of their names. False after a complaint. */
bool check_read_cases(const struct call *call, const char *folder, struct suite *cases);

/* A finished check, as it is to be shown. */
struct check_view {
    const struct check_request *request;
    const struct check_report *report;
    const char *reproduce; /* a command line */
};

void check_write_text(const struct check_view *view, bool colour, struct text *out);
void check_write_json(const struct check_view *view, struct text *out);
void check_write_page(const struct check_view *view, struct text *out);

#endif
