/* The file layer and the guard on outputs, in a folder of their own. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/outputs.h"
#include "support/unit.h"

static void assert_holds(const char *path, const char *expected)
{
    struct text bytes = {0};
    assert_true(os_read_file(path, 100, &bytes));
    assert_string_equal(text_string(&bytes), expected);
    text_free(&bytes);
}

static void assert_lists(const char *folder, const char *expected)
{
    struct listing listing;
    struct text names = {0};
    assert_true(os_list_folder(folder, &listing));
    for (size_t i = 0; i < listing.count; i++) {
        text_format(&names, i ? " %s" : "%s", listing.names[i]);
    }
    assert_string_equal(text_string(&names), expected);
    listing_free(&listing);
    text_free(&names);
}

static void a_file_is_read_up_to_a_limit(void **state)
{
    (void)state;
    struct text bytes = {0};
    assert_true(os_save("five", "12\00045", 5));
    assert_true(os_read_file("five", 5, &bytes));
    assert_int_equal(bytes.size, 5);
    assert_false(os_read_file("five", 4, &bytes));
    assert_int_equal(errno, EFBIG);
    assert_false(os_read_file("/dev/zero", 100000, &bytes));
    assert_int_equal(errno, EFBIG);
    assert_false(os_read_file(".", 5, &bytes));
    assert_int_equal(errno, EISDIR);
    text_free(&bytes);
}

static void folders_are_made_and_listed(void **state)
{
    (void)state;
    assert_true(os_make_folder("a/b//c/") && os_make_folder("a/b") && os_save("a/B", NULL, 0));
    assert_lists("a", "B b");
    assert_lists("a/b/c", "");
    assert_true(os_is_folder("a/b") && !os_is_folder("a/B") && !os_is_folder("a/absent"));
    assert_false(os_make_folder("a/B"));
    assert_int_equal(errno, ENOTDIR);
    assert_false(os_list_folder("a/B", &(struct listing){0}));
}

static void two_outputs_clash_only_in_one_file(void **state)
{
    (void)state;
    static const struct {
        const char *one, *other;
        bool safe;
    } rows[] = {
        {"new", "new", false},  {"new", "sub/../new", false},     {"new", "dangling", false},
        {"old", "hard", false}, {"new", "sub/new", true},         {"new", "newer", true},
        {"-", "-", true},       {"/dev/null", "/dev/null", true}, {"-", "/dev/stdout", true},
        {"old", NULL, true},
    };
    assert_true(os_make_folder("sub") && os_save("old", "", 0));
    assert_true(link("old", "hard") == 0 && symlink("new", "dangling") == 0);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct file_uses uses = {0};
        will_write(&uses, rows[i].one);
        will_write(&uses, rows[i].other);
        assert_int_equal(outputs_are_safe(&uses), rows[i].safe);
    }
    assert_lists(".", "dangling hard old sub");
}

static const struct file_change new_set[] = {
    {"1", "new", 3}, {"stale", NULL, 0}, {"2", "longer than the others", 22}};

static void write_old_set(void)
{
    assert_true(os_save("1", "old", 3) && os_save("stale", "old", 3));
}

static void a_set_replaces_the_old_one(void **state)
{
    (void)state;
    write_old_set();
    assert_true(save_set(new_set, COUNT_OF(new_set)));
    assert_lists(".", "1 2");
    assert_holds("1", "new");
}

/* Past the limit a write fails, and raises a signal that kills. */
static void a_failure_or_a_signal_leaves_the_old_set_and_no_draft(void **state)
{
    (void)state;
    write_old_set();
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        size_t failed;
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, 10});
        _exit(os_save_all(new_set, COUNT_OF(new_set), &failed));
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGXFSZ);
    assert_lists(".", "1 stale");
    assert_holds("1", "old");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        test_in_scratch_folder(a_file_is_read_up_to_a_limit),
        test_in_scratch_folder(folders_are_made_and_listed),
        test_in_scratch_folder(two_outputs_clash_only_in_one_file),
        test_in_scratch_folder(a_set_replaces_the_old_one),
        test_in_scratch_folder(a_failure_or_a_signal_leaves_the_old_set_and_no_draft),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
