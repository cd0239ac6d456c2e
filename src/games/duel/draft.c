#include "games/duel/draft.h"

static bool fail_for_size(struct scanner *scanner, size_t offset)
{
    return fail_at(scanner, offset, N_("the board is larger than the limit of %dx%d"),
                   DUEL_MAX_SIDE, DUEL_MAX_SIDE);
}

static bool fail_for_length(struct scanner *scanner, const struct draft *draft, size_t offset)
{
    return fail_at(scanner, offset, N_("this row should have length %d, as the top line says"),
                   draft->columns);
}

bool draft_state_columns(struct scanner *scanner, struct draft *draft, size_t offset, int columns)
{
    draft->columns = columns;
    draft->columns_stated = true;
    return columns <= DUEL_MAX_SIDE || fail_for_size(scanner, offset);
}

bool draft_add_cell(struct scanner *scanner, struct draft *draft, size_t offset, int column,
                    bool tile)
{
    if (draft->columns_stated && column == draft->columns) {
        return fail_for_length(scanner, draft, offset);
    }
    if (draft->rows == DUEL_MAX_SIDE || (draft->rows == 0 && column == DUEL_MAX_SIDE)) {
        return fail_for_size(scanner, offset);
    }
    if (draft->rows > 0 && column == draft->columns) {
        return fail_expecting(scanner, offset, N_("the row to end at length %d, like the first"),
                              draft->columns);
    }
    draft->tiles[draft->rows][column] = tile;
    return true;
}

bool draft_end_row(struct scanner *scanner, struct draft *draft, size_t offset, int column)
{
    if (column < draft->columns && draft->columns_stated) {
        return fail_for_length(scanner, draft, offset);
    }
    if (column < draft->columns) {
        return fail_at(scanner, offset,
                       N_("this row is short: expected length %d, like the first, but found %d"),
                       draft->columns, column);
    }
    draft->columns = column;
    draft->rows++;
    return true;
}
