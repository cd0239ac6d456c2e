/* WebAssembly has one thread. */
#define _POSIX_C_SOURCE 200809L
#include "os/threads.h"

#include <stdlib.h>
#include <time.h>

double os_clock(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int os_cores(void)
{
    return 1;
}

void os_run_parallel(int count, void (*work)(void *shared, int index), void *shared)
{
    (void)count;
    work(shared, 0);
}

struct monitor *monitor_new(void)
{
    return malloc(1);
}

void monitor_free(struct monitor *monitor)
{
    free(monitor);
}

void monitor_enter(struct monitor *monitor)
{
    (void)monitor;
}

void monitor_leave(struct monitor *monitor)
{
    (void)monitor;
}

void monitor_wait(struct monitor *monitor, double seconds)
{
    (void)monitor;
    (void)seconds;
}

void monitor_wake_all(struct monitor *monitor)
{
    (void)monitor;
}
