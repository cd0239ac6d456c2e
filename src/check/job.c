#include "check/job.h"

#include "teaching/teaching.h"

void job_write_input(const struct job *job, size_t index, struct text *out)
{
    const malpan_position *position = job->cases[index].position;
    const malpan_game *game = position->game;
    if (job->test_count > 0) {
        text_format(out, "%d\n", job->test_count);
    }
    for (int copy = 0; copy == 0 || copy < job->test_count; copy++) {
        (job->is_function ? game->teaching->write_arguments : game->write)(position, out);
    }
}
