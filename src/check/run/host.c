/*
 * The host on POSIX. A port to another system replaces this file and nothing else.
 *
 *     malpan --socket--> keeper --pipes--> program --> whatever that starts
 *
 * Each lane is a keeper: a process that starts a job, watches it and tidies up after it. A keeper
 * has a session of its own, so it lives through whatever ends malpan, sees its socket close, and
 * still tidies up. On Linux it also adopts orphans, so no process can slip away from it. Without
 * /proc it reaches the job's process group only, and takes all time on the clock for sleep.
 */
#define _GNU_SOURCE
#define _DARWIN_C_SOURCE
#include "check/run/host.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#define RUSAGE_MEMORY_UNIT 1024
#else
#define prctl(option, value) ((void)0)
#define RUSAGE_MEMORY_UNIT 1
#endif

#include "core/options.h"
#include "os/threads.h"

enum { PIPE_COUNT = CHANNEL_FILE, KEPT_AT_EACH_END = 32768 };

struct host {
    char *folder;
    int lanes;
    pid_t keepers[MAX_THREADS];
    int sockets[MAX_THREADS];
};

/* ---- Files ---- */

/* Each case is written over the last. Emptying the file first would make ext4 send it to disk,
 * and making a new one costs as much as all else that a keeper does. */
static bool write_file(const char *path, const char *bytes, size_t size)
{
    int file = open(path, O_WRONLY | O_CREAT, 0600);
    if (file < 0) {
        return false;
    }
    errno = ENOSPC; /* for a write that stops short */
    bool written = write(file, bytes, size) == (ssize_t)size && ftruncate(file, (off_t)size) == 0;
    return close(file) == 0 && written;
}

bool host_write(const struct host *host, const char *name, const char *bytes, size_t size)
{
    struct text path = {0};
    text_format(&path, "%s/%s", host->folder, name);
    if (path.failed) {
        return false;
    }
    for (char *slash = path.data + strlen(host->folder); (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path.data, 0700);
        *slash = '/';
    }
    bool written = write_file(path.data, bytes, size);
    text_free(&path);
    return written;
}

static bool read_file(int folder, const char *path, size_t most, struct text *out)
{
    int file = openat(folder, path, O_RDONLY);
    if (file < 0) {
        return false;
    }
    char block[4096];
    ssize_t size = 0;
    while (out->size <= most && (size = read(file, block, sizeof block)) > 0) {
        text_add_bytes(out, block, (size_t)size);
    }
    int error = size < 0 ? errno : size > 0 ? EFBIG : out->failed ? ENOMEM : 0;
    close(file);
    errno = error;
    return error == 0;
}

bool host_read(const char *path, size_t most, struct text *out)
{
    return read_file(AT_FDCWD, path, most, out);
}

/* Closes the folder after its last entry. */
static const char *next_entry(DIR *folder)
{
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            return entry->d_name;
        }
    }
    if (folder) {
        closedir(folder);
    }
    return NULL;
}

bool host_list(const char *folder, struct text *names)
{
    DIR *entries = opendir(folder);
    bool opened = entries != NULL;
    for (const char *name; (name = next_entry(entries));) {
        text_add_bytes(names, name, strlen(name) + 1);
    }
    return opened && !names->failed;
}

struct leavings {
    int64_t bytes;
    int files;
    struct text *first; /* takes the beginning of the first file; may be NULL */
};

/* Removes everything in the folder, and follows no link. */
static void empty_folder(int parent, const char *path, struct leavings *leavings)
{
    int folder = openat(parent, path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    DIR *entries = folder < 0 ? NULL : fdopendir(folder);
    for (const char *name; (name = next_entry(entries));) {
        struct stat facts = {0};
        fstatat(folder, name, &facts, AT_SYMLINK_NOFOLLOW);
        if (S_ISDIR(facts.st_mode)) {
            fchmodat(folder, name, 0700, 0);
            empty_folder(folder, name, leavings);
        } else if (S_ISREG(facts.st_mode)) {
            leavings->bytes += facts.st_size;
            if (leavings->files++ == 0 && leavings->first) {
                read_file(folder, name, KEPT_AT_EACH_END, leavings->first);
            }
        }
        unlinkat(folder, name, S_ISDIR(facts.st_mode) ? AT_REMOVEDIR : 0);
    }
}

static void remove_folder(const char *path)
{
    empty_folder(AT_FDCWD, path, &(struct leavings){0});
    rmdir(path);
}

bool host_has_program(const char *name)
{
    const char *folders = getenv("PATH");
    struct text path = {0};
    bool found = false;
    for (const char *at = folders ? folders : "/usr/bin:/bin"; *at && !found; at += *at == ':') {
        int size = (int)strcspn(at, ":");
        text_clear(&path);
        text_format(&path, "%.*s/%s", size, at, name);
        found = *at == '/' && access(text_string(&path), X_OK) == 0;
        at += size;
    }
    text_free(&path);
    return found;
}

const char *host_signal_name(int number)
{
    static const char *const names[] = {
        [SIGSEGV] = "SIGSEGV", [SIGABRT] = "SIGABRT", [SIGFPE] = "SIGFPE",   [SIGILL] = "SIGILL",
        [SIGBUS] = "SIGBUS",   [SIGTRAP] = "SIGTRAP", [SIGKILL] = "SIGKILL", [SIGTERM] = "SIGTERM",
        [SIGPIPE] = "SIGPIPE", [SIGINT] = "SIGINT",   [SIGALRM] = "SIGALRM"};
    return number > 0 && (size_t)number < COUNT_OF(names) ? names[number] : NULL;
}

/* ---- A keeper's descendants, as /proc shows them ---- */

struct process {
    pid_t id, parent;
    bool awake;
    int64_t ticks, pages;
};

/* `folder` is /proc, or the folder of one process's threads. */
static bool read_process(DIR *folder, const char *name, struct process *process)
{
    /* Fields of proc(5)'s stat file, by their numbers there. */
    enum { PARENT = 4, FIRST_TIME = 14, LAST_TIME = 17, PAGES = 24 };
    char path[320];
    snprintf(path, sizeof path, "%s/stat", name);
    struct text line = {0};
    bool read = *name >= '1' && *name <= '9' && read_file(dirfd(folder), path, 4096, &line);
    char *at = read ? strrchr(text_string(&line), ')') : NULL;
    bool whole = at && strlen(at) > 3;
    if (whole) {
        *process = (struct process){.id = (pid_t)strtol(name, NULL, 10)};
        process->awake = at[2] == 'R' || at[2] == 'D';
        at += 3;
    }
    for (int field = PARENT; whole && field <= PAGES; field++) {
        long long value = strtoll(at, &at, 10);
        process->parent = field == PARENT ? (pid_t)value : process->parent;
        process->ticks += field >= FIRST_TIME && field <= LAST_TIME ? value : 0;
        process->pages = value;
    }
    text_free(&line);
    return whole;
}

static bool has_thread_awake(pid_t id)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/task", (long)id);
    DIR *threads = opendir(path);
    bool awake = false;
    for (const char *name; (name = next_entry(threads));) {
        struct process thread;
        awake = awake || (read_process(threads, name, &thread) && thread.awake);
    }
    return awake;
}

struct census {
    int count;
    bool awake;
    double seconds;
    int64_t memory;
};

/* Measures every descendant, and sends each the signal unless that is 0. */
static struct census take_census(int signal_number)
{
    struct text list = {0};
    DIR *all = opendir("/proc");
    for (const char *name; (name = next_entry(all));) {
        struct process process;
        if (read_process(all, name, &process)) {
            text_add_bytes(&list, (const char *)&process, sizeof process);
        }
    }
    /* Those found so far gather at the front of the list, and are searched for children in turn. */
    struct process *processes = (struct process *)(void *)list.data;
    int total = (int)(list.size / sizeof *processes);
    struct census census = {0};
    for (int searched = -1; searched < census.count; searched++) {
        pid_t parent = searched < 0 ? getpid() : processes[searched].id;
        for (int i = census.count; i < total; i++) {
            struct process child = processes[i];
            if (child.parent == parent) {
                processes[i] = processes[census.count];
                processes[census.count++] = child;
                census.awake = census.awake || child.awake || has_thread_awake(child.id);
                census.seconds += (double)child.ticks / (double)sysconf(_SC_CLK_TCK);
                census.memory += child.pages * sysconf(_SC_PAGESIZE);
                kill(child.id, signal_number);
            }
        }
    }
    text_free(&list);
    return census;
}

/* ---- What malpan and a keeper say to each other ---- */

/* Followed by `size` bytes of strings: the input, the folder, the environment and the arguments.
 * One with none asks for the end of the job in hand, and gets no reply of its own. */
struct request {
    struct limits limits;
    int64_t stack;
    size_t setting_count, argument_count, size;
};

/* Followed by each channel's bytes. */
struct reply {
    enum ending ending;
    int code;
    double elapsed;
    size_t sizes[CHANNEL_COUNT];
};

/* Sends the message and frees it. */
static bool send_text(int socket, struct text *message)
{
    bool open = !message->failed;
    for (size_t done = 0; open && done < message->size;) {
        ssize_t sent = send(socket, message->data + done, message->size - done, MSG_NOSIGNAL);
        open = sent >= 0 || errno == EINTR;
        done += sent < 0 ? 0 : (size_t)sent;
    }
    text_free(message);
    return open;
}

static bool receive(int socket, void *bytes, size_t size)
{
    bool open = true;
    for (size_t done = 0; open && done < size;) {
        ssize_t got = read(socket, (char *)bytes + done, size - done);
        open = got > 0 || (got < 0 && errno == EINTR);
        done += got < 0 ? 0 : (size_t)got;
    }
    return open;
}

static bool receive_text(int socket, size_t size, struct text *out)
{
    text_clear(out);
    text_repeat(out, " ", (int)size);
    return !out->failed && receive(socket, out->data, size);
}

/* ---- The keeper ---- */

struct keeper {
    int socket;
    struct text input, own_folder; /* paths */
    int *start_error;              /* shared with a child, until it has become the program */

    /* The job in hand. */
    struct request request;
    pid_t child;
    int pipes[PIPE_COUNT]; /* -1 once closed */
    int64_t printed[CHANNEL_COUNT];
    struct job_run run;
};

static int64_t other_output(struct limits limits)
{
    return limits.output > OTHER_OUTPUT ? limits.output : OTHER_OUTPUT;
}

static void set_limit(int resource, int64_t value)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0) {
        limit.rlim_cur = (rlim_t)value < limit.rlim_max ? (rlim_t)value : limit.rlim_max;
        setrlimit(resource, &limit);
    }
}

static char *next_string(char **strings)
{
    return *strings += strlen(*strings) + 1;
}

/* Runs in the child, and returns only if it fails. */
static void become_program(const struct keeper *keeper, const int *pipes, char *strings)
{
    const struct request *request = &keeper->request;
    setpgid(0, 0);
    /* These two end a runaway even if its keeper is killed. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    set_limit(RLIMIT_CPU, (int64_t)request->limits.seconds + 2);
    set_limit(RLIMIT_FSIZE, other_output(request->limits) + 1);
    if (request->stack > 0) {
        set_limit(RLIMIT_STACK, request->stack);
    }
    int input = open(text_string(&keeper->input), O_RDONLY | O_CLOEXEC);
    const char *folder = next_string(&strings);
    char **arguments = calloc(request->argument_count + 1, sizeof *arguments);
    bool ready = arguments && input >= 0 && dup2(input, 0) == 0 &&
                 chdir(*folder ? folder : text_string(&keeper->own_folder)) == 0;
    for (int i = 0; i < PIPE_COUNT; i++) {
        ready = ready && dup2(pipes[i], i + 1) == i + 1;
    }
    for (size_t i = 0; i < request->setting_count; i++) {
        putenv(next_string(&strings));
    }
    for (size_t i = 0; ready && i < request->argument_count; i++) {
        arguments[i] = next_string(&strings);
    }
    sigset_t none;
    sigemptyset(&none);
    if (ready && arguments[0] && sigprocmask(SIG_SETMASK, &none, NULL) == 0) {
        execvp(arguments[0], arguments);
    }
    free(arguments);
}

static bool start_job(struct keeper *keeper, char *strings)
{
    mkdir(text_string(&keeper->own_folder), 0700);
    bool ready = write_file(text_string(&keeper->input), strings, strlen(strings));
    int far_ends[PIPE_COUNT];
    for (int i = 0; i < PIPE_COUNT; i++) {
        int ends[2] = {-1, -1};
        ready = ready && pipe(ends) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0 &&
                fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
                fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
        keeper->pipes[i] = ends[0];
        far_ends[i] = ends[1];
    }
    *keeper->start_error = 0;
    keeper->run.elapsed = -os_clock();
    keeper->child = ready ? fork() : -1;
    if (keeper->child == 0) {
        become_program(keeper, far_ends, strings);
    }
    if (keeper->child <= 0) {
        *keeper->start_error = errno;
    }
    if (keeper->child == 0) {
        _exit(1);
    }
    for (int i = 0; i < PIPE_COUNT; i++) {
        close(far_ends[i]);
    }
    return keeper->child > 0;
}

static void drop_middle(struct text *text)
{
    static const char gap[] = "\n...\n";
    size_t kept = 2 * (size_t)KEPT_AT_EACH_END + strlen(gap);
    if (text->size > kept) {
        memmove(text->data + kept - KEPT_AT_EACH_END, text->data + text->size - KEPT_AT_EACH_END,
                KEPT_AT_EACH_END + 1);
        memcpy(text->data + KEPT_AT_EACH_END, gap, sizeof gap - 1);
        text->size = kept;
    }
}

/* Takes a block from each pipe. False if none had any. */
static bool collect(struct keeper *keeper)
{
    bool any = false;
    for (int i = 0; i < PIPE_COUNT; i++) {
        char block[65536];
        ssize_t size = keeper->pipes[i] < 0 ? -1 : read(keeper->pipes[i], block, sizeof block);
        if (size > 0) {
            any = true;
            keeper->printed[i] += size;
            text_add_bytes(&keeper->run.channels[i], block, (size_t)size);
            drop_middle(&keeper->run.channels[i]);
        } else if (size == 0) {
            close(keeper->pipes[i]);
            keeper->pipes[i] = -1;
        }
    }
    return any;
}

static bool is_flooding(const struct keeper *keeper)
{
    const int64_t *printed = keeper->printed;
    return printed[CHANNEL_OUTPUT] > keeper->request.limits.output ||
           printed[CHANNEL_ERRORS] + printed[CHANNEL_HARNESS] + printed[CHANNEL_FILE] >
               other_output(keeper->request.limits);
}

/* Waits for output or the end of a child, but not for long. False if malpan speaks or is gone. */
static bool wait_for_news(const struct keeper *keeper)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(keeper->socket, &readable);
    for (int i = 0; i < PIPE_COUNT; i++) {
        FD_SET(keeper->pipes[i] < 0 ? keeper->socket : keeper->pipes[i], &readable);
    }
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGCHLD);
    const struct timespec moment = {.tv_nsec = 25000000};
    return pselect(FD_SETSIZE, &readable, NULL, NULL, &moment, &blocked) <= 0 ||
           !FD_ISSET(keeper->socket, &readable);
}

/* Returns why the job must stop, or ENDED_BY_EXIT once it has stopped by itself. */
static enum ending watch_job(struct keeper *keeper)
{
    const struct limits limits = keeper->request.limits;
    /* For a job that is neither running nor asleep, as one stuck on a dead disk is. */
    double last_resort = os_clock() + 100 * limits.seconds + 60;
    double interval = 0.1;
    double next_census = os_clock() + interval;
    double asleep = 0;
    while (wait_for_news(keeper)) {
        /* The child is left unreaped, so that its process group's number stays its own. */
        siginfo_t ended = {0};
        waitid(P_PID, (id_t)keeper->child, &ended, WEXITED | WNOHANG | WNOWAIT);
        collect(keeper);
        if (ended.si_pid != 0 || is_flooding(keeper)) {
            return ended.si_pid != 0 ? ENDED_BY_EXIT : ENDED_BY_OUTPUT;
        }
        double now = os_clock();
        if (now < next_census) {
            continue;
        }
        struct census census = take_census(0);
        asleep += census.awake ? 0 : interval;
        if (census.memory > limits.memory) {
            return ENDED_BY_MEMORY;
        }
        if (census.seconds > limits.seconds || now > last_resort) {
            return ENDED_BY_TIME;
        }
        if (asleep > limits.seconds) {
            return census.count > 0 ? ENDED_ASLEEP : ENDED_BY_TIME;
        }
        /* A census reads all of /proc. On a crowded machine, take fewer. */
        interval = os_clock() - now < 0.002 ? 0.1 : 0.2;
        next_census = now + interval;
    }
    return ENDED_BY_REQUEST;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* Ends and reaps every descendant. Returns the child's wait status. */
static int end_job(const struct keeper *keeper, struct census *used)
{
    kill(keeper->child, SIGKILL);
    kill(-keeper->child, SIGKILL);
    int child_status = 0;
    for (bool child_reaped = false;; child_reaped = true) {
        int status;
        struct rusage usage;
        pid_t ended = child_reaped ? wait4(-1, &status, WNOHANG, &usage)
                                   : wait4(keeper->child, &child_status, 0, &usage);
        if (ended > 0) {
            int64_t memory = (int64_t)usage.ru_maxrss * RUSAGE_MEMORY_UNIT;
            used->memory = memory > used->memory ? memory : used->memory;
            used->seconds += seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
        } else if (ended == 0 && take_census(SIGKILL).count > 0) {
            poll(NULL, 0, 1);
        } else {
            return child_status;
        }
    }
}

/* A limit that was passed counts even if the job ended before anyone looked. */
static void settle_ending(struct keeper *keeper, int status, struct census used)
{
    struct job_run *run = &keeper->run;
    bool signalled = WIFSIGNALED(status);
    run->code = signalled ? WTERMSIG(status) : WEXITSTATUS(status);
    if (run->ending == ENDED_BY_REQUEST) {
        return;
    }
    if (is_flooding(keeper) || (signalled && run->code == SIGXFSZ)) {
        run->ending = ENDED_BY_OUTPUT;
    } else if (used.memory > keeper->request.limits.memory) {
        run->ending = ENDED_BY_MEMORY;
    } else if (used.seconds > keeper->request.limits.seconds) {
        run->ending = ENDED_BY_TIME;
    } else if (run->ending == ENDED_BY_EXIT && signalled) {
        run->ending = ENDED_BY_SIGNAL;
    }
}

static void do_job(struct keeper *keeper, char *strings)
{
    struct job_run *run = &keeper->run;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        text_clear(&run->channels[i]);
        keeper->printed[i] = 0;
    }
    if (start_job(keeper, strings)) {
        run->ending = watch_job(keeper);
        run->elapsed += os_clock();
        struct census used = {0};
        int status = end_job(keeper, &used);
        while (!is_flooding(keeper) && collect(keeper)) {
        }
        struct leavings leavings = {.first = &run->channels[CHANNEL_FILE]};
        empty_folder(AT_FDCWD, text_string(&keeper->own_folder), &leavings);
        if (leavings.files != 1) {
            text_clear(leavings.first);
        }
        keeper->printed[CHANNEL_FILE] = leavings.bytes;
        settle_ending(keeper, status, used);
    }
    if (*keeper->start_error != 0) {
        run->ending = NEVER_STARTED;
        run->code = *keeper->start_error;
        run->elapsed = 0;
    }
    for (int i = 0; i < PIPE_COUNT; i++) {
        close(keeper->pipes[i]);
    }
}

static bool send_reply(int socket, const struct job_run *run)
{
    struct reply reply = {run->ending, run->code, run->elapsed, {0}};
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        reply.sizes[i] = run->channels[i].size;
    }
    struct text message = {0};
    text_add_bytes(&message, (const char *)&reply, sizeof reply);
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        text_add_bytes(&message, text_string(&run->channels[i]), reply.sizes[i]);
    }
    return send_text(socket, &message);
}

static void wake_up(int signal_number)
{
    (void)signal_number;
}

/* Cuts the new process loose from malpan's terminal, descriptors and signals. */
static bool become_keeper(struct keeper *keeper, int socket)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    for (int number = 1; number < NSIG; number++) {
        sigaction(number, &(struct sigaction){.sa_handler = number == SIGCHLD ? wake_up : SIG_DFL},
                  NULL);
    }
    setsid();
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "check-keeper"); /* so that `killall -9 malpan` spares it */
    set_limit(RLIMIT_CORE, 0);
    keeper->socket = fcntl(socket, F_DUPFD_CLOEXEC, PIPE_COUNT + 1);
    close(socket);
    int nothing = open("/dev/null", O_RDWR);
    for (int descriptor = 0; nothing >= 0 && descriptor <= PIPE_COUNT; descriptor++) {
        dup2(nothing, descriptor);
    }
    keeper->start_error =
        mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    return keeper->socket >= 0 && nothing >= 0 && keeper->start_error != MAP_FAILED;
}

static _Noreturn void keep(const struct host *host, int socket)
{
    for (int lane = 0; lane <= host->lanes; lane++) {
        close(host->sockets[lane]);
    }
    struct keeper keeper = {0};
    text_format(&keeper.input, "%s/lane-%d.in", host->folder, host->lanes);
    text_format(&keeper.own_folder, "%s/lane-%d", host->folder, host->lanes);
    struct text strings = {0};
    bool serving = become_keeper(&keeper, socket);
    while (serving && receive(keeper.socket, &keeper.request, sizeof keeper.request) &&
           receive_text(keeper.socket, keeper.request.size, &strings)) {
        if (strings.size > 0) {
            do_job(&keeper, strings.data);
            serving = send_reply(keeper.socket, &keeper.run);
        }
    }
    /* Every keeper does this, so it is done once more after the last job has ended. */
    remove_folder(host->folder);
    _exit(0);
}

/* ---- malpan's side ---- */

const char *host_temporary_place(void)
{
    const char *place = getenv("TMPDIR");
    return place && *place ? place : "/tmp";
}

static char *make_folder(void)
{
    char *absolute = realpath(host_temporary_place(), NULL);
    struct text path = {.failed = !absolute};
    text_format(&path, "%s/malpan-XXXXXX", absolute ? absolute : "");
    free(absolute);
    if (path.failed || !mkdtemp(path.data)) {
        text_free(&path);
    }
    return path.data;
}

static bool add_lane(struct host *host)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return false;
    }
    host->sockets[host->lanes] = ends[0];
    pid_t keeper = fork();
    if (keeper == 0) {
        keep(host, ends[1]);
    }
    close(ends[1]);
    if (keeper < 0) {
        close(ends[0]);
        return false;
    }
    host->keepers[host->lanes++] = keeper;
    return true;
}

struct host *host_open(int lanes)
{
    struct host *host = calloc(1, sizeof *host);
    if (!host) {
        return NULL;
    }
    host->folder = make_folder();
    while (host->folder && host->lanes < lanes && host->lanes < MAX_THREADS && add_lane(host)) {
    }
    if (host->lanes == 0) {
        int error = errno;
        host_close(host);
        errno = error;
        return NULL;
    }
    return host;
}

void host_close(struct host *host)
{
    for (int lane = 0; lane < host->lanes; lane++) {
        close(host->sockets[lane]);
    }
    for (int lane = 0; lane < host->lanes; lane++) {
        while (waitpid(host->keepers[lane], NULL, 0) < 0 && errno == EINTR) {
        }
    }
    if (host->folder) {
        remove_folder(host->folder);
    }
    free(host->folder);
    free(host);
}

int host_lanes(const struct host *host)
{
    return host->lanes;
}

const char *host_folder(const struct host *host)
{
    return host->folder;
}

static size_t add_strings(const char *const *strings, struct text *out)
{
    size_t count = 0;
    for (; strings && strings[count]; count++) {
        text_add_bytes(out, strings[count], strlen(strings[count]) + 1);
    }
    return count;
}

/* With no job, it asks for the end of the one in hand. */
static bool send_request(int socket, const struct job *job)
{
    struct request request = {0};
    struct text message = {0};
    text_add_bytes(&message, (const char *)&request, sizeof request);
    if (job) {
        const char *first[] = {job->input ? job->input : "", job->folder ? job->folder : "", NULL};
        add_strings(first, &message);
        request = (struct request){.limits = job->limits, .stack = job->stack};
        request.setting_count = add_strings(job->environment, &message);
        request.argument_count = add_strings(job->arguments, &message);
        request.size = message.size - sizeof request;
    }
    if (!message.failed) {
        memcpy(message.data, &request, sizeof request);
    }
    return send_text(socket, &message);
}

void host_run(struct host *host, int lane, const struct job *job, bool (*unwanted)(void *user),
              void *user, struct job_run *run)
{
    int socket = host->sockets[lane];
    bool heard = send_request(socket, job);
    while (heard && poll(&(struct pollfd){socket, POLLIN, 0}, 1, 50) <= 0) {
        if (unwanted(user)) {
            heard = send_request(socket, NULL);
            break;
        }
    }
    struct reply reply;
    heard = heard && receive(socket, &reply, sizeof reply);
    for (int i = 0; heard && i < CHANNEL_COUNT; i++) {
        heard = receive_text(socket, reply.sizes[i], &run->channels[i]);
    }
    run->ending = heard ? reply.ending : NEVER_STARTED;
    run->code = heard ? reply.code : EPIPE;
    run->elapsed = heard ? reply.elapsed : 0;
}

void job_run_free(struct job_run *run)
{
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        text_free(&run->channels[i]);
    }
}
