/* What the inputs that a program fails on may have in common. */
#include "games/newgame/rules.h"
#include "games/newgame/teaching/parts.h"

enum trait {
    MORE_PIECES_THAN_ROWS,
    FEWER_PIECES_THAN_ROWS,
    LARGEST_BOARD,
    MOST_PIECES,
    NEVER_ENDS,
    ENDS,
    CARRIES,
    CARRIES_TWO,
    SPLITS,
    ONTO_RED,
    LOAD_ONTO_RED,
    ONTO_RED_STACK,
    LOAD_OFF_RED,
    MEETS_BLUE,
    MEETS_EDGE,
    STUCK,
    EDGE_BEHIND,
    TURNS_LOADED,
    TURNS_ONTO_RED,
    IN_LAST_LINE,
    ENDS_IN_LAST_LINE,
    ENDS_ABOVE_FOUR,
    TRAIT_COUNT
};

const char *const newgame_traits[TRAIT_COUNT + 1] = {
    [MORE_PIECES_THAN_ROWS] = N_("It fails only when K is greater than N."),
    [FEWER_PIECES_THAN_ROWS] = N_("It fails only when K is less than N."),
    [LARGEST_BOARD] = N_("It fails only when N is 12."),
    [MOST_PIECES] = N_("It fails only when K is 10."),
    [NEVER_ENDS] = N_("It fails only when the answer is -1."),
    [ENDS] = N_("It fails only in games that end by turn 1000."),
    [CARRIES] = N_("It fails only in games where a piece is carried."),
    [CARRIES_TWO] = N_("It fails only in games where three pieces move together."),
    [SPLITS] = N_("It fails only in games where a piece leaves others behind, from under it."),
    [ONTO_RED] = N_("It fails only in games where a piece steps onto red."),
    [LOAD_ONTO_RED] = N_("It fails only in games where a piece carries another onto red."),
    [ONTO_RED_STACK] =
        N_("It fails only in games where a piece steps onto a red cell that has pieces."),
    [LOAD_OFF_RED] = N_("It fails only in games where a piece carries another off red."),
    [MEETS_BLUE] = N_("It fails only in games where a piece meets blue."),
    [MEETS_EDGE] = N_("It fails only in games where a piece meets the edge."),
    [STUCK] = N_("It fails only in games where a piece is blocked both ways."),
    [EDGE_BEHIND] =
        N_("It fails only in games where a piece meets blue, and has the edge behind it."),
    [TURNS_LOADED] =
        N_("It fails only in games where a piece turns round while it carries another."),
    [TURNS_ONTO_RED] = N_("It fails only in games where a piece turns round and steps onto red."),
    [IN_LAST_LINE] = N_("It fails only in games where a piece is in the last row or column."),
    [ENDS_IN_LAST_LINE] = N_("It fails only in games that end in the last row or column."),
    [ENDS_ABOVE_FOUR] = N_("It fails only in games that end with a stack of five or more."),
};

static uint64_t trait_if(bool holds, enum trait trait)
{
    return (uint64_t)holds << trait;
}

static bool is_in_last_line(const malpan_position *position, struct cell cell)
{
    return cell.row == position->rows - 1 || cell.column == position->columns - 1;
}

static bool add_traits_of_move(const malpan_move *move, const malpan_position *after, void *user)
{
    unsigned facts = move->facts;
    if (facts & NEWGAME_SKIPPED) {
        return true;
    }
    struct change mover = move->changes[0];
    bool steps = !(facts & NEWGAME_STUCK);
    bool turns = facts & (NEWGAME_MEETS_BLUE | NEWGAME_MEETS_EDGE);
    bool red = facts & NEWGAME_ONTO_RED;
    bool ends = facts & NEWGAME_ENDS;
    int load = -1;
    int height = 0;
    for (int i = 0; i < after->piece_count; i++) {
        bool is_there = same_cell(after->pieces[i].at, move->to);
        height += is_there;
        load += !steps && is_there && after->pieces[i].level >= mover.after.level;
    }
    load += steps ? move->change_count : 0;
    *(uint64_t *)user |=
        trait_if(steps && load > 0, CARRIES) | trait_if(steps && load > 1, CARRIES_TWO) |
        trait_if(steps && mover.before.level > 0, SPLITS) | trait_if(red, ONTO_RED) |
        trait_if(red && load > 0, LOAD_ONTO_RED) |
        trait_if(red && facts & NEWGAME_ONTO_STACK, ONTO_RED_STACK) |
        trait_if(steps && load > 0 && ground_at(after, move->from) == GROUND_RED, LOAD_OFF_RED) |
        trait_if(facts & NEWGAME_MEETS_BLUE, MEETS_BLUE) |
        trait_if(facts & NEWGAME_MEETS_EDGE, MEETS_EDGE) | trait_if(!steps, STUCK) |
        trait_if(!steps && !on_board(after, cell_ahead(move->from, mover.after.direction)),
                 EDGE_BEHIND) |
        trait_if(turns && load > 0, TURNS_LOADED) | trait_if(turns && red, TURNS_ONTO_RED) |
        trait_if(is_in_last_line(after, move->from) || is_in_last_line(after, move->to),
                 IN_LAST_LINE) |
        trait_if(ends && is_in_last_line(after, move->to), ENDS_IN_LAST_LINE) |
        trait_if(ends && height > ENDING_HEIGHT, ENDS_ABOVE_FOUR);
    return true;
}

uint64_t newgame_traits_of(const malpan_position *position)
{
    uint64_t traits = 0;
    malpan_result result = {0};
    position->game->play(position, &default_options, &result, add_traits_of_move, &traits);
    return traits | trait_if(position->piece_count > position->rows, MORE_PIECES_THAN_ROWS) |
           trait_if(position->piece_count < position->rows, FEWER_PIECES_THAN_ROWS) |
           trait_if(position->rows == NEWGAME_CONTEST_MAX_SIDE, LARGEST_BOARD) |
           trait_if(position->piece_count == NEWGAME_CONTEST_MAX_PIECES, MOST_PIECES) |
           trait_if(true, result.answer == -1 ? NEVER_ENDS : ENDS);
}
