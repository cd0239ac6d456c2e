/* Does a checker's jobs with the compilers and processes of this machine. */
#ifndef MALPAN_RUNNER_RUNNER_H
#define MALPAN_RUNNER_RUNNER_H

#include "check/checker.h"
#include "runner/pool.h"

struct runner_options {
    int workers;         /* how many cases run at once */
    const char *command; /* for the shell, if the jobs have no source */
    const char *operand; /* the command's $1; may be NULL */
    bool never_warm;     /* a process for each case, to measure against */

    /* Each may be NULL. */
    const struct confinement *confinement; /* NULL confines too */
    translator words;
    bool (*should_cancel)(void *user);              /* asked on any thread */
    void (*progress)(void *user, const char *line); /* told often, on the caller's thread */
    /* Told whenever checker_news has more. */
    void (*on_news)(void *user, const struct checker *checker);
    void (*on_run)(void *user, const struct run *run); /* told of each, one at a time */
    void *user;
};

struct runner_times {
    double building; /* seconds on the clock */
    double running;  /* the same for the solution, on the average worker */
    /* Of the solution as it was written: no mutant, and no build with sanitizers. */
    struct usage greatest;
};

/* Goes on until the checker has finished, the caller cancels, or there is trouble that is not the
 * solution's fault, which it explains in a sentence. Call it while the process has one thread. */
struct runner_times runner_run(struct checker *checker, const struct runner_options *options,
                               struct text *trouble);

/* How many lanes a pool's workers need for checks of the problem. */
static inline int lanes_for(const struct problem *problem)
{
    return problem->materials.count > 0 ? ROLE_COUNT + 1 : 1;
}

/* As runner_run, within a task of a pool, whose workers stand in for those of the options. */
struct runner_times runner_run_on(struct share *share, struct checker *checker,
                                  const struct runner_options *options, struct text *trouble);

#endif
