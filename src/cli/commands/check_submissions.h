/* Finds a class's submissions among the files and folders of a command line. */
#ifndef MALPAN_CLI_COMMANDS_CHECK_SUBMISSIONS_H
#define MALPAN_CLI_COMMANDS_CHECK_SUBMISSIONS_H

#include "cli/commands/check_options.h"

struct submission {
    struct text path;
    struct text name; /* for people, and without the folders that all are in */
    /* Why it cannot be checked, if that is known already: an errno, or else a sentence that takes
     * the path and is to be translated. */
    int error;
    const char *fault;
};

struct submissions {
    struct submission *items; /* in the natural order of their names */
    size_t count;
};

/* Declares all that may be a student's work as an input. False after a complaint, as when there are
 * none. Free the list either way. */
bool submissions_find(const struct check_options *options, struct submissions *list,
                      struct file_uses *uses);
void submissions_free(struct submissions *list);

#endif
