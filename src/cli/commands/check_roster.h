/* `malpan check --roster`: the teacher's sheet, and its copy. Without the flag, each does nothing.
 */
#ifndef MALPAN_CLI_COMMANDS_CHECK_ROSTER_H
#define MALPAN_CLI_COMMANDS_CHECK_ROSTER_H

#include "class/marks.h"
#include "cli/commands/check_options.h"
#include "runner/cache.h"

/* Puts the copy's path into an empty text. */
void name_marks(const struct call *call, struct text *path);

/* Each of these is false after a complaint. */

/* Reads it, matches it to the students, and declares both files. */
bool take_roster(const struct call *call, const char *marks, struct roster *roster,
                 struct students *students, struct file_uses *uses);

/* Writes the copy, unless that would replace one that has been edited. */
bool save_marks(const struct call *call, const char *path, const struct roster *roster,
                const struct text *copy, const struct cache *cache);

#endif
