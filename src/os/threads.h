/* The clock, and threads. Without threads, as in WebAssembly, work
 * runs on the caller's thread and locks do nothing. */
#ifndef MALPAN_OS_THREADS_H
#define MALPAN_OS_THREADS_H

enum { MAX_THREADS = 256 };

/* Seconds since some fixed moment. Never runs backwards. */
double os_clock(void);
/* A signal may cut it short. */
void os_sleep(double seconds);

/* The cores that this process may use, within its container's limit; at least 1. */
int os_cores(void);

/* Calls work(shared, index) on up to `count` threads at once, and waits for them all. Index 0
 * always runs, on the calling thread. The others are left out if their threads cannot be had, so
 * workers must take jobs from a common pool. */
void os_run_parallel(int count, void (*work)(void *shared, int index), void *shared);

/* A lock, with one condition to wait on while holding it. NULL when memory runs out. */
struct monitor;
struct monitor *monitor_new(void);
void monitor_free(struct monitor *monitor);
void monitor_enter(struct monitor *monitor);
void monitor_leave(struct monitor *monitor);
/* Returns when woken, after `seconds`, or for no reason: check the condition again. */
void monitor_wait(struct monitor *monitor, double seconds);
void monitor_wake_all(struct monitor *monitor);

#endif
