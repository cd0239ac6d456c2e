/*
 * What earlier checks worked out, kept by content in the user's cache folder. Any of it may be
 * gone, or cut short, at any time. Threads and processes may share it.
 *
 * Entries are written in the newer of two generations, and one that is found in the older is copied
 * there. Once the newer holds half of the cap, the older is removed and another begins.
 */
#ifndef MALPAN_RUNNER_CACHE_H
#define MALPAN_RUNNER_CACHE_H

#include "base/run.h"

enum { CACHE_MEGABYTES = 512 };

/* Of all that a result depends on. Start from {0}. */
struct digest {
    uint64_t hashes[2];
};

void digest_add(struct digest *digest, const char *bytes, size_t size);
void digest_add_string(struct digest *digest, const char *string);

/* Start from {0}, which keeps nothing. */
struct cache {
    struct text newer, older; /* folders */
    int64_t cap;              /* bytes */
};

/* MALPAN_CACHE_MB sets the cap, and with 0 there is no cache. */
void cache_open(struct cache *cache);
void cache_free(struct cache *cache);

/* An entry is a list of byte strings. These add one, and take the first off. */
void entry_add(struct text *entry, const char *bytes, size_t size);
const char *entry_take(const char **rest, size_t *size);
void entry_add_run(struct text *entry, const struct run *run);
void entry_take_run(const char **rest, struct run *run);

/* Puts the entry into an empty text. */
bool cache_find(const struct cache *cache, struct digest key, struct text *entry);
void cache_keep(const struct cache *cache, struct digest key, struct text *entry);

#endif
