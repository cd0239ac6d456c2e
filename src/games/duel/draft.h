/* What a form of input said, before anyone has asked whether it makes sense. */
#ifndef MALPAN_GAMES_DUEL_DRAFT_H
#define MALPAN_GAMES_DUEL_DRAFT_H

#include "core/scanner.h"
#include "games/duel/rules.h"

struct draft {
    int rows, columns;
    bool columns_stated; /* before the first row, by a size or by the columns' numbers */
    bool tiles[DUEL_MAX_SIDE][DUEL_MAX_SIDE];
    struct start {
        int row, column;
        size_t offset; /* in the scanner's text */
    } starts[2];
};

/* Each of these takes in what the text at `offset` says, or fails there because the board would be
 * too large or ragged. `column` counts the cells that the row has so far. */
bool draft_state_columns(struct scanner *scanner, struct draft *draft, size_t offset, int columns);
bool draft_add_cell(struct scanner *scanner, struct draft *draft, size_t offset, int column,
                    bool tile);
bool draft_end_row(struct scanner *scanner, struct draft *draft, size_t offset, int column);

#endif
