/*
 * Keeps a problem's own program warm, or a build of mutants: before any of its code runs, it forks
 * for each case. Where that cannot be done it simply runs once, as languages/protocol.h allows.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined(__GLIBC__) || defined(__APPLE__)
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#define MALPAN_MEMORY_UNIT 1
#else
#define MALPAN_MEMORY_UNIT 1024
#endif

/* The program may have globals called open, read or write, so those are not called. */
static FILE *open_named(const char *variable, int flags, const char *mode)
{
    const char *path = getenv(variable);
    int descriptor = path ? openat(AT_FDCWD, path, flags) : -1;
    return descriptor < 0 ? NULL : fdopen(descriptor, mode);
}

/* Every case has as many as the first. */
static void take_arguments(int count, char **arguments)
{
    static const char mark[] = "argument ";
    char line[256];
    FILE *order = count > 1 ? open_named("MALPAN_ORDER", O_RDONLY, "r") : NULL;
    for (int taken = 1; order && taken < count && fgets(line, sizeof line, order);) {
        if (strncmp(line, mark, strlen(mark)) == 0) {
            line[strcspn(line, "\n")] = '\0';
            arguments[taken++] = strdup(line + strlen(mark));
        }
    }
    if (order) {
        fclose(order);
    }
}

/* Both of these C libraries give a constructor the arguments of main. */
__attribute__((constructor(101))) static void fork_for_each_case(int count, char **arguments)
{
    FILE *start = open_named("MALPAN_START", O_RDONLY, "r");
    FILE *finish = open_named("MALPAN_FINISH", O_WRONLY, "w");
    if (!start || !finish) {
        return;
    }
    while (fgetc(start) != EOF) {
        int status = 0;
        struct rusage usage;
        pid_t child = fork();
        if (child == 0) {
            lseek(0, 0, SEEK_SET);
            take_arguments(count, arguments);
            return;
        }
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
            _exit(1);
        }
        fprintf(finish, "%d %lld\n", WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status),
                (long long)usage.ru_maxrss * MALPAN_MEMORY_UNIT);
        fflush(finish);
    }
    _exit(0);
}
#endif
