/* Reading positions of any game, with whatever was pasted around them. On MALPAN_BAD_INPUT the
 * scanner holds the error, and on any failure *position is NULL. */
#ifndef MALPAN_CORE_READING_H
#define MALPAN_CORE_READING_H

#include "core/game.h"
#include "core/scanner.h"

/* The text must hold one position and no more. */
malpan_status read_only_position(const malpan_game *game, struct scanner *scanner,
                                 malpan_position **position);

/* The next position of a batch, or NULL with MALPAN_OK when there are no more. It does not wait
 * for text beyond the position's last line. */
malpan_status read_next_position(const malpan_game *game, struct scanner *scanner,
                                 malpan_position **position);

#endif
