/*
 * A bound on a lone player's path from the links that its region has room for. A link joins two
 * neighbouring tiles. A path has two links at each of its tiles, but one at its start and its end.
 *
 *     P . . . # #        The tiles a, b and c need six links, and their neighbours have room for
 *     . . . . a #        four. The colours of a whole region may be in balance, and still a part
 *     # # # b . c        of it be short of one.
 *
 * So this finds the most links that fit, with two at any tile and one at the start: a matching.
 * Every link joins a dark tile to a light one. The set is the largest unless a chain of links,
 * alternately outside and inside it, leads from a dark tile with room to a light tile with room.
 * If one does, exchanging its links gains one.
 *
 * Then each connected part of what the chains can reach has no more links to be had, by any
 * choice. A tile that lacks one link is as lost as one that lacks two, unless the path ends on it.
 * So a part that lacks n loses n / 2 tiles, rounded up in all parts but the one with the end.
 */
#ifndef MALPAN_GAMES_DUEL_SEARCH_MATCHING_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_MATCHING_PER_LAYOUT_H

#include "games/duel/search/path_bounds_per_layout.h"

struct matching {
    bits dark, light;
    bits links[MAX_CHOICES]; /* for each way, the dark cells that are linked that way */
    bits room, twice;        /* the cells that have room for a link, and for two */
    bits seen;               /* by the last search for a chain */
};

/* The ways are left, right, up and down, so that way ^ 1 is the way back. */
__attribute__((always_inline)) static inline bits shifted(bits set, int way)
{
    return way == 0 ? left(set) : way == 1 ? right(set) : way == 2 ? up(set) : down(set);
}

static inline void use_room(struct matching *matching, bits cells)
{
    matching->room ^= cells & ~matching->twice;
    matching->twice &= ~cells;
}

/* Links along the rows, and then joins the rows' ends, which leaves little to gain. */
static inline void matching_begin(struct matching *matching, bits tiles, int cell)
{
    bits all = tiles | only(cell);
    *matching = (struct matching){all & DARK_CELLS, all & ~DARK_CELLS, .room = all, .twice = tiles};
#pragma GCC unroll 4
    for (int way = 0; way < MAX_CHOICES; way++) {
        bits linked = matching->room & DARK_CELLS & shifted(matching->room, way ^ 1);
        matching->links[way] = linked;
        use_room(matching, linked | shifted(linked, way));
    }
}

/* Follows a chain back from the light cell `end` through `layers`, which are dark and light by
 * turns, and exchanges its links. */
static inline void exchange_chain(struct matching *matching, const bits *layers, int last, bits end)
{
    bits *links = matching->links;
    bits at = end;
    for (int layer = last; layer >= 0; layer--) {
        bool is_dark = layer % 2 == 0;
#pragma GCC unroll 4
        for (int way = 0; way < MAX_CHOICES; way++) {
            bits before = layers[layer] & (is_dark ? shifted(at, way ^ 1) & ~links[way]
                                                   : shifted(at & links[way], way));
            if (any(before)) {
                links[way] ^= is_dark ? before : at;
                at = before;
                break;
            }
        }
    }
    use_room(matching, at | end);
}

/* Gains one link, unless the set is the largest. The search spreads from all dark cells at once. */
static inline bool matching_grow(struct matching *matching)
{
    const bits *links = matching->links;
    bits layers[SIDE * SIDE];
    bits dark = matching->seen = matching->room & matching->dark;
    for (int layer = 0; any(dark); layer += 2) {
        bits light = (left(dark & ~links[0]) | right(dark & ~links[1]) | up(dark & ~links[2]) |
                      down(dark & ~links[3])) &
                     matching->light & ~matching->seen;
        layers[layer] = dark;
        layers[layer + 1] = light;
        if (any(light & matching->room)) {
            exchange_chain(matching, layers, layer, only(first_cell(light & matching->room)));
            return true;
        }
        dark = ((right(light) & links[0]) | (left(light) & links[1]) | (down(light) & links[2]) |
                (up(light) & links[3])) &
               ~matching->seen;
        matching->seen |= light | dark;
    }
    return false;
}

/* The light cells that chains lead to from light cells with room, and the dark ones on the way. */
static inline bits light_shortage(const struct matching *matching)
{
    const bits *links = matching->links;
    bits light = matching->room & matching->light;
    bits seen = light;
    while (any(light)) {
        bits dark = ((right(light) & ~links[0]) | (left(light) & ~links[1]) |
                     (down(light) & ~links[2]) | (up(light) & ~links[3])) &
                    matching->dark & ~seen;
        light = (left(dark & links[0]) | right(dark & links[1]) | up(dark & links[2]) |
                 down(dark & links[3])) &
                ~seen;
        seen |= light | dark;
    }
    return seen;
}

/* How many tiles of a colour a path can use: if it ends on the other colour, and if on this one. */
struct usable {
    int passing, ending;
};

/* `shortage` is what the chains reach from that colour. */
static inline struct usable usable_tiles(const struct matching *matching, bits tiles, bits shortage)
{
    int usable = count(tiles);
    bool any_odd = false;
    while (any(shortage)) {
        bits first = only(first_cell(shortage));
        bits part = first | reach(shortage ^ first, first);
        int missing = count(part & matching->room) + count(part & matching->twice);
        usable -= (missing + 1) / 2;
        any_odd |= missing % 2;
        shortage ^= part;
    }
    return (struct usable){usable, usable + any_odd};
}

struct shortage {
    int odd, even; /* bounds on a path of an odd number of steps, and on one of an even number */
    bits tiles;    /* those that are short of links, for a certificate */
};

/* Kept out of line, so that its layers take no room on the stack of a deep search. */
__attribute__((noinline, unused)) static struct shortage find_shortage(bits tiles, int cell)
{
    struct matching matching;
    matching_begin(&matching, tiles, cell);
    while (matching_grow(&matching)) {
    }
    bits from_light = light_shortage(&matching);
    struct usable dark = usable_tiles(&matching, tiles & DARK_CELLS, matching.seen);
    struct usable light = usable_tiles(&matching, tiles & ~DARK_CELLS, from_light);
    bool on_dark = any(only(cell) & DARK_CELLS);
    struct usable own = on_dark ? dark : light;
    struct usable opposite = on_dark ? light : dark;
    return (struct shortage){2 * smaller(opposite.ending - 1, own.passing) + 1,
                             2 * smaller(opposite.passing, own.ending),
                             (matching.seen & DARK_CELLS) | (from_light & ~DARK_CELLS)};
}

/* A path that takes in a dead end stops there, and the tile's colour tells whether its length is
 * odd. These are the dead ends of the colour with the lower bound. */
static inline bits poorer_ends(struct shortage shortage, bits tiles, int cell)
{
    bits own = colour_of(cell);
    return dead_ends(tiles, cell) & (shortage.odd < shortage.even ? ~own : own);
}

/* If the lower bound rules out `need` steps, a path so long must do without the poorer dead ends.
 * That loses tiles and leaves new dead ends, so the question is put again. */
static inline int shortage_bound(bits tiles, int cell, int need)
{
    struct shortage shortage = find_shortage(tiles, cell);
    int lower = smaller(shortage.odd, shortage.even);
    int higher = larger(shortage.odd, shortage.even);
    bits ends = poorer_ends(shortage, tiles, cell);
    if (higher < need || lower >= need || !any(ends)) {
        return higher;
    }
    int without = dead_end_bound(tiles ^ ends, cell);
    without = without < need ? without : shortage_bound(tiles ^ ends, cell, need);
    return smaller(higher, larger(lower, without));
}

#endif
