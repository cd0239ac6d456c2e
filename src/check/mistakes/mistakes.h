/* The mistakes that learners are known to make, each as a variant of a game's rules. */
#ifndef MALPAN_CHECK_MISTAKES_MISTAKES_H
#define MALPAN_CHECK_MISTAKES_MISTAKES_H

#include "core/history.h"

struct mistake {
    const char *id;          /* as it appears in JSON */
    const char *description; /* what the program does: a sentence, to be translated */
    const char *rule;        /* what it should do: a sentence, to be translated */
};

/* A set of departures from the true rules, one bit each. Programs can make one mistake in several
 * ways, and each way has a bit of its own. 0 is the true rules. */
typedef uint64_t quirk_set;

enum { MAX_NAMED_MISTAKES = 2 };

/* The rules that a program really plays by. */
struct diagnosis {
    int count; /* 0 if no known mistake fits */
    const struct mistake *mistakes[MAX_NAMED_MISTAKES];
    quirk_set quirks;
};

#endif
