/* Lines that name the parameters board, aloc and bloc, but give them no values. The names must come
 * in that order, or what goes with them would be misread. */
#ifndef MALPAN_CORE_PARAMETERS_H
#define MALPAN_CORE_PARAMETERS_H

#include "core/scanner.h"

/* Each of these may leave the cursor anywhere if it returns false. */

/* The three names, with what stands between them in a table or a call. */
bool take_parameter_names(struct scanner *scanner);

/* "result", or another word for it. */
bool take_result_name(struct scanner *scanner);

/* The top row of a table, which may have other columns on either side. It sets scanner->table. */
bool take_table_heading(struct scanner *scanner);

/* A line such as `print(solution(board, aloc, bloc))`, which follows their declarations. */
bool take_call_by_names(struct scanner *scanner);

#endif
