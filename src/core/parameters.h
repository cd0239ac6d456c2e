/* Lines that name the parameters board, aloc and bloc, but give them no values. */
#ifndef MALPAN_CORE_PARAMETERS_H
#define MALPAN_CORE_PARAMETERS_H

#include "core/scanner.h"

enum parameter { BOARD, ALOC, BLOC, PARAMETER_COUNT, UNNAMED = PARAMETER_COUNT };
extern const char *const parameter_names[PARAMETER_COUNT];

/* Steps over the name of one, or returns UNNAMED. */
enum parameter take_parameter(struct scanner *scanner);

/* Each of these may leave the cursor anywhere if it returns false. */

/* The three names in their usual order, with what stands between them. */
bool take_parameter_names(struct scanner *scanner);

/* "result", or another word for it. */
bool take_result_name(struct scanner *scanner);

/* The top row of a table: the three names in any order, with any other columns on either side. It
 * sets scanner->table. */
bool take_table_heading(struct scanner *scanner);

/* A line such as `print(solution(board, aloc, bloc))`, which follows their declarations. */
bool take_call_by_names(struct scanner *scanner);

#endif
