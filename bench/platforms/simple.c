/*
 * The simple bitboard search, a baseline:
 *
 *   - yes-or-no searches, "can this player win within n moves?", the winner first and then n
 *     lowered by two;
 *   - tiles that nobody can reach dropped before hashing, and a table of bounds with full keys;
 *   - moves ordered by the territory that each player reaches first;
 *   - once the players are apart, two longest-path problems, with a table of their own and a
 *     bound from the two checkerboard colours with at most one dead end.
 *
 * It keeps a board in 128 bits, which is faster than the 256 that 16x16 would need.
 */
#include <stdlib.h>

#include "platforms/baselines.h"

__extension__ typedef unsigned __int128 bits;

enum { NEVER = 255 };

/* `fails` is the largest n known to be too few moves, and `wins` the least known to be enough.
 * For a path, `wins` is the longest found, and `fails` the shortest known not to exist. */
struct entry {
    bits tiles;
    uint8_t used, mover, other, attacking, fails, wins;
};

struct solver {
    int columns;
    bits not_left, not_right, dark;
    struct entry *games, *paths;
    int table_bits;
};

/* Steps, from the lowest cost to the highest. */
struct order {
    int count;
    int cells[4], costs[4];
};

static void insert(struct order *order, int cell, int cost)
{
    int at = order->count++;
    for (; at > 0 && order->costs[at - 1] > cost; at--) {
        order->cells[at] = order->cells[at - 1];
        order->costs[at] = order->costs[at - 1];
    }
    order->cells[at] = cell;
    order->costs[at] = cost;
}

static bits only(int cell)
{
    return (bits)1 << cell;
}

static int count(bits set)
{
    return __builtin_popcountll((uint64_t)set) + __builtin_popcountll((uint64_t)(set >> 64));
}

static int lowest(bits set)
{
    return (uint64_t)set ? __builtin_ctzll((uint64_t)set)
                         : 64 + __builtin_ctzll((uint64_t)(set >> 64));
}

static inline bits around(const struct solver *solver, bits set)
{
    return (set << 1 & solver->not_left) | (set >> 1 & solver->not_right) |
           set << (solver->columns & 63) | set >> (solver->columns & 63);
}

static bits region(const struct solver *solver, bits tiles, int cell)
{
    bits rest = tiles;
    for (bits front = only(cell); front; rest &= ~front) {
        front = around(solver, front) & rest;
    }
    return tiles & ~rest;
}

/* How many more tiles `first` reaches before `second` than the other way about. */
static int territory(const struct solver *solver, bits tiles, int first, int second)
{
    bits fronts[2] = {only(first), only(second)};
    bits owned[2] = {0, 0};
    while (fronts[0] | fronts[1]) {
        for (int side = 0; side < 2; side++) {
            fronts[side] = around(solver, fronts[side]) & tiles;
            tiles &= ~fronts[side];
            owned[side] |= fronts[side];
        }
    }
    return count(owned[0]) - count(owned[1]);
}

static struct entry *slot(const struct solver *solver, struct entry *table, struct entry key)
{
    uint64_t hash = ((uint64_t)key.tiles ^ key.mover) * 0x9e3779b97f4a7c15U;
    hash = (hash ^ hash >> 32 ^ (uint64_t)(key.tiles >> 64)) * 0xbf58476d1ce4e5b9U;
    hash = (hash ^ hash >> 32 ^ key.other ^ (uint64_t)key.attacking << 8) * 0x94d049bb133111ebU;
    return &table[hash >> (64 - solver->table_bits)];
}

static bool holds(const struct entry *entry, struct entry key)
{
    return entry->used && entry->tiles == key.tiles && entry->mover == key.mover &&
           entry->other == key.other && entry->attacking == key.attacking;
}

/* A path changes colour at every step, and enters a dead end only as its last. */
static int path_bound(const struct solver *solver, bits tiles, int cell)
{
    bits all = tiles | only(cell);
    bits left = all << 1 & solver->not_left;
    bits right = all >> 1 & solver->not_right;
    bits up = all << (solver->columns & 63);
    bits down = all >> (solver->columns & 63);
    bits through = tiles & ((left & right) | (up & down) | ((left | right) & (up | down)));
    int own = count(through & (only(cell) & solver->dark ? solver->dark : ~solver->dark));
    int opposite = count(through) - own;
    return (opposite > own ? 2 * own + 1 : 2 * opposite) + (through != tiles);
}

/* Is there a path of `length` steps? Tiles with few exits are tried first. */
static bool has_path(struct solver *solver, bits tiles, int cell, int length)
{
    if (length <= 0) {
        return true;
    }
    tiles = region(solver, tiles, cell);
    if (path_bound(solver, tiles, cell) < length) {
        return false;
    }
    struct entry key = {tiles, 1, (uint8_t)cell, 0, 0, NEVER, 0};
    struct entry *entry = slot(solver, solver->paths, key);
    if (holds(entry, key)) {
        key = *entry;
    }
    if (length <= key.wins || length >= key.fails) {
        return length <= key.wins;
    }
    struct order order = {0};
    for (bits steps = around(solver, only(cell)) & tiles; steps; steps &= steps - 1) {
        int to = lowest(steps);
        insert(&order, to, count(around(solver, only(to)) & tiles));
    }
    bool found = false;
    for (int i = 0; i < order.count && !found; i++) {
        found = has_path(solver, tiles & ~only(order.cells[i]), order.cells[i], length - 1);
    }
    *(found ? &key.wins : &key.fails) = (uint8_t)length;
    *entry = key;
    return found;
}

/* With the players apart: can the attacker outlast a defender who makes at most `most` moves?
 * `extra` is 1 if the attacker moves first, and so needs the longer path. */
static bool outlasts(struct solver *solver, bits tiles, int attacker, int defender, int most,
                     int extra)
{
    if (has_path(solver, tiles, defender, most + 1)) {
        return false;
    }
    int bound = path_bound(solver, region(solver, tiles, defender), defender);
    for (int length = bound < most ? bound : most;; length--) {
        if (has_path(solver, tiles, attacker, length + extra)) {
            return true;
        }
        if (has_path(solver, tiles, defender, length)) {
            return false;
        }
    }
}

static bool wins_within(struct solver *solver, bits tiles, int mover, int other, bool attacking,
                        int moves);

static bool try_moves(struct solver *solver, bits tiles, int mover, int other, bool attacking,
                      int moves)
{
    struct order order = {0};
    for (bits steps = around(solver, only(mover)) & tiles; steps; steps &= steps - 1) {
        int to = lowest(steps);
        insert(&order, to, territory(solver, tiles & ~only(to), other, to));
    }
    for (int i = 0; i < order.count; i++) {
        int to = order.cells[i];
        if (wins_within(solver, tiles & ~only(to), other, to, !attacking, moves - 1) == attacking) {
            return attacking;
        }
    }
    return !attacking;
}

/* Does the attacker, who is the mover if `attacking`, win within `moves`? */
static bool wins_within(struct solver *solver, bits tiles, int mover, int other, bool attacking,
                        int moves)
{
    bits beside = around(solver, only(mover));
    if (!(beside & tiles)) {
        int length = !(beside & only(other)) ? 0 : around(solver, only(other)) & tiles ? 2 : 1;
        return length % 2 == attacking && length <= moves;
    }
    if (moves <= 0) {
        return false;
    }
    bits mine = region(solver, tiles, mover);
    bits theirs = region(solver, tiles, other);
    if (!(mine & theirs)) {
        return attacking ? outlasts(solver, tiles, mover, other, (moves - 1) / 2, 1)
                         : outlasts(solver, tiles, other, mover, moves / 2, 0);
    }
    struct entry key = {mine | theirs, 1, (uint8_t)mover, (uint8_t)other, attacking, 0, NEVER};
    struct entry *entry = slot(solver, solver->games, key);
    if (holds(entry, key)) {
        key = *entry;
    }
    if (moves <= key.fails || moves >= key.wins) {
        return moves >= key.wins;
    }
    bool wins = try_moves(solver, key.tiles, mover, other, attacking, moves);
    *(wins ? &key.wins : &key.fails) = (uint8_t)moves;
    *entry = key;
    return wins;
}

static int solve(struct solver *solver, bits tiles, int a, int b)
{
    if (a == b) {
        return (around(solver, only(a)) & tiles) != 0;
    }
    int moves = count(tiles) + 2;
    bool a_wins = wins_within(solver, tiles, a, b, true, moves);
    moves -= moves % 2 != a_wins;
    while (moves >= 2 && wins_within(solver, tiles, a, b, a_wins, moves - 2)) {
        moves -= 2;
    }
    return moves;
}

int simple_search(const malpan_position *position)
{
    struct solver solver = {.columns = position->columns};
    bits tiles = 0;
    for (int cell = 0; cell < position->rows * position->columns; cell++) {
        int column = cell % position->columns;
        tiles |= position->ground[cell] == GROUND_TILE ? only(cell) : 0;
        solver.not_left |= column > 0 ? only(cell) : 0;
        solver.not_right |= column < position->columns - 1 ? only(cell) : 0;
        solver.dark |= (cell / position->columns + column) % 2 ? only(cell) : 0;
    }
    /* Tables to suit the board, up to 1 GB in all. */
    solver.table_bits = count(tiles) < 96 ? 1 + count(tiles) / 4 : 24;
    solver.games = calloc((size_t)2 << solver.table_bits, sizeof(struct entry));
    if (!solver.games) {
        return -1;
    }
    solver.paths = solver.games + ((size_t)1 << solver.table_bits);
    int a = cell_index(position, position->pieces[PLAYER_A].at);
    int b = cell_index(position, position->pieces[PLAYER_B].at);
    int length = solve(&solver, tiles & ~only(a) & ~only(b), a, b);
    free(solver.games);
    return length;
}
