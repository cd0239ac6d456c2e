/* What a checker asks of whoever can build and run programs. */
#ifndef MALPAN_CHECK_JOB_H
#define MALPAN_CHECK_JOB_H

#include "base/run.h"
#include "languages/request.h"

/* All that it points to is the checker's, and is good until the next job. */
struct job {
    enum { JOB_BUILD, JOB_RUN } kind;
    struct build_request build; /* to be made, or else the one whose id is to be run */
    bool is_optional;           /* the check can do without this build */

    struct limits limits;
    bool is_as_written; /* as in struct program */
    size_t count;       /* of runs; start them in order. It may be 0 */
    size_t fresh_count; /* so many, from the first, must each have a new process */
    double grace;       /* seconds by which a new process may pass the time limit */
    double deadline;    /* no run starts later than this */
};

#endif
