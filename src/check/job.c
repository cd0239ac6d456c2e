#include "check/job.h"

void job_write_input(const struct job *job, size_t index, struct text *out)
{
    if (job->test_count > 0) {
        text_format(out, "%d\n", job->test_count);
    }
    for (int copy = 0; copy == 0 || copy < job->test_count; copy++) {
        write_position(job->cases[index].position, job->is_function || job->is_plain, out);
    }
}
