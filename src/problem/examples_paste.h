/* What the two readers of pasted examples share. */
#ifndef MALPAN_PROBLEM_EXAMPLES_PASTE_H
#define MALPAN_PROBLEM_EXAMPLES_PASTE_H

#include "problem/examples.h"

struct paste {
    struct examples *examples;
    const char *text; /* with plain spaces, nothing invisible, and no spaces at the ends of lines */
    const char *name;
    translator words;
    struct text *trouble;
    int count;           /* of examples so far, with those left out */
    const char *counted; /* the text before this has `lines` line ends */
    int lines;
};

/* Each takes a sentence in English about the line that has `at`. The first returns false. */
bool paste_refuse(struct paste *paste, const char *at, const char *sentence);
void paste_leave_out(struct paste *paste, const char *at);
bool paste_add(struct paste *paste, const struct text *input, const struct text *answer);

bool has_hangul(const char *from, const char *to);
/* Whether it is nothing but an ellipsis, however typed. */
bool is_ellipsis(const char *from, const char *to);

/* Each is false if it refuses something, and adds nothing if it finds nothing of its kind. */
bool read_table(struct paste *paste);
bool read_sections(struct paste *paste);

#endif
