/*
 * Shares the workers of one workspace among tasks, each of which is a check.
 *
 * While tasks are waiting, each has one worker: then no core idles while a compiler works, and a
 * runtime is warmed once and not in every worker. The last tasks take over the workers that come
 * free.
 */
#ifndef MALPAN_RUNNER_POOL_H
#define MALPAN_RUNNER_POOL_H

#include "base/text.h"
#include "base/words.h"

struct confinement;

/* The workers that one task has. */
struct share {
    struct pool *pool;
    struct workspace *workspace;
    int *workers; /* their numbers in the pool */
    int count;    /* at least 1 */
    int lanes;
};

/* A worker may have several lanes, each with a warm program of its own, and uses one at a time.
 * This is the workspace's number for one, or for its first if it has no such lane. */
static inline int lane_of(const struct share *share, int place, int lane)
{
    return share->workers[place] * share->lanes + (lane < share->lanes ? lane : 0);
}

/* Takes free workers, up to a fair part of them all. */
void share_grow(struct share *share);

/* False if no further task is to begin. */
typedef bool pool_task(void *user, size_t index, struct share *share);

/* Begins `count` tasks in order, on several threads, and waits for them. Call it while the process
 * has one thread. False, with errno set, if some were left for want of a workspace. */
bool pool_run(int workers, int lanes, const struct confinement *confinement, size_t count,
              pool_task *task, void *user);

/* Puts that errno into a sentence. */
void explain_no_workspace(translator words, struct text *out);

#endif
