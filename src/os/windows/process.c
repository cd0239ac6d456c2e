/* A workspace. Each lane is watched by the thread that runs a program in it. */
#include "os/process.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "os/scratch.h"
#include "os/threads.h"
#include "os/windows/child.h"

struct lane {
    struct lane_paths paths;
    struct ledger ledger;
    struct child child;  /* between runs, a warm one or none */
    int program;         /* the number of its launch */
    double warm_seconds; /* that it had used when this run began */
};

struct workspace {
    char *folder;
    atomic_size_t folders_made;
    atomic_bool broken;
    int count;
    struct lane lanes[];
};

struct workspace *workspace_open(int lanes)
{
    /* Programs inherit this, and so crash without a dialog. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    int count = lanes < MAX_THREADS ? lanes : MAX_THREADS;
    struct workspace *workspace =
        calloc(1, sizeof *workspace + (size_t)count * sizeof(struct lane));
    if (workspace && !(workspace->folder = scratch_new())) {
        free(workspace);
        return NULL;
    }
    if (workspace) {
        workspace->count = count;
    }
    return workspace;
}

static void dismiss_child(struct lane *lane)
{
    child_close(&lane->child);
    lane->warm_seconds = 0;
}

void workspace_close(struct workspace *workspace)
{
    for (struct lane *lane = workspace->lanes; lane < workspace->lanes + workspace->count; lane++) {
        dismiss_child(lane);
        lane_paths_free(&lane->paths);
        text_free(&lane->ledger.finish);
    }
    scratch_remove(workspace->folder);
    free(workspace->folder);
    free(workspace);
}

int workspace_lanes(const struct workspace *workspace)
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
    bool made = !folder->failed && scratch_make_folder(folder->data);
    workspace->broken = workspace->broken || !made;
    return made;
}

/* ---- A run ---- */

/* False with errno set. */
static bool begin_run(struct lane *lane, const struct launch *launch)
{
    struct child *child = &lane->child;
    if (child->process &&
        (!launch->warm || launch->program != lane->program || child_has_ended(child))) {
        dismiss_child(lane);
    }
    lane->program = launch->program;
    if (!lane_paths_fill(&lane->paths, launch) ||
        (!child->process && !child_start(child, launch, &lane->paths))) {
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
static enum ending watch(struct lane *lane, bool (*should_cancel)(void *user), void *user)
{
    enum { MILLISECONDS_BETWEEN_LOOKS = 40 };
    struct ledger *ledger = &lane->ledger;
    const struct limits limits = ledger->limits;
    double deadline = os_clock() + 3 * limits.seconds + 2;
    for (double looked = os_clock();;) {
        child_wait(&lane->child, MILLISECONDS_BETWEEN_LOOKS);
        bool ended = child_has_ended(&lane->child);
        child_collect(&lane->child, ledger);
        if (ledger_is_flooded(ledger) || ended || ledger_has_finish(ledger)) {
            return ledger_is_flooded(ledger) ? ENDED_BY_OUTPUT : ENDED_BY_EXIT;
        }
        if (os_clock() < looked + MILLISECONDS_BETWEEN_LOOKS / 1e3) {
            continue;
        }
        looked = os_clock();
        int64_t memory = child_memory(&lane->child);
        ledger->run->memory = memory > ledger->run->memory ? memory : ledger->run->memory;
        if (memory > limits.memory) {
            return ENDED_BY_MEMORY;
        }
        if (child_seconds(&lane->child) - lane->warm_seconds > limits.seconds ||
            looked > deadline) {
            return ENDED_BY_TIME;
        }
        if (should_cancel(user)) {
            return ENDED_BY_REQUEST;
        }
    }
}

/* A crash goes by the signal that a judge on Linux would report. Returns the status as a ledger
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

void workspace_run(struct workspace *workspace, int lane_number, const char *folder,
                   const struct launch *launch, bool (*should_cancel)(void *user), void *user,
                   struct run *run)
{
    struct lane *lane = &workspace->lanes[lane_number];
    struct child *child = &lane->child;
    if (lane_paths_move(&lane->paths, folder, lane_number)) {
        dismiss_child(lane);
    }
    ledger_open(&lane->ledger, launch, run);
    double started = os_clock();
    if (!begin_run(lane, launch)) {
        run->ending = NEVER_STARTED;
        run->code = errno;
        return;
    }
    run->ending = watch(lane, should_cancel, user);
    run->elapsed = os_clock() - started;
    int64_t memory = child_memory(child);
    bool stays = run->ending == ENDED_BY_EXIT && ledger_has_finish(&lane->ledger);
    DWORD code = stays ? 0 : child_end(child);
    while (!ledger_is_flooded(&lane->ledger) && child_collect(child, &lane->ledger)) {
    }
    int status = stays ? ledger_read_finish(&lane->ledger, &memory) : status_of(code, run);
    double seconds = child_seconds(child);
    run->seconds = seconds - lane->warm_seconds;
    lane->warm_seconds = seconds;
    ledger_close(&lane->ledger, &lane->paths, status, memory);
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        drop_carriage_returns(&run->channels[i]);
    }
    if (!stays || seconds > WARM_SECONDS || run->ending > ENDED_BY_SIGNAL) {
        dismiss_child(lane);
    }
}
