/* Checks a certificate of an answer of platforms. docs/proofs.md has its format and the reasoning.
 */
#ifndef VERIFY_VERIFY_H
#define VERIFY_VERIFY_H

#include <stdio.h>

#include "board.h"

struct verdict {
    const char *refusal; /* NULL if the answer is proved */
    long long line;      /* where it was refused */
    int rows, columns, answer;
    int tiles[MOST_SIDE * MOST_SIDE]; /* 1 or 0, row by row */
    struct start {
        int row, column;
    } a, b;
};

struct verdict verify(FILE *file);

#endif
