/* What processes are using, as /proc shows it. Without /proc, none is ever found. */
#ifndef MALPAN_OS_POSIX_PROCESS_LIST_H
#define MALPAN_OS_POSIX_PROCESS_LIST_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct process_totals {
    int count;
    bool awake;     /* some thread is running, or waiting for a core or a disk */
    double seconds; /* of processor time, with that of the children that they have waited for */
    int64_t memory; /* resident bytes */
};

/* Measures every descendant of this process, and sends each the signal unless that is 0. */
struct process_totals measure_descendants(int signal_number);

/* Far quicker. */
struct process_totals measure_process(pid_t id);

#endif
