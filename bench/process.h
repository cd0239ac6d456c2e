/* Running the built program, for a benchmark that times the whole process. */
#ifndef MALPAN_BENCH_PROCESS_H
#define MALPAN_BENCH_PROCESS_H

#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "os/threads.h"

extern char **environ;

static inline void require(int holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "the benchmark needs %s\n", what);
        exit(1);
    }
}

/* Of this process and of the children that it has waited for. For work on one thread it is the
 * time on the clock, less whatever else the machine was doing. */
static inline double processor_seconds(void)
{
    struct rusage children;
    getrusage(RUSAGE_CHILDREN, &children);
    return (double)clock() / CLOCKS_PER_SEC +
           (double)(children.ru_utime.tv_sec + children.ru_stime.tv_sec) +
           (double)(children.ru_utime.tv_usec + children.ru_stime.tv_usec) / 1e6;
}

/* Reads `in` and writes `out`, each from its start. Returns the seconds on the clock. */
static inline double time_program(const char *const *words, FILE *in, FILE *out)
{
    require(fflush(in) == 0 && lseek(fileno(in), 0, SEEK_SET) == 0 &&
                lseek(fileno(out), 0, SEEK_SET) == 0,
            "temporary files");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(in), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(out), STDOUT_FILENO);
    pid_t child;
    int status = -1;
    double started = os_clock();
    if (posix_spawn(&child, MALPAN_PROGRAM, &actions, NULL, (char *const *)words, environ) == 0) {
        waitpid(child, &status, 0);
    }
    double seconds = os_clock() - started;
    posix_spawn_file_actions_destroy(&actions);
    require(status == 0, "malpan to succeed");
    return seconds;
}

#endif
