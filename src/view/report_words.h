/* The sentences of a check's report, which all of its forms share. None ends in a newline. */
#ifndef MALPAN_VIEW_REPORT_WORDS_H
#define MALPAN_VIEW_REPORT_WORDS_H

#include "check/report.h"

/* "Wrong answer on case 12" */
void describe_verdict(const struct check_report *report, translator words, struct text *out);

/* What the detail is, if it does not speak for itself; or NULL. */
const char *describe_detail(const struct check_report *report, translator words);

/* Where a note points to, as "Line 3: void main() {"; or nothing. */
void describe_note_place(const struct note *note, translator words, struct text *out);

/* What is to be said of characters such as <U+2212>, or NULL if there are none. */
const char *describe_spelling(const struct check_report *report, translator words);

/* Why no mistake is named, or NULL if one is or the question does not arise. */
const char *describe_no_diagnosis(const struct check_report *report, translator words);

/* How the search for a fix ended: a word for programs, and a sentence unless it found one. Both are
 * NULL if none was asked for. */
const char *name_search(const struct check_report *report);
const char *describe_search(const struct check_report *report, translator words);

/* The answer or the output, with "..." for lines that are left out. If it is `numbered` and has
 * several lines, each has its number, and the first that differs has a mark. */
void add_passage(const struct check_report *report, const struct passage *passage, bool numbered,
                 struct text *out);
/* Do the two need that? */
bool has_several_lines(const struct check_report *report);

/* Where the answer and the output first differ; or nothing, if that is plain to see. */
void describe_difference(const struct check_report *report, translator words, struct text *out);
/* The counterexample as it is shown: a function's arguments have their names. */
void add_shown_input(const struct check_report *report, struct text *out);

const char *describe_next_step(const struct check_report *report, translator words);

/* A replay helps with a wrong number. It says nothing about a crash or a stray print. */
bool is_worth_replaying(const struct check_report *report);

/* The answer was right, and came too late. Then it is not shown as if it were wrong. */
bool is_right_but_slow(const struct check_report *report);
/* Is there any use in showing the answer and the output on the counterexample? */
bool shows_output(const struct check_report *report);

/* NULL if it has none. */
const struct note *first_warning(const struct check_report *report);

#endif
