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
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#define RUSAGE_MEMORY_UNIT 1024
#else
#define RUSAGE_MEMORY_UNIT 1
extern char **environ;
#endif

#include "core/options.h"
#include "core/system.h"

enum { PIPE_COUNT = CHANNEL_FILE, KEPT_AT_EACH_END = 32768 };

struct host {
    char *folder;
    int lanes;
    pid_t keepers[MAX_THREADS];
    int sockets[MAX_THREADS];
};

/* ---- Files ---- */

static bool write_file(const char *path, const char *bytes, size_t size)
{
    unlink(path); /* ext4 sends a file to disk at once if it was truncated and written again */
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    bool written = fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && written;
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

/* Reads to the end and closes the file. */
static bool read_file(int file, size_t most, struct text *out)
{
    char block[4096];
    ssize_t size = -1;
    while (file >= 0 && out->size <= most && (size = read(file, block, sizeof block)) > 0) {
        text_add_bytes(out, block, (size_t)size);
    }
    int error = size < 0 ? errno : size > 0 ? EFBIG : out->failed ? ENOMEM : 0;
    if (file >= 0) {
        close(file);
    }
    errno = error;
    return error == 0;
}

bool host_read(const char *path, size_t most, struct text *out)
{
    return read_file(open(path, O_RDONLY), most, out);
}

static const char *next_entry(DIR *folder)
{
    const struct dirent *entry;
    do {
        entry = readdir(folder);
    } while (entry && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0));
    return entry ? entry->d_name : NULL;
}

bool host_list(const char *folder, struct text *names)
{
    DIR *entries = opendir(folder);
    if (!entries) {
        return false;
    }
    for (const char *name; (name = next_entry(entries));) {
        text_add_bytes(names, name, strlen(name) + 1);
    }
    closedir(entries);
    return !names->failed;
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
    if (!entries) {
        return;
    }
    for (const char *name; (name = next_entry(entries));) {
        struct stat facts;
        if (fstatat(folder, name, &facts, AT_SYMLINK_NOFOLLOW) != 0) {
            continue;
        }
        if (S_ISDIR(facts.st_mode)) {
            fchmodat(folder, name, 0700, 0);
            empty_folder(folder, name, leavings);
        } else if (S_ISREG(facts.st_mode)) {
            leavings->bytes += facts.st_size;
            if (leavings->files++ == 0 && leavings->first) {
                read_file(openat(folder, name, O_RDONLY), KEPT_AT_EACH_END, leavings->first);
            }
        }
        unlinkat(folder, name, S_ISDIR(facts.st_mode) ? AT_REMOVEDIR : 0);
    }
    closedir(entries);
}

static void remove_folder(const char *path)
{
    empty_folder(AT_FDCWD, path, &(struct leavings){0});
    rmdir(path);
}

bool host_same_file(const char *one, const char *other)
{
    struct stat facts[2];
    return stat(one, &facts[0]) == 0 && stat(other, &facts[1]) == 0 &&
           facts[0].st_dev == facts[1].st_dev && facts[0].st_ino == facts[1].st_ino;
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
        [SIGSEGV] = "SIGSEGV", [SIGABRT] = "SIGABRT", [SIGFPE] = "SIGFPE",
        [SIGILL] = "SIGILL",   [SIGBUS] = "SIGBUS",   [SIGTRAP] = "SIGTRAP",
        [SIGKILL] = "SIGKILL", [SIGTERM] = "SIGTERM", [SIGPIPE] = "SIGPIPE",
        [SIGINT] = "SIGINT",   [SIGALRM] = "SIGALRM"};
    return number > 0 && (size_t)number < COUNT_OF(names) ? names[number] : NULL;
}

/* ---- A keeper's descendants, as /proc shows them ---- */

struct process {
    pid_t id, parent;
    bool awake, threaded;
    int64_t ticks, pages;
};

static bool read_process(int folder, const char *name, struct process *process)
{
    /* Fields of proc(5)'s stat file, by their numbers there. */
    enum { PARENT = 4, FIRST_TIME = 14, LAST_TIME = 17, THREADS = 20, PAGES = 24 };
    char line[1024];
    snprintf(line, sizeof line, "%s/stat", name);
    int file = *name >= '1' && *name <= '9' ? openat(folder, line, O_RDONLY) : -1;
    if (file < 0) {
        return false;
    }
    ssize_t size = read(file, line, sizeof line - 1);
    close(file);
    line[size < 0 ? 0 : size] = '\0';
    char *at = strrchr(line, ')');
    if (!at || strlen(at) < 4) {
        return false;
    }
    *process = (struct process){.id = (pid_t)strtol(name, NULL, 10)};
    process->awake = at[2] == 'R' || at[2] == 'D';
    at += 3;
    for (int field = PARENT; field <= PAGES; field++) {
        long long value = strtoll(at, &at, 10);
        process->parent = field == PARENT ? (pid_t)value : process->parent;
        process->ticks += field >= FIRST_TIME && field <= LAST_TIME ? value : 0;
        process->threaded |= field == THREADS && value > 1;
        process->pages = value;
    }
    return true;
}

static bool has_thread_awake(pid_t id)
{
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/task", (long)id);
    DIR *threads = opendir(path);
    bool awake = false;
    for (const char *name; threads && !awake && (name = next_entry(threads));) {
        struct process thread;
        awake = read_process(dirfd(threads), name, &thread) && thread.awake;
    }
    if (threads) {
        closedir(threads);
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
    for (const char *name; all && (name = next_entry(all));) {
        struct process process;
        if (read_process(dirfd(all), name, &process)) {
            text_add_bytes(&list, (const char *)&process, sizeof process);
        }
    }
    if (all) {
        closedir(all);
    }
    /* Those found so far gather at the front of the list, and are searched for children in turn. */
    struct process *processes = (struct process *)(void *)list.data;
    int total = (int)(list.size / sizeof *processes);
    struct census census = {0};
    for (int searched = -1; searched < census.count; searched++) {
        pid_t parent = searched < 0 ? getpid() : processes[searched].id;
        for (int i = census.count; i < total; i++) {
            struct process child = processes[i];
            if (child.parent != parent) {
                continue;
            }
            processes[i] = processes[census.count];
            processes[census.count++] = child;
            census.awake |= child.awake || (child.threaded && has_thread_awake(child.id));
            census.seconds += (double)child.ticks / (double)sysconf(_SC_CLK_TCK);
            census.memory += child.pages * sysconf(_SC_PAGESIZE);
            kill(child.id, signal_number);
        }
    }
    text_free(&list);
    return census;
}

/* ---- What malpan and a keeper say to each other ---- */

/* Followed by `size` bytes of strings: the folder, the input, the arguments and the environment.
 * One without arguments asks for the end of the job in hand, and gets no reply of its own. */
struct request {
    struct limits limits;
    int64_t stack;
    size_t argument_count, setting_count, size;
};

/* Followed by each channel's bytes. */
struct reply {
    enum ending ending;
    int code;
    double elapsed;
    size_t sizes[CHANNEL_COUNT];
};

static bool send_all(int socket, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t sent = send(socket, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        done += sent < 0 ? 0 : (size_t)sent;
    }
    return true;
}

static bool receive_all(int socket, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t got = read(socket, (char *)bytes + done, size - done);
        if (got == 0 || (got < 0 && errno != EINTR)) {
            return false;
        }
        done += got < 0 ? 0 : (size_t)got;
    }
    return true;
}

static bool receive_text(int socket, size_t size, struct text *out)
{
    text_clear(out);
    char block[4096];
    while (size > 0) {
        size_t part = size < sizeof block ? size : sizeof block;
        if (!receive_all(socket, block, part)) {
            return false;
        }
        text_add_bytes(out, block, part);
        size -= part;
    }
    return !out->failed;
}

/* ---- The keeper ---- */

struct keeper {
    int socket;
    int first_folder;              /* malpan's own working folder */
    int alarm;                     /* can be read once a child has ended */
    struct text input, own_folder; /* paths */
    struct rlimit first_stack;

    /* The job in hand. */
    struct limits limits;
    pid_t child;
    int pipes[PIPE_COUNT]; /* -1 once closed */
    int64_t printed[CHANNEL_COUNT];
    struct run run;
};

/* Set only in a keeper, for its signal handler. */
static int alarm_bell = -1;

static void ring_alarm(int number)
{
    int saved = errno;
    ssize_t ignored = write(alarm_bell, &number, 1);
    (void)ignored;
    errno = saved;
}

/* Neither end passes to a program by accident, and the reading end never blocks. */
static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
}

/* The keeper takes the limit on itself, for its next child to inherit. */
static void set_limit(int resource, rlim_t value)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) == 0) {
        limit.rlim_cur = value < limit.rlim_max ? value : limit.rlim_max;
        setrlimit(resource, &limit);
    }
}

static int64_t other_output(struct limits limits)
{
    return limits.output > OTHER_OUTPUT ? limits.output : OTHER_OUTPUT;
}

static bool is_flooding(const struct keeper *keeper)
{
    const int64_t *printed = keeper->printed;
    return printed[CHANNEL_OUTPUT] > keeper->limits.output ||
           printed[CHANNEL_ERRORS] + printed[CHANNEL_HARNESS] + printed[CHANNEL_FILE] >
               other_output(keeper->limits);
}

/* Returns 0 or an errno. */
static int spawn(struct keeper *keeper, char **arguments, char **environment)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, text_string(&keeper->input), O_RDONLY, 0);
    int error = 0;
    int far_ends[PIPE_COUNT];
    for (int i = 0; i < PIPE_COUNT; i++) {
        int ends[2] = {-1, -1};
        error = open_pipe(ends) ? error : errno;
        keeper->pipes[i] = ends[0];
        far_ends[i] = ends[1];
        posix_spawn_file_actions_adddup2(&actions, ends[1], i + 1);
    }
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    if (error == 0) {
        error = posix_spawnp(&keeper->child, arguments[0], &actions, &attributes, arguments,
                             environment);
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    for (int i = 0; i < PIPE_COUNT; i++) {
        close(far_ends[i]);
    }
    return error;
}

static char *next_string(char **strings)
{
    char *string = *strings;
    *strings += strlen(string) + 1;
    return string;
}

/* Returns 0 or an errno. */
static int start_job(struct keeper *keeper, const struct request *request, char *strings)
{
    const char *folder = next_string(&strings);
    const char *input = next_string(&strings);
    set_limit(RLIMIT_FSIZE, (rlim_t)other_output(request->limits) + 1);
    set_limit(RLIMIT_STACK, request->stack ? (rlim_t)request->stack : keeper->first_stack.rlim_cur);
    mkdir(text_string(&keeper->own_folder), 0700);
    if (!write_file(text_string(&keeper->input), input, strlen(input)) ||
        (*folder == '.' && fchdir(keeper->first_folder) != 0) ||
        chdir(*folder ? folder : text_string(&keeper->own_folder)) != 0) {
        return errno;
    }
    size_t inherited = 0;
    while (environ[inherited]) {
        inherited++;
    }
    size_t room = request->argument_count + request->setting_count + inherited + 2;
    char **arguments = calloc(room, sizeof *arguments);
    if (!arguments) {
        return ENOMEM;
    }
    for (size_t i = 0; i < request->argument_count; i++) {
        arguments[i] = next_string(&strings);
    }
    char **environment = arguments + request->argument_count + 1;
    size_t count = 0;
    while (count < request->setting_count) {
        environment[count++] = next_string(&strings);
    }
    for (size_t i = 0; i < inherited; i++) {
        bool replaced = false;
        for (size_t j = 0; j < request->setting_count; j++) {
            replaced |= strncmp(environ[i], environment[j], strcspn(environment[j], "=") + 1) == 0;
        }
        if (!replaced) {
            environment[count++] = environ[i];
        }
    }
    int error = arguments[0] ? spawn(keeper, arguments, environment) : EINVAL;
    free(arguments);
    return error;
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

/* Leaves the child unreaped, so that its process group's number stays its own. */
static bool child_has_ended(const struct keeper *keeper)
{
    char rings[64];
    siginfo_t facts = {0};
    return read(keeper->alarm, rings, sizeof rings) > 0 &&
           waitid(P_PID, (id_t)keeper->child, &facts, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           facts.si_pid != 0;
}

/* Returns why the job must stop, or ENDED_BY_EXIT once it has stopped by itself. */
static enum ending watch_job(struct keeper *keeper)
{
    const struct limits limits = keeper->limits;
    /* For a job that is neither running nor asleep, as one stuck on a dead disk is. */
    double last_resort = system_clock() + 100 * limits.seconds + 60;
    double interval = 0.05;
    double next_census = system_clock() + interval;
    double asleep = 0;
    for (;;) {
        struct pollfd waits[PIPE_COUNT + 2] = {{keeper->socket, POLLIN, 0},
                                               {keeper->alarm, POLLIN, 0}};
        for (int i = 0; i < PIPE_COUNT; i++) {
            waits[i + 2] = (struct pollfd){keeper->pipes[i], POLLIN, 0};
        }
        double wait = next_census - system_clock();
        poll(waits, COUNT_OF(waits), wait > 0 ? (int)(wait * 1000) + 1 : 0);
        if (waits[0].revents) {
            return ENDED_BY_REQUEST;
        }
        if (child_has_ended(keeper)) {
            return ENDED_BY_EXIT;
        }
        collect(keeper);
        if (is_flooding(keeper)) {
            return ENDED_BY_OUTPUT;
        }
        double now = system_clock();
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
        double cost = system_clock() - now;
        interval = cost < 0.001 ? 0.05 : cost < 0.004 ? 50 * cost : 0.2;
        next_census = now + interval;
    }
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* Ends and reaps every descendant. Returns the child's wait status. */
static int end_job(const struct keeper *keeper, struct census *used)
{
    kill(-keeper->child, SIGKILL);
    kill(keeper->child, SIGKILL);
    int child_status = 0;
    for (bool child_reaped = false;;) {
        int status;
        struct rusage usage;
        pid_t ended = child_reaped ? wait4(-1, &status, WNOHANG, &usage)
                                   : wait4(keeper->child, &status, 0, &usage);
        if (ended > 0) {
            int64_t memory = (int64_t)usage.ru_maxrss * RUSAGE_MEMORY_UNIT;
            used->memory = memory > used->memory ? memory : used->memory;
            used->seconds += seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
            child_status = child_reaped ? child_status : status;
            child_reaped = true;
        } else if (ended == 0 && take_census(SIGKILL).count > 0) {
            poll(NULL, 0, 1);
        } else if (ended == 0 || errno != EINTR) {
            return child_status;
        }
    }
}

/* A limit that was passed counts even if the job ended before anyone looked. */
static void settle_ending(struct keeper *keeper, int status, struct census used)
{
    struct run *run = &keeper->run;
    bool signalled = WIFSIGNALED(status);
    run->code = signalled ? WTERMSIG(status) : WEXITSTATUS(status);
    if (is_flooding(keeper) || (signalled && run->code == SIGXFSZ)) {
        run->ending = ENDED_BY_OUTPUT;
    } else if (used.memory > keeper->limits.memory) {
        run->ending = ENDED_BY_MEMORY;
    } else if (used.seconds > keeper->limits.seconds) {
        run->ending = ENDED_BY_TIME;
    } else if (run->ending == ENDED_BY_EXIT && signalled) {
        run->ending = ENDED_BY_SIGNAL;
    }
}

static void do_job(struct keeper *keeper, const struct request *request, char *strings)
{
    struct run *run = &keeper->run;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        text_clear(&run->channels[i]);
    }
    keeper->limits = request->limits;
    memset(keeper->printed, 0, sizeof keeper->printed);
    memset(keeper->pipes, -1, sizeof keeper->pipes);
    run->ending = NEVER_STARTED;
    run->code = start_job(keeper, request, strings);
    if (run->code == 0) {
        double started = system_clock();
        run->ending = watch_job(keeper);
        run->elapsed = system_clock() - started;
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
    for (int i = 0; i < PIPE_COUNT; i++) {
        close(keeper->pipes[i]);
    }
}

static bool send_reply(int socket, const struct run *run)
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
    bool sent = !message.failed && send_all(socket, message.data, message.size);
    text_free(&message);
    return sent;
}

/* Cuts the new process loose from malpan's terminal, descriptors and signals. */
static bool become_keeper(struct keeper *keeper, int socket)
{
    setsid();
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    keeper->socket = fcntl(socket, F_DUPFD_CLOEXEC, PIPE_COUNT + 1);
    close(socket);
    int nothing = open("/dev/null", O_RDWR);
    for (int descriptor = 0; nothing >= 0 && descriptor <= PIPE_COUNT; descriptor++) {
        dup2(nothing, descriptor);
    }
    int ends[2];
    if (keeper->socket < 0 || nothing < 0 || !open_pipe(ends)) {
        return false;
    }
    keeper->first_folder = open(".", O_RDONLY | O_CLOEXEC);
    keeper->alarm = ends[0];
    alarm_bell = ends[1];
    fcntl(alarm_bell, F_SETFL, O_NONBLOCK);
    /* Signals are caught, not ignored, so that a program starts with the usual actions. */
    static const int signals[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXFSZ};
    struct sigaction action = {.sa_handler = ring_alarm, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        sigaction(signals[i], &action, NULL);
    }
    sigprocmask(SIG_SETMASK, &action.sa_mask, NULL);
    set_limit(RLIMIT_CORE, 0);
    return getrlimit(RLIMIT_STACK, &keeper->first_stack) == 0;
}

static _Noreturn void keep(const struct host *host, int socket)
{
    for (int lane = 0; lane <= host->lanes; lane++) {
        close(host->sockets[lane]);
    }
    struct keeper keeper = {0};
    text_format(&keeper.input, "%s/lane-%d.in", host->folder, host->lanes);
    text_format(&keeper.own_folder, "%s/lane-%d", host->folder, host->lanes);
    struct request request;
    struct text strings = {0};
    bool serving = become_keeper(&keeper, socket);
    while (serving && receive_all(keeper.socket, &request, sizeof request) &&
           receive_text(keeper.socket, request.size, &strings)) {
        if (strings.size > 0) {
            do_job(&keeper, &request, strings.data);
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
    if (!absolute) {
        return NULL;
    }
    struct text path = {0};
    text_format(&path, "%s/malpan-XXXXXX", absolute);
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
    if (!host) {
        return;
    }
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

static bool send_request(int socket, const struct job *job)
{
    struct request request = {.limits = job->limits, .stack = job->stack};
    struct text message = {0};
    text_add_bytes(&message, (const char *)&request, sizeof request);
    const char *first[] = {job->folder ? job->folder : "", job->input ? job->input : "", NULL};
    add_strings(first, &message);
    request.argument_count = add_strings(job->arguments, &message);
    request.setting_count = add_strings(job->environment, &message);
    request.size = message.size - sizeof request;
    bool sent = !message.failed;
    if (sent) {
        memcpy(message.data, &request, sizeof request);
        sent = send_all(socket, message.data, message.size);
    }
    text_free(&message);
    return sent;
}

void host_run(struct host *host, int lane, const struct job *job, bool (*unwanted)(void *user),
              void *user, struct run *run)
{
    int socket = host->sockets[lane];
    bool heard = send_request(socket, job);
    while (heard && poll(&(struct pollfd){socket, POLLIN, 0}, 1, 50) <= 0) {
        if (unwanted(user)) {
            send_all(socket, &(struct request){0}, sizeof(struct request));
            break;
        }
    }
    struct reply reply;
    heard = heard && receive_all(socket, &reply, sizeof reply);
    for (int i = 0; heard && i < CHANNEL_COUNT; i++) {
        heard = receive_text(socket, reply.sizes[i], &run->channels[i]);
    }
    run->ending = heard ? reply.ending : NEVER_STARTED;
    run->code = heard ? reply.code : EPIPE;
    run->elapsed = heard ? reply.elapsed : 0;
}

void run_free(struct run *run)
{
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        text_free(&run->channels[i]);
    }
}
