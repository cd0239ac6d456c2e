/* Whose each of a class's files is. */
#ifndef MALPAN_CLASS_OWNERS_H
#define MALPAN_CLASS_OWNERS_H

#include "class/layouts.h"

/* A file or a folder that is one student's. Those with the same sender belong together. */
struct claim {
    struct upload *upload;
    struct sender sender;
    const struct upload *parent; /* if that is all the same student's, and so names them; or NULL */
};

struct claims {
    struct claim *items;
    size_t count;
};

/* Adds all that may be a student's work in the class's folder. Free the items. */
void find_owners(struct intake *intake, struct upload *folder, bool takes_function,
                 struct claims *claims);

#endif
