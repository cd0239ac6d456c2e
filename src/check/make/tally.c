#include "check/make/tally.h"

#include <string.h>

uint64_t hash_of_text(const char *text)
{
    return hash_bytes(0, text, strlen(text));
}

/* Its own place, or the free one where it would go. */
static size_t place_of(const struct tally *tally, uint64_t hash)
{
    size_t place = (size_t)((hash ^ hash >> 32) % TALLY_ROOM);
    while (tally->counts[place] > 0 && tally->hashes[place] != hash) {
        place = (place + 1) % TALLY_ROOM;
    }
    return place;
}

bool tally_is_full(const struct tally *tally)
{
    return tally->distinct >= TALLY_ROOM / 4 * 3;
}

size_t tally_add(struct tally *tally, uint64_t hash)
{
    size_t place = place_of(tally, hash);
    if (tally->counts[place] == 0 && tally_is_full(tally)) {
        return 1;
    }
    tally->distinct += tally->counts[place] == 0;
    tally->hashes[place] = hash;
    return ++tally->counts[place];
}

bool tally_has(const struct tally *tally, uint64_t hash)
{
    return tally->counts[place_of(tally, hash)] > 0;
}
