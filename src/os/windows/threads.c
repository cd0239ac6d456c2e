#include "os/threads.h"

#include <stdlib.h>

#include "os/windows/win32.h"

double os_clock(void)
{
    LARGE_INTEGER now;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&frequency);
    return (double)now.QuadPart / (double)frequency.QuadPart;
}

void os_sleep(double seconds)
{
    Sleep((DWORD)(seconds * 1000));
}

struct helper {
    void (*work)(void *shared, int index);
    void *shared;
    int index;
};

static DWORD WINAPI run_helper(void *argument)
{
    const struct helper *helper = argument;
    helper->work(helper->shared, helper->index);
    return 0;
}

/* The stack is Linux's, since the library cannot count on its program's. */
void os_run_parallel(int count, void (*work)(void *shared, int index), void *shared)
{
    enum { STACK_BYTES = 8 << 20 };
    struct helper helpers[MAX_THREADS];
    HANDLE threads[MAX_THREADS];
    int started = 0;
    for (int index = 1; index < count && index < MAX_THREADS; index++) {
        helpers[index] = (struct helper){work, shared, index};
        threads[started] = CreateThread(NULL, STACK_BYTES, run_helper, &helpers[index],
                                        STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
        started += threads[started] != NULL;
    }
    work(shared, 0);
    while (started-- > 0) {
        WaitForSingleObject(threads[started], INFINITE);
        CloseHandle(threads[started]);
    }
}

struct monitor {
    SRWLOCK lock;
    CONDITION_VARIABLE condition;
};

/* Both members start as zeros. */
struct monitor *monitor_new(void)
{
    return calloc(1, sizeof(struct monitor));
}

void monitor_free(struct monitor *monitor)
{
    free(monitor);
}

void monitor_enter(struct monitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->lock);
}

void monitor_leave(struct monitor *monitor)
{
    ReleaseSRWLockExclusive(&monitor->lock);
}

void monitor_wait(struct monitor *monitor, double seconds)
{
    SleepConditionVariableSRW(&monitor->condition, &monitor->lock, (DWORD)(seconds * 1000) + 1, 0);
}

void monitor_wake_all(struct monitor *monitor)
{
    WakeAllConditionVariable(&monitor->condition);
}
