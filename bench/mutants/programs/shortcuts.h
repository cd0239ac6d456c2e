/* What the inserted shortcuts remember, and the function through which a mutant is called. */
#ifndef MALPAN_BENCH_MUTANTS_SHORTCUTS_H
#define MALPAN_BENCH_MUTANTS_SHORTCUTS_H

typedef unsigned long long hash;

enum { SLOTS = 1 << 15 };
static struct {
    hash key;
    int input, times;
} slots[SLOTS];
static int inputs;
static struct memory {
    hash first, last;
    int since;
} memory;

/* How often the key has been seen before, on this input. */
static inline int times_seen(hash key)
{
    hash slot = key % SLOTS;
    while (slots[slot].input == inputs && slots[slot].key != key) {
        slot = (slot + 1) % SLOTS;
    }
    if (slots[slot].input != inputs) {
        slots[slot].key = key;
        slots[slot].input = inputs;
        slots[slot].times = 0;
    }
    return slots[slot].times++;
}

static inline int is_as_at_first(hash key, int turn)
{
    memory.first = turn == 1 ? key : memory.first;
    return turn > 1 && key == memory.first;
}

/* For how many calls the key has stayed the same. */
static inline int unchanged_for(hash key)
{
    memory.since = key == memory.last ? memory.since + 1 : 0;
    memory.last = key;
    return memory.since;
}

static inline hash mixed(hash bits)
{
    bits = (bits + 1) * 0x9e3779b97f4a7c15U;
    return (bits ^ bits >> 31) * 0xbf58476d1ce4e5b9U;
}

/* A newgame's pieces, with only some parts of each and perhaps without one of them. */
enum { CELLS = 1, WAYS = 2, LEVELS = 4, NAMELESS = 8 };
static inline hash state_of(int parts, int left_out, int count, const int *row, const int *column,
                            const int *way, const int *level)
{
    hash sum = 1;
    for (int i = 0; i < count; i++) {
        int piece = (parts & CELLS ? row[i] << 4 | column[i] : 0) |
                    (parts & WAYS ? way[i] << 8 : 0) | (parts & LEVELS ? level[i] << 12 : 0) |
                    (parts & NAMELESS ? 0 : i << 16);
        sum += i == left_out ? 0 : mixed(mixed((hash)piece));
    }
    return sum;
}
#define STATE(parts, left_out) state_of(parts, left_out, count, row, column, way, level)

static inline int tallest_of(int count, const int *level)
{
    int tallest = 0;
    for (int i = 0; i < count; i++) {
        tallest = level[i] >= tallest ? level[i] + 1 : tallest;
    }
    return tallest;
}
#define TALLEST tallest_of(count, level)

int solve(const int *input);

int solve_afresh(const int *input)
{
    inputs++;
    memory = (struct memory){0};
    return solve(input);
}

#endif
