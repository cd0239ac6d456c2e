/* What a checker asks of whoever can run programs. */
#ifndef MALPAN_CHECK_JOB_H
#define MALPAN_CHECK_JOB_H

#include "check/judge.h"
#include "teaching/suite.h"

/* All that it points to is the checker's, and is good until the next job. */
struct job {
    enum { JOB_BUILD, JOB_RUN } kind;

    /* The program. A run is of the last build that was alike in these. */
    const struct language *language;
    const char *source; /* UTF-8; NULL for a command of the user's own */
    bool is_function;   /* a harness calls solution(...), and reports what it returns */
    bool is_plain;      /* a whole program, which gets the numbers that such a harness does */
    bool sanitized;
    bool is_optional; /* the check can do without this build */

    /* For a build: edited copies of the source, in place of it. They need its own build before. */
    const struct text *copies;
    size_t copy_count;
    /* For runs of those copies, an order for each: see build_copies in struct language. */
    const struct text *orders;

    struct limits limits;
    const struct test_case *cases; /* each is one run; start them in order */
    size_t count;                  /* may be 0, when the checker only wants another turn */
    size_t fresh_count;            /* so many, from the first, must each have a new process */
    double grace;                  /* seconds by which a new process may pass the time limit */
    double deadline;               /* no run starts later than this */
    int test_count; /* unless it is 0, the input is this number and then so many copies */
};

/* Adds what the program is to find on standard input. */
void job_write_input(const struct job *job, size_t index, struct text *out);

struct build_result {
    bool built;
    const struct notes *notes;
    const char *errors; /* a compiler's own words, if it was not built */
    const char *folder; /* that the copy of the source is in, as tools may mention it */
};

#endif
