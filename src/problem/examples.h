/* A statement's examples, as they were pasted: inputs and outputs under their headings, or a table
 * of a function's parameters and results. */
#ifndef MALPAN_PROBLEM_EXAMPLES_H
#define MALPAN_PROBLEM_EXAMPLES_H

#include "problem/case.h"

/* Start from {0}. */
struct examples {
    /* A function's input has a line for each argument, and its answer is one line. Each line is a
     * value as JSON writes it, with a space after a comma: [[1, 2], [3]], "text", 0.5, true. */
    struct case_list cases;
    struct text parameters; /* their names, as "n, edges"; empty unless it was a table */
    struct text rest;       /* whatever else was pasted, which may state the constraints */
    struct text left_out;   /* a line to show for each example that was cut short with dots */
    bool has_none; /* nothing is wrong but that no example is whole, so the rest is still of use */
};

/* The text is UTF-8 with LF line ends. False, with a sentence in `trouble` that has the file's name
 * and the line, if it has no example or one that cannot be used. */
bool examples_read(struct examples *examples, const char *text, const char *name, translator words,
                   struct text *trouble);
void examples_free(struct examples *examples);

#endif
