/* A package for a judge, from a problem that is a folder. Its programs go in with adapters, which
 * are the files of gen/harness, and its format as a validator: malpan's own reader of formats, in
 * C. */
#ifndef MALPAN_GEN_FOLDER_PACKAGE_H
#define MALPAN_GEN_FOLDER_PACKAGE_H

#include "gen/package.h"
#include "problem/problem.h"

#define GIVEN_CASE "given"

/* Start from {0}. */
struct made_set {
    struct case_list cases;
    size_t given; /* the first so many */
    size_t bytes;
};

/* Adds the name that a case's files have, without an ending. */
void made_set_name_case(const struct made_set *set, size_t index, struct text *out);

/* A validator or a checker that there is no adapter for, or NULL. */
const struct material *find_misfit(const struct materials *materials);

/* Call package_free whatever is returned. */
malpan_status folder_package_make(struct package *package, const struct problem *problem,
                                  const struct made_set *set);

#endif
