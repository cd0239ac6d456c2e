/* A hash table from numbers to numbers. Start from {0}. A failed allocation sets `failed`. */
#ifndef MALPAN_FORMAT_TABLE_H
#define MALPAN_FORMAT_TABLE_H

#include "base/text.h"

struct table {
    struct entry *entries;
    size_t count, capacity;
    bool failed;
};

/* NULL if the key is not there. Good until the next table_put. */
uint64_t *table_find(const struct table *table, uint64_t key);
void table_put(struct table *table, uint64_t key, uint64_t value);
/* Follows values as keys, up to one that is not there, and shortens the way for next time. So a
 * table serves as disjoint sets. */
uint64_t table_root(struct table *table, uint64_t key);
/* Takes the first number from `wish` on that is not yet taken, going round from `size` to 0. False
 * if there is none. */
bool table_take(struct table *table, uint64_t size, uint64_t *wish);
void table_free(struct table *table);

#endif
