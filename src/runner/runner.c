#include "runner/runner.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

#include "languages/build.h"
#include "languages/excerpt.h"
#include "os/machine.h"
#include "os/process.h"
#include "os/threads.h"

struct runner {
    const struct runner_options *options;
    struct share *share;
    struct build *builds;
    struct build *build; /* that the job is about */
    struct shell_call shell;
    struct job job;
    struct build_result built;
    atomic_flag preparation_taken;

    struct monitor *monitor; /* guards the rest, while workers are at work */
    struct checker *checker;
    size_t next_case;
    bool stopped;
    struct text *trouble;
    struct runner_times times;
};

struct running_case {
    struct runner *runner;
    int number;
    size_t index; /* of the current case */
    double started;
};

/* Call it within the monitor. It shows progress too, since it is called often. */
static bool has_stopped(struct runner *runner, int worker)
{
    const struct runner_options *options = runner->options;
    if (worker == 0 && options->progress) {
        struct text line = {0};
        checker_describe_progress(runner->checker, options->words, &line);
        options->progress(options->user, text_string(&line));
        text_free(&line);
    }
    runner->stopped |= options->should_cancel && options->should_cancel(options->user);
    return runner->stopped;
}

static void run_in_worker(const struct runner *runner, int worker, const struct launch *launch,
                          bool (*should_cancel)(void *user), void *user, struct run *run)
{
    const struct share *share = runner->share;
    workspace_run(share->workspace, share->workers[worker], text_string(&runner->build->folder),
                  launch, should_cancel, user, run);
}

/* ---- Building ---- */

static bool should_cancel_tool(void *runner)
{
    return has_stopped(runner, 0);
}

static void run_for_build(void *user, const struct launch *launch, struct run *run)
{
    struct runner *runner = user;
    run_in_worker(runner, 0, launch, should_cancel_tool, runner, run);
    runner->times.building += run->elapsed;
}

struct tool_pair {
    struct runner *runner;
    const struct launch *launches;
    struct run *runs;
    atomic_bool first_failed;
};

static bool should_cancel_second(void *user)
{
    const struct tool_pair *pair = user;
    const struct runner_options *options = pair->runner->options;
    return pair->first_failed || (options->should_cancel && options->should_cancel(options->user));
}

static void run_one_of_pair(void *user, int which)
{
    struct tool_pair *pair = user;
    struct run *run = &pair->runs[which];
    if (which == 0) {
        run_for_build(pair->runner, &pair->launches[0], run);
        pair->first_failed = run->ending != ENDED_BY_EXIT || run->code != 0;
    } else {
        run_in_worker(pair->runner, 1, &pair->launches[1], should_cancel_second, pair, run);
    }
}

static void run_two_for_build(void *runner, const struct launch launches[2], struct run runs[2])
{
    os_run_parallel(2, run_one_of_pair, &(struct tool_pair){runner, launches, runs, false});
}

static void make_executable(const struct build *build, const char *program)
{
    if (program && starts_with(program, "../")) {
        workspace_make_executable(text_string(&build->folder), program + strlen("../"));
    }
}

/* The cases are made while the compiler works. */
static void build_or_prepare(void *shared, int thread)
{
    struct runner *runner = shared;
    if (thread == 0) {
        runner->built = build_make(runner->build);
    } else if (!atomic_flag_test_and_set(&runner->preparation_taken)) {
        checker_prepare(runner->checker);
    }
}

static void do_build(struct runner *runner)
{
    const struct runner_options *options = runner->options;
    const struct toolbox toolbox = {
        os_find_program, workspace_write, run_for_build,
        runner,          options->words,  os_is_windows,
        os_variable,     os_make_cache,   runner->share->count > 1 ? run_two_for_build : NULL};
    struct build *build = builds_add(&runner->builds, &runner->job.build, &toolbox);
    if (!build ||
        (build->base == build && !workspace_add_folder(runner->share->workspace, &build->folder))) {
        explain_no_workspace(options->words, runner->trouble);
        runner->stopped = true;
        return;
    }
    runner->build = build;
    os_run_parallel(runner->share->count > 1 ? 2 : 1, build_or_prepare, runner);
    make_executable(build, build->executable.arguments.items[0]);
    make_executable(build, build->executable.as_written);
    if (!build->request.source) {
        os_prepare_shell(&runner->shell, options->command, options->operand);
        list_add(&build->executable.arguments, runner->shell.arguments);
        list_add(&build->executable.environment, runner->shell.environment);
    }
    if (build->status == BUILD_TROUBLE && !runner->job.is_optional) {
        text_add(runner->trouble, text_string(&build->trouble));
        runner->stopped = true;
    }
    checker_feed_build(runner->checker, runner->built);
}

/* ---- Running ---- */

static bool take_case(struct running_case *worker)
{
    struct runner *runner = worker->runner;
    worker->started = os_clock();
    monitor_enter(runner->monitor);
    worker->index = runner->next_case++;
    bool taken = !has_stopped(runner, worker->number) &&
                 checker_wants(runner->checker, worker->index) &&
                 worker->started < runner->job.deadline;
    monitor_leave(runner->monitor);
    return taken;
}

/* An unwanted run gets a moment to end by itself, since stopping it costs its warm process. */
static bool should_cancel_case(void *user)
{
    const struct running_case *worker = user;
    struct runner *runner = worker->runner;
    bool overdue = os_clock() > worker->started + 0.25;
    monitor_enter(runner->monitor);
    bool cancel = has_stopped(runner, worker->number) ||
                  (overdue && !checker_wants(runner->checker, worker->index));
    monitor_leave(runner->monitor);
    return cancel;
}

static struct launch launch_of(const struct runner *runner, size_t index,
                               struct string_list *arguments)
{
    const struct job *job = &runner->job;
    const struct executable *program = &runner->build->executable;
    bool is_fresh = index < job->fresh_count || runner->options->never_warm;
    bool warm = program->warm_arguments.count > 0 && !is_fresh;
    *arguments = arguments_of(program, warm, job->is_as_written);
    struct launch launch = {.arguments = arguments->items,
                            .environment = program->environment.items,
                            .place = job->build.source ? IN_EMPTY_FOLDER : IN_CURRENT_FOLDER,
                            .order = checker_order(runner->checker, index),
                            .tool = text_string(&runner->build->tool),
                            .operand = runner->options->operand,
                            .limits = job->limits,
                            .stack = is_fresh && program->deep_stack > 0 ? program->deep_stack
                                                                         : program->stack,
                            .warm = warm,
                            .program = job->build.mutant_count > 0};
    launch.limits.seconds += launch.warm ? 0 : job->grace;
    return launch;
}

static void explain_no_start(const struct runner *runner, const char *program,
                             const struct run *run)
{
    translator words = runner->options->words;
    struct text *trouble = runner->trouble;
    text_clear(trouble);
    if (run->code == EACCES && *program == '.') {
        text_format(
            trouble,
            say(words, "programs may not be run from %s; set TMPDIR to a folder where they may"),
            os_temporary_place());
        return;
    }
    struct text why = {0};
    const struct text *errors = &run->channels[CHANNEL_ERRORS];
    if (run->code != 0) {
        text_add(&why, say(words, strerror(run->code)));
    } else {
        excerpt_lines(text_string(errors), errors->size, 0, 3, &why);
    }
    text_format(trouble, say(words, "cannot run %s: %s"),
                runner->job.build.source ? program : runner->options->command, text_string(&why));
    const struct confinement *confinement = runner->options->confinement;
    if ((!confinement || !confinement->is_lifted) &&
        (run->code == EACCES || strstr(text_string(&why), "denied"))) {
        text_format(trouble, "\n%s", say(words, maybe_confinement));
    }
    text_free(&why);
}

static void note_usage(struct runner *runner, size_t index, const struct run *run)
{
    struct usage *greatest = &runner->times.greatest;
    if (!runner->job.build.is_sanitized && runner->job.build.mutant_count == 0 &&
        !checker_is_finding(runner->checker) && checker_wants(runner->checker, index)) {
        double seconds = run->seconds > run->asleep ? run->seconds : run->asleep;
        greatest->seconds = seconds > greatest->seconds ? seconds : greatest->seconds;
        greatest->memory = run->memory > greatest->memory ? run->memory : greatest->memory;
    }
}

static void work_worker(void *shared, int number)
{
    struct runner *runner = shared;
    struct running_case worker = {.runner = runner, .number = number};
    struct text input = {0};
    struct run run = {0};
    while (take_case(&worker)) {
        text_clear(&input);
        checker_write_input(runner->checker, worker.index, &input);
        struct string_list arguments;
        struct launch launch = launch_of(runner, worker.index, &arguments);
        launch.input = text_string(&input);
        if (input.failed) {
            run.ending = NEVER_STARTED;
        } else {
            run_in_worker(runner, number, &launch, should_cancel_case, &worker, &run);
        }
        /* It has filled the smaller of its two stacks. */
        run.warm |= launch.stack < runner->build->executable.deep_stack &&
                    run.ending == ENDED_BY_SIGNAL && run.memory >= launch.stack / 2;
        if (!runner->job.build.source) {
            os_read_shell_status(&run);
        }
        monitor_enter(runner->monitor);
        runner->times.running += run.elapsed / runner->share->count;
        if (input.failed) {
            text_clear(runner->trouble);
            text_add(runner->trouble,
                     say(runner->options->words, describe_check_status(MALPAN_BAD_INPUT)));
            runner->stopped = true;
        } else if (run.ending == NEVER_STARTED) {
            explain_no_start(runner, launch.arguments[0], &run);
            runner->stopped = true;
        } else if (run.ending != ENDED_BY_REQUEST) {
            note_usage(runner, worker.index, &run);
            checker_feed_run(runner->checker, worker.index, &run);
        }
        monitor_leave(runner->monitor);
    }
    run_free(&run);
    text_free(&input);
}

static void do_runs(struct runner *runner)
{
    size_t workers = (size_t)runner->share->count;
    size_t count = runner->job.count > 0 ? runner->job.count : 1;
    runner->next_case = 0;
    runner->build = builds_find(runner->builds, runner->job.build.id);
    os_run_parallel((int)(count < workers ? count : workers), work_worker, runner);
}

struct runner_times runner_run_on(struct share *share, struct checker *checker,
                                  const struct runner_options *options, struct text *trouble)
{
    translator words = options->words;
    struct runner runner = {.options = options,
                            .share = share,
                            .preparation_taken = ATOMIC_FLAG_INIT,
                            .checker = checker,
                            .trouble = trouble};
    runner.monitor = monitor_new();
    if (!runner.monitor) {
        text_add(trouble, say(words, malpan_status_text(MALPAN_NO_MEMORY)));
    }
    bool has_told = false;
    while (runner.monitor && !runner.stopped && checker_next(checker, os_clock(), &runner.job)) {
        if (options->on_verdict && checker_is_finding(checker) && !has_told) {
            options->on_verdict(options->user, checker);
            has_told = true;
        }
        share_grow(share);
        (runner.job.kind == JOB_BUILD ? do_build : do_runs)(&runner);
    }
    monitor_free(runner.monitor);
    for (; runner.builds; builds_drop(&runner.builds)) {
        if (runner.builds->base == runner.builds && runner.builds->folder.size > 0) {
            workspace_remove_folder(runner.builds->folder.data);
        }
    }
    text_free(&runner.shell.strings);
    return runner.times;
}

/* ---- One check, with all the workers ---- */

struct only_check {
    struct checker *checker;
    const struct runner_options *options;
    struct text *trouble;
    struct runner_times times;
};

static bool run_only_check(void *user, size_t index, struct share *share)
{
    (void)index;
    struct only_check *check = user;
    check->times = runner_run_on(share, check->checker, check->options, check->trouble);
    return true;
}

struct runner_times runner_run(struct checker *checker, const struct runner_options *options,
                               struct text *trouble)
{
    struct only_check check = {.checker = checker, .options = options, .trouble = trouble};
    if (!pool_run(options->workers, options->confinement, 1, run_only_check, &check)) {
        explain_no_workspace(options->words, trouble);
    }
    return check.times;
}
