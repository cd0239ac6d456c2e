#include "runner/pool.h"

#include <errno.h>
#include <string.h>

#include "os/process.h"
#include "os/threads.h"

struct pool {
    struct workspace *workspace;
    int workers, lanes;
    size_t count;
    pool_task *task;
    void *user;

    struct monitor *monitor; /* guards the rest */
    size_t next;
    int running;
    bool stopped;
    bool taken[MAX_THREADS]; /* for each worker */
};

static void take_workers(struct share *share, int wanted)
{
    struct pool *pool = share->pool;
    for (int worker = 0; worker < pool->workers && share->count < wanted; worker++) {
        if (!pool->taken[worker]) {
            pool->taken[worker] = true;
            share->workers[share->count++] = worker;
        }
    }
}

void share_grow(struct share *share)
{
    struct pool *pool = share->pool;
    monitor_enter(pool->monitor);
    /* A task that has yet to begin must find a worker, and none may be given a dead one. */
    if (pool->next == pool->count && workspace_is_whole(pool->workspace)) {
        take_workers(share, (pool->workers + pool->running - 1) / pool->running);
    }
    monitor_leave(pool->monitor);
}

static void work(void *shared, int thread)
{
    (void)thread;
    struct pool *pool = shared;
    int workers[MAX_THREADS];
    struct share share = {pool, pool->workspace, workers, 0, pool->lanes};
    monitor_enter(pool->monitor);
    while (!pool->stopped && pool->next < pool->count && workspace_is_whole(pool->workspace)) {
        size_t index = pool->next++;
        pool->running++;
        take_workers(&share, 1);
        monitor_leave(pool->monitor);
        bool goes_on = pool->task(pool->user, index, &share);
        monitor_enter(pool->monitor);
        pool->stopped |= !goes_on;
        pool->running--;
        while (share.count > 0) {
            pool->taken[workers[--share.count]] = false;
        }
    }
    monitor_leave(pool->monitor);
}

bool pool_run(int workers, int lanes, const struct confinement *confinement, size_t count,
              pool_task *task, void *user)
{
    struct pool pool = {.count = count, .task = task, .user = user, .monitor = monitor_new()};
    int error = pool.monitor ? 0 : ENOMEM;
    /* A program that wrecks the workspace must not cost the later ones their checks. */
    while (!error && !pool.stopped && pool.next < count) {
        pool.workspace =
            workspace_open(workers * lanes, confinement ? confinement : &(struct confinement){0});
        if (!pool.workspace) {
            error = errno;
            break;
        }
        pool.lanes = workspace_workers(pool.workspace) < lanes ? 1 : lanes;
        pool.workers = workspace_workers(pool.workspace) / pool.lanes;
        size_t most = (size_t)pool.workers;
        os_run_parallel((int)(count < most ? count : most), work, &pool);
        workspace_close(pool.workspace);
    }
    monitor_free(pool.monitor);
    errno = error;
    return !error;
}

void explain_no_workspace(translator words, struct text *out)
{
    const char *reason = say(words, strerror(errno));
    text_format(out, say(words, "cannot work in %s: %s"), os_temporary_place(), reason);
}
