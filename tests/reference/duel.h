/* platforms and landgrab by trying every game. Shares no code with the engine, on purpose. */
#ifndef MALPAN_TESTS_REFERENCE_DUEL_H
#define MALPAN_TESTS_REFERENCE_DUEL_H

#include "core/position.h"

struct reference_duel {
    bool landgrab;
    int rows, columns;
    bool tile[16][16];
    int row[2], column[2]; /* of A, then B */
    int mover;
};

/* A legal move, and the length of the best game that starts with it. */
struct reference_choice {
    int row, column;
    int length;
};

struct reference_duel reference_duel_from(const malpan_position *position, bool landgrab);

/* The number of moves that are left when both play their best. */
int reference_duel_length(struct reference_duel *duel);

/* Lists the legal moves in the order up, down, left, right, and returns how many there are. */
int reference_duel_choices(struct reference_duel *duel, struct reference_choice choices[4]);

#endif
