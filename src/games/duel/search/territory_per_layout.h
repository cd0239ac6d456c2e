/*
 * Each tile belongs to whoever can get to it first, and to nobody if neither can get there.
 *
 *     1 1 1 1 2        F moves first and S second, so F takes the ties
 *     1 F # 2 S
 *     1 1 1 2 2
 *
 * Both players spread at once, in one wave. It changes colour at every step, so two players who are
 * on different colours never want the same tile, and a tile's colour and the step that reaches it
 * tell whose it is. If they are on one colour, the first takes its step beforehand.
 */
#ifndef MALPAN_GAMES_DUEL_SEARCH_TERRITORY_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_TERRITORY_PER_LAYOUT_H

#include "games/duel/search/board_per_layout.h"

struct territories {
    bits first, second; /* of the player who moves first, and of the other */
};

struct spread {
    bits wave, rest;
    bits odd; /* the tiles that were reached by an odd number of steps */
};

/* Divides `tiles` once for each of `count` cells of one colour, with the second player on that
 * cell. The first is anywhere in `first`, which is of one colour too. A constant `count` lets the
 * processor work on all the waves at once. */
__attribute__((always_inline)) static inline void
divide_abreast(bits tiles, bits first, const int *cells, int count, struct territories *parts)
{
    bits colour = colour_of(cells[0]);
    bits ahead = any(first & colour) ? around(first) & tiles : first;
    struct spread spreads[MAX_CHOICES];
#pragma GCC unroll 4
    for (int i = 0; i < count; i++) {
        bits wave = ahead | only(cells[i]);
        spreads[i] = (struct spread){wave, tiles & ~wave, NO_CELLS};
    }
    for (bits waves = ahead | colour; any(waves);) {
        waves = NO_CELLS;
#pragma GCC unroll 4
        for (int i = 0; i < count; i++) {
            struct spread *spread = &spreads[i];
            bits odd = around(spread->wave) & spread->rest;
            spread->odd |= odd;
            spread->rest ^= odd;
            spread->wave = around(odd) & spread->rest;
            spread->rest ^= spread->wave;
            waves |= spread->wave;
        }
    }
#pragma GCC unroll 4
    for (int i = 0; i < count; i++) {
        bits reached = tiles & ~(spreads[i].rest | only(cells[i]));
        bits second = reached & (spreads[i].odd ^ colour);
        parts[i] = (struct territories){reached ^ second, second};
    }
}

static inline struct territories divide(bits tiles, bits first, int second)
{
    struct territories parts;
    divide_abreast(tiles, first, &second, 1, &parts);
    return parts;
}

/* The steps that the second player may just have taken, and the territories after each. */
struct divisions {
    int count;
    int cells[MAX_CHOICES];
    struct territories parts[MAX_CHOICES];
};

static inline void divide_after(bits tiles, bits first, bits steps, struct divisions *after)
{
    for (after->count = 0; any(steps); after->count++) {
        after->cells[after->count] = take_cell(&steps);
    }
    if (after->count == 1) {
        divide_abreast(tiles, first, after->cells, 1, after->parts);
    } else if (after->count == 2) {
        divide_abreast(tiles, first, after->cells, 2, after->parts);
    } else if (after->count == 3) {
        divide_abreast(tiles, first, after->cells, 3, after->parts);
    } else if (after->count == 4) {
        divide_abreast(tiles, first, after->cells, 4, after->parts);
    }
}

/* Where the first player's territory meets the second player, who is on `cell`, or its territory.
 * If this is empty, no tile is within reach of both. */
static inline bits frontier(struct territories parts, int cell)
{
    return around(parts.second | only(cell)) & parts.first;
}

#endif
