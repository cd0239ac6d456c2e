#define _POSIX_C_SOURCE 200809L
#include "os/threads.h"

#include <pthread.h>
#include <stdlib.h>
#include <time.h>

double os_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void os_sleep(double seconds)
{
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

struct thread_task {
    pthread_t thread;
    void (*work)(void *shared, int index);
    void *shared;
    int index;
};

static void *run_worker(void *argument)
{
    const struct thread_task *worker = argument;
    worker->work(worker->shared, worker->index);
    return NULL;
}

void os_run_parallel(int count, void (*work)(void *shared, int index), void *shared)
{
    struct thread_task workers[MAX_THREADS];
    int started = 1;
    for (; started < count && started < MAX_THREADS; started++) {
        struct thread_task *worker = &workers[started];
        *worker = (struct thread_task){.work = work, .shared = shared, .index = started};
        if (pthread_create(&worker->thread, NULL, run_worker, worker) != 0) {
            break;
        }
    }
    work(shared, 0);
    for (int index = 1; index < started; index++) {
        pthread_join(workers[index].thread, NULL);
    }
}

struct monitor {
    pthread_mutex_t lock;
    pthread_cond_t condition;
};

struct monitor *monitor_new(void)
{
    struct monitor *monitor = malloc(sizeof *monitor);
    if (monitor) {
        pthread_mutex_init(&monitor->lock, NULL);
        pthread_cond_init(&monitor->condition, NULL);
    }
    return monitor;
}

void monitor_free(struct monitor *monitor)
{
    if (monitor) {
        pthread_cond_destroy(&monitor->condition);
        pthread_mutex_destroy(&monitor->lock);
        free(monitor);
    }
}

void monitor_enter(struct monitor *monitor)
{
    pthread_mutex_lock(&monitor->lock);
}

void monitor_leave(struct monitor *monitor)
{
    pthread_mutex_unlock(&monitor->lock);
}

void monitor_wait(struct monitor *monitor, double seconds)
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    long long nanoseconds = until.tv_nsec + (long long)(seconds * 1e9);
    until.tv_sec += (time_t)(nanoseconds / 1000000000);
    until.tv_nsec = (long)(nanoseconds % 1000000000);
    pthread_cond_timedwait(&monitor->condition, &monitor->lock, &until);
}

void monitor_wake_all(struct monitor *monitor)
{
    pthread_cond_broadcast(&monitor->condition);
}
