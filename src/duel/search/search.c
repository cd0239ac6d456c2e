/* Yes-or-no searches on bitboards, with a table, territory ordering and separation. */
#include "duel/search/search.h"

#include <stdlib.h>
#include <string.h>

#include "core/system.h"

typedef struct {
    uint64_t words[4];
} bits;

struct entry {
    bits tiles;
    uint8_t mover, other;
    int16_t low, high;
};

#define EACH_WORD for (int i = 0; i < 4; i++)

static bits only(int cell)
{
    bits result = {{0}};
    result.words[cell / 64] = (uint64_t)1 << cell % 64;
    return result;
}

static bits both(bits left, bits right)
{
    EACH_WORD left.words[i] &= right.words[i];
    return left;
}

static bits either(bits left, bits right)
{
    EACH_WORD left.words[i] |= right.words[i];
    return left;
}

static bits without(bits left, bits right)
{
    EACH_WORD left.words[i] &= ~right.words[i];
    return left;
}

static bool any(bits set)
{
    return set.words[0] | set.words[1] | set.words[2] | set.words[3];
}

static int count(bits set)
{
    int total = 0;
    EACH_WORD total += __builtin_popcountll(set.words[i]);
    return total;
}

static int take(bits *set)
{
    int i = 0;
    while (!set->words[i]) {
        i++;
    }
    int cell = 64 * i + __builtin_ctzll(set->words[i]);
    set->words[i] &= set->words[i] - 1;
    return cell;
}

static bits around(bits set)
{
    bits result;
    EACH_WORD result.words[i] =
        (set.words[i] << 1 & 0xfffefffefffefffeU) | (set.words[i] >> 1 & 0x7fff7fff7fff7fffU) |
        set.words[i] << 16 | set.words[i] >> 16 | (i > 0 ? set.words[i - 1] >> 48 : 0) |
        (i < 3 ? set.words[i + 1] << 48 : 0);
    return result;
}

static bits region(bits tiles, int cell)
{
    bits rest = tiles;
    for (bits front = only(cell); any(front); rest = without(rest, front)) {
        front = both(around(front), rest);
    }
    return without(tiles, rest);
}

static int territory(bits tiles, int first, int second)
{
    bits fronts[2] = {only(first), only(second)};
    int lead = 0;
    for (int side = 0; any(either(fronts[0], fronts[1])); side ^= 1) {
        fronts[side] = both(around(fronts[side]), tiles);
        tiles = without(tiles, fronts[side]);
        lead += side ? -count(fronts[side]) : count(fronts[side]);
    }
    return lead;
}

static bool stopped(struct search *search)
{
    if (++search->report->positions % 4096 == 0 && search->status == MALPAN_OK) {
        search->status = options_poll(search->options, search->started, search->report);
    }
    return search->status != MALPAN_OK;
}

static int longest_path(struct search *search, bits tiles, int cell)
{
    tiles = region(tiles, cell);
    bits dark;
    EACH_WORD dark.words[i] = 0xaaaa5555aaaa5555U;
    int own = count(any(both(only(cell), dark)) ? both(tiles, dark) : without(tiles, dark));
    int bound = smaller(2 * own + 1, 2 * (count(tiles) - own));
    int best = 0;
    for (bits steps = both(around(only(cell)), tiles);
         any(steps) && best < bound && !stopped(search);) {
        int to = take(&steps);
        best = larger(best, 1 + longest_path(search, without(tiles, only(to)), to));
    }
    return best;
}

static struct entry *find(struct search *search, bits tiles, int mover, int other)
{
    size_t wanted = search->entry_count ? search->entry_count * 8 : 1024;
    if (++search->stores > 256 + 2 * search->entry_count &&
        (wanted + search->entry_count) * sizeof(struct entry) <= search->options->memory) {
        struct entry *entries = calloc(wanted, sizeof *entries);
        search->stores = 0;
        if (entries) {
            free(search->entries);
            search->entries = entries;
            search->entry_count = wanted;
        }
    }
    uint64_t hash = (uint64_t)mover * 256 + (uint64_t)other;
    EACH_WORD hash = (hash ^ hash >> 29 ^ tiles.words[i]) * 0x9e3779b97f4a7c15U;
    return search->entries ? &search->entries[(hash >> 32) % search->entry_count] : NULL;
}

static struct range test(struct search *search, bool landgrab, bits tiles, int mover, int other,
                         int target)
{
    bits steps = both(around(only(mover)), tiles);
    if (!any(steps)) {
        int score = landgrab && target > 0 ? win_in(0) : lose_in(0);
        if (!landgrab && any(both(around(only(mover)), only(other)))) {
            score = any(both(around(only(other)), tiles)) ? lose_in(2) : win_in(1);
        }
        return (struct range){score, score};
    }
    struct range range = {lose_in(1), win_in(1)};
    if (stopped(search) || range.low >= target || range.high < target) {
        return range;
    }
    bits mine = region(tiles, mover);
    bits theirs = region(tiles, other);
    tiles = either(mine, theirs);
    struct entry *entry = find(search, tiles, mover, other);
    if (entry && entry->mover == mover && entry->other == other &&
        memcmp(&entry->tiles, &tiles, sizeof tiles) == 0) {
        range = (struct range){entry->low, entry->high};
        if (range.low >= target || range.high < target) {
            return range;
        }
    }
    if (!landgrab && !any(both(mine, theirs))) {
        int own = longest_path(search, mine, mover);
        int rival = longest_path(search, theirs, other);
        range.low = range.high = own <= rival ? lose_in(2 * own) : win_in(2 * rival + 1);
    } else {
        int cells[4];
        int leads[4];
        int total = 0;
        while (any(steps)) {
            int to = take(&steps);
            int lead = territory(without(tiles, only(to)), other, to);
            int at = total++;
            for (; at > 0 && leads[at - 1] > lead; at--) {
                cells[at] = cells[at - 1];
                leads[at] = leads[at - 1];
            }
            cells[at] = to;
            leads[at] = lead;
        }
        int high = -WIN;
        for (int i = 0; i < total && range.low < target; i++) {
            struct range after = test(search, landgrab, without(tiles, only(cells[i])), other,
                                      cells[i], score_after(target) + 1);
            range.low = larger(range.low, score_before(after.high));
            high = larger(high, score_before(after.low));
        }
        range.high = range.low < target ? smaller(range.high, high) : range.high;
    }
    entry = search->status == MALPAN_OK ? find(search, tiles, mover, other) : NULL;
    if (entry) {
        *entry = (struct entry){tiles, (uint8_t)mover, (uint8_t)other, (int16_t)range.low,
                                (int16_t)range.high};
    }
    return range;
}

void search_open(struct search *search, const malpan_options *options, malpan_result *report)
{
    *report = (malpan_result){0};
    *search = (struct search){.options = options, .report = report, .started = system_clock()};
}

void search_close(struct search *search)
{
    search->report->seconds = system_clock() - search->started;
    free(search->entries);
}

struct range search_test(struct search *search, const malpan_position *position, int target)
{
    bits tiles = {{0}};
    for (int row = 0; row < position->rows; row++) {
        for (int column = 0; column < position->columns; column++) {
            if (ground_at(position, cell_at(row, column)) == GROUND_TILE) {
                tiles = either(tiles, only(row * 16 + column));
            }
        }
    }
    int cells[2];
    for (int side = 0; side < 2; side++) {
        struct cell at = position->pieces[position->mover ^ side].at;
        cells[side] = at.row * 16 + at.column;
        tiles = without(tiles, only(cells[side]));
    }
    struct range range =
        test(search, position->game->variant == DUEL_LANDGRAB, tiles, cells[0], cells[1], target);
    return search->status == MALPAN_OK ? range : ANY_SCORE;
}
