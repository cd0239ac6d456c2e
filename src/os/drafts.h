/* The steps of os_save_all, which each system has its own way to take. False leaves errno set. */
#ifndef MALPAN_OS_DRAFTS_H
#define MALPAN_OS_DRAFTS_H

#include "os/files.h"

/* A new file beside the one that it is to replace. `path` is NULL while there is none. */
struct file_draft {
    char *path, *final_path;
    unsigned mode;
};

/* Finds the final path. What cannot be replaced gets none, and is written at once, while Ctrl-C can
 * still end a wait on a pipe. */
bool draft_prepare(const struct file_change *change, struct file_draft *draft);
bool draft_write(const struct file_change *change, struct file_draft *draft);
/* Or removes the file, if the change has no bytes. */
bool draft_put_in_place(const struct file_change *change, struct file_draft *draft);

/* Between these two, what would end the program waits. */
void hold_interruptions(void);
void allow_interruptions(void);

#endif
