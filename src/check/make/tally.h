/* Counts of texts by their hashes, in a fixed room. Once that is full, new ones go uncounted. */
#ifndef MALPAN_CHECK_MAKE_TALLY_H
#define MALPAN_CHECK_MAKE_TALLY_H

#include "base/text.h"

enum { TALLY_ROOM = 8192 };

/* Start from {0}. */
struct tally {
    uint64_t hashes[TALLY_ROOM];
    uint32_t counts[TALLY_ROOM];
    size_t distinct;
};

uint64_t hash_of_text(const char *text);

/* Returns how often it has been added now, which is 1 for one that there is no room for. */
size_t tally_add(struct tally *tally, uint64_t hash);
bool tally_has(const struct tally *tally, uint64_t hash);
bool tally_is_full(const struct tally *tally);

#endif
