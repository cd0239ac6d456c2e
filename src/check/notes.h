/* What a check may remark on beside its verdict. */
#ifndef MALPAN_CHECK_NOTES_H
#define MALPAN_CHECK_NOTES_H

#include <stddef.h>

enum note {
    /* Why there was nothing to run. */
    NOTE_EMPTY,
    NOTE_NO_SOLUTION,
    NOTE_NO_MAIN,
    NOTE_COMPILER_STOPPED,
    /* How one run went wrong. */
    NOTE_NO_OUTPUT,
    NOTE_LAST_LINE,
    NOTE_EXTRA_OUTPUT,
    NOTE_EXIT_STATUS,
    NOTE_CRASH_AFTER_ANSWER,
    NOTE_ONE_FILE,
    NOTE_NOT_INTEGER,
    NOTE_PRINTED_ANSWER,
    NOTE_NEVER_RETURNED,
    NOTE_READS_INPUT,
    NOTE_SANITIZED,
    NOTE_RECURSION,
    NOTE_ASLEEP,
    NOTE_TURN_LIMIT,
    /* What the runs or the source suggest. */
    NOTE_SAME_ANSWER,
    NOTE_FOR_PLATFORMS,
    NOTE_FOR_NEWGAME,
    /* What malpan put up with, and a judge may not. */
    NOTE_READS_FILE,
    NOTE_WRITES_FILE,
    NOTE_VOID_MAIN,
    NOTE_ALLOWANCES,
    NOTE_BUILT_AS_CPP14,
    NOTE_BUILT_AS_CPP,
    NOTE_MISSING_RETURN,
    NOTE_JAVA_MAIN,
    NOTE_COUNT
};

typedef unsigned note_set;
#define NOTE(name) ((note_set)1 << NOTE_##name)

/* These hold for the whole program, and come with any verdict. */
#define TOLERATED_NOTES (NOTE(COUNT) - NOTE(READS_FILE))

struct note_words {
    const char *id;       /* in JSON, and in what a harness reports */
    const char *sentence; /* to be translated */
};

extern const struct note_words note_words[NOTE_COUNT];

/* The notes that the errors of a compiler or of a crash call for. */
note_set notes_of_errors(const char *errors);

/* The notes in a harness's report, where each is a line "note ID". */
note_set notes_reported(const char *report);

#endif
