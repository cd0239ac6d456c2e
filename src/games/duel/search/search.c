/*
 * Runs a question in rounds. A round ends with the answer, or when the search has outgrown its
 * table. The next one starts again from the top with a larger table, and soon catches up, since
 * the entries are kept. So an easy question never pays for much memory, or for threads.
 */
#include "games/duel/search/search.h"

#include <assert.h>

#include "games/duel/search/proof.h"
#include "games/duel/search/worker.h"
#include "os/threads.h"

enum {
    NARROW_SIDE = 8,
    MIDDLE_SIDE = 11,
    STORES_WITHOUT_TABLE = 16,
    FIRST_TABLE_BYTES = 32 * 1024,
    GROWTH = 4,
    STORES_A_BUCKET = 8, /* most entries are cheap, so a crowded table beats a cold one */
    POSITIONS_BETWEEN_POLLS = 4 * CHECK_INTERVAL,
    BUCKETS_AT_ONCE = 4 * 1024
};

struct round {
    struct search *search;
    const malpan_position *position;
    int target;
    int threads;
    uint64_t positions; /* the search's count when the round began */
    kernel *test;
    atomic_bool over;
    atomic_int low, high; /* what the workers have proved */
};

void search_open(struct search *search, const malpan_options *options, unsigned without,
                 malpan_result *report)
{
    *report = (malpan_result){0};
    *search = (struct search){.options = options,
                              .without = without,
                              .report = report,
                              .started = os_clock(),
                              .grow_at = STORES_WITHOUT_TABLE,
                              .pause_at = UINT64_MAX};
}

void search_close(struct search *search)
{
    table_close(&search->table);
    search->report->positions = search->positions;
    search->report->seconds = os_clock() - search->started;
}

/* Only for the caller's thread. */
static bool may_go_on(struct search *search)
{
    if (search->status == MALPAN_OK) {
        search->report->positions = search->positions;
        search->status = options_poll(search->options, search->started, search->report);
    }
    return search->status == MALPAN_OK;
}

static int threads_wanted(const struct search *search)
{
    bool worth_it = search->positions >= POSITIONS_BEFORE_THREADS && search->table.bucket_count;
    return worth_it ? search->options->threads : 1;
}

/* Entries on their way to a larger table. */
struct rehash {
    struct search *search;
    struct table grown;
    atomic_size_t next_bucket;
};

static void move_entries(void *shared, int index)
{
    struct rehash *rehash = shared;
    struct search *search = rehash->search;
    size_t total = search->table.bucket_count;
    for (size_t first; (first = atomic_fetch_add(&rehash->next_bucket, BUCKETS_AT_ONCE)) < total;) {
        table_copy(&rehash->grown, &search->table, first, BUCKETS_AT_ONCE);
        if (index == 0 && !may_go_on(search)) {
            rehash->next_bucket = total;
        }
    }
}

/* The old table and the new one are both held for a moment, and must fit the cap together. If
 * there is no more memory to be had, the search goes on with what it has. */
static void grow_table(struct search *search, int words)
{
    size_t held = table_bytes(&search->table);
    size_t room = search->options->memory - held;
    /* Near the cap it takes all that is left, since there would be no room for another step. */
    size_t wanted = !held ? FIRST_TABLE_BYTES : held < room / GROWTH / 3 ? held * GROWTH : room;
    struct rehash rehash = {.search = search};
    search->grow_at = UINT64_MAX;
    if (room <= held || !table_open(&rehash.grown, words, wanted < room ? wanted : room)) {
        return;
    }
    bool large = search->table.bucket_count > BUCKETS_AT_ONCE;
    os_run_parallel(large ? threads_wanted(search) : 1, move_entries, &rehash);
    table_close(&search->table);
    search->table = rehash.grown;
    search->grow_at = search->stores + (uint64_t)search->table.bucket_count * STORES_A_BUCKET;
}

static void add_counts(struct worker *worker)
{
    struct search *search = worker->round->search;
    search->positions += worker->positions - worker->positions_reported;
    search->stores += worker->stores - worker->stores_reported;
    worker->positions_reported = worker->positions;
    worker->stores_reported = worker->stores;
}

static void poll_round(struct worker *worker)
{
    struct round *round = worker->round;
    struct search *search = round->search;
    add_counts(worker);
    bool polls = worker->is_main && worker->positions % POSITIONS_BETWEEN_POLLS == 0;
    if ((polls && !may_go_on(search)) || search->stores >= search->grow_at ||
        search->positions >= search->pause_at || threads_wanted(search) != round->threads) {
        round->over = true;
    }
    worker->round_over = round->over;
    worker_set_deadline(worker, worker->deadline);
}

/* Every thread searches the whole question. They keep apart by the table's busy marks. */
static void work(void *shared, int index)
{
    struct round *round = shared;
    struct worker worker = {.poll = poll_round,
                            .round = round,
                            .table = &round->search->table,
                            .without = round->search->without,
                            .positions = round->positions,
                            .positions_reported = round->positions,
                            .is_main = index == 0,
                            .deadline = UINT64_MAX,
                            .is_parallel = round->threads > 1};
    struct range range = round->test(&worker, round->position, round->target);
    assert(range.low <= range.high);
    assert(range_decides(range, round->target) || worker.stopped);
    round->over = true;
    add_counts(&worker);
    /* Any worker's bound is true, so it does not matter which of them writes last. */
    if (range.low >= round->target) {
        round->low = range.low;
    }
    if (range.high < round->target) {
        round->high = range.high;
    }
}

/* How many words a set of the position's cells takes, which names a layout of bits. */
static int words_for(const struct search *search, const malpan_position *position)
{
    int side = larger(position->rows, position->columns);
    if (side <= NARROW_SIDE && !(search->without & WITHOUT_NARROW_BITS)) {
        return 1;
    }
    return side <= MIDDLE_SIDE && !(search->without & WITHOUT_MIDDLE_BITS) ? 2 : MOST_WORDS;
}

static kernel *choose_kernel(const struct search *search, const malpan_position *position)
{
    int words = words_for(search, position);
#if HAVE_AVX2_KERNELS
    if (!(search->without & WITHOUT_AVX2) && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt")) {
        return words == 1 ? narrow_avx2_kernel : words == 2 ? middle_avx2_kernel : wide_avx2_kernel;
    }
#endif
    return words == 1 ? narrow_kernel : words == 2 ? middle_kernel : wide_kernel;
}

struct range search_test(struct search *search, const malpan_position *position, int target)
{
    assert(position->rows <= DUEL_MAX_SIDE && position->columns <= DUEL_MAX_SIDE);
    assert(!same_cell(position->pieces[PLAYER_A].at, position->pieces[PLAYER_B].at));
    assert(target > -WIN && target <= WIN);
    struct range range = ANY_SCORE;
    while (!range_decides(range, target) && search_goes_on(search)) {
        if (search->stores >= search->grow_at) {
            grow_table(search, words_for(search, position));
            continue;
        }
        struct round round = {.search = search,
                              .position = position,
                              .target = target,
                              .threads = threads_wanted(search),
                              .positions = search->positions,
                              .test = choose_kernel(search, position),
                              .low = range.low,
                              .high = range.high};
        os_run_parallel(round.threads, work, &round);
        range = (struct range){round.low, round.high};
    }
    return range;
}

/* A proof cannot start again from the top. It has one thread, so the table can grow under it. */
static void poll_proof(struct worker *worker)
{
    struct search *search = worker->round->search;
    add_counts(worker);
    if (search->stores >= search->grow_at) {
        grow_table(search, words_for(search, worker->round->position));
    }
    worker->round_over = !may_go_on(search);
    worker_set_deadline(worker, worker->deadline);
}

void search_prove(struct search *search, const malpan_position *position, int score,
                  struct text *out)
{
    struct proof proof = {.text = out, .memory = search->options->memory};
    struct worker worker = {.poll = poll_proof,
                            .round = &(struct round){.search = search, .position = position},
                            .table = &search->table,
                            .proof = &proof,
                            .without = search->without,
                            .deadline = UINT64_MAX};
    kernel *write = choose_kernel(search, position);
    struct range shown = write(&worker, position, score);
    assert((shown.low == score && shown.high == score) || worker.stopped || out->failed);
    (void)shown;
    add_counts(&worker);
    proof_free(&proof);
}
