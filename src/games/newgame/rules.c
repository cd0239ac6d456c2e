/*
 * The rules of newgame1 and newgame2, one move at a time.
 *
 * Each piece in turn steps the way it faces and carries every piece above it. Blue and the edge
 * turn it round, red reverses what moves, and a stack of four ends the game. In newgame1 a piece
 * that is not at the bottom of its stack loses its move.
 */
#include "games/newgame/rules.h"

#include <assert.h>
#include <stdlib.h>

static bool is_shut(enum ground ground)
{
    return ground == GROUND_BLUE || ground == GROUND_NONE;
}

struct step newgame_step(const malpan_position *position, struct cell from,
                         enum direction direction)
{
    assert(on_board(position, from));
    assert(direction >= DIRECTION_RIGHT && direction <= DIRECTION_DOWN);
    struct step step = {cell_ahead(from, direction), direction, 0};
    enum ground ahead = ground_at(position, step.to);
    if (is_shut(ahead)) {
        /* Turn round, once. The new direction stays even if that way is shut too. */
        step.facts = ahead == GROUND_BLUE ? NEWGAME_MEETS_BLUE : NEWGAME_MEETS_EDGE;
        step.direction = opposite(direction);
        step.to = cell_ahead(from, step.direction);
        ahead = ground_at(position, step.to);
    }
    if (is_shut(ahead)) {
        step.facts |= NEWGAME_STUCK;
        step.to = from;
    } else if (ahead == GROUND_RED) {
        step.facts |= NEWGAME_ONTO_RED;
    }
    return step;
}

static struct stack *stack_at(const struct newgame *game, struct cell cell)
{
    return &game->stacks[cell_index(game->position, cell)];
}

/* Lifts the piece at `level` off the stack, with all that lie on it. */
static struct stack lift(struct stack *stack, int level)
{
    assert(level >= 0 && level < stack->height);
    struct stack lifted = {0};
    for (int above = level; above < stack->height; above++) {
        lifted.pieces[lifted.height++] = stack->pieces[above];
    }
    stack->height = (int16_t)level;
    return lifted;
}

static struct stack reversed(struct stack stack)
{
    struct stack upside_down = {0};
    while (stack.height > 0) {
        upside_down.pieces[upside_down.height++] = stack.pieces[--stack.height];
    }
    return upside_down;
}

/* Puts the pieces on top of whatever is on the cell. Each keeps its direction. */
static void put_down(struct newgame *game, struct stack lifted, struct cell cell)
{
    struct stack *stack = stack_at(game, cell);
    assert(stack->height < ENDING_HEIGHT && lifted.height < ENDING_HEIGHT); /* or it was over */
    for (int i = 0; i < lifted.height; i++) {
        struct piece *piece = &game->position->pieces[lifted.pieces[i]];
        piece->at = cell;
        piece->level = (uint8_t)stack->height;
        stack->pieces[stack->height++] = lifted.pieces[i];
    }
}

malpan_move newgame_move(struct newgame *game, int64_t turn)
{
    malpan_position *position = game->position;
    struct piece *mover = &position->pieces[position->mover];
    assert(stack_at(game, mover->at)->pieces[mover->level] == position->mover);
    malpan_move move = {.game = position->game,
                        .turn = turn,
                        .piece = position->mover,
                        .from = mover->at,
                        .to = mover->at};
    position->mover = (position->mover + 1) % position->piece_count;

    if (position->game->variant == NEWGAME_BOTTOM_MOVES && mover->level > 0) {
        move.facts = NEWGAME_SKIPPED;
        return move;
    }

    struct step step = newgame_step(position, mover->at, mover->direction);
    struct stack carried = lift(stack_at(game, mover->at), mover->level);
    move.to = step.to;
    move.facts = step.facts;
    move.change_count = carried.height;
    for (int i = 0; i < carried.height; i++) {
        move.changes[i].piece = carried.pieces[i];
        move.changes[i].before = position->pieces[carried.pieces[i]];
    }
    if (!(step.facts & NEWGAME_STUCK) && stack_at(game, step.to)->height > 0) {
        move.facts |= NEWGAME_ONTO_STACK;
    }

    mover->direction = (uint8_t)step.direction;
    put_down(game, step.facts & NEWGAME_ONTO_RED ? reversed(carried) : carried, step.to);

    assert(same_cell(mover->at, step.to));
    assert(step.facts & NEWGAME_STUCK || !is_shut(ground_at(position, mover->at)));
    if (stack_at(game, step.to)->height >= ENDING_HEIGHT) {
        move.facts |= NEWGAME_ENDS;
    }
    for (int i = 0; i < carried.height; i++) {
        move.changes[i].after = position->pieces[carried.pieces[i]];
    }
    return move;
}

malpan_status newgame_set_out(struct newgame *game, const malpan_position *start)
{
    game->position = position_copy(start);
    game->stacks = calloc((size_t)start->rows * (size_t)start->columns, sizeof *game->stacks);
    if (!game->position || !game->stacks) {
        return MALPAN_NO_MEMORY;
    }
    for (int piece = 0; piece < start->piece_count; piece++) {
        assert(on_board(start, start->pieces[piece].at));
        assert(start->pieces[piece].level < ENDING_HEIGHT - 1);
        struct stack *stack = stack_at(game, start->pieces[piece].at);
        stack->pieces[start->pieces[piece].level] = (int16_t)piece;
        stack->height++;
    }
    return MALPAN_OK;
}

void newgame_free(struct newgame *game)
{
    malpan_position_free(game->position);
    free(game->stacks);
    *game = (struct newgame){0};
}

malpan_status newgame_next_move(const malpan_position *position, malpan_move *move, int *count)
{
    *count = 0;
    for (int piece = 0; piece < position->piece_count; piece++) {
        if (position->pieces[piece].level >= ENDING_HEIGHT - 1) {
            return MALPAN_OK;
        }
    }
    struct newgame game;
    malpan_status status = newgame_set_out(&game, position);
    if (status == MALPAN_OK) {
        *move = newgame_move(&game, 1);
        *count = 1;
    }
    newgame_free(&game);
    return status;
}
