/* Running a program, or its mutants, with their work counted: see syntax/ticks.h. Work is in the
 * units of struct mutation. */
#ifndef MALPAN_CHECK_INSTRUMENT_H
#define MALPAN_CHECK_INSTRUMENT_H

#include "check/executor.h"
#include "syntax/ticks.h"

/* That a program may make for its input's size alone. */
enum { TICKS_A_BYTE = 16 };

/* Adds an edited source as a compiler is to see it. */
void write_mutant(const struct language *language, const char *edited, bool with_ticks,
                  struct text *out);

/* The same for the program itself, with a tick in each branch: see syntax/branches.h. */
void write_traced(const struct language *language, const struct outline *outline, struct text *out);

/* In its mutants. A C program that varies from run to run mostly has a variable with no value, and
 * so its mutants do not vary. */
bool fills_unset_variables(const struct program *program);

/* It has yet to be built. With `checks_bounds`, a mutant that goes outside an array is stopped. */
struct program with_mutants(const struct program *program, const struct text *mutants, size_t count,
                            bool checks_bounds);

int64_t ticks_in(const struct program *program, int64_t work);

/* Seconds of processor time, far more than so many ticks take. They stop a mutant that makes none.
 */
double watchdog_for(const struct program *program, int64_t ticks);

/* Of the last job, or of building one mutant. */
int64_t work_of_runs(const struct executor *executor);
int64_t work_of_mutant(const struct program *program);

/* Moves on in the events of write_traced's program, and returns the next statement whose body was
 * entered; or -1 at their end. */
int next_entered(const struct outline *outline, const char **events);

/* For each statement of a traced program, whether it made a tick: at any time, or else in the last
 * stretch in which the ticks doubled. One that has no site may have run, but not late. NULL if
 * memory runs out. Free the list. */
bool *read_trace(const struct outline *outline, const char *events, bool only_late);

#endif
