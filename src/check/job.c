#include "check/job.h"

#include <string.h>

const char *review_ending(const struct job *job, enum review_text text)
{
    static const char *const endings[REVIEW_TEXT_COUNT] = {".input", ".output", ".answer"};
    return job->review.is_of_package && text == REVIEW_OUTPUT ? NULL : endings[text];
}

void review_write_order(const struct job *job, const char *beginning, struct text *order)
{
    text_add(order, AS_WRITTEN);
    for (enum review_text text = 0; text < REVIEW_TEXT_COUNT; text++) {
        if (review_ending(job, text)) {
            text_format(order, "argument %s%s\n", beginning, review_ending(job, text));
        }
    }
    if (!job->review.is_of_package) {
        return;
    }
    text_add(order, "argument ./\n");
    for (const char *at = job->review.flags; *(at += strspn(at, " ")); at += strcspn(at, " ")) {
        text_format(order, "argument %.*s\n", (int)strcspn(at, " "), at);
    }
}
