/* Watching one run after another. Without /proc a keeper reaches the program's process group only,
 * and takes all time on the clock for sleep. */
#define _GNU_SOURCE
#define _DARWIN_C_SOURCE
#include "os/posix/keeper.h"

#include <errno.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "os/posix/child.h"
#include "os/posix/wire.h"
#include "os/scratch.h"
#include "os/threads.h"

struct keeper {
    int socket;
    struct lane_paths paths;
    struct child child;  /* between runs, a warm one or none */
    int program;         /* the number of its launch */
    double warm_seconds; /* that it had used when this run began */

    /* The run in hand. */
    struct ledger ledger;
    bool pipe_was_full; /* since the last census */
    struct run run;
};

/* Takes a block from each pipe. False if none had any. */
static bool collect(struct keeper *keeper)
{
    enum { LEAST_OF_A_FULL_PIPE = 4096 };
    bool any = false;
    for (int i = 0; i <= PIPE_FINISH; i++) {
        int *pipe = &keeper->child.pipes[i];
        char block[65536];
        ssize_t size = *pipe < 0 ? -1 : read(*pipe, block, sizeof block);
        if (size > 0) {
            any = true;
            keeper->pipe_was_full |= size >= LEAST_OF_A_FULL_PIPE;
            ledger_add(&keeper->ledger, (enum pipe_name)i, block, (size_t)size);
        } else if (size == 0) {
            close(*pipe);
            *pipe = -1;
        }
    }
    return any;
}

/* Waits for output or the end of a child, but not for long. False if malpan speaks or is gone. */
static bool wait_for_news(const struct keeper *keeper)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(keeper->socket, &readable);
    for (int i = 0; i <= PIPE_FINISH; i++) {
        int pipe = keeper->child.pipes[i];
        FD_SET(pipe < 0 ? keeper->socket : pipe, &readable);
    }
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGCHLD);
    const struct timespec moment = {.tv_nsec = 25000000};
    return pselect(FD_SETSIZE, &readable, NULL, NULL, &moment, &blocked) <= 0 ||
           !FD_ISSET(keeper->socket, &readable);
}

/* Returns why the program must be stopped, or ENDED_BY_EXIT once the case is over by itself. */
static enum ending watch(struct keeper *keeper)
{
    const struct limits limits = keeper->ledger.limits;
    /* For a program that is neither running nor asleep, as one stuck on a dead disk is. */
    double last_resort = os_clock() + 100 * limits.seconds + 60;
    double interval = 0.1;
    double next_census = os_clock() + interval;
    while (wait_for_news(keeper)) {
        bool ended = child_has_ended(&keeper->child);
        collect(keeper);
        if (ledger_is_flooded(&keeper->ledger) || ended || ledger_has_finish(&keeper->ledger)) {
            return ledger_is_flooded(&keeper->ledger) ? ENDED_BY_OUTPUT : ENDED_BY_EXIT;
        }
        double now = os_clock();
        if (now < next_census) {
            continue;
        }
        struct census census = census_of_descendants(0);
        /* A program that is held up by a full pipe is waiting for its keeper. */
        collect(keeper);
        if (ledger_has_finish(&keeper->ledger)) {
            return ENDED_BY_EXIT;
        }
        keeper->run.asleep += census.awake || keeper->pipe_was_full ? 0 : interval;
        keeper->pipe_was_full = false;
        keeper->run.memory =
            census.memory > keeper->run.memory ? census.memory : keeper->run.memory;
        if (census.memory > limits.memory) {
            return ENDED_BY_MEMORY;
        }
        if (census.seconds - keeper->warm_seconds > limits.seconds || now > last_resort) {
            return ENDED_BY_TIME;
        }
        if (keeper->run.asleep > limits.seconds) {
            return census.count > 0 ? ENDED_ASLEEP : ENDED_BY_TIME;
        }
        /* A census reads all of /proc. On a crowded machine, take fewer. */
        interval = os_clock() - now < 0.002 ? 0.1 : 0.2;
        next_census = now + interval;
    }
    return ENDED_BY_REQUEST;
}

static void dismiss_child(struct keeper *keeper)
{
    if (keeper->child.id != 0) {
        child_end(&keeper->child, &(struct census){0});
    }
    child_close_pipes(&keeper->child);
    keeper->warm_seconds = 0;
}

/* False with errno set. */
static bool begin_run(struct keeper *keeper, const struct launch *launch)
{
    if (keeper->child.id != 0 &&
        (!launch->warm || launch->program != keeper->program || child_has_ended(&keeper->child))) {
        dismiss_child(keeper);
    }
    keeper->program = launch->program;
    if (!lane_paths_fill(&keeper->paths, launch) ||
        (keeper->child.id == 0 && !child_start(&keeper->child, launch, &keeper->paths))) {
        return false;
    }
    /* If the program has ended already, watching it will show how. */
    return !launch->warm || write(keeper->child.pipes[PIPE_START], "\n", 1) == 1 || errno == EPIPE;
}

/* Returns the exit status or minus the signal, and leaves the program alive only if it is warm and
 * has finished the case. */
static int end_run(struct keeper *keeper, struct census *used)
{
    if (keeper->run.ending != ENDED_BY_EXIT || !ledger_has_finish(&keeper->ledger)) {
        int status = child_end(&keeper->child, used);
        return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
    }
    *used = census_of_one(keeper->child.id);
    return ledger_read_finish(&keeper->ledger, &used->memory);
}

static void do_run(struct keeper *keeper, const struct launch *launch)
{
    struct run *run = &keeper->run;
    ledger_open(&keeper->ledger, launch, run);
    double started = os_clock();
    if (!begin_run(keeper, launch)) {
        run->ending = NEVER_STARTED;
        run->code = errno;
        return;
    }
    run->ending = watch(keeper);
    run->elapsed = os_clock() - started;
    struct census used;
    int status = end_run(keeper, &used);
    while (!ledger_is_flooded(&keeper->ledger) && collect(keeper)) {
    }
    run->seconds = used.seconds - keeper->warm_seconds;
    if (status == -SIGXFSZ && run->ending != ENDED_BY_REQUEST) {
        run->ending = ENDED_BY_OUTPUT;
    }
    ledger_close(&keeper->ledger, &keeper->paths, status, used.memory);
    keeper->warm_seconds = used.seconds;
    if (keeper->child.id == 0 || used.seconds > WARM_SECONDS || run->ending > ENDED_BY_SIGNAL) {
        dismiss_child(keeper);
    }
}

_Noreturn void keeper_main(int socket, const char *folder, int lane)
{
    struct keeper keeper = {.socket = child_prepare_parent(socket),
                            .child.pipes = {-1, -1, -1, -1}};
    struct received_launch received = {0};
    for (bool open = true; open && wire_receive_launch(keeper.socket, &received);) {
        if (received.launch.arguments) {
            /* Another folder is another solution's, which no warm program of this one may serve. */
            if (lane_paths_move(&keeper.paths, received.home, lane)) {
                dismiss_child(&keeper);
            }
            do_run(&keeper, &received.launch);
            open = wire_send_run(keeper.socket, &keeper.run);
        }
    }
    dismiss_child(&keeper);
    /* Every keeper does this, so it is done once more after the last program has ended. */
    scratch_remove(folder);
    _exit(0);
}
