#include "format/table.h"

#include <stdlib.h>

#include "base/random.h"

struct entry {
    uint64_t stored_key; /* one more than the key, so that 0 is an empty entry */
    uint64_t value;
};

static struct entry *entry_for(const struct table *table, uint64_t key)
{
    size_t mask = table->capacity - 1, at = (size_t)random_next(&(struct random){key}) & mask;
    while (table->entries[at].stored_key && table->entries[at].stored_key != key + 1) {
        at = (at + 1) & mask;
    }
    return &table->entries[at];
}

uint64_t *table_find(const struct table *table, uint64_t key)
{
    struct entry *entry = table->count ? entry_for(table, key) : NULL;
    return entry && entry->stored_key ? &entry->value : NULL;
}

static bool grow(struct table *table)
{
    struct table grown = {.count = table->count,
                          .capacity = table->capacity < 16 ? 16 : 2 * table->capacity};
    if (grown.capacity <= table->capacity ||
        !(grown.entries = calloc(grown.capacity, sizeof(struct entry)))) {
        table->failed = true;
        return false;
    }
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->entries[i].stored_key) {
            *entry_for(&grown, table->entries[i].stored_key - 1) = table->entries[i];
        }
    }
    free(table->entries);
    *table = grown;
    return true;
}

void table_put(struct table *table, uint64_t key, uint64_t value)
{
    if (!table->failed && (3 * table->count < 2 * table->capacity || grow(table))) {
        struct entry *entry = entry_for(table, key);
        table->count += !entry->stored_key;
        *entry = (struct entry){key + 1, value};
    }
}

uint64_t table_root(struct table *table, uint64_t key)
{
    for (uint64_t *link; (link = table_find(table, key)); key = *link) {
        const uint64_t *further = table_find(table, *link);
        if (!further) {
            return *link;
        }
        *link = *further;
    }
    return key;
}

bool table_take(struct table *table, uint64_t size, uint64_t *wish)
{
    *wish = table_root(table, *wish);
    *wish = *wish < size ? *wish : table_root(table, 0);
    if (*wish < size) {
        table_put(table, *wish, *wish + 1);
    }
    return *wish < size;
}

void table_free(struct table *table)
{
    free(table->entries);
    *table = (struct table){0};
}
