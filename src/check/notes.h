/* What a check may remark on beside its verdict. A language has further notes of its own. */
#ifndef MALPAN_CHECK_NOTES_H
#define MALPAN_CHECK_NOTES_H

#include "base/text.h"
#include "base/words.h"

struct note {
    const char *id;       /* in JSON, and in a harness's events */
    const char *sentence; /* to be translated */
    /* malpan put up with something that a judge may not. It holds for the whole program, and comes
     * with any verdict. */
    bool tolerated;
    bool is_doubt;   /* the failure may be the browser's, and not the program's */
    int line;        /* that it is about, or 0 */
    char quote[128]; /* that line, or what a compiler said of it; may be empty */
};

enum { MAX_NOTES = 12 };

/* Start from {0}. */
struct notes {
    int count;
    struct note items[MAX_NOTES];
};

/* Why there was nothing to run. */
extern const struct note note_empty, note_no_solution, note_other_solution, note_no_main,
    note_compiler_stopped;
/* How one run went wrong. */
extern const struct note note_no_output, note_last_line, note_first_line, note_extra_output,
    note_character_code, note_exit_status, note_crash_after_answer, note_one_file, note_not_integer,
    note_printed_answer, note_never_returned, note_reads_input, note_recursion, note_asleep,
    note_turn_limit, note_too_slow, note_never_ended, note_over_limit;
/* What further runs showed. */
extern const struct note note_sanitized, note_same_answer, note_varies, note_plain_input;
/* What is tolerated in any language. */
extern const struct note note_reads_file, note_writes_file, note_test_count;
/* Doubts, in any language. */
extern const struct note note_shallow_stack, note_browser_lacks, note_browser_slow;

/* The note, about a line. The quote may be any bytes, and ends with its first line. */
struct note note_about(struct note note, int line, const char *quote);

/* These do nothing for an id that is there already. */
void notes_add(struct notes *notes, struct note note);
void notes_add_all(struct notes *notes, const struct notes *more);

bool notes_have(const struct notes *notes, struct note note);
void notes_remove(struct notes *notes, struct note note);

/* Those that are tolerated, or those that are not. */
struct notes notes_select(const struct notes *notes, bool tolerated);

#endif
