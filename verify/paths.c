#include "paths.h"

enum { IMPOSSIBLE = -10000 };

static bool is_tile(const struct board *board, int cell)
{
    return board->free[cell] || cell == board->mover;
}

/* ---- Cuts ----
 *
 * A walk that passes a tile whose loss cuts the region cannot come back. So it crosses one chain of
 * the rooms between such tiles. In each room its steps change colour, and it leaves from a tile of
 * one colour or the other. */

struct room {
    int oldest;    /* the lowest number of a tile that it touches */
    int tiles[2];  /* by colour */
    int onward[2]; /* the most steps that can follow from a tile of that colour, outside the room */
};

static int steps_in(const struct room *room, int first_colour)
{
    int first = room->tiles[first_colour];
    int second = room->tiles[!first_colour];
    int odd = 2 * least(first - 1, second) + 1 + room->onward[first_colour];
    int even = 2 * least(first, second) + room->onward[!first_colour];
    return most(odd, even);
}

/* Numbers the tiles depth first. What is found from a neighbour is a room of its own unless it
 * touches a tile that is older than this one. */
static struct room explore(const struct board *board, int cell, int numbers[CELLS], int *count)
{
    numbers[cell] = ++*count;
    struct room room = {numbers[cell], {0, 0}, {IMPOSSIBLE, IMPOSSIBLE}};
    room.tiles[colour(cell)] = 1;
    room.onward[colour(cell)] = 0;
    for (int way = 0; way < WAYS; way++) {
        int next = cell + steps[way];
        if (numbers[next]) {
            room.oldest = least(room.oldest, numbers[next]);
        } else if (board->free[next]) {
            struct room found = explore(board, next, numbers, count);
            if (found.oldest >= numbers[cell]) {
                int *onward = &room.onward[colour(cell)];
                *onward = most(*onward, steps_in(&found, colour(next)));
                continue;
            }
            room.oldest = least(room.oldest, found.oldest);
            for (int each = 0; each < 2; each++) {
                room.tiles[each] += found.tiles[each];
                room.onward[each] = most(room.onward[each], found.onward[each]);
            }
        }
    }
    return room;
}

int count_by_cuts(const struct board *board)
{
    int numbers[CELLS] = {0};
    return explore(board, board->mover, numbers, &(int){0}).onward[colour(board->mover)];
}

/* ---- Shortages ----
 *
 * A walk joins each of its tiles to two neighbours, but its first and its last to one. A tile is
 * crowded if it has more marked neighbours than it can be joined to. Marked tiles that share a
 * crowded one are a group. A group can have only so many joins, and so only half as many tiles on
 * the walk. */

static int joins_allowed(const struct board *board, int cell)
{
    return cell == board->mover ? 1 : 2;
}

static bool is_crowded(const struct board *board, const bool marked[CELLS], int cell)
{
    int neighbours = 0;
    for (int way = 0; way < WAYS; way++) {
        neighbours += marked[cell + steps[way]] && is_tile(board, cell + steps[way]);
    }
    return neighbours > joins_allowed(board, cell);
}

/* The joins that are left for the free tiles of the group of `cell`. */
static int group_joins(const struct board *board, const bool marked[CELLS], bool seen[CELLS],
                       int cell)
{
    seen[cell] = true;
    int joins = cell == board->mover ? -1 : 0;
    for (int way = 0; way < WAYS; way++) {
        int next = cell + steps[way];
        if (!is_tile(board, next) || seen[next]) {
            continue;
        }
        seen[next] = is_crowded(board, marked, next);
        joins += seen[next] ? joins_allowed(board, next) : 1;
        for (int onward = 0; onward < WAYS && seen[next]; onward++) {
            int fellow = next + steps[onward];
            if (is_tile(board, fellow) && marked[fellow] && !seen[fellow]) {
                joins += group_joins(board, marked, seen, fellow);
            }
        }
    }
    return joins;
}

struct limits count_by_shortages(const struct board *board, const bool marked[CELLS])
{
    /* By colour: the tiles that the walk can pass, and whether it can end on one more. */
    int usable[2] = {0, 0};
    bool one_more[2] = {false, false};
    bool seen[2][CELLS] = {{false}};
    for (int cell = 0; cell < CELLS; cell++) {
        int each = colour(cell);
        if (!marked[cell]) {
            usable[each] += board->free[cell];
        } else if (is_tile(board, cell) && !seen[each][cell]) {
            int joins = most(0, group_joins(board, marked, seen[each], cell));
            usable[each] += joins / 2;
            one_more[each] |= joins % 2;
        }
    }
    int own = colour(board->mover);
    return (struct limits){2 * least(usable[!own] + one_more[!own] - 1, usable[own]) + 1,
                           2 * least(usable[!own], usable[own] + one_more[own])};
}

/* Tiles of one colour are never neighbours, so dropping one makes no other a dead end. */
int drop_dead_ends(struct board *board, bool odd)
{
    int dropped = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        if (!board->free[cell] || (colour(cell) != colour(board->mover)) != odd) {
            continue;
        }
        int neighbours = 0;
        for (int way = 0; way < WAYS; way++) {
            neighbours += is_tile(board, cell + steps[way]);
        }
        board->free[cell] = neighbours > 1;
        dropped += neighbours <= 1;
    }
    return dropped;
}
