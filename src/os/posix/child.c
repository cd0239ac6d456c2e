#define _GNU_SOURCE
#define _DARWIN_C_SOURCE
#include "os/posix/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#else
#define prctl(option, value) ((void)0)
extern char **environ;
#endif

#ifdef __APPLE__
#define RUSAGE_MEMORY_UNIT 1
#else
#define RUSAGE_MEMORY_UNIT 1024
#endif

static void set_limit(int resource, int64_t value)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0) {
        limit.rlim_cur = (rlim_t)value < limit.rlim_max ? (rlim_t)value : limit.rlim_max;
        setrlimit(resource, &limit);
    }
}

static void wake_up(int signal_number)
{
    (void)signal_number;
}

/* With no prefix, all but the bare ones. */
static void remove_variables(const char *prefix)
{
    char **kept = environ;
    for (char **setting = environ; *setting; setting++) {
        if (prefix ? !starts_with(*setting, prefix) : is_bare_setting(*setting)) {
            *kept++ = *setting;
        }
    }
    *kept = NULL;
}

int child_prepare_parent(int socket, bool is_trusted)
{
    if (!is_trusted) {
        remove_variables(NULL);
    }
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    for (int number = 1; number < NSIG; number++) {
        sigaction(number, &(struct sigaction){.sa_handler = number == SIGCHLD ? wake_up : SIG_DFL},
                  NULL);
    }
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "check-supervisor"); /* so that `killall -9 malpan` spares it */
    set_limit(RLIMIT_CORE, 0);
    /* With the low descriptors taken, no new pipe lands where a child needs another. */
    int moved = fcntl(socket, F_DUPFD_CLOEXEC, PIPE_COUNT + 1);
    close(socket);
    int nothing = open("/dev/null", O_RDWR);
    for (int descriptor = 0; nothing >= 0 && descriptor <= PIPE_COUNT; descriptor++) {
        dup2(nothing, descriptor);
    }
    return nothing >= 0 ? moved : -1;
}

static void set_environment(const struct launch *launch, const struct worker_paths *paths)
{
    setenv("MALPAN_INPUT", text_string(&paths->input), 1);
    setenv("MALPAN_EVENTS", text_string(&paths->events), 1);
    setenv("MALPAN_ORDER", text_string(&paths->order), 1);
    setenv("MALPAN_FINISH", "/dev/fd/3", 1);
    setenv("MALPAN_START", "/dev/fd/4", 1);
    if (!launch->warm) {
        unsetenv("MALPAN_FINISH");
        unsetenv("MALPAN_START");
    }
    for (const char *const *change = launch->environment; *change; change++) {
        if (strchr(*change, '=')) {
            putenv((char *)*change);
        } else {
            remove_variables(*change);
        }
    }
}

/* Runs in the child, and returns only if it fails. */
static void become_program(const struct launch *launch, const struct worker_paths *paths,
                           const struct sandbox *sandbox, const int *pipes)
{
    setpgid(0, 0);
    /* These two end a runaway even if its supervisor is killed. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    set_limit(RLIMIT_CPU, (int64_t)launch->limits.seconds + 2 + (launch->warm ? WARM_SECONDS : 0));
    set_limit(RLIMIT_FSIZE, limit_on_other_output(launch->limits) + 1);
    if (launch->stack > 0) {
        set_limit(RLIMIT_STACK, launch->stack);
    }
    int input = open(text_string(&paths->input), O_RDONLY | O_CLOEXEC);
    bool ready =
        input >= 0 && dup2(input, 0) == 0 && chdir(worker_paths_place(paths, launch->place)) == 0;
    for (int i = 0; i < PIPE_COUNT; i++) {
        ready = ready && (pipes[i] < 0 || dup2(pipes[i], i + 1) == i + 1);
    }
    if (sandbox) {
        setenv("TMPDIR", text_string(&paths->folder), 1);
    }
    set_environment(launch, paths);
    sigset_t none;
    sigemptyset(&none);
    if (ready && sandbox_enter(sandbox) && sigprocmask(SIG_SETMASK, &none, NULL) == 0) {
        execvp(launch->arguments[0], (char *const *)launch->arguments);
    }
}

static bool open_pipe(int *reading, int *writing)
{
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    *reading = ends[0];
    *writing = ends[1];
    return fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

bool child_start(struct child *child, const struct launch *launch, const struct worker_paths *paths,
                 struct sandbox *sandbox)
{
    /* A successful exec closes this pipe, and a failed one sends its errno down it. */
    int error_in = -1;
    int error_out = -1;
    bool ready = sandbox_prepare(sandbox, launch, paths) && open_pipe(&error_in, &error_out);
    int far[PIPE_COUNT];
    for (int i = 0; i < PIPE_COUNT; i++) {
        int *near = &child->pipes[i];
        *near = far[i] = -1;
        if (ready && (launch->warm || i < PIPE_FINISH)) {
            ready = (i == PIPE_START ? open_pipe(&far[i], near) : open_pipe(near, &far[i])) &&
                    fcntl(*near, F_SETFL, O_NONBLOCK) == 0;
        }
    }
    pid_t id = ready ? fork() : -1;
    if (id == 0) {
        become_program(launch, paths, sandbox, far);
        _exit(write(error_out, &errno, sizeof errno) > 0 ? 1 : 2);
    }
    int error = id < 0 ? errno : 0;
    close(error_out);
    for (int i = 0; i < PIPE_COUNT; i++) {
        close(far[i]);
    }
    if (id > 0 && read(error_in, &error, sizeof error) > 0) {
        waitpid(id, NULL, 0);
    }
    close(error_in);
    if (error != 0) {
        child_close_pipes(child);
    }
    child->id = error == 0 ? id : 0;
    errno = error;
    return error == 0;
}

bool child_has_ended(const struct child *child)
{
    siginfo_t ended = {0};
    waitid(P_PID, (id_t)child->id, &ended, WEXITED | WNOHANG | WNOWAIT);
    return ended.si_pid != 0;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

int child_end(struct child *child, struct process_totals *used)
{
    pid_t id = child->id;
    child->id = 0;
    kill(id, SIGKILL);
    kill(-id, SIGKILL);
    *used = (struct process_totals){0};
    int child_status = 0;
    for (bool child_reaped = false;; child_reaped = true) {
        int status;
        struct rusage usage;
        pid_t ended = child_reaped ? wait4(-1, &status, WNOHANG, &usage)
                                   : wait4(id, &child_status, 0, &usage);
        if (ended > 0) {
            int64_t memory = (int64_t)usage.ru_maxrss * RUSAGE_MEMORY_UNIT;
            used->memory = memory > used->memory ? memory : used->memory;
            used->seconds += seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
        } else if (ended == 0 && measure_descendants(SIGKILL).count > 0) {
            poll(NULL, 0, 1);
        } else {
            return child_status;
        }
    }
}

void child_close_pipes(struct child *child)
{
    for (int i = 0; i < PIPE_COUNT; i++) {
        close(child->pipes[i]);
        child->pipes[i] = -1;
    }
}
