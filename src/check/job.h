/* What a checker asks of whoever can build and run programs. */
#ifndef MALPAN_CHECK_JOB_H
#define MALPAN_CHECK_JOB_H

#include "base/run.h"
#include "languages/request.h"

/* All that it points to is the checker's, and is good until the next job. */
struct job {
    enum { JOB_BUILD, JOB_RUN } kind;
    struct build_request build; /* to be made, or else the one whose id is to be run */
    /* Others that will be asked for next, and so may be made beside it. */
    const struct build_request *ahead;
    size_t ahead_count;
    bool is_worth_keeping; /* what comes of this job would serve a later check too */
    bool is_optional;      /* the check can do without this build */

    struct limits limits;
    bool is_as_written; /* as in struct program */
    size_t count;       /* of runs; start them in order. */
    size_t fresh_count; /* so many, from the first, must each have a new process */
    double grace;       /* seconds by which a new process may pass the time limit */
    double deadline;    /* no run starts later than this */

    /* How the problem's checker is run on an output, if a run turns out to need that. */
    struct {
        int build; /* 0 if there is none */
        struct limits limits;
        /* `checker INPUT ANSWER FOLDER FLAGS... < OUTPUT`, and not `checker INPUT OUTPUT ANSWER` */
        bool is_of_package;
        const char *flags; /* with spaces between */
    } review;
};

/* The texts that a review may have as files. A package's checker has the output on its standard
 * input instead, and its empty folder for its remarks. */
enum review_text { REVIEW_INPUT, REVIEW_OUTPUT, REVIEW_ANSWER, REVIEW_TEXT_COUNT };

/* Each of those files has a name that the runner begins, and this ends. NULL if it is no file. */
const char *review_ending(const struct job *job, enum review_text text);
void review_write_order(const struct job *job, const char *beginning, struct text *order);

#endif
