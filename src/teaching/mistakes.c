#include "teaching/mistakes.h"

#include <assert.h>

static bool includes(unsigned games, const malpan_game *game)
{
    return games >> game->variant & 1U;
}

const struct mistake *next_mistake(const malpan_game *game, const struct mistake *last)
{
    const struct mistake *next = last ? last + 1 : game->teaching->mistakes;
    while (next->id && includes(next->absent_from, game)) {
        next++;
    }
    return next->id ? next : NULL;
}

int variants_of(const malpan_game *game, struct variant variants[MAX_VARIANTS])
{
    int count = 0;
    for (const struct mistake *mistake = NULL; (mistake = next_mistake(game, mistake));) {
        quirk_set orders = mistake->follows_order ? ORDER_COUNT : 1;
        for (int form = 0; form < MAX_FORMS && mistake->forms[form]; form++) {
            for (quirk_set order = 0; order < orders; order++) {
                assert(count < MAX_VARIANTS);
                variants[count++] =
                    (struct variant){mistake, mistake->forms[form] | order << ORDER_SHIFT};
            }
        }
    }
    return count;
}

static bool stands_alone(const struct mistake *mistake)
{
    return mistake->stands_alone || mistake->derails;
}

bool variants_combine(const malpan_game *game, struct variant one, struct variant other)
{
    bool orders_differ = one.mistake->follows_order && other.mistake->follows_order &&
                         (one.quirks ^ other.quirks) & ORDER_BITS;
    if (orders_differ || stands_alone(one.mistake) || stands_alone(other.mistake)) {
        return false;
    }
    for (const quirk_set *set = game->teaching->alternatives; *set; set++) {
        if (one.quirks & *set && other.quirks & *set) {
            return false;
        }
    }
    return one.mistake != other.mistake && !(one.quirks & other.quirks & ~ORDER_BITS);
}

struct diagnosis diagnosis_of(struct variant variant)
{
    return (struct diagnosis){1, {variant.mistake}, {variant.quirks}, variant.quirks};
}

struct diagnosis diagnosis_of_pair(struct variant one, struct variant other)
{
    return (struct diagnosis){
        2, {one.mistake, other.mistake}, {one.quirks, other.quirks}, one.quirks | other.quirks};
}

bool mistake_can_change_answer(const struct mistake *mistake, const malpan_game *game)
{
    return !includes(mistake->absent_from | mistake->harmless_in, game);
}

int64_t mistaken_answer(const malpan_position *position, quirk_set quirks)
{
    return position->game->teaching->mistaken_answer(position, quirks);
}

bool mistake_shows(const malpan_position *position, quirk_set quirks, int64_t answer)
{
    int64_t printed = mistaken_answer(position, quirks);
    return printed != ANY_ANSWER && printed != answer;
}

bool variant_shows(const malpan_position *position, struct variant variant, int64_t answer)
{
    return mistake_shows(position, variant.quirks | (variant.mistake->derails ? PLAYS_ON : 0),
                         answer);
}

malpan_status mistaken_history(struct history *history, const struct history *right,
                               quirk_set quirks)
{
    return right->start->game->teaching->mistaken_history(history, right, quirks);
}
