/* What a check may remark on beside its verdict. Whoever can notice a thing defines its note. */
#ifndef MALPAN_BASE_NOTE_H
#define MALPAN_BASE_NOTE_H

#include "base/text.h"
#include "base/words.h"

/* Whether malpan put up with something that a judge may not. Such a note holds for the whole
 * program, and comes with any verdict. */
enum tolerance {
    NOT_TOLERATED,
    JUDGES_DIFFER,  /* a pass stands, with a warning */
    JUDGE_MAY_FAIL, /* a pass stands only if the file passes as it is written too */
    JUDGE_REFUSES   /* no judge builds the file */
};

struct note {
    const char *id;       /* in JSON, and in a harness's events */
    const char *sentence; /* to be translated */
    enum tolerance tolerated;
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

/* The note, about a line. The quote may be any bytes, and ends with its first line. */
struct note note_about(struct note note, int line, const char *quote);

/* These do nothing for an id that is there already. */
void notes_add(struct notes *notes, struct note note);
void notes_add_all(struct notes *notes, const struct notes *more);

bool notes_have(const struct notes *notes, struct note note);
void notes_remove(struct notes *notes, struct note note);

/* Those that are tolerated, or those that are not. */
struct notes notes_select(const struct notes *notes, bool tolerated);
/* The first of that tolerance, or NULL. */
const struct note *notes_find(const struct notes *notes, enum tolerance tolerated);

#endif
