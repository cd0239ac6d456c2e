#include "core/reading.h"

#include "core/headings.h"

static malpan_status keep_if_valid(struct scanner *scanner, malpan_position **position)
{
    if (scanner->status == MALPAN_OK) {
        scanner_within_limit(scanner, scanner->at);
    }
    if (scanner->status != MALPAN_OK) {
        malpan_position_free(*position);
        *position = NULL;
    }
    return scanner->status;
}

malpan_status read_only_position(const malpan_game *game, struct scanner *scanner,
                                 malpan_position **position)
{
    skip_headings(scanner);
    *position = game->read(game, scanner);
    if (skip_headings(scanner) != SCANNER_END) {
        fail_at(scanner, scanner->at,
                N_("the position is complete, and this is left over; "
                   "remove it, or give the inputs one at a time"));
    }
    return keep_if_valid(scanner, position);
}

malpan_status read_next_position(const malpan_game *game, struct scanner *scanner,
                                 malpan_position **position)
{
    scanner_begin_input(scanner);
    *position = skip_headings(scanner) == SCANNER_END ? NULL : game->read(game, scanner);
    return keep_if_valid(scanner, position);
}
