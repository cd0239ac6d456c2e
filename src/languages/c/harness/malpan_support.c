/*
 * Linked into every C and C++ solution, and compiled as whichever of the two that is. It stands in
 * for fopen and freopen, which the C++ streams also use, so that a program that opens an input file
 * of its own gets the case. For a solution(...) function, it also has
 * malpan_values.inc.
 */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __wasi__
#include <wasi/libc-find-relpath.h>
#include <wasi/libc-nocwd.h>
#include <wasi/libc.h>
#endif

#ifdef MALPAN_FUNCTION
#include "malpan_call.h"
#endif
#ifdef MALPAN_MUTANTS
#include "malpan_warm.c" /* NOLINT(bugprone-suspicious-include): it saves starting the compiler */
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* A learner's global called open, close or access takes the place of the library's function. */
static int open_file(const char *path, int flags)
{
#if defined(_WIN32)
    return _open(path, flags, 0666);
#elif defined(__wasi__)
    char room[4096];
    char *relative = room;
    const char *prefix;
    int folder = __wasilibc_find_relpath(path, &prefix, &relative, sizeof room);
    return folder < 0 ? -1 : __wasilibc_nocwd_openat_nomode(folder, relative, flags);
#else
    return openat(AT_FDCWD, path, flags, 0666);
#endif
}

/* False if it was not open. */
static int close_file(int descriptor)
{
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "r");
    return file && fclose(file) == 0;
}

static FILE *open_events(void)
{
    const char *path = getenv("MALPAN_EVENTS");
    int events = path ? open_file(path, O_WRONLY | O_CREAT | O_APPEND) : -1;
    return events < 0 ? NULL : fdopen(events, "a");
}

static void send_event(const char *line)
{
    FILE *file = open_events();
    if (file) {
        fprintf(file, "%s\n", line);
        fclose(file);
    }
}

static const char *read_order(void)
{
    static char order[128];
    const char *path = getenv("MALPAN_ORDER");
    int descriptor = path ? open_file(path, O_RDONLY) : -1;
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "r");
    if (file) {
        order[fread(order, 1, sizeof order - 1, file)] = '\0';
        fclose(file);
    }
    return order;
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
               !close_file(open_file(path, O_RDONLY));
    }
    return !starts_with(path, "/dev/") && !starts_with(path, "/proc/") &&
           !starts_with(path, "/sys/");
}

static int open_for(const char *path, const char *mode)
{
    if (mode[0] != 'r') {
        return open_file(path, O_RDWR | O_CREAT | (mode[0] == 'a' ? O_APPEND : O_TRUNC));
    }
#ifdef _WIN32
    if (strcmp(path, "/dev/stdin") == 0) {
        return _dup(0);
    }
#endif
    if (stands_for_input(path) && !strstr(read_order(), "as-written")) {
        const char *input = getenv("MALPAN_INPUT");
        send_event("note reads-file");
        return input ? open_file(input, O_RDONLY) : -1;
    }
    return open_file(path, strchr(mode, '+') ? O_RDWR : O_RDONLY);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): each libc has its own names */
FILE *fopen(const char *path, const char *mode)
{
    int descriptor = open_for(path, mode);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, mode);
    return file || descriptor < 0 ? file : fdopen(descriptor, "r"); /* the case cannot be written */
}

FILE *freopen(const char *path, const char *mode, FILE *stream)
{
    /* A crash is told of there, and a second file would hide which one has the answer. */
    if (!path || stream == stderr) {
        return stream;
    }
    int descriptor = open_for(path, mode);
    if (descriptor < 0) {
        close_file(fileno(stream)); /* as the real one does, whether or not it can open the other */
        return NULL;
    }
    if (descriptor == fileno(stream)) {
        return stream;
    }
    fflush(stream);
#ifdef __wasi__
    if (__wasilibc_fd_renumber(descriptor, fileno(stream)) != 0) {
        return NULL;
    }
#else
    dup2(descriptor, fileno(stream));
    close_file(descriptor);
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

#ifdef MALPAN_OWN_HANDLERS
#define MALPAN_QUOTE(text) #text
#define MALPAN_JOIN(prefix, name) MALPAN_QUOTE(prefix) #name
#define MALPAN_SYMBOL(name) MALPAN_JOIN(__USER_LABEL_PREFIX__, name)

/* Where gcc has no library for its sanitizers, as on Windows, it can still call these. */
static void stop_at(const void *place, const char *finding)
{
    struct source_place {
        const char *file;
        unsigned line, column;
    } const *at = (const struct source_place *)place;
    fprintf(stderr, "%s:%u:%u: runtime error: %s\n", at->file, at->line, at->column, finding);
    _Exit(1);
}

void malpan_index(void *place) __asm__(MALPAN_SYMBOL(__ubsan_handle_out_of_bounds));
void malpan_index(void *place)
{
    stop_at(place, "index out of bounds");
}

void malpan_divisor(void *place) __asm__(MALPAN_SYMBOL(__ubsan_handle_divrem_overflow));
void malpan_divisor(void *place)
{
    stop_at(place, "division by zero");
}
#endif

#ifdef MALPAN_FUNCTION
#include "malpan_values.inc"
#endif

#ifdef MALPAN_MUTANTS
static long long most_ticks;
static int traces;

/* Returns the number of the mutant to run: see languages/protocol.h. */
int malpan_take_order(void)
{
    const char *order = read_order();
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
