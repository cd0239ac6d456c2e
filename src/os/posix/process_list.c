#define _GNU_SOURCE
#include "os/posix/process_list.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/files.h"

struct process {
    pid_t id, parent;
    bool awake;
    int64_t ticks, pages;
};

/* `folder` is /proc, or the folder of one process's threads. */
static bool read_process(const char *folder, long id, struct process *process)
{
    /* Fields of proc(5)'s stat file, by their numbers there. */
    enum { PARENT = 4, FIRST_TIME = 14, LAST_TIME = 17, PAGES = 24 };
    char path[96];
    snprintf(path, sizeof path, "%s/%ld/stat", folder, id);
    struct text line = {0};
    char *at = id > 0 && os_read_file(path, 4096, &line) ? strrchr(text_string(&line), ')') : NULL;
    bool whole = at && strlen(at) > 3;
    if (whole) {
        *process = (struct process){.id = (pid_t)id, .awake = at[2] == 'R' || at[2] == 'D'};
        at += 3;
    }
    for (int field = PARENT; whole && field <= PAGES; field++) {
        long long value = strtoll(at, &at, 10);
        process->parent = field == PARENT ? (pid_t)value : process->parent;
        process->ticks += field >= FIRST_TIME && field <= LAST_TIME ? value : 0;
        process->pages = value;
    }
    text_free(&line);
    return whole;
}

/* Returns an array to free, with its length in *count. */
static struct process *read_all(const char *folder, int *count)
{
    struct listing listing = {0};
    os_list_folder(folder, &listing);
    struct process *processes = calloc(listing.count + 1, sizeof *processes);
    *count = 0;
    for (size_t i = 0; processes && i < listing.count; i++) {
        *count += read_process(folder, strtol(listing.names[i], NULL, 10), &processes[*count]);
    }
    listing_free(&listing);
    return processes;
}

static bool has_thread_awake(pid_t id)
{
    char folder[64];
    snprintf(folder, sizeof folder, "/proc/%ld/task", (long)id);
    int count;
    struct process *threads = read_all(folder, &count);
    bool awake = false;
    for (int i = 0; i < count; i++) {
        awake |= threads[i].awake;
    }
    free(threads);
    return awake;
}

static void count_in(struct process_totals *totals, struct process process)
{
    totals->count++;
    totals->awake |= process.awake;
    totals->seconds += (double)process.ticks / (double)sysconf(_SC_CLK_TCK);
    totals->memory += process.pages * sysconf(_SC_PAGESIZE);
}

struct process_totals measure_descendants(int signal_number)
{
    int total;
    struct process *processes = read_all("/proc", &total);
    /* Those found so far gather at the front of the list, and are searched for children in turn. */
    struct process_totals totals = {0};
    for (int searched = -1; searched < totals.count; searched++) {
        pid_t parent = searched < 0 ? getpid() : processes[searched].id;
        for (int i = totals.count; i < total; i++) {
            struct process child = processes[i];
            if (child.parent == parent) {
                processes[i] = processes[totals.count];
                processes[totals.count] = child;
                count_in(&totals, child);
                totals.awake = totals.awake || has_thread_awake(child.id);
                kill(child.id, signal_number);
            }
        }
    }
    free(processes);
    return totals;
}

struct process_totals measure_process(pid_t id)
{
    struct process_totals totals = {0};
    struct process process;
    if (read_process("/proc", id, &process)) {
        count_in(&totals, process);
    }
    return totals;
}
