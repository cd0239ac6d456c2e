/* Rows of earlier checks, kept in the cache under all that they depend on. So a second check of a
 * class runs only what has changed. */
#ifndef MALPAN_CLASS_RECALL_H
#define MALPAN_CLASS_RECALL_H

#include "runner/cache.h"
#include "view/class.h"

/* Of what is the same for every student. `settings` is the command line that says all the rest. */
struct digest digest_of_class(const struct check_request *request, const char *settings);

struct digest digest_of_row(struct digest of_class, const struct check_request *request,
                            bool has_reproduction);

/* Fills in what a check would have, if it is there. */
bool recall_row(const struct cache *cache, struct digest key, const struct problem *problem,
                struct class_row *row);
void keep_row(const struct cache *cache, struct digest key, struct class_row *row);

#endif
