/* What the program says on standard error, and whether it says things in colour. */
#ifndef MALPAN_CLI_MESSAGES_H
#define MALPAN_CLI_MESSAGES_H

#include <stdio.h>

#include "base/catalogue.h"
#include "cli/command.h"

/* Prints "malpan: ", the message and a newline, and returns EXIT_TROUBLE. The message may quote
 * anything: what is invisible in it, or could steer a terminal, is spelt out. */
__attribute__((format(printf, 1, 2))) enum exit_status complain(const char *format, ...);

/* Says why the library gave up, and returns the exit status for it. MALPAN_OK says nothing. */
enum exit_status complain_of(malpan_status status);

/* Writes to standard output. False, after a complaint, if that fails. */
bool print_bytes(const char *bytes, size_t size);
/* The same for a text, which it empties. One that ran out of memory is a failure too. */
bool print_text(struct text *text);
/* The same, for the last thing that a command prints. */
enum exit_status print_and_free(struct text *text);

/* Writes out what standard output has buffered. False, after a complaint, if any write failed. */
bool flush_output(void);

/* A terminal that shows colour, for a user who has not set NO_COLOR. */
bool wants_colour(FILE *stream);
/* The column at which to wrap paragraphs on standard output. */
int prose_width(void);

#endif
