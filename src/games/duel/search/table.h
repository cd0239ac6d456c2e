/*
 * What has been proved so far, shared by all threads. An entry holds its whole position, so two
 * positions with one hash are never confused, and losing an entry only costs time.
 */
#ifndef MALPAN_GAMES_DUEL_SEARCH_TABLE_H
#define MALPAN_GAMES_DUEL_SEARCH_TABLE_H

#include <assert.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "games/duel/search/score.h"

enum { MOST_WORDS = 4, BUCKET_ENTRIES = 3 };

/* Two players with the free tiles that they can reach. For a lone player, whose range is that of
 * its longest path, `other` equals `mover`. */
struct key {
    uint64_t tiles[MOST_WORDS];
    uint64_t hash;
    int words; /* how many of `tiles` count */
    uint8_t mover, other;
};

struct entry {
    uint8_t mover, other;
    uint8_t effort; /* the logarithm of the work that it stands for; 0 in an empty entry */
    uint8_t check;  /* a few bits of the hash, which save most comparisons of the tiles */
    int16_t low, high;
};

/* One cache line with one word to a key, and two with more. */
struct bucket {
    atomic_uint locked;
    uint32_t busy; /* part of the hash of a position that some thread is searching */
    struct entry entries[BUCKET_ENTRIES];
    uint64_t tiles[];
};

struct table {
    void *block;
    unsigned char *buckets; /* `block`, aligned */
    size_t bucket_count;    /* 0 in a table that holds nothing */
    int words;
};

static inline size_t bucket_size(int words)
{
    return words == 1 ? 64 : 128;
}

/* An empty table that takes at most `bytes`. False if they cannot be had. */
bool table_open(struct table *table, int words, size_t bytes);
void table_close(struct table *table);
size_t table_bytes(const struct table *table);

/* Copies the entries of `count` buckets, from the one numbered `first` on. */
void table_copy(struct table *to, const struct table *from, size_t first, size_t count);

static inline void key_finish(struct key *key)
{
    static const uint64_t odd[] = {0x9e3779b97f4a7c15U, 0xbf58476d1ce4e5b9U, 0x94d049bb133111ebU,
                                   0xd6e8feb86659fd93U};
    uint64_t hash = (uint64_t)(key->mover << 8 | key->other) * odd[1];
#pragma GCC unroll 4
    for (int i = 0; i < key->words; i++) {
        hash += (key->tiles[i] ^ key->tiles[i] >> 31) * odd[i];
    }
    key->hash = (hash ^ hash >> 32) * odd[0];
}

static inline struct bucket *table_bucket(const struct table *table, const struct key *key)
{
    size_t index = (size_t)((key->hash >> 32) * table->bucket_count >> 32);
    return (struct bucket *)(table->buckets + index * bucket_size(key->words));
}

static inline void table_prefetch(const struct table *table, const struct key *key)
{
    if (table->bucket_count) {
        __builtin_prefetch(table_bucket(table, key));
        __builtin_prefetch(&table_bucket(table, key)->tiles[key->words]);
    }
}

/* Nobody waits for a lock: a bucket that is taken counts as one that has nothing to tell. */
static inline struct bucket *bucket_lock(const struct table *table, const struct key *key)
{
    struct bucket *bucket = table->bucket_count ? table_bucket(table, key) : NULL;
    bool had = bucket && !atomic_exchange_explicit(&bucket->locked, 1, memory_order_acquire);
    return had ? bucket : NULL;
}

static inline void bucket_unlock(struct bucket *bucket)
{
    atomic_store_explicit(&bucket->locked, 0, memory_order_release);
}

static inline uint8_t key_check(const struct key *key)
{
    return (uint8_t)(key->hash >> 24) | 1U;
}

static inline struct entry *bucket_find(struct bucket *bucket, const struct key *key)
{
    size_t size = (size_t)key->words * sizeof *key->tiles;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        struct entry *entry = &bucket->entries[i];
        if (entry->check == key_check(key) && entry->mover == key->mover &&
            entry->other == key->other &&
            memcmp(&bucket->tiles[i * key->words], key->tiles, size) == 0) {
            return entry;
        }
    }
    return NULL;
}

/* Narrows `range` by what is known of the position. Returns whether a thread is searching it. */
static inline bool table_look_up(const struct table *table, const struct key *key,
                                 struct range *range)
{
    struct bucket *bucket = bucket_lock(table, key);
    if (!bucket) {
        return false;
    }
    const struct entry *entry = bucket_find(bucket, key);
    if (entry) {
        *range = range_meet(*range, (struct range){entry->low, entry->high});
    }
    bool busy = bucket->busy == (uint32_t)key->hash;
    bucket_unlock(bucket);
    return busy;
}

/* Tells other threads, until the position is stored, that they had better search elsewhere. */
static inline void table_mark_busy(struct table *table, const struct key *key)
{
    struct bucket *bucket = bucket_lock(table, key);
    if (bucket) {
        bucket->busy = bucket->busy ? bucket->busy : (uint32_t)key->hash;
        bucket_unlock(bucket);
    }
}

/* A new position replaces the one in its bucket that was the least work. */
static inline void table_store(struct table *table, const struct key *key, struct range range,
                               int effort)
{
    struct bucket *bucket = bucket_lock(table, key);
    if (!bucket) {
        return;
    }
    struct entry *entry = bucket_find(bucket, key);
    if (entry) {
        range = range_meet(range, (struct range){entry->low, entry->high});
        effort = larger(effort, entry->effort);
    } else {
        int cheapest = 0;
        for (int i = 1; i < BUCKET_ENTRIES; i++) {
            cheapest = bucket->entries[i].effort < bucket->entries[cheapest].effort ? i : cheapest;
        }
        entry = &bucket->entries[cheapest];
        memcpy(&bucket->tiles[cheapest * key->words], key->tiles,
               (size_t)key->words * sizeof *key->tiles);
    }
    assert(range.low <= range.high); /* two proofs never contradict each other */
    assert(effort > 0 && key->words == table->words);
    *entry = (struct entry){key->mover,     key->other,         (uint8_t)effort,
                            key_check(key), (int16_t)range.low, (int16_t)range.high};
    bucket->busy = bucket->busy == (uint32_t)key->hash ? 0 : bucket->busy;
    bucket_unlock(bucket);
}

#endif
