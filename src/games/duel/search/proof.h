/* A certificate on its way: its text, and the lemmas that the verifier will have kept by then.
 * docs/proofs.md has the format. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_PROOF_H
#define MALPAN_GAMES_DUEL_SEARCH_PROOF_H

#include "base/text.h"
#include "games/duel/search/table.h"

/* Start with `text` and `memory`, and the rest 0. Whatever fails sets text->failed. */
struct proof {
    struct text *text;
    size_t memory; /* the most bytes for the text and the lemmas together */
    struct lemma *lemmas;
    uint32_t *slots; /* twice `capacity`: 1 + the number of a lemma, by its hash; or 0 */
    uint32_t count, capacity;
};

static inline void proof_add(struct proof *proof, char sign)
{
    text_add_bytes(proof->text, &sign, 1);
}

/* Notes what has just been proved: the mover's score, or a lone player's steps, is at most `bound`.
 * Returns that. */
int proof_keep(struct proof *proof, const struct key *key, int bound);

/* If a lemma has a bound below `target`, cites it and sets *bound. */
bool proof_cite(struct proof *proof, const struct key *key, int target, int *bound);

/* Leaves the text. */
void proof_free(struct proof *proof);

#endif
