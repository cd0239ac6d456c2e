/* A container's limits, read from files laid out as Linux lays them out. */
#include <string.h>

#include "os/files.h"
#include "os/machine.h"
#include "os/posix/container.h"
#include "support/unit.h"

#define NONE INT64_MAX

static const struct container {
    const char *groups;
    const char *files[5][2]; /* under sys/fs/cgroup */
    struct allowance expected;
} containers[] = {
    {"0::/\n", {{"cpu.max", "max 100000\n"}, {"memory.max", "max\n"}}, {NONE, NONE}},
    {"0::/\n", {{"cpu.max", "200000 100000\n"}, {"memory.max", "8589934592\n"}}, {2, 8589934592}},
    {"0::/\n", {{"cpu.max", "150000 100000\n"}}, {2, NONE}},
    {"0::/\n", {{"cpu.max", "1000 100000\n"}}, {1, NONE}},
    {"0::/\n", {{"cpu.max", "100000 0\n"}, {"memory.max", ""}}, {NONE, NONE}},
    /* The tightest of the groups above counts, and a neighbour's does not. */
    {"0::/pod/job\n",
     {{"pod/job/cpu.max", "300000 100000\n"},
      {"pod/cpu.max", "800000 100000\n"},
      {"pod/job/memory.max", "max\n"},
      {"pod/memory.max", "5000\n"},
      {"pod/j/memory.max", "10\n"}},
     {3, 5000}},
    /* Version 1, in a container that is shown only its own group. */
    {"5:cpuset:/other\n4:memory:/docker/a:b\n3:cpuacct,cpu:/docker/a:b\n0::/\n",
     {{"cpu/cpu.cfs_quota_us", "400000\n"},
      {"cpu/cpu.cfs_period_us", "100000\n"},
      {"cpu/other/cpu.cfs_quota_us", "100000\n"},
      {"cpu/other/cpu.cfs_period_us", "100000\n"},
      {"memory/memory.limit_in_bytes", "7000\n"}},
     {4, 7000}},
    {"1:cpu:/", {{"cpu/cpu.cfs_quota_us", "-1\n"}, {"cpu/cpu.cfs_period_us", "9\n"}}, {NONE, NONE}},
    {"nonsense\n", {{"memory.max", "1\n"}}, {NONE, NONE}},
};

static void put(const char *root, const char *folder, const char *name, const char *contents)
{
    char path[200];
    snprintf(path, sizeof path, "%s/%s/%s", root, folder, name);
    char *slash = strrchr(path, '/');
    *slash = '\0';
    assert_true(os_make_folder(path));
    *slash = '/';
    assert_true(os_save(path, contents, strlen(contents)));
}

static void the_tightest_limits_are_found(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(containers); i++) {
        const struct container *container = &containers[i];
        const char root[] = {(char)('a' + i), '\0'};
        assert_int_equal(os_container_allowance(root).cores, NONE);
        put(root, "proc/self", "cgroup", container->groups);
        for (size_t file = 0; file < COUNT_OF(container->files) && *container->files[file];
             file++) {
            put(root, "sys/fs/cgroup", container->files[file][0], container->files[file][1]);
        }
        assert_int_equal(os_container_allowance(root).cores, container->expected.cores);
        assert_int_equal(os_container_allowance(root).bytes, container->expected.bytes);
    }
}

static void the_machine_has_a_limit_of_its_own(void **state)
{
    (void)state;
    assert_in_range(os_memory(), 1 << 20, (int64_t)1 << 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_scratch_folder(the_tightest_limits_are_found),
        cmocka_unit_test(the_machine_has_a_limit_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
