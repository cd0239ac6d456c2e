/* The mistakes that learners are known to make, each as a variant of a game's rules. */
#ifndef MALPAN_TEACHING_MISTAKES_H
#define MALPAN_TEACHING_MISTAKES_H

#include "problem/extras.h"
#include "teaching/teaching.h"

/* A mistake that follows an order keeps the order's number in the top bits of its quirks. */
enum { ORDER_COUNT = 24, ORDER_SHIFT = 56 };
#define ORDER_BITS (~(quirk_set)0 << ORDER_SHIFT)

/* These may be added to the quirks of a mistake that derails. */
/* The answer is that of a typical program that does not crash, as far as one can be followed. */
#define PLAYS_ON ((quirk_set)1 << (ORDER_SHIFT - 1))
/* With PLAYS_ON: it is ANY_ANSWER where that would depend on the program's language. */
#define STOPS_IN_DOUBT ((quirk_set)1 << (ORDER_SHIFT - 2))
/* Alone: it is ANY_ANSWER also if the game has a move like the one that derails. */
#define STOPS_AT_NEAR_MISS ((quirk_set)1 << (ORDER_SHIFT - 3))

enum { MAX_FORMS = 4 };

struct mistake {
    const char *id;          /* as it appears in JSON */
    const char *description; /* what the program does: a sentence, to be translated */
    const char *rule;        /* what it should do: a sentence, to be translated */
    /* The ways in which programs make it, the commonest first. Those left over are 0. */
    quirk_set forms[MAX_FORMS];
    /* Sets of games, with a bit for each `variant` of a malpan_game. */
    unsigned absent_from; /* where it is no mistake, or means nothing */
    unsigned harmless_in; /* where it changes no answer unless another mistake goes with it */
    /* Its answers depend on the order in which the program tries the four directions. */
    bool follows_order;
    /* It leaves too little of the game for a second mistake to be seen. */
    bool stands_alone;
    /* Its only effect is ANY_ANSWER. Such a mistake stands alone too. */
    bool derails;
};

/* One mistake, made in one way. */
struct variant {
    const struct mistake *mistake;
    quirk_set quirks;
};

enum { MAX_VARIANTS = 128 };

/* The mistake after `last`, or the first for NULL, of those that this game has; NULL at the end. */
const struct mistake *next_mistake(const malpan_game *game, const struct mistake *last);

/* Fills in every variant of the game, those of one mistake side by side, and returns how many. */
int variants_of(const malpan_game *game, struct variant variants[MAX_VARIANTS]);

/* Can one program have both? It cannot want the shortest game and also the longest. */
bool variants_combine(const malpan_game *game, struct variant one, struct variant other);

struct diagnosis diagnosis_of(struct variant variant);
struct diagnosis diagnosis_of_pair(struct variant one, struct variant other);

bool mistake_can_change_answer(const struct mistake *mistake, const malpan_game *game);

/* The mistake sends the program outside its arrays, so it may print anything or crash. */
#define ANY_ANSWER INT64_MIN

/* What a program with these quirks prints. The position must be within the contest's limits. */
int64_t mistaken_answer(const malpan_position *position, quirk_set quirks);

/* Is such a program sure to print something other than `answer`? */
bool mistake_shows(const malpan_position *position, quirk_set quirks, int64_t answer);

/* The same for one variant. If it derails, a typical program is enough. */
bool variant_shows(const malpan_position *position, struct variant variant, int64_t answer);

/* The game that such a program plays. For ANY_ANSWER it stops where the program can no longer be
 * followed, and has the answer -1. Given a choice of equally good moves it keeps to those of
 * `right`. Call history_free whatever is returned. */
malpan_status mistaken_history(struct history *history, const struct history *right,
                               quirk_set quirks);

#endif
