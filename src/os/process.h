/*
 * Other programs, run under limits in a temporary folder.
 *
 * A workspace has workers. Each runs one program at a time, and different threads may use different
 * workers. Each solution has a folder in the workspace, and any worker can work in any folder. No
 * process outlasts the workspace, even if malpan is killed, and outside Windows no file does.
 *
 * languages/protocol.h says what a program finds in its environment.
 */
#ifndef MALPAN_OS_PROCESS_H
#define MALPAN_OS_PROCESS_H

#include "base/run.h"
#include "os/confinement.h"

struct workspace;

/* Where a workspace makes its folder. */
const char *os_temporary_place(void);

/* Call it while the process has one thread. NULL, with errno set, on failure. */
struct workspace *workspace_open(int workers, const struct confinement *confinement);
void workspace_close(struct workspace *workspace);
int workspace_workers(const struct workspace *workspace);
/* False once a worker has died or a folder could not be made. A new workspace may do better. */
bool workspace_is_whole(const struct workspace *workspace);

/* Makes an empty folder, and puts its absolute path into `folder`. False with errno set. */
bool workspace_add_folder(struct workspace *workspace, struct text *folder);
void workspace_remove_folder(const char *folder);

/* `name` is within the folder, and gets the folders that it needs. False with errno set. */
bool workspace_write(const char *folder, const char *name, const char *text);

/* A confined linker cannot mark its own output as a program. */
void workspace_make_executable(const char *folder, const char *name);

/* Makes a folder of that name for a compiler to keep things in from one check to the next. */
bool os_make_cache(const char *name, struct text *folder);

/* The same for malpan itself, where no confined program can write. */
bool os_make_own_cache(struct text *folder);

/* Runs the program to its end. The worker's empty folder lies just below `folder`, and a warm
 * program is kept only while that stays the same. `should_cancel` is asked several times a second.
 */
void workspace_run(struct workspace *workspace, int worker, const char *folder,
                   const struct launch *launch, bool (*should_cancel)(void *user), void *user,
                   struct run *run);

/* Puts the absolute path of a program on the PATH into `path`. With `beside`, the path of another
 * program, one that was installed together with that is preferred. */
bool os_find_program(const char *name, const char *beside, struct text *path);

/* How to launch a command of the system's shell. Both lists end with NULL. Free the text. */
struct shell_call {
    const char *arguments[6], *environment[2];
    struct text strings;
};

/* The command may name the operand as $1, and the shell never parses that. It may be NULL. */
void os_prepare_shell(struct shell_call *call, const char *command, const char *operand);

/* Makes a shell's exit status into the ending of the command that it ran. */
void os_read_shell_status(struct run *run);

#endif
