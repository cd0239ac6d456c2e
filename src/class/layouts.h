/*
 * How the learning systems name what they hand to a teacher:
 *
 *     Moodle   NAME_ID_assignsubmission_PLUGIN, as a folder or before _FILE
 *     Canvas   name_[LATE_]ID_FILEID_FILE, name_[LATE_]ID_text.html and ..._link.html
 */
#ifndef MALPAN_CLASS_LAYOUTS_H
#define MALPAN_CLASS_LAYOUTS_H

#include "class/uploads.h"
#include "problem/compare.h"

enum layout { LAYOUT_PLAIN, LAYOUT_MOODLE, LAYOUT_CANVAS };

/* Its slices are of the upload's name. */
struct sender {
    enum layout layout; /* with LAYOUT_PLAIN, the name says nothing */
    struct slice name, id;
    bool is_late;
    size_t prefix_size; /* of what the system has put before the student's own name for the file */
};

/* Canvas's names have no word of their own, so one counts only among others of the kind. */
bool is_from_canvas(const struct upload *folder);
struct sender sender_of(const struct upload *upload, bool in_canvas);

/* Is a system's name anywhere in it? */
bool has_senders(const struct upload *folder);

/* Adds the path under which the system takes back a page for the sender of this upload. */
void name_feedback(const struct upload *upload, struct sender sender, struct text *out);

#endif
