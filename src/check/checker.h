/*
 * The checker hands out jobs, and takes back what came of them. It makes no system call and never
 * waits, so the same code can serve processes or a browser's workers.
 *
 *     struct checker *checker = checker_new(&request);
 *     while (checker_next(checker, now, &job))
 *         checker_feed_build(checker, ...), or checker_feed_run(checker, ...) for each run
 *     checker_report(checker, &report);
 *
 * One request gives one report, in whatever order the runs come back and however long they take,
 * unless the report says that the clock stopped a search. Only checker_prepare, checker_order and
 * the two that write a run's texts may overlap another call.
 */
#ifndef MALPAN_CHECK_CHECKER_H
#define MALPAN_CHECK_CHECKER_H

#include "check/job.h"
#include "check/report.h"

struct checker;

/* NULL when memory runs out. */
struct checker *checker_new(const struct check_request *request);
void checker_free(struct checker *checker);

const struct problem *checker_problem(const struct checker *checker);

/* Closes the last job, and gives the next. Each run of the last must have been fed, unless it was
 * unwanted or the deadline had passed. `now` is in seconds, on any clock. False at the end. */
bool checker_next(struct checker *checker, double now, struct job *job);

/* Makes cases that would otherwise be made later. It may be called while a build job is out. */
void checker_prepare(struct checker *checker);

/* Puts one run's standard input into an empty text. languages/protocol.h has its order. */
void checker_write_input(const struct checker *checker, size_t index, struct text *out);
const char *checker_order(const struct checker *checker, size_t index);

/* False once an earlier run has settled the job. Then this one need not start, or finish. */
bool checker_wants(const struct checker *checker, size_t index);

void checker_feed_build(struct checker *checker, struct build_result result);
/* True if the problem's checker must now be run on its output, as the job says, and fed too. */
bool checker_feed_run(struct checker *checker, size_t index, const struct run *run);
void checker_write_review(const struct checker *checker, size_t index, struct text *output,
                          struct text *answer);
void checker_feed_review(struct checker *checker, size_t index, const struct run *run);

/* What a report has that is worth showing while the search goes on. */
enum news {
    NO_NEWS,
    NEWS_OF_VERDICT, /* from now on only its findings and its next step can change */
    NEWS_OF_EVIDENCE /* and the findings that it has will stay */
};

enum news checker_news(const struct checker *checker);

/* Adds a line on how far it has got. */
void checker_describe_progress(const struct checker *checker, translator words, struct text *out);

/* All that is known so far, or MALPAN_CANCELLED if that is no verdict yet. Call check_report_free
 * whatever is returned. */
malpan_status checker_report(const struct checker *checker, struct check_report *report);
/* The same for a commission, which has no report. */
malpan_status checker_status(const struct checker *checker);

/* It was ended by something wrong with the problem, which any other check of that may meet too. */
bool checker_has_fault(const struct checker *checker);
/* Adds what any other status means. The checker may be NULL. */
void checker_describe_status(const struct checker *checker, malpan_status status, translator words,
                             struct text *out);

#endif
