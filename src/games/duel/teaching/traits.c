/* What the inputs that a program fails on may have in common. */
#include "games/duel/rules.h"
#include "games/duel/teaching/parts.h"

enum trait {
    NOT_SQUARE,
    WIDE,
    TALL,
    LONGEST_SIDE,
    HAS_HOLE,
    SHARED_START,
    A_IS_STUCK,
    A_HAS_CHOICE,
    A_MOVES_LAST,
    B_MOVES_LAST,
    CAN_MEET,
    TRAIT_COUNT
};

const char *const duel_traits[TRAIT_COUNT + 1] = {
    [NOT_SQUARE] = N_("It fails only on boards that are not square."),
    [WIDE] = N_("It fails only on boards with more columns than rows."),
    [TALL] = N_("It fails only on boards with more rows than columns."),
    [LONGEST_SIDE] = N_("It fails only on boards with a side of 5."),
    [HAS_HOLE] = N_("It fails only on boards where a tile is missing."),
    [SHARED_START] = N_("It fails only when A and B start on the same tile."),
    [A_IS_STUCK] = N_("It fails only when A has no first move."),
    [A_HAS_CHOICE] = N_("It fails only when A has a choice of first moves."),
    [A_MOVES_LAST] = N_("It fails only when the answer is odd, so that A makes the last move."),
    [B_MOVES_LAST] =
        N_("It fails only when the answer is even, so that A is the one left without a move."),
    [CAN_MEET] = N_("It fails only when there is a way over the tiles from A to B."),
};

static uint64_t trait_if(bool holds, enum trait trait)
{
    return (uint64_t)holds << trait;
}

/* The board must be within the contest's limits, so that each cell has a bit in `seen`. */
static bool leads_to_b(const malpan_position *position, struct cell from, uint64_t *seen)
{
    if (ground_at(position, from) != GROUND_TILE || *seen >> cell_index(position, from) & 1) {
        return false;
    }
    *seen |= (uint64_t)1 << cell_index(position, from);
    bool leads = same_cell(from, position->pieces[PLAYER_B].at);
    for (int way = DIRECTION_RIGHT; way <= DIRECTION_DOWN && !leads; way++) {
        leads = leads_to_b(position, cell_ahead(from, way), seen);
    }
    return leads;
}

uint64_t duel_traits_of(const malpan_position *position)
{
    int rows = position->rows;
    int columns = position->columns;
    struct cell a = position->pieces[PLAYER_A].at;
    bool has_hole = false;
    for (int cell = 0; cell < rows * columns; cell++) {
        has_hole |= position->ground[cell] != GROUND_TILE;
    }
    malpan_move moves[MAX_CHOICES];
    int move_count = duel_legal_moves(position, 1, moves);
    malpan_result result = {0};
    position->game->solve(position, &default_options, &result);
    return trait_if(rows != columns, NOT_SQUARE) | trait_if(columns > rows, WIDE) |
           trait_if(rows > columns, TALL) |
           trait_if(rows == DUEL_CONTEST_MAX_SIDE || columns == DUEL_CONTEST_MAX_SIDE,
                    LONGEST_SIDE) |
           trait_if(has_hole, HAS_HOLE) |
           trait_if(same_cell(a, position->pieces[PLAYER_B].at), SHARED_START) |
           trait_if(move_count == 0, A_IS_STUCK) | trait_if(move_count > 1, A_HAS_CHOICE) |
           trait_if(true, result.answer % 2 ? A_MOVES_LAST : B_MOVES_LAST) |
           trait_if(leads_to_b(position, a, &(uint64_t){0}), CAN_MEET);
}
