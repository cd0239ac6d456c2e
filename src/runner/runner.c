#include "runner/runner.h"

#include <errno.h>
#include <string.h>

#include "languages/excerpt.h"
#include "os/machine.h"
#include "os/process.h"
#include "os/threads.h"
#include "runner/building.h"

struct runner {
    const struct runner_options *options;
    struct share *share;
    struct build *builds;
    struct build *build; /* that the job is about */
    struct shell_call shell;
    struct job job;
    struct cache cache;
    bool has_cache;         /* it has been opened */
    struct digest key;      /* of the job, if its runs are worth keeping */
    struct building *queue; /* of a build job */
    size_t queue_size;

    struct monitor *monitor; /* guards the rest, while workers are at work */
    struct checker *checker;
    size_t next_case; /* or the next of the queue */
    bool stopped;
    struct text *trouble;
    struct runner_times times;
};

struct running_case {
    struct runner *runner;
    int number;
    size_t index; /* of the current case */
    double started;
    struct text input;
    struct string_list arguments; /* of the last launch */
    struct text argument_strings;
    struct run run;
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

/* ---- Building ---- */

static bool should_cancel_build(void *user, int worker)
{
    struct runner *runner = user;
    monitor_enter(runner->monitor);
    bool cancel = has_stopped(runner, worker);
    monitor_leave(runner->monitor);
    return cancel;
}

static void work_on_queue(void *shared, int worker)
{
    struct runner *runner = shared;
    for (;;) {
        monitor_enter(runner->monitor);
        size_t place = runner->next_case++;
        monitor_leave(runner->monitor);
        if (place >= runner->queue_size) {
            return;
        }
        runner->queue[place].worker = worker;
        make_build(&runner->queue[place]);
    }
}

/* The cases are made while the compiler works. */
static void build_or_prepare(void *shared, int thread)
{
    struct runner *runner = shared;
    if (thread == 0) {
        make_build(runner->queue);
    } else {
        checker_prepare(runner->checker);
    }
}

/* Leaves out any that an earlier job has made ahead. False if there is no room for one. */
static bool fill_queue(struct runner *runner)
{
    const struct job *job = &runner->job;
    runner->queue_size = runner->next_case = 0;
    for (size_t i = 0; i <= job->ahead_count && runner->queue_size < MOST_MATERIALS; i++) {
        const struct build_request *request = i > 0 ? &job->ahead[i - 1] : &job->build;
        if (builds_find(runner->builds, request->id)) {
            continue;
        }
        struct build *build =
            add_build(&runner->builds, request, runner->share, runner->options->words);
        if (!build) {
            return false;
        }
        runner->queue[runner->queue_size++] =
            (struct building){build,
                              runner->share,
                              .cache = &runner->cache,
                              .is_worth_keeping = job->is_worth_keeping,
                              .should_cancel = should_cancel_build,
                              .user = runner};
    }
    return true;
}

static void do_build(struct runner *runner)
{
    const struct runner_options *options = runner->options;
    size_t workers = (size_t)runner->share->count;
    struct building queue[MOST_MATERIALS];
    runner->queue = queue;
    if (!fill_queue(runner)) {
        explain_no_workspace(options->words, runner->trouble);
        runner->stopped = true;
    } else if (runner->queue_size == 1) {
        queue[0].has_spare = workers > 1;
        os_run_parallel(workers > 1 ? 2 : 1, build_or_prepare, runner);
    } else if (runner->queue_size > 1) {
        os_run_parallel((int)(runner->queue_size < workers ? runner->queue_size : workers),
                        work_on_queue, runner);
    }
    runner->queue = NULL;
    if (runner->stopped && runner->trouble->size > 0) {
        return;
    }
    for (size_t i = 0; i < runner->queue_size; i++) {
        runner->times.building += queue[i].seconds;
    }
    struct build *build = builds_find(runner->builds, runner->job.build.id);
    if (!build->request.source) {
        os_prepare_shell(&runner->shell, options->command, options->operand);
        list_add(&build->executable.arguments, runner->shell.arguments);
        list_add(&build->executable.environment, runner->shell.environment);
    }
    if (build->status == BUILD_TROUBLE && !runner->job.is_optional) {
        text_add(runner->trouble, text_string(&build->trouble));
        runner->stopped = true;
    }
    checker_feed_build(runner->checker, result_of_build(build));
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

/* Each role has a lane, and so has a build of mutants. */
static void run_in_lane(struct running_case *worker, const struct build *build,
                        const struct launch *launch, struct run *run)
{
    const struct share *share = worker->runner->share;
    int lane = build->request.mutant_count > 0 ? ROLE_COUNT : (int)build->request.role;
    workspace_run(share->workspace, lane_of(share, worker->number, lane),
                  text_string(&build->folder), launch, should_cancel_case, worker, run);
}

/* A program that is its own process is started with the arguments in its order. */
static void add_arguments(struct running_case *worker, const struct executable *program,
                          const char *order)
{
    struct text *strings = &worker->argument_strings;
    text_clear(strings);
    for (const char *argument;
         program->is_own_process && (argument = next_line_after(&order, "argument "));) {
        text_format(strings, "%.*s%c", (int)strcspn(argument, "\n"), argument, '\0');
    }
    for (size_t at = 0; at < strings->size && worker->arguments.count + 2 < MAX_STRINGS;
         at += strlen(strings->data + at) + 1) {
        list_add(&worker->arguments, LIST(strings->data + at));
    }
}

/* A runtime takes the mutants of any build, but a program of its own has only those in it. */
static int number_of_program(const struct build *build)
{
    return build->executable.is_own_process ? build->request.id : build->request.mutant_count > 0;
}

static struct launch launch_of(struct running_case *worker, const struct build *build,
                               const char *order, bool is_fresh, bool is_as_written)
{
    const struct runner *runner = worker->runner;
    const struct executable *program = &build->executable;
    is_fresh |= runner->options->never_warm;
    bool warm = program->warm_arguments.count > 0 && !is_fresh;
    worker->arguments = arguments_of(program, warm, is_as_written);
    add_arguments(worker, program, order);
    return (struct launch){.arguments = worker->arguments.items,
                           .environment = program->environment.items,
                           .place = build->request.source ? IN_EMPTY_FOLDER : IN_CURRENT_FOLDER,
                           .order = order,
                           .tool = text_string(&build->tool),
                           .operand = runner->options->operand,
                           .stack = is_fresh && program->deep_stack > 0 ? program->deep_stack
                                                                        : program->stack,
                           .warm = warm,
                           .program = number_of_program(build)};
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
    const struct build_request *build = &runner->job.build;
    if (build->role == ROLE_SOLUTION && !build->is_sanitized && build->mutant_count == 0 &&
        checker_news(runner->checker) == NO_NEWS && checker_wants(runner->checker, index)) {
        double seconds = run->seconds > run->asleep ? run->seconds : run->asleep;
        greatest->seconds = seconds > greatest->seconds ? seconds : greatest->seconds;
        greatest->memory = run->memory > greatest->memory ? run->memory : greatest->memory;
    }
}

/* A run that ended well would do so again. */
static void run_or_recall(struct running_case *worker, const struct launch *launch)
{
    const struct runner *runner = worker->runner;
    struct run *run = &worker->run;
    struct digest key = runner->key;
    struct text entry = {0};
    bool is_kept = runner->job.is_worth_keeping && runner->cache.cap > 0;
    if (is_kept) {
        digest_add(&key, launch->input, worker->input.size);
    }
    if (is_kept && cache_find(&runner->cache, key, &entry)) {
        entry_take_run(&(const char *){entry.data}, run);
        run->warm &= launch->warm;
    } else {
        run_in_lane(worker, runner->build, launch, run);
        if (is_kept && run->ending == ENDED_BY_EXIT &&
            (run->code == 0 || run->code == YES_IN_PACKAGE)) {
            text_clear(&entry);
            entry_add_run(&entry, run);
            cache_keep(&runner->cache, key, &entry);
        }
    }
    text_free(&entry);
}

static void run_case(struct running_case *worker)
{
    const struct runner *runner = worker->runner;
    const struct job *job = &runner->job;
    struct run *run = &worker->run;
    struct launch launch =
        launch_of(worker, runner->build, checker_order(runner->checker, worker->index),
                  worker->index < job->fresh_count, job->is_as_written);
    launch.input = text_string(&worker->input);
    launch.limits = job->limits;
    launch.limits.seconds += launch.warm ? 0 : job->grace;
    run_or_recall(worker, &launch);
    /* It has filled the smaller of its two stacks. */
    run->warm |= launch.stack < runner->build->executable.deep_stack &&
                 run->ending == ENDED_BY_SIGNAL && run->memory >= launch.stack / 2;
    if (!job->build.source) {
        os_read_shell_status(run);
    }
}

/* The texts are files beside the checker's empty folder. */
static void review_case(struct running_case *worker)
{
    const struct runner *runner = worker->runner;
    const struct build *build = builds_find(runner->builds, runner->job.review.build);
    struct text texts[REVIEW_TEXT_COUNT] = {[REVIEW_INPUT] = worker->input};
    struct text name = {0};
    struct text order = {0};
    checker_write_review(runner->checker, worker->index, &texts[REVIEW_OUTPUT],
                         &texts[REVIEW_ANSWER]);
    text_format(&name, "../review-%d", worker->number);
    review_write_order(&runner->job, text_string(&name), &order);
    bool written = !texts[REVIEW_OUTPUT].failed && !texts[REVIEW_ANSWER].failed;
    for (enum review_text text = 0; text < REVIEW_TEXT_COUNT && written; text++) {
        const char *ending = review_ending(&runner->job, text);
        text_clear(&name);
        text_format(&name, "review-%d%s", worker->number, ending ? ending : "");
        written = !ending || workspace_write(text_string(&build->folder), text_string(&name),
                                             text_string(&texts[text]));
    }
    struct launch launch = launch_of(worker, build, text_string(&order), false, true);
    launch.input = runner->job.review.is_of_package ? text_string(&texts[REVIEW_OUTPUT]) : "";
    launch.limits = runner->job.review.limits;
    if (written && !order.failed) {
        run_in_lane(worker, build, &launch, &worker->run);
    } else {
        worker->run.ending = NEVER_STARTED;
        worker->run.code = errno ? errno : ENOMEM;
    }
    text_free(&texts[REVIEW_OUTPUT]);
    text_free(&texts[REVIEW_ANSWER]);
    text_free(&name);
    text_free(&order);
}

/* Tells the checker of the worker's run, or of its review. True if it now wants the review. */
static bool hand_in(struct running_case *worker, bool is_review)
{
    struct runner *runner = worker->runner;
    const struct run *run = &worker->run;
    bool awaits_review = false;
    monitor_enter(runner->monitor);
    runner->times.running += run->elapsed / runner->share->count;
    if (worker->input.failed) {
        text_clear(runner->trouble);
        checker_describe_status(NULL, MALPAN_BAD_INPUT, runner->options->words, runner->trouble);
        runner->stopped = true;
    } else if (run->ending == NEVER_STARTED) {
        explain_no_start(runner, worker->arguments.items[0], run);
        runner->stopped = true;
    } else if (run->ending != ENDED_BY_REQUEST && is_review) {
        checker_feed_review(runner->checker, worker->index, run);
    } else if (run->ending != ENDED_BY_REQUEST) {
        note_usage(runner, worker->index, run);
        if (runner->options->on_run) {
            runner->options->on_run(runner->options->user, run);
        }
        awaits_review = checker_feed_run(runner->checker, worker->index, run);
    }
    monitor_leave(runner->monitor);
    return awaits_review;
}

static void work_on_cases(void *shared, int number)
{
    struct running_case worker = {.runner = shared, .number = number};
    while (take_case(&worker)) {
        text_clear(&worker.input);
        checker_write_input(worker.runner->checker, worker.index, &worker.input);
        if (!worker.input.failed) {
            run_case(&worker);
        }
        if (hand_in(&worker, false)) {
            review_case(&worker);
            hand_in(&worker, true);
        }
    }
    run_free(&worker.run);
    text_free(&worker.input);
    text_free(&worker.argument_strings);
}

static void do_runs(struct runner *runner)
{
    size_t workers = (size_t)runner->share->count;
    size_t count = runner->job.count;
    runner->next_case = 0;
    runner->build = builds_find(runner->builds, runner->job.build.id);
    if (runner->job.is_worth_keeping) {
        runner->key = digest_of_build(runner->build);
    }
    os_run_parallel((int)(count < workers ? count : workers), work_on_cases, runner);
}

struct runner_times runner_run_on(struct share *share, struct checker *checker,
                                  const struct runner_options *options, struct text *trouble)
{
    translator words = options->words;
    struct runner runner = {
        .options = options, .share = share, .checker = checker, .trouble = trouble};
    runner.monitor = monitor_new();
    if (!runner.monitor) {
        text_add(trouble, say(words, malpan_status_text(MALPAN_NO_MEMORY)));
    }
    enum news told = NO_NEWS;
    while (runner.monitor && !runner.stopped && checker_next(checker, os_clock(), &runner.job)) {
        if (options->on_news && checker_news(checker) > told) {
            options->on_news(options->user, checker);
            told = checker_news(checker);
        }
        if (runner.job.is_worth_keeping && !runner.has_cache) {
            cache_open(&runner.cache);
            runner.has_cache = true;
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
    cache_free(&runner.cache);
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
    if (!pool_run(options->workers, lanes_for(checker_problem(checker)), options->confinement, 1,
                  run_only_check, &check)) {
        explain_no_workspace(options->words, trouble);
    }
    return check.times;
}
