/*
 * The files that a command writes. Before any work it declares all that it will read and write:
 *
 *     struct file_uses uses = {0};
 *     will_read(&uses, solution);
 *     will_write(&uses, flag_text(call, &html_flag));
 *     if (!outputs_are_safe(&uses)) ...
 */
#ifndef MALPAN_CLI_OUTPUTS_H
#define MALPAN_CLI_OUTPUTS_H

#include "base/text.h"
#include "os/files.h"

struct file_uses {
    struct file_use *list;
    size_t count, capacity;
    bool out_of_memory;
    bool may_replace_programs;
};

/* Each copies its path, takes "-" for the standard stream, and ignores NULL. An input that does
 * not exist has nothing to lose, so a word that only might name one may be declared. */
void will_read(struct file_uses *uses, const char *path);
void will_write(struct file_uses *uses, const char *path);

/* Adds the paths that have been declared so far. */
void file_uses_list(struct file_uses *uses, struct listing *paths);

void file_uses_free(struct file_uses *uses);

/* Frees the declarations. It complains and returns false if an output cannot be written, is an
 * input or a program, or would replace another output. Standard output and standard error count
 * without being declared. Outputs may share a stream or a device, where one simply follows another.
 */
bool outputs_are_safe(struct file_uses *uses);

/* Writes a file, or standard output for "-". If that fails it complains, leaves what was there
 * untouched, and returns false. */
bool save_text(const char *path, const struct text *text);

/* Writes and removes files as one step, so that neither a full disk nor a signal leaves part of a
 * set. It declares and checks them itself, and complains as save_text does. malpan chose their
 * names, so a program among them is no slip, and is replaced. */
bool save_set(const struct file_change *changes, size_t count);

#endif
