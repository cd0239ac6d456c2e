/*
 * A problem package in the legacy ICPC format, as files in memory. The secret data is a test set.
 * The rest comes from the templates in games/FAMILY/teaching/package/:
 *
 *     GAME/PATH    becomes PATH in that game's package
 *     all/PATH     and in that of every game of the family
 *
 * A sample is an input in data/sample/, and gets the engine's answer. In any template, a comment
 * line that ends in " @GAME" keeps what follows for that game alone, up to one that ends in "
 * @all".
 */
#ifndef MALPAN_GEN_PACKAGE_H
#define MALPAN_GEN_PACKAGE_H

#include "gen/test_set.h"

#define PACKAGE_SECRET_FOLDER "data/secret/"

struct package_file {
    struct text path; /* within the package, with / between its names */
    struct text contents;
};

struct package {
    struct package_file *files;
    size_t count;
    size_t sample_count;
};

/* The game must have templates, and the set all of its cases. Call package_free whatever is
 * returned. */
malpan_status package_make(struct package *package, const malpan_game *game,
                           const struct test_set *set);
void package_free(struct package *package);

/* Was there memory for all its files? */
malpan_status package_status(const struct package *package);

/* The same for every package of a problem of that name. */
void package_add_uuid(const char *name, struct text *out);

bool package_has(const struct package *package, const char *path);

/* Does the format allow the package's own folder this name? */
bool package_may_be_called(const char *name);

#endif
