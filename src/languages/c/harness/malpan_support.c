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

#ifdef MALPAN_MUTANTS
static long long most_ticks;
static int traces;

/* Returns the number of the mutant to run: see languages/protocol.h. */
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
    long mutant = strtol(order + strcspn(order, " "), &rest, 10);
    most_ticks = strtoll(rest, NULL, 10);
    traces = strstr(rest, "trace") != NULL;
    return (int)mutant;
}

int malpan_tick(int site)
{
    static long long ticks, next_told = 1024;
    static char round = 1, reached_in[(1 << 20) + 1];
    char event[32];
    if (traces && reached_in[site] != round) {
        reached_in[site] = round;
        snprintf(event, sizeof event, "reached %d", site);
        send_event(event);
    }
    if (++ticks == next_told) {
        snprintf(event, sizeof event, "ticks %.0f", (double)ticks);
        send_event(event);
        next_told *= 2;
        round++;
    }
    if (ticks == most_ticks) {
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
