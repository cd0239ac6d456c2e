#include "check/run/batch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "check/run/excerpt.h"
#include "os/threads.h"

void batch_write_input(const struct program *program, const malpan_position *position,
                       struct text *out)
{
    if (!program->is_function) {
        position->game->write(position, out);
        return;
    }
    /* Bare numbers, which a harness in any language reads in a few lines. */
    text_format(out, "%d %d\n", position->rows, position->columns);
    for (int cell = 0; cell < position->rows * position->columns; cell++) {
        text_add(out, position->ground[cell] == GROUND_TILE ? "1" : "0");
        text_add(out, (cell + 1) % position->columns ? " " : "\n");
    }
    for (int piece = 0; piece < position->piece_count; piece++) {
        struct cell at = position->pieces[piece].at;
        text_format(out, "%d %d\n", at.row, at.column);
    }
}

/* Lanes take the cases in order. A failure lowers batch->judged, which ends the runs of later
 * cases and lets those of earlier ones finish: one of them may fail too. */
struct pool {
    struct batch *batch;
    struct monitor *monitor; /* guards all that changes here, and in the batch */
    size_t next;
    bool abandoned;
};

struct lane {
    struct pool *pool;
    int number;
    size_t index; /* of the case in hand */
};

static bool is_unwanted(void *user)
{
    const struct lane *lane = user;
    struct pool *pool = lane->pool;
    const struct program *program = pool->batch->program;
    if (lane->number == 0) {
        pool->batch->reached =
            lane->index < pool->batch->count ? lane->index : pool->batch->reached;
        program->waiting(program->user);
    }
    monitor_enter(pool->monitor);
    pool->abandoned |= program->unwanted(program->user);
    bool unwanted = pool->abandoned || lane->index >= pool->batch->judged;
    monitor_leave(pool->monitor);
    return unwanted;
}

static bool take_case(struct lane *lane)
{
    monitor_enter(lane->pool->monitor);
    lane->index = lane->pool->next++;
    monitor_leave(lane->pool->monitor);
    return !is_unwanted(lane);
}

/* A shell reports a signal as 128 more than its number, and 126 or 127 if it ran nothing. */
static void read_shell_status(struct job_run *run)
{
    if (run->ending == ENDED_BY_EXIT && (run->code == 126 || run->code == 127)) {
        run->ending = NEVER_STARTED;
        run->code = 0;
    } else if (run->ending == ENDED_BY_EXIT && host_signal_name(run->code - 128)) {
        run->ending = ENDED_BY_SIGNAL;
        run->code -= 128;
    }
}

static void explain_no_start(struct program *program, const struct job_run *run)
{
    text_clear(&program->trouble);
    if (run->code == EACCES && *program->job.arguments[0] == '.') {
        text_format(&program->trouble,
                    say(program->words,
                        "programs may not be run from %s; set TMPDIR to a folder where they may"),
                    host_temporary_place());
        return;
    }
    struct text why = {0};
    const struct text *errors = &run->channels[CHANNEL_ERRORS];
    if (run->code != 0) {
        text_add(&why, say(program->words, strerror(run->code)));
    } else {
        excerpt_lines(text_string(errors), errors->size, 0, 3, &why);
    }
    text_format(&program->trouble, say(program->words, "cannot run %s: %s"),
                program->command ? program->command : program->job.arguments[0], text_string(&why));
    text_free(&why);
}

static void record(const struct lane *lane, const struct job_run *run)
{
    struct pool *pool = lane->pool;
    struct batch *batch = pool->batch;
    struct judgement *judgement = &batch->judgements[lane->index];
    *judgement = judge(run, batch->program->is_function, batch->cases[lane->index].expected);
    monitor_enter(pool->monitor);
    batch->busy += run->elapsed;
    if (run->ending == NEVER_STARTED) {
        explain_no_start(batch->program, run);
        pool->abandoned = true;
    }
    if (batch->timeouts_left && judgement->verdict == VERDICT_TLE) {
        pool->abandoned |= --*batch->timeouts_left <= 0;
    }
    if (batch->stops_at_failure && judgement->verdict != VERDICT_AC &&
        lane->index < batch->judged) {
        batch->judged = lane->index + 1;
    }
    monitor_leave(pool->monitor);
}

static void work(void *pool, int number)
{
    struct lane lane = {.pool = pool, .number = number};
    const struct batch *batch = lane.pool->batch;
    const struct program *program = batch->program;
    struct text input = {0};
    struct job_run run = {0};
    while (take_case(&lane)) {
        text_clear(&input);
        batch_write_input(program, batch->cases[lane.index].position, &input);
        struct job job = program->job;
        job.input = text_string(&input);
        if (input.failed) {
            run.ending = NEVER_STARTED;
            run.code = ENOMEM;
        } else {
            host_run(program->host, number, &job, is_unwanted, &lane, &run);
        }
        if (program->command) {
            read_shell_status(&run);
        }
        record(&lane, &run);
    }
    job_run_free(&run);
    text_free(&input);
}

bool batch_run(struct batch *batch)
{
    struct pool pool = {.batch = batch, .monitor = monitor_new()};
    batch->judgements = calloc(batch->count + 1, sizeof *batch->judgements);
    batch->judged = batch->count;
    if (pool.monitor && batch->judgements) {
        int lanes = host_lanes(batch->program->host);
        os_run_parallel(batch->count < (size_t)lanes ? (int)batch->count : lanes, work, &pool);
    } else {
        program_give_up(batch->program, MALPAN_NO_MEMORY);
        pool.abandoned = true;
    }
    monitor_free(pool.monitor);
    return !pool.abandoned;
}

void batch_free(struct batch *batch)
{
    for (size_t i = 0; batch->judgements && i < batch->count; i++) {
        judgement_free(&batch->judgements[i]);
    }
    free(batch->judgements);
    batch->judgements = NULL;
}
