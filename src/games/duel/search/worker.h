/* One thread's share in answering a question. */
#ifndef MALPAN_GAMES_DUEL_SEARCH_WORKER_H
#define MALPAN_GAMES_DUEL_SEARCH_WORKER_H

#include "games/duel/search/search.h"

enum { CHECK_INTERVAL = 512, HINTS = 2048 };

struct worker {
    /* Adds its counts to the round's, and stops it if its time is up. NULL if it is never stopped.
     */
    void (*poll)(struct worker *worker);
    struct round *round;
    struct table *table;
    struct proof
        *proof; /* if there is one, the target is the true score, and is to be written out */
    unsigned without;
    bool is_main;      /* it runs on the caller's thread, and so it reports progress */
    bool is_parallel;  /* other threads are at work on the same question */
    bool round_over;   /* the round is over */
    bool stopped;      /* for that reason or by the deadline: searches return with what they have */
    uint64_t deadline; /* a count of positions */
    uint64_t positions, stores;
    uint64_t positions_reported, stores_reported; /* how many of them the search's totals include */
    /* Guesses from what worked before, for the defender and for the attacker. None is trusted. */
    int8_t seal_ways[2][DUEL_MAX_SIDE * DUEL_MAX_SIDE]; /* how the last seal went on from a cell */
    uint8_t hints[2][HINTS];                            /* where to move, by the surroundings */
};

/* Counts a position, and returns whether to search it. */
static inline bool worker_visit(struct worker *worker)
{
    if (++worker->positions % CHECK_INTERVAL == 0 && worker->poll) {
        worker->poll(worker);
    }
    return !worker->stopped;
}

/* Sets a deadline, or puts an earlier one back. */
static inline void worker_set_deadline(struct worker *worker, uint64_t deadline)
{
    worker->deadline = deadline;
    worker->stopped = worker->round_over || worker->positions >= deadline;
}

/* Allows at most so many more positions. Returns the deadline to put back afterwards. */
static inline uint64_t worker_allow(struct worker *worker, uint64_t allowance)
{
    uint64_t deadline = worker->deadline;
    if (worker->positions + allowance < deadline) {
        worker_set_deadline(worker, worker->positions + allowance);
    }
    return deadline;
}

/* Records a range whose search began when the worker's count of positions was `since`. */
static inline void worker_store(struct worker *worker, const struct key *key, struct range range,
                                uint64_t since)
{
    worker->stores++;
    table_store(worker->table, key, range, 64 - __builtin_clzll((worker->positions - since) | 1));
}

/* The search itself, compiled once for each layout of bits and each instruction set. */
typedef struct range kernel(struct worker *worker, const malpan_position *position, int target);
kernel narrow_kernel, middle_kernel, wide_kernel;

#if defined(__x86_64__)
#define HAVE_AVX2_KERNELS 1
kernel narrow_avx2_kernel, middle_avx2_kernel, wide_avx2_kernel;
#else
#define HAVE_AVX2_KERNELS 0
#endif

#endif
