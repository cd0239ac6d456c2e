/* The command line of `malpan check`, as it bears on one solution and on many alike. */
#ifndef MALPAN_CLI_COMMANDS_CHECK_OPTIONS_H
#define MALPAN_CLI_COMMANDS_CHECK_OPTIONS_H

#include "check/request.h"
#include "cli/command.h"
#include "cli/outputs.h"
#include "os/confinement.h"

extern const struct flag watch_flag, save_flag, csv_flag, cases_flag, feedback_flag, show_fix_flag,
    roster_flag, marks_flag, column_flag;
extern const struct flag *const check_flags[];

struct check_options {
    const struct call *call;
    struct problem problem;
    struct text folder_name;
    struct check_request request; /* all of it that is the same for every solution */
    const char *command;          /* of --run, or NULL */
    int workers;
    struct confinement confinement; /* once the files are settled */
    bool has_piped_cases;           /* which can be read only once */
};

/* False after a complaint. Free them either way. */
bool check_read_options(const struct call *call, struct check_options *options);
void check_options_free(struct check_options *options);

/* Reads the user's cases, and makes sure that no output would destroy a file. `uses` has the
 * solutions, and is freed. False after a complaint. */
bool check_settle_files(struct check_options *options, struct file_uses *uses);

/* In each of these `path` is a solution's, or NULL if there is only the command. */

/* The request points into `source`. False, with a sentence in `trouble`, if there can be none. */
bool check_make_request(const struct check_options *options, const char *path, translator words,
                        struct check_request *request, struct text *source, struct text *trouble);

/* Adds the command line that checks it again, with the flags that bear on its result. */
void check_add_reproduction(const struct check_options *options, const char *path,
                            struct text *out);

#endif
