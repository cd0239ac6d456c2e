/*
 * Linked into every C and C++ solution, and compiled as whichever of the two that is. It stands in
 * for fopen and freopen, which the C++ streams also use, so that a program that opens an input file
 * of its own gets the case. For a solution(...) function, it also reads and reports for call.c.
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { TO_MALPAN = 3 };

static int starts_with(const char *string, const char *start)
{
    return strncmp(string, start, strlen(start)) == 0;
}

/* The working folder starts empty, so a file found there is one that the program wrote. */
static int stands_for_input(const char *path)
{
    if (path[0] != '/') {
        return starts_with(path, "..") || access(path, F_OK) != 0;
    }
    return !starts_with(path, "/dev/") && !starts_with(path, "/proc/") &&
           !starts_with(path, "/sys/");
}

static int open_for(const char *path, const char *mode)
{
    if (mode[0] != 'r') {
        return open(path, O_RDWR | O_CREAT | (mode[0] == 'a' ? O_APPEND : O_TRUNC), 0666);
    }
    if (stands_for_input(path)) {
        dprintf(TO_MALPAN, "note reads-file\n");
        return open("/dev/stdin", O_RDWR);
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
    dup2(descriptor, fileno(stream));
    close(descriptor);
    return stream;
}

#ifdef __GLIBC__
FILE *fopen64(const char *path, const char *mode)
{
    return fopen(path, mode);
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
    dprintf(TO_MALPAN, "returned %.17g\n", answer);
    exit(0);
}
#endif

#ifdef __cplusplus
}
#endif

#ifdef MALPAN_FUNCTION
/* call.c ends the program before any main runs, but the linker wants one. */
__attribute__((weak)) int main(void)
{
    return 0;
}
#endif
