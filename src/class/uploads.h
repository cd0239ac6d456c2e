/* What a class has handed in, as a tree of files. It is the same for a folder and for a zip. */
#ifndef MALPAN_CLASS_UPLOADS_H
#define MALPAN_CLASS_UPLOADS_H

#include "class/unpack.h"

/* Start from {0}. */
struct upload {
    struct text path;
    bool is_folder;
    bool is_in_zip;
    bool is_refused; /* unread, as a link is. Its contents say why */
    bool is_read;
    struct contents contents;
    struct upload *items; /* of a folder */
    size_t count;
};

/* Adds what is at the path to a folder, and all that is below it. No file is read yet. */
void upload_add(struct intake *intake, struct upload *folder, const char *path);

/* Makes a file that is a zip into the folder of its entries, which it reads. Their paths begin with
 * `root`. False, with a sentence in `trouble`, if they cannot all be listed. */
bool upload_open_zip(struct intake *intake, struct upload *upload, const char *root,
                     struct text *trouble);

/* Finds the code in a file, unless that has been done. */
void upload_read(struct intake *intake, struct upload *upload);

const char *upload_name(const struct upload *upload);
void upload_free(struct upload *upload);

#endif
