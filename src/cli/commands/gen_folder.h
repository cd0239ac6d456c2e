/* The folder that `malpan gen --suite` writes into. Each function complains of what goes wrong. */
#ifndef MALPAN_CLI_COMMANDS_GEN_FOLDER_H
#define MALPAN_CLI_COMMANDS_GEN_FOLDER_H

#include "os/files.h"

/* The files of a set, by their numbers. */
struct set_files {
    const void *set;
    size_t count;
    void (*name)(const void *set, size_t file, struct text *out);
    void (*write)(const void *set, size_t file, struct text *out);
    bool (*could_name)(const void *set, const char *name); /* with another count of random cases */
};

/* What a file that is in the folder already is to the new set. */
enum standing { UNRELATED, OF_OLDER_SET, EDITED, REPLACED };

/* Start from {0}. */
struct set_folder {
    struct text path; /* ends with a slash, and then has the name of the file last asked for */
    size_t path_size; /* up to that slash */
    struct listing listing;
    enum standing *standings; /* for each name of the listing */
    bool has_record;
};

/* Makes the folder if need be. False if the set may not be written there, for which it needs only
 * to have been planned. */
bool set_folder_open(struct set_folder *folder, const char *path, const struct set_files *set,
                     bool force);

/* Writes the set and removes an older one, in one step. */
bool set_folder_save(struct set_folder *folder, const struct set_files *set);

void set_folder_free(struct set_folder *folder);

#endif
