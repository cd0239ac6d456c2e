/*
 * Makes a program that speaks as testlib's do into one that speaks as a problem package's must.
 * Before any of its code runs, this forks, and the parent turns its exit status into 42 or 43.
 *
 *     validator < INPUT                         is    validator < INPUT
 *     checker INPUT ANSWER FEEDBACK/ < OUTPUT   is    checker INPUT OUTPUT ANSWER
 */
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor(102))) static void adapt_to_package(int count, char **arguments)
{
    static char output[] = "/dev/stdin";
    int status = 0;
    pid_t child = fork();
    if (child == 0 && IS_CHECKER && count > 3) {
        char path[4096];
        snprintf(path, sizeof path, "%s/judgemessage.txt", arguments[3]);
        FILE *message = fopen(path, "w");
        dup2(message ? fileno(message) : 2, 2);
        arguments[3] = arguments[2];
        arguments[2] = output;
    }
    if (child == 0) {
        return;
    }
    /* A checker's 3 means that the fault is the problem's. */
    int has_ended = child > 0 && waitpid(child, &status, 0) == child;
    int code = has_ended && WIFEXITED(status) ? WEXITSTATUS(status) : 3;
    _exit(code == 0 || code == 42 ? 42 : IS_CHECKER && code == 3 ? 1 : 43);
}
