/*
 * All that passes between malpan and a harness, which is what runs a learner's program in its own
 * language. A harness finds these paths in its environment:
 *
 *     MALPAN_INPUT    a file with the case, which is also its standard input
 *     MALPAN_EVENTS   a file to append events to, a line each
 *     MALPAN_ORDER    a file with its order, which may be empty
 *     MALPAN_START    only if it is warm: a pipe that gives one byte when the next case is there
 *     MALPAN_FINISH   only if it is warm: a pipe for the line "STATUS MEMORY" after each case
 *
 * A function's case is tokens with a space between them, and begins with the list of its arguments:
 *
 *     [3    a list of the next three values         "eab080    a string: its UTF-8 in hexadecimal
 *     -7    an integer, of any size                 0.5 1e+20  a decimal
 *     true false
 *
 * Then come the lengths of the lists in the expected answer, in the order in which they open, for a
 * language whose arrays do not know their own. If the arguments do not fit the function, the
 * harness sends the note no-solution and ends with status 1.
 *
 * STATUS is what the exit status would have been, or minus a signal. MEMORY is the peak, in bytes,
 * of a process that ran the case and has gone, or else 0. A warm harness that ends, or has to be
 * stopped, ends that one case so, and is started again for the next.
 *
 * If an order has the line "as-written", the harness makes no allowance that a judge would not: it
 * supplies no input file, and skips no test call. Each line "argument TEXT" is one of the program's
 * arguments. A program that is its own process is started with them too.
 *
 * A generator's may have "choices SEED CAP GIVEN...", and then the harness supplies the language's
 * random numbers, each as a choice from 0 to some most: see format/choices.h. A fraction is one of
 * FRACTIONS steps. The given choices come first, and one that is too large is the most. The rest
 * are drawn from the seed. Unless CAP is 0 no whole number among them is larger, but it doubles
 * after every 256, so that a search for an unused number ends.
 *
 * A mutant's begins "BUILD MUTANT TICKS BYTES REQUEST": run that mutant of that build, which is the
 * file mutant-BUILD-MUTANT unless they were all built into one program, and end it with status 1
 * after so many ticks (syntax/ticks.h). A harness that is slow to start again also ends it after so
 * many bytes of output, and so is not stopped for them. The request may be empty. The events are
 *
 *     note ID [LINE]  one of the notes below, or of the language's own
 *     returned TEXT   what a solution function returned, as JSON or Python spells it
 *     chose VALUE MOST ...  a generator's first 8192 choices
 *     ticks COUNT     when a mutant's ticks reach 1024, and each time that they have doubled
 *     reached SITE    if the request is "trace": the first tick of a site since the last "ticks"
 *
 * Any other request is for a language that follows variables: see python/harness/malpan_watch.py.
 */
#ifndef MALPAN_LANGUAGES_PROTOCOL_H
#define MALPAN_LANGUAGES_PROTOCOL_H

#include "base/note.h"

/* Everything is built from a copy of the learner's file, with this name and some ending. So the
 * file's own name never reaches a command line. */
#define COPY_NAME "malpan_solution"

enum { FRACTIONS = 1 << 30 };

#define TRACE_REQUEST "trace"
#define AS_WRITTEN "as-written\n"

/* What builds and harnesses may notice, in any language. */
extern const struct note note_no_solution, note_no_main, note_compiler_stopped, note_one_file,
    note_reads_input, note_recursion, note_reads_file, note_test_call, note_newer_version,
    note_shallow_stack, note_browser_lacks;

/* Adds the notes that the events name. `own` ends with NULL, or is NULL. */
void read_event_notes(const char *events, const struct note *const *own, struct notes *notes);

/* The count in the last "ticks", or 0. The true one is less than twice that, or than 1024. */
int64_t read_event_ticks(const char *events);

#endif
