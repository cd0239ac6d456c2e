#include "runner/cache.h"

#include <stdlib.h>
#include <string.h>

#include "os/files.h"
#include "os/machine.h"
#include "os/process.h"

/* A generation's file of this name gains a byte for each block that is written there. */
static const char ledger[] = "size";
enum { BLOCK = 4096 };

void digest_add(struct digest *digest, const char *bytes, size_t size)
{
    uint64_t length = size;
    digest->hashes[0] = hash_bytes(digest->hashes[0], (const char *)&length, sizeof length);
    digest->hashes[0] = hash_bytes(digest->hashes[0], bytes, size);
    /* The second takes the first in at each step, so they do not collide together. */
    digest->hashes[1] = hash_bytes(digest->hashes[1] + (digest->hashes[0] >> 7), bytes, size);
}

void digest_add_string(struct digest *digest, const char *string)
{
    digest_add(digest, string ? string : "", string ? strlen(string) : 0);
}

/* ---- Generations ---- */

static int64_t measure_generation(const char *folder)
{
    struct text path = {0};
    struct file_identity identity = {0};
    os_join_path(folder, ledger, &path);
    os_identify(text_string(&path), &identity);
    text_free(&path);
    return identity.size * BLOCK;
}

void cache_open(struct cache *cache)
{
    const char *setting = os_variable("MALPAN_CACHE_MB");
    int64_t megabytes = setting && *setting ? strtol(setting, NULL, 10) : CACHE_MEGABYTES;
    struct text root = {0};
    struct listing generations = {0};
    *cache = (struct cache){0};
    if (megabytes <= 0 || megabytes > INT32_MAX || !os_make_own_cache(&root) ||
        !os_list_folder(root.data, &generations)) {
        text_free(&root);
        return;
    }
    long newest = 1;
    for (size_t i = 0; i < generations.count; i++) {
        long number = strtol(generations.names[i], NULL, 10);
        newest = number > newest && number < INT32_MAX ? number : newest;
    }
    cache->cap = megabytes * MEGABYTE;
    text_format(&cache->newer, "%s/%ld", root.data, newest);
    int64_t filled = measure_generation(text_string(&cache->newer));
    /* One that was filled under a larger cap is too much to keep. */
    newest += (filled >= cache->cap / 16 * 7) + (filled > cache->cap / 2);
    for (size_t i = 0; i < generations.count; i++) {
        long number = strtol(generations.names[i], NULL, 10);
        os_join_path(root.data, generations.names[i], &cache->older);
        if (number > 0 && number < newest - 1 && !cache->older.failed) {
            workspace_remove_folder(cache->older.data);
        }
    }
    text_clear(&cache->newer);
    text_clear(&cache->older);
    text_format(&cache->newer, "%s/%ld", root.data, newest);
    text_format(&cache->older, "%s/%ld", root.data, newest - 1);
    cache->cap *= !cache->older.failed && os_make_folder(text_string(&cache->newer));
    listing_free(&generations);
    text_free(&root);
}

void cache_free(struct cache *cache)
{
    text_free(&cache->newer);
    text_free(&cache->older);
}

/* ---- Entries ---- */

void entry_add(struct text *entry, const char *bytes, size_t size)
{
    text_add_bytes(entry, (const char *)&size, sizeof size);
    text_add_bytes(entry, bytes, size);
    text_add_bytes(entry, "", 1);
}

const char *entry_take(const char **rest, size_t *size)
{
    memcpy(size, *rest, sizeof *size);
    const char *bytes = *rest + sizeof *size;
    *rest = bytes + *size + 1;
    return bytes;
}

/* What is kept of a run besides its channels. Only one that exited is. */
struct figures {
    int64_t code, memory, warm;
    double seconds;
};

void entry_add_run(struct text *entry, const struct run *run)
{
    const struct figures figures = {run->code, run->memory, run->warm, run->seconds};
    entry_add(entry, (const char *)&figures, sizeof figures);
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        entry_add(entry, text_string(&run->channels[i]), run->channels[i].size);
    }
}

void entry_take_run(const char **rest, struct run *run)
{
    struct figures figures;
    size_t size;
    memcpy(&figures, entry_take(rest, &size), sizeof figures);
    run_clear(run);
    run->ending = ENDED_BY_EXIT;
    run->code = (int)figures.code;
    run->memory = figures.memory;
    run->warm = figures.warm;
    run->seconds = figures.seconds;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        const char *bytes = entry_take(rest, &size);
        text_add_bytes(&run->channels[i], bytes, size);
    }
}

/* ---- Files. Each is an entry and then its seal, which shows that it is whole. ---- */

/* The version is that of the entries' own layout. */
static void name_entry(const struct text *folder, struct digest key, struct text *path)
{
    enum { VERSION = 1 };
    text_clear(path);
    text_format(path, "%s/%016llx%016llx.%d", text_string(folder),
                (unsigned long long)key.hashes[0], (unsigned long long)key.hashes[1], VERSION);
}

static bool read_entry(const struct cache *cache, const struct text *folder, struct digest key,
                       struct text *entry)
{
    struct text path = {0};
    uint64_t seal = 0;
    name_entry(folder, key, &path);
    text_clear(entry);
    bool is_read = os_read_file(text_string(&path), (size_t)cache->cap, entry) && !entry->failed &&
                   entry->size > sizeof seal;
    text_free(&path);
    if (is_read) {
        entry->size -= sizeof seal;
        memcpy(&seal, entry->data + entry->size, sizeof seal);
    }
    return is_read && seal == hash_bytes(key.hashes[0], entry->data, entry->size);
}

bool cache_find(const struct cache *cache, struct digest key, struct text *entry)
{
    if (cache->cap == 0 || read_entry(cache, &cache->newer, key, entry)) {
        return cache->cap > 0;
    }
    bool is_older = read_entry(cache, &cache->older, key, entry);
    if (is_older) {
        cache_keep(cache, key, entry);
    }
    return is_older;
}

void cache_keep(const struct cache *cache, struct digest key, struct text *entry)
{
    int64_t blocks = ((int64_t)entry->size + BLOCK + 8) / BLOCK;
    if (cache->cap == 0 || entry->failed ||
        measure_generation(cache->newer.data) + blocks * BLOCK > cache->cap / 2) {
        return;
    }
    uint64_t seal = hash_bytes(key.hashes[0], entry->data, entry->size);
    struct text path = {0};
    struct text marks = {0};
    text_repeat(&marks, ".", (int)blocks);
    os_join_path(cache->newer.data, ledger, &path);
    text_add_bytes(entry, (const char *)&seal, sizeof seal);
    if (!entry->failed &&
        os_write_file(text_string(&path), text_string(&marks), marks.size, true)) {
        name_entry(&cache->newer, key, &path);
        os_write_file(text_string(&path), entry->data, entry->size, false);
    }
    entry->size -= entry->failed ? 0 : sizeof seal;
    text_free(&marks);
    text_free(&path);
}
