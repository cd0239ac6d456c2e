/* Watching one run after another. Without /proc a supervisor reaches the program's process group
 * only, and takes all time on the clock for sleep. */
#define _GNU_SOURCE
#define _DARWIN_C_SOURCE
#include "os/posix/supervisor.h"

#include <errno.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/posix/child.h"
#include "os/posix/wire.h"
#include "os/scratch.h"
#include "os/threads.h"

struct supervisor {
    int socket;
    bool is_trusted;
    struct sandbox *sandbox;
    struct worker_paths paths;
    struct child child;  /* between runs, a warm one or none */
    int program;         /* the number of its launch */
    double warm_seconds; /* that it had used when this run began */

    /* The current run. */
    struct meter meter;
    bool pipe_was_full; /* since the processes were last measured */
    struct run run;
};

/* Takes a block from each pipe. False if none had any. */
static bool collect(struct supervisor *supervisor)
{
    enum { LEAST_OF_A_FULL_PIPE = 4096 };
    bool any = false;
    for (int i = 0; i <= PIPE_FINISH; i++) {
        int *pipe = &supervisor->child.pipes[i];
        char block[65536];
        ssize_t size = *pipe < 0 ? -1 : read(*pipe, block, sizeof block);
        if (size > 0) {
            any = true;
            supervisor->pipe_was_full |= size >= LEAST_OF_A_FULL_PIPE;
            meter_add(&supervisor->meter, (enum pipe_name)i, block, (size_t)size);
        } else if (size == 0) {
            close(*pipe);
            *pipe = -1;
        }
    }
    return any;
}

/* Waits for output or the end of a child, but not for long. False if malpan speaks or is gone. */
static bool wait_for_news(const struct supervisor *supervisor)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(supervisor->socket, &readable);
    for (int i = 0; i <= PIPE_FINISH; i++) {
        int pipe = supervisor->child.pipes[i];
        FD_SET(pipe < 0 ? supervisor->socket : pipe, &readable);
    }
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGCHLD);
    const struct timespec moment = {.tv_nsec = 25000000};
    return pselect(FD_SETSIZE, &readable, NULL, NULL, &moment, &blocked) <= 0 ||
           !FD_ISSET(supervisor->socket, &readable);
}

/* Returns why the program must be stopped, or ENDED_BY_EXIT once the case is over by itself. */
static enum ending watch(struct supervisor *supervisor)
{
    const struct limits limits = supervisor->meter.limits;
    /* For a program that is neither running nor asleep, as one stuck on a dead disk is. */
    double last_resort = os_clock() + 100 * limits.seconds + 60;
    double interval = 0.1;
    double next_measurement = os_clock() + interval;
    while (wait_for_news(supervisor)) {
        bool ended = child_has_ended(&supervisor->child);
        collect(supervisor);
        if (meter_is_flooded(&supervisor->meter) || ended || meter_has_finish(&supervisor->meter)) {
            return meter_is_flooded(&supervisor->meter) ? ENDED_BY_OUTPUT : ENDED_BY_EXIT;
        }
        double now = os_clock();
        if (now < next_measurement) {
            continue;
        }
        struct process_totals totals = measure_descendants(0);
        /* A program that is held up by a full pipe is waiting for its supervisor. */
        collect(supervisor);
        if (meter_has_finish(&supervisor->meter)) {
            return ENDED_BY_EXIT;
        }
        supervisor->run.asleep += totals.awake || supervisor->pipe_was_full ? 0 : interval;
        supervisor->pipe_was_full = false;
        supervisor->run.memory =
            totals.memory > supervisor->run.memory ? totals.memory : supervisor->run.memory;
        meter_weigh_files(&supervisor->meter, &supervisor->paths);
        if (!supervisor->is_trusted && totals.count > MOST_PROCESSES) {
            return ENDED_BY_PROCESSES;
        }
        if (totals.memory > limits.memory) {
            return ENDED_BY_MEMORY;
        }
        if (totals.seconds - supervisor->warm_seconds > limits.seconds || now > last_resort) {
            return ENDED_BY_TIME;
        }
        if (supervisor->run.asleep > limits.seconds) {
            return totals.count > 0 ? ENDED_ASLEEP : ENDED_BY_TIME;
        }
        /* Listing processes reads all of /proc. On a crowded machine, do it less often. */
        interval = os_clock() - now < 0.002 ? 0.1 : 0.2;
        next_measurement = now + interval;
    }
    return ENDED_BY_REQUEST;
}

static void dismiss_child(struct supervisor *supervisor)
{
    if (supervisor->child.id != 0) {
        child_end(&supervisor->child, &(struct process_totals){0});
    }
    child_close_pipes(&supervisor->child);
    supervisor->warm_seconds = 0;
}

/* False with errno set. */
static bool begin_run(struct supervisor *supervisor, const struct launch *launch)
{
    if (supervisor->child.id != 0 && (!launch->warm || launch->program != supervisor->program ||
                                      child_has_ended(&supervisor->child))) {
        dismiss_child(supervisor);
    }
    supervisor->program = launch->program;
    if (!worker_paths_fill(&supervisor->paths, launch) ||
        (supervisor->child.id == 0 &&
         !child_start(&supervisor->child, launch, &supervisor->paths, supervisor->sandbox))) {
        return false;
    }
    /* If the program has ended already, watching it will show how. */
    return !launch->warm || write(supervisor->child.pipes[PIPE_START], "\n", 1) == 1 ||
           errno == EPIPE;
}

/* Returns the exit status or minus the signal, and leaves the program alive only if it is warm and
 * has finished the case. */
static int end_run(struct supervisor *supervisor, struct process_totals *used)
{
    if (supervisor->run.ending != ENDED_BY_EXIT || !meter_has_finish(&supervisor->meter)) {
        int status = child_end(&supervisor->child, used);
        return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
    }
    *used = measure_process(supervisor->child.id);
    return meter_read_finish(&supervisor->meter, &used->memory);
}

static void do_run(struct supervisor *supervisor, const struct launch *launch)
{
    struct run *run = &supervisor->run;
    meter_open(&supervisor->meter, launch, run);
    double started = os_clock();
    if (!begin_run(supervisor, launch)) {
        run->ending = NEVER_STARTED;
        run->code = errno;
        return;
    }
    run->ending = watch(supervisor);
    run->elapsed = os_clock() - started;
    struct process_totals used;
    int status = end_run(supervisor, &used);
    while (!meter_is_flooded(&supervisor->meter) && collect(supervisor)) {
    }
    run->seconds = used.seconds - supervisor->warm_seconds;
    if (status == -SIGXFSZ && run->ending != ENDED_BY_REQUEST) {
        run->ending = ENDED_BY_OUTPUT;
    }
    meter_close(&supervisor->meter, &supervisor->paths, status, used.memory);
    supervisor->warm_seconds = used.seconds;
    if (supervisor->child.id == 0 || used.seconds > WARM_SECONDS || run->ending > ENDED_BY_SIGNAL) {
        dismiss_child(supervisor);
    }
}

_Noreturn void supervisor_main(int socket, const char *folder, int worker, bool is_trusted,
                               struct sandbox *sandbox)
{
    struct supervisor supervisor = {.socket = child_prepare_parent(socket, is_trusted),
                                    .is_trusted = is_trusted,
                                    .sandbox = sandbox,
                                    .child.pipes = {-1, -1, -1, -1}};
    struct received_launch received = {0};
    for (bool open = true; open && wire_receive_launch(supervisor.socket, &received);) {
        if (received.launch.arguments) {
            /* Another folder is another solution's, which no warm program of this one may serve. */
            if (worker_paths_move(&supervisor.paths, received.home, worker)) {
                dismiss_child(&supervisor);
            }
            do_run(&supervisor, &received.launch);
            open = wire_send_run(supervisor.socket, &supervisor.run);
        }
    }
    dismiss_child(&supervisor);
    /* Every supervisor does this, so it is done once more after the last program has ended. */
    scratch_remove(folder);
    _exit(0);
}
