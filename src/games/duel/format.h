/* A two-player position as text: reading it, writing it, and the contest's limits on it. */
#ifndef MALPAN_GAMES_DUEL_FORMAT_H
#define MALPAN_GAMES_DUEL_FORMAT_H

#include "games/duel/rules.h"

malpan_position *duel_read(const malpan_game *game, struct scanner *scanner);
void duel_write(const malpan_position *position, struct text *out);
bool duel_validate(const malpan_position *position, translator words, struct text *faults);

/* What a form of input said, before anyone has asked whether it makes sense. */
struct draft {
    int rows, columns;
    bool tiles[DUEL_MAX_SIDE][DUEL_MAX_SIDE];
    struct start {
        int row, column;
        size_t offset; /* in the scanner's text */
    } starts[2];
};

/* The two families of forms. Each returns false if the scanner has failed. */
bool read_lists(struct scanner *scanner, struct draft *draft);
bool read_picture(struct scanner *scanner, struct draft *draft);

/* For both of them: add the cell or end the row whose text is at `offset`, or fail there because
 * the board would be too large or ragged. `column` counts the cells that the row has so far. */
bool draft_add_cell(struct scanner *scanner, struct draft *draft, size_t offset, int column,
                    bool tile);
bool draft_end_row(struct scanner *scanner, struct draft *draft, size_t offset, int column);

#endif
