/* What kind of file an output would replace. Without --force it replaces only its own kind. */
#ifndef MALPAN_CLI_OUTPUT_KINDS_H
#define MALPAN_CLI_OUTPUT_KINDS_H

#include "cli/command.h"
#include "problem/problem.h"

enum output_kind { OUTPUT_PAGE, OUTPUT_CERTIFICATE, OUTPUT_TABLE, OUTPUT_COUNTEREXAMPLE };

/* Complains and returns false if `path`, which may be NULL, holds something that would be lost. Ask
 * outputs_are_safe first, since --force lifts none of its refusals. Only a counterexample needs a
 * `problem`. */
bool may_replace(const struct call *call, const char *path, enum output_kind kind,
                 const struct problem *problem);

/* Is it the spreadsheet, edited or not, or a page that the check of a class has written? */
bool is_class_result(const char *path);

#endif
