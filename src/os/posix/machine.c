#define _GNU_SOURCE
#include "os/machine.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/text.h"
#include "os/files.h"
#include "os/posix/container.h"
#include "os/threads.h"

static int64_t least(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

/* ---- Control groups ---- */

static FILE *open_in(const char *folder, const char *name)
{
    char path[PATH_MAX];
    bool fits = (size_t)snprintf(path, sizeof path, "%s/%s", folder, name) < sizeof path;
    return fits ? fopen(path, "re") : NULL;
}

/* The number at `index` in the file's line. "max", -1 and a missing file all give INT64_MAX. */
static int64_t limit_in(const char *folder, const char *name, int index)
{
    char line[64];
    FILE *file = open_in(folder, name);
    char *rest = file ? fgets(line, sizeof line, file) : NULL;
    long long number = 0;
    for (int i = 0; rest && i <= index; i++) {
        number = strtoll(rest, &rest, 10);
    }
    if (file) {
        fclose(file);
    }
    return number > 0 ? number : INT64_MAX;
}

static void limit_cores(struct allowance *allowance, int64_t quota, int64_t period)
{
    if (quota < INT64_MAX && period < INT64_MAX) {
        allowance->cores = least(allowance->cores, (quota - 1) / period + 1);
    }
}

static void read_unified(const char *folder, struct allowance *allowance)
{
    limit_cores(allowance, limit_in(folder, "cpu.max", 0), limit_in(folder, "cpu.max", 1));
    allowance->bytes = least(allowance->bytes, limit_in(folder, "memory.max", 0));
}

static void read_cpu(const char *folder, struct allowance *allowance)
{
    limit_cores(allowance, limit_in(folder, "cpu.cfs_quota_us", 0),
                limit_in(folder, "cpu.cfs_period_us", 0));
}

static void read_memory_limit(const char *folder, struct allowance *allowance)
{
    allowance->bytes = least(allowance->bytes, limit_in(folder, "memory.limit_in_bytes", 0));
}

/* Version 2 has one tree of groups, with no name, and version 1 has a tree for each controller. */
static const struct group_tree {
    const char *name;
    void (*read)(const char *folder, struct allowance *allowance);
} trees[] = {{"", read_unified}, {"cpu", read_cpu}, {"memory", read_memory_limit}};

/* A group is bound by those above it. In a container, the top one may be all that is shown. */
static void read_up_from(const char *root, const struct group_tree *tree, const char *group,
                         struct allowance *allowance)
{
    for (int size = (int)strcspn(group, "\n"); size >= 0; size--) {
        char folder[PATH_MAX];
        if (strchr("/\n", group[size]) &&
            (size_t)snprintf(folder, sizeof folder, "%s/sys/fs/cgroup/%s%.*s", root, tree->name,
                             size, group) < sizeof folder) {
            tree->read(folder, allowance);
        }
    }
}

/* `names` is a list such as "cpu,cpuacct:". */
static bool lists(const char *names, const char *name)
{
    for (;; names += strcspn(names, ",:") + 1) {
        size_t size = strcspn(names, ",:");
        if (size == strlen(name) && strncmp(names, name, size) == 0) {
            return true;
        }
        if (names[size] != ',') {
            return false;
        }
    }
}

/* Each line of /proc/self/cgroup is NUMBER:CONTROLLERS:GROUP. */
struct allowance os_container_allowance(const char *root)
{
    struct allowance allowance = {INT64_MAX, INT64_MAX};
    FILE *groups = open_in(root, "proc/self/cgroup");
    if (!groups) {
        return allowance;
    }
    for (char line[PATH_MAX]; fgets(line, sizeof line, groups);) {
        const char *controllers = strchr(line, ':');
        const char *group = controllers ? strchr(controllers + 1, ':') : NULL;
        for (size_t i = 0; group && i < COUNT_OF(trees); i++) {
            if (lists(controllers + 1, trees[i].name)) {
                read_up_from(root, &trees[i], group + 1, &allowance);
            }
        }
    }
    fclose(groups);
    return allowance;
}

/* ---- The machine ---- */

const bool os_is_windows = false;
const char os_separators[] = "/";

int os_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        cores = CPU_COUNT(&allowed);
    }
#endif
    return cores <= 1 ? 1 : (int)least(cores, os_container_allowance("").cores);
}

int64_t os_memory(void)
{
    int64_t pages = sysconf(_SC_PHYS_PAGES);
    int64_t bytes = pages > 0 ? pages * sysconf(_SC_PAGESIZE) : INT64_MAX;
    return least(bytes, os_container_allowance("").bytes);
}

int64_t os_peak_memory(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss;
#else
    return (int64_t)usage.ru_maxrss * 1024;
#endif
}
