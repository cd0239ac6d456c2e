/* What a launch may reach. */
#define _GNU_SOURCE
#include "os/posix/sandbox.h"

#include <errno.h>
#include <glob.h>
#include <linux/capability.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <unistd.h>

#include "os/files.h"
#include "os/linux/landlock.h"
#include "os/linux/seccomp.h"

struct sandbox {
    struct confinement confinement; /* with real paths, and those that are hidden in order */
    struct text home;               /* the user's, as a real path */
    int version;

    /* In a supervisor. */
    bool has_forbidden_calls;
    struct ruleset ruleset;
    struct text purpose; /* all that the ruleset depends on */
};

enum protection os_protection(void)
{
    return landlock_version() > 0 && has_seccomp() ? STOPS_ALL : STOPS_NOTHING;
}

/* ---- What is hidden ---- */

/* One that is not there needs no rule. */
static bool add_real_path(struct listing *listing, const char *path)
{
    char *real = realpath(path, NULL);
    bool added = real ? listing_add(listing, real) : errno != ENOMEM;
    free(real);
    return added;
}

static bool add_real_paths(struct listing *listing, const struct listing *paths)
{
    bool added = true;
    for (size_t i = 0; i < paths->count && added; i++) {
        added = add_real_path(listing, paths->names[i]);
    }
    return added;
}

/* Keys and tokens are kept there, and the home folder may be the current one. */
static bool hide_settings(struct sandbox *sandbox)
{
    static const char *const beside_tools[] = {".local/share", ".local/state", ".cargo/credentials",
                                               ".cargo/credentials.toml"};
    const char *home = text_string(&sandbox->home);
    struct listing listing = {0};
    struct text path = {0};
    os_list_folder(home, &listing);
    bool hidden = true;
    for (size_t i = 0; *home && i < listing.count + COUNT_OF(beside_tools); i++) {
        const char *name = i < listing.count ? listing.names[i] : beside_tools[i - listing.count];
        os_join_path(home, name, &path);
        hidden &= !path.failed &&
                  (*name != '.' || add_real_path(&sandbox->confinement.hidden, path.data));
    }
    listing_free(&listing);
    text_free(&path);
    return hidden;
}

static int compare_paths(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

bool sandbox_new(const struct confinement *confinement, const char *workspace,
                 struct sandbox **sandbox)
{
    *sandbox = NULL;
    if (confinement->is_lifted || os_protection() == STOPS_NOTHING) {
        return true;
    }
    struct sandbox *made = *sandbox = malloc(sizeof *made);
    if (!made) {
        return false;
    }
    *made = (struct sandbox){.version = landlock_version(), .ruleset.descriptor = -1};
    char *home = getenv("HOME") ? realpath(getenv("HOME"), NULL) : NULL;
    text_add(&made->home, home ? home : "");
    free(home);
    struct listing *hidden = &made->confinement.hidden;
    bool ready = !made->home.failed && add_real_path(hidden, workspace) && hide_settings(made) &&
                 add_real_paths(hidden, &confinement->hidden) &&
                 add_real_paths(&made->confinement.named, &confinement->named);
    if (ready) {
        qsort((void *)hidden->names, hidden->count, sizeof *hidden->names, compare_paths);
    }
    return ready;
}

void sandbox_free(struct sandbox *sandbox)
{
    if (sandbox) {
        confinement_free(&sandbox->confinement);
        text_free(&sandbox->home);
        text_free(&sandbox->purpose);
        free(sandbox);
    }
}

/* ---- What may be read ---- */

static void allow_system(const struct sandbox *sandbox)
{
    /* Of /etc, only what the loader and the runtimes read. /proc is for a runtime's own entries:
     * Landlock keeps it out of another process's memory, environment and open files. */
    static const char places[] =
        "{/usr,/bin,/sbin,/lib,/lib32,/lib64,/nix/store,/proc,/dev/{zero,random,urandom},"
        "/sys/{devices/system,fs/cgroup,kernel/mm},"
        "/etc/{ld.so.*,ld-musl*,localtime,timezone,ssl/openssl.cnf,pki/tls/openssl.cnf,"
        "crypto-policies,clang*,java*,mono,dotnet,python*,pypy*,perl,php*,R,fpc*},"
        "~/{.local/lib,.tool-versions,.python-version,.ruby-version}}";
    glob_t found = {0};
    glob(places, GLOB_BRACE | GLOB_TILDE | GLOB_NOSORT, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        ruleset_allow_reading(&sandbox->ruleset, found.gl_pathv[i]);
    }
    globfree(&found);
    ruleset_allow_writing(&sandbox->ruleset, "/dev/null");
}

/* A toolchain is what stands beside its bin, or a version manager's shims. But what stands beside
 * ~/bin or /bin is everything. */
static void allow_tools_in(const struct sandbox *sandbox, const char *folder, size_t size)
{
    struct text path = {0};
    text_add_bytes(&path, folder, size);
    char *real = *folder == '/' ? realpath(text_string(&path), NULL) : NULL;
    char *name = real ? strrchr(real, '/') : NULL;
    text_clear(&path);
    text_format(&path, "%s/", text_string(&sandbox->home));
    if (name && (strcmp(name, "/bin") == 0 || strcmp(name, "/shims") == 0) &&
        strncmp(text_string(&path), real, (size_t)(name - real) + 1) != 0 && name > real) {
        *name = '\0';
    }
    if (real && strcmp(real, "/") != 0 && strcmp(real, text_string(&sandbox->home)) != 0) {
        ruleset_allow_reading(&sandbox->ruleset, real);
    }
    free(real);
    text_free(&path);
}

/* Both where it is found and, if that is a link, where it is installed. */
static void allow_tool(const struct sandbox *sandbox, const char *tool)
{
    char *real = tool && *tool == '/' ? realpath(tool, NULL) : NULL;
    if (real) {
        allow_tools_in(sandbox, tool, (size_t)(os_last_name(tool) - tool));
        allow_tools_in(sandbox, real, (size_t)(os_last_name(real) - real));
    }
    free(real);
}

/* A command of the user's own may use any tool on the PATH. */
static void allow_command(const struct sandbox *sandbox, const struct launch *launch)
{
    for (const char *at = getenv("PATH"); at && *at; at += *at == ':') {
        allow_tools_in(sandbox, at, strcspn(at, ":"));
        at += strcspn(at, ":");
    }
    ruleset_allow_reading(&sandbox->ruleset, ".");
    for (size_t i = 0; i < sandbox->confinement.named.count; i++) {
        const char *named = sandbox->confinement.named.names[i];
        /* A slash alone is more likely a division. */
        if (strcmp(named, "/") != 0 && !ruleset_hides(&sandbox->ruleset, named)) {
            ruleset_allow_reading(&sandbox->ruleset, named);
        }
    }
    if (launch->operand) {
        ruleset_allow_reading(&sandbox->ruleset, launch->operand);
    }
}

static void allow_launch(const struct sandbox *sandbox, const struct launch *launch,
                         const struct worker_paths *paths)
{
    const struct ruleset *ruleset = &sandbox->ruleset;
    allow_system(sandbox);
    allow_tool(sandbox, launch->arguments[0]);
    allow_tool(sandbox, launch->tool);
    ruleset_allow_reading(ruleset, text_string(&paths->home));
    ruleset_allow_writing(ruleset, text_string(&paths->folder));
    ruleset_allow_writing(ruleset, text_string(&paths->harness));
    if (launch->place == IN_CURRENT_FOLDER) {
        allow_command(sandbox, launch);
    } else if (launch->place == IN_BUILD_FOLDER) {
        ruleset_allow_writing(ruleset, text_string(&paths->home));
    }
    if (launch->cache) {
        ruleset_allow_writing(ruleset, launch->cache);
    }
}

/* ---- Applying it ---- */

bool sandbox_prepare(struct sandbox *sandbox, const struct launch *launch,
                     const struct worker_paths *paths)
{
    if (!sandbox) {
        return true;
    }
    if (!sandbox->has_forbidden_calls && !(sandbox->has_forbidden_calls = forbid_system_calls())) {
        return false;
    }
    struct text purpose = {0};
    text_format(&purpose, "%s %d %s %s", text_string(&paths->home), (int)launch->place,
                launch->arguments[0], launch->tool ? launch->tool : "");
    if (sandbox->ruleset.descriptor < 0 || purpose.failed ||
        strcmp(purpose.data, text_string(&sandbox->purpose)) != 0) {
        close(sandbox->ruleset.descriptor);
        sandbox->ruleset = ruleset_new(sandbox->version, &sandbox->confinement.hidden);
        allow_launch(sandbox, launch, paths);
    }
    text_free(&sandbox->purpose);
    sandbox->purpose = purpose;
    return sandbox->ruleset.descriptor >= 0;
}

/* Root keeps only the right to open others' files, which Landlock then narrows. */
static bool drop_capabilities(void)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3] = {{0}};
    syscall(SYS_capget, &header, sets);
    uint32_t kept = sets[0].permitted & CAP_TO_MASK(CAP_DAC_OVERRIDE);
    sets[0] = (struct __user_cap_data_struct){kept, kept, 0};
    sets[1] = (struct __user_cap_data_struct){0};
    return syscall(SYS_capset, &header, sets) == 0;
}

/* A supervisor counts processes only now and then, and this holds a burst between two counts. It
 * is a limit on all the user's threads together, so it leaves room for other workers' runtimes. */
static bool limit_tasks(void)
{
    enum { MOST_NEW_TASKS = 4096 };
    struct sysinfo machine;
    struct rlimit limit;
    if (sysinfo(&machine) != 0 || getrlimit(RLIMIT_NPROC, &limit) != 0) {
        return false;
    }
    rlim_t most = (rlim_t)machine.procs + MOST_NEW_TASKS;
    limit.rlim_cur = limit.rlim_max = most < limit.rlim_cur ? most : limit.rlim_cur;
    return setrlimit(RLIMIT_NPROC, &limit) == 0;
}

bool sandbox_enter(const struct sandbox *sandbox)
{
    /* Whatever malpan was given open, the program is not. Every kernel with Landlock has the call.
     */
    enum { CLOSE_RANGE = 436, CLOSE_ON_EXEC = 1 << 2 };
    return !sandbox ||
           (syscall(CLOSE_RANGE, PIPE_COUNT + 1, ~0U, CLOSE_ON_EXEC) == 0 && limit_tasks() &&
            drop_capabilities() && ruleset_enforce(&sandbox->ruleset) &&
            (sandbox->version >= LANDLOCK_SCOPES_SIGNALS || forbid_for_old_landlock()));
}
