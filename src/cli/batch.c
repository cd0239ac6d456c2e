/*
 * One thread reads inputs into jobs and queues them. Workers take the jobs in order, and whoever
 * finishes the oldest prints it. With no workers, the reader solves each job itself.
 *
 *     oldest                   next_waiting            newest
 *       |  being solved, or solved   |     waiting        |   <- filling
 *       |  and waiting to be printed |                    |
 */
#include "cli/batch.h"

#include <stdlib.h>

#include "cli/input.h"
#include "cli/messages.h"
#include "cli/progress.h"
#include "os/terminal.h"
#include "os/threads.h"

/* Contest-sized inputs take microseconds, so they share a job. A larger one has its own. The queue
 * is measured in the inputs that its jobs have room for. */
enum { JOB_SIZE = 64, JOB_SIZE_FOR_MANY = 1024, MAX_QUEUED = 64 * 1024 };

struct batch_job {
    struct batch *batch;
    struct batch_job *next;
    int64_t first_number; /* of its first input, from 1 */
    int count, solved;
    bool full, finished;
    bool has_all_threads, restarts;
    malpan_status status; /* of the last input tried */
    struct text answers;
    int room;
    malpan_position **positions;
    struct claim *claims;
    malpan_result results[]; /* and then the two arrays above */
};

struct batch {
    const malpan_game *game;
    malpan_options options;
    struct answer_form form;
    bool to_terminal;
    double started;

    /* The reader's own. */
    struct input input;
    struct batch_job *filling;
    int64_t inputs_read;
    bool alone;
    malpan_status reading; /* why it gave up early */

    /* Guarded by the monitor, as are the output and the line of progress. */
    struct monitor *monitor;
    struct batch_job *oldest, *next_waiting, *newest;
    int queued, waiting, unfinished, workers;
    uint64_t positions;
    bool all_read;
    enum exit_status status; /* anything but EXIT_DONE stops the batch */
};

static struct batch_job *job_new(int room)
{
    size_t each = sizeof(malpan_result) + sizeof(struct claim) + sizeof(malpan_position *);
    struct batch_job *job = calloc(1, sizeof *job + (size_t)room * each);
    if (job) {
        job->room = room;
        job->claims = (struct claim *)(job->results + room);
        job->positions = (malpan_position **)(job->claims + room);
    }
    return job;
}

static void job_free(struct batch_job *job)
{
    for (int i = 0; i < job->count; i++) {
        malpan_position_free(job->positions[i]);
    }
    text_free(&job->answers);
    free(job);
}

/* ---- Printing, inside the monitor ---- */

static enum exit_status print_job(struct batch *batch, struct batch_job *job)
{
    if (batch->to_terminal) {
        progress_clear();
    }
    if (!print_text(&job->answers) || !flush_output()) {
        return EXIT_TROUBLE;
    }
    for (int i = 0; i < job->count; i++) {
        batch->positions += job->results[i].positions;
    }
    for (int i = 0; i < job->solved; i++) {
        input_check_claim(job->claims[i], &job->results[i], job->first_number + i);
    }
    if (job->status == MALPAN_OK) {
        progress_show(_("%lld inputs solved"), (long long)job->first_number + job->solved - 1);
        return EXIT_DONE;
    }
    struct text reason = {0};
    input_add_number(job->first_number + job->solved, &reason);
    describe_stop(batch->game, job->status, &job->results[job->solved], &reason);
    complain("%s", text_string(&reason));
    text_free(&reason);
    return EXIT_LIMIT;
}

static void print_finished_jobs(struct batch *batch)
{
    while (batch->oldest && batch->oldest->finished) {
        struct batch_job *job = batch->oldest;
        batch->oldest = job->next;
        batch->queued -= job->room;
        if (batch->status == EXIT_DONE) {
            batch->status = print_job(batch, job);
        }
        job_free(job);
    }
}

/* ---- Solving ---- */

static bool is_only_one_left(const struct batch *batch)
{
    return batch->all_read && batch->unfinished == 1;
}

/* A search cannot take on more threads, but one that has hardly begun can start again. */
static bool watch_job(const malpan_result *so_far, void *user)
{
    struct batch_job *job = user;
    struct batch *batch = job->batch;
    monitor_enter(batch->monitor);
    bool goes_on = batch->status == EXIT_DONE && !progress_interrupted();
    if (goes_on && job == batch->oldest) {
        struct text which = {0};
        input_add_number(job->first_number + job->solved, &which);
        progress_show_search(text_string(&which), batch->game, so_far);
        text_free(&which);
    }
    job->restarts =
        goes_on && !job->has_all_threads && is_only_one_left(batch) && so_far->seconds < 1;
    monitor_leave(batch->monitor);
    return goes_on && !job->restarts;
}

/* A job gets one thread and that thread's share of the memory, unless no other job is left. */
static malpan_status solve_next(const struct batch *batch, struct batch_job *job)
{
    malpan_options options = options_with_time_left(&batch->options, batch->started);
    options.progress = watch_job;
    options.user = job;
    if (!job->has_all_threads) {
        options.memory /= (size_t)options.threads;
        options.threads = 1;
    }
    return batch->game->solve(job->positions[job->solved], &options, &job->results[job->solved]);
}

static void solve_job(const struct batch *batch, struct batch_job *job)
{
    if (batch->game->solve_many) {
        batch->game->solve_many(job->positions, job->count, &batch->options, job->results);
    }
    while (job->solved < job->count && job->status == MALPAN_OK) {
        malpan_position **position = &job->positions[job->solved];
        malpan_result *result = &job->results[job->solved];
        job->status = result->proved ? MALPAN_OK : solve_next(batch, job);
        job->has_all_threads |= job->restarts;
        if (job->restarts && job->status == MALPAN_CANCELLED) {
            job->restarts = false;
            job->status = MALPAN_OK;
            continue;
        }
        add_answer(batch->game, job->status, result, batch->form, &job->answers);
        malpan_position_free(*position);
        *position = NULL;
        job->solved += job->status == MALPAN_OK;
    }
}

/* Called inside the monitor, which it leaves while it solves. */
static void take_job(struct batch *batch)
{
    struct batch_job *job = batch->next_waiting;
    batch->next_waiting = job->next;
    batch->waiting--;
    if (batch->status == EXIT_DONE) {
        job->has_all_threads = batch->options.threads == 1 || is_only_one_left(batch);
        monitor_wake_all(batch->monitor);
        monitor_leave(batch->monitor);
        solve_job(batch, job);
        monitor_enter(batch->monitor);
    }
    job->finished = true;
    batch->unfinished--;
    print_finished_jobs(batch);
    monitor_wake_all(batch->monitor);
}

static void work(struct batch *batch)
{
    monitor_enter(batch->monitor);
    batch->workers++;
    monitor_wake_all(batch->monitor);
    while (batch->next_waiting || !batch->all_read) {
        if (batch->next_waiting) {
            take_job(batch);
        } else {
            monitor_wait(batch->monitor, 1);
        }
    }
    monitor_leave(batch->monitor);
}

/* ---- Reading ---- */

static void queue_job(struct batch *batch, struct batch_job *job)
{
    if (batch->oldest) {
        batch->newest->next = job;
    } else {
        batch->oldest = job;
    }
    batch->newest = job;
    batch->next_waiting = batch->next_waiting ? batch->next_waiting : job;
    batch->queued += job->room;
    batch->waiting++;
    batch->unfinished++;
}

/* Queues what has been read, and returns whether to read on. */
static bool submit_job(struct batch *batch, bool all_read)
{
    monitor_enter(batch->monitor);
    if (batch->filling) {
        queue_job(batch, batch->filling);
        batch->filling = NULL;
    }
    batch->all_read = all_read;
    monitor_wake_all(batch->monitor);
    if (batch->alone && batch->next_waiting) {
        take_job(batch);
    }
    while (batch->waiting > 2 * batch->options.threads || batch->queued > MAX_QUEUED) {
        monitor_wait(batch->monitor, 1);
    }
    bool stopped = batch->status != EXIT_DONE;
    monitor_leave(batch->monitor);

    double limit = batch->options.time_limit;
    if (!all_read && progress_interrupted()) {
        batch->reading = MALPAN_CANCELLED;
    } else if (!all_read && limit > 0 && os_clock() - batch->started >= limit) {
        batch->reading = MALPAN_TIME_LIMIT;
    }
    return !stopped && batch->reading == MALPAN_OK;
}

/* Whoever writes the inputs may be waiting for the answers so far before writing any more. */
static bool while_waiting(void *batch)
{
    return submit_job(batch, false);
}

/* Takes over the position, and returns whether to read on. */
static bool add_input(struct batch *batch, malpan_position *position, struct claim claim)
{
    bool large = !batch->game->validate(position, NULL, NULL);
    if (batch->filling && (large || batch->filling->full) && !submit_job(batch, false)) {
        malpan_position_free(position);
        return false;
    }
    struct batch_job *job =
        batch->filling ? batch->filling
                       : job_new(!large && batch->game->solve_many ? JOB_SIZE_FOR_MANY : JOB_SIZE);
    if (!job) {
        batch->reading = MALPAN_NO_MEMORY;
        malpan_position_free(position);
        return false;
    }
    job->batch = batch;
    job->first_number = ++batch->inputs_read - job->count;
    job->positions[job->count] = position;
    job->claims[job->count++] = claim;
    job->full = large || job->count == job->room;
    batch->filling = job;
    return true;
}

/* The system may have refused every thread but this one. */
static bool wait_for_worker(struct batch *batch)
{
    monitor_enter(batch->monitor);
    for (int tries = 0; tries < 4 && batch->workers == 0; tries++) {
        monitor_wait(batch->monitor, 0.25);
    }
    bool there = batch->workers > 0;
    monitor_leave(batch->monitor);
    return there;
}

static void read_or_work(void *shared, int index)
{
    struct batch *batch = shared;
    if (index > 0) {
        work(batch);
        return;
    }
    batch->alone = batch->options.threads == 1 || !wait_for_worker(batch);
    struct claim claim;
    malpan_position *position;
    do {
        position = input_next(&batch->input, batch->game, &claim);
    } while (position && add_input(batch, position, claim));
    submit_job(batch, true);
}

enum exit_status solve_batch(const struct call *call, const malpan_options *options,
                             struct answer_form form)
{
    struct batch batch = {.game = call->game,
                          .options = *options,
                          .form = form,
                          .to_terminal = os_is_terminal(stdout),
                          .started = os_clock()};
    if (!input_open(&batch.input, call)) {
        return EXIT_TROUBLE;
    }
    batch.input.while_waiting = while_waiting;
    batch.input.user = &batch;
    batch.monitor = monitor_new();
    if (batch.monitor) {
        progress_catch_interrupts();
        os_run_parallel(options->threads > 1 ? options->threads + 1 : 1, read_or_work, &batch);
    } else {
        batch.reading = MALPAN_NO_MEMORY;
    }
    if (batch.status == EXIT_DONE && batch.reading != MALPAN_OK) {
        struct text last_line = {0};
        add_answer(batch.game, batch.reading, &(malpan_result){.most = INT64_MAX}, form,
                   &last_line);
        print_and_free(&last_line);
        /* TRANSLATORS: the first is why a batch stopped */
        complain(_("%s; inputs answered: %lld"), _(malpan_status_text(batch.reading)),
                 (long long)batch.inputs_read);
        batch.status = EXIT_LIMIT;
    } else if (batch.status == EXIT_DONE) {
        batch.status = input_report(&batch.input, batch.inputs_read + 1);
    }
    report_stats(form, batch.positions, os_clock() - batch.started);
    monitor_free(batch.monitor);
    input_close(&batch.input);
    return batch.status;
}
