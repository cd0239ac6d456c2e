/* A fix, a candidate for one or a first step toward one, as the lines that it changes and in words.
 */
#ifndef MALPAN_VIEW_PATCH_H
#define MALPAN_VIEW_PATCH_H

#include "check/report.h"

/* A longer line is shown only in part. */
enum { LONGEST_LINE = 300 };

/* Adds a line of the learner's, without its indentation. */
void add_code(const char *code, size_t size, struct text *out);

/* A line that the patch changes. Start from {0}. */
struct changed_line {
    int line;
    struct slice before;
    struct text after; /* it may be empty, or hold line breaks */
    size_t offsets[2];
};

/* False, with the text freed, when there are no more. */
bool next_changed_line(const struct check_report *report, struct changed_line *change);

/* A patch that passes every case is one or the other. */
bool has_fix(const struct check_report *report);
bool has_candidate(const struct check_report *report);

/* False if the report has none. */
bool word_patch(const struct check_report *report, translator words, struct finding *out);

#endif
