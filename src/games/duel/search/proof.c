#include "games/duel/search/proof.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 256, MOST_LEMMAS = 1 << 27 /* the verifier keeps no more */ };

struct lemma {
    uint64_t tiles[MOST_WORDS];
    uint32_t hash;
    uint8_t mover, other;
    int16_t bound;
};

static struct lemma lemma_of(const struct key *key, int bound)
{
    struct lemma lemma = {{0}, (uint32_t)(key->hash >> 32), key->mover, key->other, (int16_t)bound};
    memcpy(lemma.tiles, key->tiles, (size_t)key->words * sizeof *key->tiles);
    return lemma;
}

/* The slot of the newest lemma on that position, or else an empty one. */
static uint32_t *slot_for(const struct proof *proof, const struct lemma *lemma)
{
    for (uint32_t at = lemma->hash;; at++) {
        uint32_t *slot = &proof->slots[at & (2 * proof->capacity - 1)];
        if (!*slot ||
            memcmp(&proof->lemmas[*slot - 1], lemma, offsetof(struct lemma, bound)) == 0) {
            return slot;
        }
    }
}

static bool grow(struct proof *proof)
{
    size_t capacity = proof->capacity ? 2 * proof->capacity : FIRST_CAPACITY;
    struct lemma *lemmas = realloc(proof->lemmas, capacity * sizeof *lemmas);
    uint32_t *slots = lemmas ? calloc(2 * capacity, sizeof *slots) : NULL;
    proof->lemmas = lemmas ? lemmas : proof->lemmas;
    if (!slots) {
        return false;
    }
    free(proof->slots);
    proof->slots = slots;
    proof->capacity = (uint32_t)capacity;
    for (uint32_t i = 0; i < proof->count; i++) {
        *slot_for(proof, &lemmas[i]) = i + 1;
    }
    return true;
}

int proof_keep(struct proof *proof, const struct key *key, int bound)
{
    size_t held = proof->text->size + proof->count * sizeof *proof->lemmas +
                  2 * sizeof *proof->slots * proof->capacity;
    bool keeps = proof->count < MOST_LEMMAS;
    if (held > proof->memory || (keeps && proof->count == proof->capacity && !grow(proof))) {
        proof->text->failed = true;
    } else if (keeps) {
        struct lemma *lemma = &proof->lemmas[proof->count++];
        *lemma = lemma_of(key, bound);
        *slot_for(proof, lemma) = proof->count;
    }
    return bound;
}

bool proof_cite(struct proof *proof, const struct key *key, int target, int *bound)
{
    struct lemma wanted = lemma_of(key, 0);
    uint32_t found = proof->count ? *slot_for(proof, &wanted) : 0;
    if (!found || proof->lemmas[found - 1].bound >= target) {
        return false;
    }
    *bound = proof->lemmas[found - 1].bound;
    proof_add(proof, '=');
    text_add_number(proof->text, found - 1);
    return true;
}

void proof_free(struct proof *proof)
{
    free(proof->lemmas);
    free(proof->slots);
}
