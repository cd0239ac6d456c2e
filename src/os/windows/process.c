/* A workspace. Each worker is watched by the thread that runs a program in it. */
#include "os/process.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "os/scratch.h"
#include "os/threads.h"
#include "os/windows/child.h"
#include "os/windows/integrity.h"

struct worker_state {
    struct worker_paths paths;
    struct meter meter;
    struct child child;  /* between runs, a warm one or none */
    int program;         /* the number of its launch */
    double warm_seconds; /* that it had used when this run began */
};

struct workspace {
    char *folder;
    bool is_trusted;
    HANDLE token; /* NULL unless programs are confined */
    atomic_size_t folders_made;
    atomic_bool broken;
    int count;
    struct worker_state workers[];
};

struct workspace *workspace_open(int workers, const struct confinement *confinement)
{
    /* Programs inherit this, and so crash without a dialog. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    int count = workers < MAX_THREADS ? workers : MAX_THREADS;
    struct workspace *workspace =
        calloc(1, sizeof *workspace + (size_t)count * sizeof(struct worker_state));
    if (workspace && !(workspace->folder = scratch_new())) {
        free(workspace);
        return NULL;
    }
    if (workspace) {
        workspace->count = count;
        workspace->is_trusted = confinement->is_lifted;
        workspace->token = confinement->is_lifted ? NULL : make_low_token();
    }
    return workspace;
}

static void dismiss_child(struct worker_state *worker)
{
    child_close(&worker->child);
    worker->warm_seconds = 0;
}

void workspace_close(struct workspace *workspace)
{
    for (struct worker_state *worker = workspace->workers;
         worker < workspace->workers + workspace->count; worker++) {
        dismiss_child(worker);
        worker_paths_free(&worker->paths);
        text_free(&worker->meter.finish);
    }
    scratch_remove(workspace->folder);
    close_handle(&workspace->token);
    free(workspace->folder);
    free(workspace);
}

int workspace_workers(const struct workspace *workspace)
{
    return workspace->count;
}

bool workspace_is_whole(const struct workspace *workspace)
{
    return !workspace->broken;
}

bool workspace_add_folder(struct workspace *workspace, struct text *folder)
{
    text_format(folder, "%s\\%zu", workspace->folder, ++workspace->folders_made);
    errno = ENOMEM;
    bool made = !folder->failed && scratch_make_folder(folder->data) &&
                (!workspace->token || mark_as_low(folder->data));
    workspace->broken = workspace->broken || !made;
    return made;
}

/* Its ending is enough. */
void workspace_make_executable(const char *folder, const char *name)
{
    (void)folder;
    (void)name;
}

/* ---- A run ---- */

/* False with errno set. */
static bool begin_run(const struct workspace *workspace, struct worker_state *worker,
                      const struct launch *launch)
{
    struct child *child = &worker->child;
    if (child->process &&
        (!launch->warm || launch->program != worker->program || child_has_ended(child))) {
        dismiss_child(worker);
    }
    worker->program = launch->program;
    if (!worker_paths_fill(&worker->paths, launch) ||
        (!child->process &&
         !child_start(child, launch, &worker->paths, workspace->is_trusted, workspace->token))) {
        return false;
    }
    if (launch->warm) {
        child_offer_case(child);
    }
    return true;
}

/* Returns why the program must be stopped, or ENDED_BY_EXIT once the case is over by itself.
 *
 * Windows does not say whether a program is asleep or waiting for a core, and Wine keeps no
 * processor time. So there is a limit by the clock too, wide enough for a busy machine. */
static enum ending watch(struct worker_state *worker, bool (*should_cancel)(void *user), void *user)
{
    enum { MILLISECONDS_BETWEEN_LOOKS = 40 };
    struct meter *meter = &worker->meter;
    const struct limits limits = meter->limits;
    double deadline = os_clock() + 3 * limits.seconds + 2;
    for (double looked = os_clock();;) {
        child_wait(&worker->child, MILLISECONDS_BETWEEN_LOOKS);
        bool ended = child_has_ended(&worker->child);
        child_collect(&worker->child, meter);
        if (meter_is_flooded(meter) || ended || meter_has_finish(meter)) {
            return meter_is_flooded(meter) ? ENDED_BY_OUTPUT : ENDED_BY_EXIT;
        }
        if (os_clock() < looked + MILLISECONDS_BETWEEN_LOOKS / 1e3) {
            continue;
        }
        looked = os_clock();
        int64_t memory = child_memory(&worker->child);
        meter->run->memory = memory > meter->run->memory ? memory : meter->run->memory;
        meter_weigh_files(meter, &worker->paths);
        if (memory > limits.memory) {
            return ENDED_BY_MEMORY;
        }
        if (child_seconds(&worker->child) - worker->warm_seconds > limits.seconds ||
            looked > deadline) {
            return ENDED_BY_TIME;
        }
        if (should_cancel(user)) {
            return ENDED_BY_REQUEST;
        }
    }
}

/* A crash goes by the signal that a judge on Linux would report. Returns the status as a meter
 * takes it. */
static int status_of(DWORD code, struct run *run)
{
    static const struct {
        DWORD code;
        int signal;
        const char *name;
    } crashes[] = {
        {STATUS_ACCESS_VIOLATION, 11, "SIGSEGV"},
        {STATUS_STACK_OVERFLOW, 11, "SIGSEGV"},
        {STATUS_INTEGER_DIVIDE_BY_ZERO, 8, "SIGFPE"},
        {STATUS_INTEGER_OVERFLOW, 8, "SIGFPE"},
        {STATUS_ILLEGAL_INSTRUCTION, 4, "SIGILL"},
        {STATUS_BREAKPOINT, 5, "SIGTRAP"},
        {STATUS_HEAP_CORRUPTION, 6, "SIGABRT"},
        {STATUS_STACK_BUFFER_OVERRUN, 6, "SIGABRT"}, /* which is what abort() gives too */
    };
    /* There is no sanitizer here to say so. */
    if (code == STATUS_STACK_OVERFLOW) {
        text_add(&run->channels[CHANNEL_ERRORS], "Windows: stack-overflow (0xC00000FD)\n");
    }
    for (size_t i = 0; i < COUNT_OF(crashes); i++) {
        if (crashes[i].code == code) {
            run->signal_name = crashes[i].name;
            return -crashes[i].signal;
        }
    }
    /* So that `return -1` is 255, as it is elsewhere. */
    return code <= MAXLONG ? (int)code : (code & 0xff) ? (int)(code & 0xff) : 255;
}

static void drop_carriage_returns(struct text *channel)
{
    size_t kept = 0;
    for (size_t at = 0; at < channel->size; at++) {
        channel->data[kept] = channel->data[at];
        kept += channel->data[at] != '\r' || channel->data[at + 1] != '\n';
    }
    if (channel->data) {
        channel->data[channel->size = kept] = '\0';
    }
}

void workspace_run(struct workspace *workspace, int worker_number, const char *folder,
                   const struct launch *launch, bool (*should_cancel)(void *user), void *user,
                   struct run *run)
{
    struct worker_state *worker = &workspace->workers[worker_number];
    struct child *child = &worker->child;
    if (worker_paths_move(&worker->paths, folder, worker_number)) {
        dismiss_child(worker);
    }
    meter_open(&worker->meter, launch, run);
    double started = os_clock();
    if (!begin_run(workspace, worker, launch)) {
        run->ending = NEVER_STARTED;
        run->code = errno;
        return;
    }
    run->ending = watch(worker, should_cancel, user);
    run->elapsed = os_clock() - started;
    int64_t memory = child_memory(child);
    bool stays = run->ending == ENDED_BY_EXIT && meter_has_finish(&worker->meter);
    DWORD code = stays ? 0 : child_end(child);
    while (!meter_is_flooded(&worker->meter) && child_collect(child, &worker->meter)) {
    }
    int status = stays ? meter_read_finish(&worker->meter, &memory) : status_of(code, run);
    double seconds = child_seconds(child);
    run->seconds = seconds - worker->warm_seconds;
    worker->warm_seconds = seconds;
    meter_close(&worker->meter, &worker->paths, status, memory);
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        drop_carriage_returns(&run->channels[i]);
    }
    if (!stays || seconds > WARM_SECONDS || run->ending > ENDED_BY_SIGNAL) {
        dismiss_child(worker);
    }
}
