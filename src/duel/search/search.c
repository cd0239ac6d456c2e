/*
 * Runs a question in rounds. A round ends with the answer, or when the search has outgrown its
 * table. The next one starts again from the top with a larger table, and soon catches up, since
 * the entries are kept. So an easy question never pays for much memory, or for threads.
 */
#include "duel/search/search.h"

#include "core/system.h"
#include "duel/search/worker.h"

enum {
    NARROW_SIDE = 8,
    STORES_WITHOUT_TABLE = 16,
    FIRST_TABLE_BYTES = 32 * 1024,
    GROWTH = 4,
    POSITIONS_BETWEEN_POLLS = 4 * CHECK_INTERVAL,
    BUCKETS_BETWEEN_POLLS = 16 * 1024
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
                              .started = system_clock(),
                              .grow_at = STORES_WITHOUT_TABLE};
}

void search_close(struct search *search)
{
    table_close(&search->table);
    search->report->positions = search->positions;
    search->report->seconds = system_clock() - search->started;
}

static void poll_caller(struct search *search)
{
    if (search->status == MALPAN_OK) {
        search->report->positions = search->positions;
        search->status = options_poll(search->options, search->started, search->report);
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
    struct table grown;
    search->grow_at = UINT64_MAX;
    if (room <= held || !table_open(&grown, words, wanted < room ? wanted : room)) {
        return;
    }
    for (size_t first = 0; first < search->table.bucket_count && search->status == MALPAN_OK;
         first += BUCKETS_BETWEEN_POLLS) {
        table_copy(&grown, &search->table, first, BUCKETS_BETWEEN_POLLS);
        poll_caller(search);
    }
    table_close(&search->table);
    search->table = grown;
    search->grow_at = search->stores + grown.bucket_count * BUCKET_ENTRIES;
}

static int threads_wanted(const struct search *search)
{
    bool worth_it = search->positions >= POSITIONS_BEFORE_THREADS && search->table.bucket_count;
    return worth_it ? search->options->threads : 1;
}

static void add_counts(struct worker *worker)
{
    struct search *search = worker->round->search;
    search->positions += worker->positions - worker->positions_told;
    search->stores += worker->stores - worker->stores_told;
    worker->positions_told = worker->positions;
    worker->stores_told = worker->stores;
}

void worker_check_in(struct worker *worker)
{
    struct round *round = worker->round;
    if (!round) {
        return;
    }
    struct search *search = round->search;
    add_counts(worker);
    if (worker->leads) {
        if (worker->positions % POSITIONS_BETWEEN_POLLS == 0) {
            poll_caller(search);
        }
        if (search->status != MALPAN_OK || search->stores >= search->grow_at ||
            threads_wanted(search) != round->threads) {
            round->over = true;
        }
    }
    worker->stopped = round->over;
}

/* Every thread searches the whole question. They keep apart by the table's busy marks. */
static void work(void *shared, int index)
{
    struct round *round = shared;
    struct worker worker = {.round = round,
                            .table = &round->search->table,
                            .lessons = &round->search->lessons,
                            .without = round->search->without,
                            .positions = round->positions,
                            .positions_told = round->positions,
                            .leads = index == 0,
                            .in_company = round->threads > 1};
    struct range range = round->test(&worker, round->position, round->target);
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

static kernel *choose_kernel(bool narrow, unsigned without)
{
#if HAVE_AVX2_KERNELS
    if (!(without & WITHOUT_AVX2) && __builtin_cpu_supports("avx2") &&
        __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("popcnt")) {
        return narrow ? narrow_avx2_kernel : wide_avx2_kernel;
    }
#endif
    (void)without;
    return narrow ? narrow_kernel : wide_kernel;
}

struct range search_test(struct search *search, const malpan_position *position, int target)
{
    bool narrow = position->rows <= NARROW_SIDE && position->columns <= NARROW_SIDE &&
                  !(search->without & WITHOUT_NARROW_BITS);
    struct range range = ANY_SCORE;
    while (!range_decides(range, target) && search->status == MALPAN_OK) {
        if (search->stores >= search->grow_at) {
            grow_table(search, narrow ? 1 : MOST_WORDS);
            continue;
        }
        struct round round = {.search = search,
                              .position = position,
                              .target = target,
                              .threads = threads_wanted(search),
                              .positions = search->positions,
                              .test = choose_kernel(narrow, search->without),
                              .low = range.low,
                              .high = range.high};
        system_run_parallel(round.threads, work, &round);
        range = (struct range){round.low, round.high};
    }
    return range;
}
