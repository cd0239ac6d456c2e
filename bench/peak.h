/* malpan's own memory, apart from that of what it starts. */
#ifndef MALPAN_BENCH_PEAK_H
#define MALPAN_BENCH_PEAK_H

#include "cli/arguments.h"
#include "process.h"

/* Runs the command in a process of its own, and adds what it prints to the file `output`. Returns
 * the peak of that process in kilobytes, without the compilers and programs that it starts. */
static inline long run_malpan(const char **words, const char *output)
{
    int ends[2];
    require(pipe(ends) == 0 && fflush(stdout) == 0, "a pipe");
    pid_t child = fork();
    if (child == 0) {
        int count = 0;
        while (words[count]) {
            count++;
        }
        struct call call;
        struct rusage usage;
        bool ran = freopen(output, "a", stdout) && read_arguments(count, (char **)words, &call) &&
                   call.command->run(&call) <= EXIT_FAULT && fflush(stdout) == 0;
        getrusage(RUSAGE_SELF, &usage);
        _exit(ran && write(ends[1], &usage.ru_maxrss, sizeof(long)) > 0 ? 0 : 1);
    }
    close(ends[1]);
    long peak = 0;
    require(read(ends[0], &peak, sizeof peak) > 0, "malpan to check every file");
    waitpid(child, NULL, 0);
    close(ends[0]);
    return peak;
}

#endif
