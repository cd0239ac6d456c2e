/* The table's memory. */
#include "games/duel/search/table.h"

#include <stdlib.h>

enum { ALIGNMENT = 128 };

bool table_open(struct table *table, int words, size_t bytes)
{
    *table = (struct table){.words = words};
    size_t count = bytes < ALIGNMENT ? 0 : (bytes - ALIGNMENT) / bucket_size(words);
    /* A bucket is chosen by 32 bits of the hash. */
    count = count < UINT32_MAX ? count : UINT32_MAX;
    table->block = count ? calloc(1, count * bucket_size(words) + ALIGNMENT) : NULL;
    if (!table->block) {
        return false;
    }
    table->buckets = (unsigned char *)table->block + -(uintptr_t)table->block % ALIGNMENT;
    table->bucket_count = count;
    return true;
}

void table_close(struct table *table)
{
    free(table->block);
}

size_t table_bytes(const struct table *table)
{
    return table->block ? table->bucket_count * bucket_size(table->words) + ALIGNMENT : 0;
}

void table_copy(struct table *to, const struct table *from, size_t first, size_t count)
{
    int words = from->words;
    for (size_t index = first; index < first + count && index < from->bucket_count; index++) {
        const struct bucket *bucket =
            (const struct bucket *)(from->buckets + index * bucket_size(words));
        for (int i = 0; i < BUCKET_ENTRIES; i++) {
            struct entry entry = bucket->entries[i];
            if (entry.effort) {
                struct key key = {.words = words, .mover = entry.mover, .other = entry.other};
                memcpy(key.tiles, &bucket->tiles[i * words], (size_t)words * sizeof *key.tiles);
                key_finish(&key);
                table_store(to, &key, (struct range){entry.low, entry.high}, entry.effort);
            }
        }
    }
}
