/* What a check has observed about this very program, that leads to its fault. Each is plain data,
 * which view/findings.c puts into words. */
#ifndef MALPAN_CHECK_FINDINGS_FINDINGS_H
#define MALPAN_CHECK_FINDINGS_FINDINGS_H

#include "core/result.h"

enum { MOST_FIXED_LINES = 8, LINE_SIZE = 400, VALUE_SIZE = 100 };

/* An edit with which the program passes every case. */
struct fix_finding {
    int count; /* 0 if none was found */
    struct {
        int line;
        char text[LINE_SIZE]; /* in place of that whole line; it may be empty, or hold newlines */
    } edits[MOST_FIXED_LINES];
    size_t cases;
};

/* The first move after which one of the program's variables is not as the right game has it. */
struct variable_finding {
    size_t move; /* from 1, or 0 if none was found */
    int line;    /* that last changed the variable, or 0 */
    char name[VALUE_SIZE], value[VALUE_SIZE], right[VALUE_SIZE];
    char lines[VALUE_SIZE]; /* that ran since all was well, as in "16-18, 24" */
};

/* What the failures share, or with no trait just how many there are. */
struct pattern_finding {
    const char *trait; /* a sentence, to be translated */
    int failed, tried; /* of the cases that have the trait; both are 0 if nothing was found */
    int others;        /* that lack it, and all passed */
};

/* The program, asked about the game after each first move of the counterexample. */
struct minimax_finding {
    int count; /* 0 if it was not asked */
    struct minimax_move {
        struct cell to;
        int64_t right, given; /* the length of the whole game */
        bool is_asked;        /* it is not if the move ends the game */
        bool is_given;
    } moves[MAX_CHOICES];
};

struct findings {
    struct fix_finding fix;
    struct variable_finding variable;
    struct pattern_finding pattern;
    struct minimax_finding minimax;
    int stuck_loop; /* the line of the loop that was still going round at a time-out, or 0 */
};

#endif
