/*
 * Linked into every C and C++ solution, and compiled as whichever of the two that is. It stands in
 * for fopen and freopen, which the C++ streams also use, so that a program that opens an input file
 * of its own gets the case. For a solution(...) function, it also reads and reports for
 * malpan_call.c.
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifdef __wasi__
#include <wasi/libc.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Sends malpan an event: a note's id, or what solution() returned. */
static void send_event(const char *line)
{
    const char *path = getenv("MALPAN_EVENTS");
    int events = path ? open(path, O_WRONLY | O_CREAT | O_APPEND, 0600) : -1;
    FILE *file = events < 0 ? NULL : fdopen(events, "a");
    if (file) {
        fprintf(file, "%s\n", line);
        fclose(file);
    }
}

static int starts_with(const char *string, const char *start)
{
    return strncmp(string, start, strlen(start)) == 0;
}

/* The working folder starts empty, so a file found there is one that the program wrote. */
static int stands_for_input(const char *path)
{
    if (path[0] != '/') {
        return starts_with(path, "..") || strchr(path, ':') || path[0] == '\\' ||
               access(path, F_OK) != 0;
    }
    return !starts_with(path, "/dev/") && !starts_with(path, "/proc/") &&
           !starts_with(path, "/sys/");
}

static int open_for(const char *path, const char *mode)
{
    if (mode[0] != 'r') {
        return open(path, O_RDWR | O_CREAT | (mode[0] == 'a' ? O_APPEND : O_TRUNC), 0666);
    }
#ifdef _WIN32
    if (strcmp(path, "/dev/stdin") == 0) {
        return dup(0);
    }
#endif
    if (stands_for_input(path)) {
        const char *input = getenv("MALPAN_INPUT");
        send_event("note reads-file");
        return input ? open(input, O_RDWR) : -1;
    }
    return open(path, strchr(mode, '+') ? O_RDWR : O_RDONLY);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): each libc has its own names */
FILE *fopen(const char *path, const char *mode)
{
    int descriptor = open_for(path, mode);
    return descriptor < 0 ? NULL : fdopen(descriptor, mode);
}

FILE *freopen(const char *path, const char *mode, FILE *stream)
{
    if (!path) {
        return stream;
    }
    int descriptor = open_for(path, mode);
    if (descriptor < 0) {
        return NULL;
    }
    fflush(stream);
#ifdef __wasi__
    if (__wasilibc_fd_renumber(descriptor, fileno(stream)) != 0) {
        return NULL;
    }
#else
    dup2(descriptor, fileno(stream));
    close(descriptor);
#endif
    return stream;
}

#ifdef __GLIBC__
FILE *fopen64(const char *path, const char *mode)
{
    return fopen(path, mode);
}
#endif

#ifdef _WIN32
/* A judge has no `pause` or `cls`, which here would print. */
int system(const char *command)
{
    return command ? 127 : 0;
}
#endif
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

#ifdef MALPAN_FUNCTION
int malpan_read_number(void)
{
    int number = 0;
    return scanf("%d", &number) == 1 ? number : 0;
}

/* Each row is a block of its own and of its exact size, so that a sanitizer sees an overrun. */
int *malpan_read_row(int count)
{
    int *row = (int *)malloc(count * sizeof *row);
    for (int i = 0; row && i < count; i++) {
        row[i] = malpan_read_number();
    }
    return row;
}

int **malpan_read_board(int rows, int columns)
{
    int **board = (int **)malloc(rows * sizeof *board);
    for (int i = 0; board && i < rows; i++) {
        board[i] = malpan_read_row(columns);
    }
    return board;
}

void malpan_finish(double answer)
{
    char line[64];
    snprintf(line, sizeof line, "returned %.17g", answer);
    send_event(line);
    exit(0);
}
#endif

#ifdef MALPAN_COPIES
static double started, milliseconds;

static double now(void)
{
#ifdef _WIN32
    return (double)clock() * 1e3 / CLOCKS_PER_SEC; /* which there is time on the clock */
#else
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
#endif
}

/* Returns the number of the copy to run: see check/language.h. */
int malpan_take_order(void)
{
    char order[64] = "";
    const char *path = getenv("MALPAN_ORDER");
    FILE *file = path ? fdopen(open(path, O_RDONLY), "r") : NULL;
    if (!file || !fgets(order, sizeof order, file)) {
        exit(1);
    }
    fclose(file);
    char *rest;
    long copy = strtol(order, &rest, 10);
    milliseconds = strtod(rest, NULL);
    started = now();
    return (int)copy;
}

int malpan_tick(int line)
{
    static unsigned ticks;
    static double spent;
    static char running[1024] = "running";
    static char is_listed[4096];
    /* If it has done little in its time, the machine may be busy. */
    double allowed = milliseconds * (ticks < 50000 ? 5 : 1);
    spent = ++ticks % 256 || !milliseconds ? spent : (now() - started) / allowed;
    if (spent > 0.75 && line < (int)sizeof is_listed && !is_listed[line]) {
        is_listed[line] = 1;
        snprintf(running + strlen(running), sizeof running - strlen(running), " %d", line);
    }
    if (spent > 1) {
        send_event(running);
        _Exit(1);
    }
    return 1;
}
#endif

#ifdef __cplusplus
}
#endif

#ifdef MALPAN_FUNCTION
/* malpan_call.c ends the program before any main runs, but the linker wants one. Windows has no
 * weak names. There the library has a main for a program without one, which calls this. */
#ifdef _WIN32
#ifdef __cplusplus
extern "C"
#endif
    int __stdcall WinMain(void *instance, void *previous, char *line, int shown)
{
    return !instance && !previous && !line && !shown;
}
#else
__attribute__((weak)) int main(void)
{
    return 0;
}
#endif
#endif
