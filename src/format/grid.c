/* A list or a grid that has marks: cells that are fixed, and values that are counted. */
#include <stdlib.h>

#include "format/walk.h"

static bool fixes(const struct grid *grid, const struct mark *mark, int number, int64_t row,
                  int64_t column)
{
    switch (mark->kind) {
    case MARK_BORDER:
        return row == 1 || row == grid->rows || column == 1 || column == grid->columns;
    case MARK_DIAGONAL:
        return row == column;
    case MARK_CELL:
        return row == grid->marks[number].first && column == grid->marks[number].second;
    case MARK_SYMMETRIC:
        return row > column;
    default:
        return false;
    }
}

/* The last mark that fixes the cell, so that a gate may follow its wall; or NULL. */
static const struct mark *mark_at(const struct grid *grid, const struct node *cell, int64_t row,
                                  int64_t column)
{
    const struct mark *found = NULL;
    int number = 0;
    for (const struct mark *mark = cell->marks; mark; mark = mark->next) {
        found = fixes(grid, mark, number++, row, column) ? mark : found;
    }
    return found;
}

/* A value that is counted is no ordinary cell's, though it may be among their options. */
static bool gather_values(struct walk *walk, const struct node *cell, struct set *set)
{
    struct set counted_first = {.step = 1};
    bool is_sound = true;
    int group = 1;
    for (const struct mark *mark = cell->marks; mark && is_sound; mark = mark->next, group++) {
        is_sound =
            mark->kind != MARK_COUNTED || add_options(walk, mark->value, group, &counted_first);
    }
    size_t counted = counted_first.count;
    is_sound = is_sound && add_options(walk, cell, 0, &counted_first);
    set_clear(set, 1);
    for (size_t i = 0; i < counted_first.count; i++) {
        set_add(set, counted_first.spans[(counted + i) % counted_first.count]);
    }
    walk->failed |= counted_first.failed;
    set_free(&counted_first);
    return is_sound;
}

static bool begin_grid(struct walk *walk, const struct node *cell, int64_t columns)
{
    struct state *state = state_of(walk, cell);
    int64_t rows = cell->owner == cell->repeat ? 1 : state_of(walk, cell->owner)->rounds;
    if (rows < 0 || rows * columns > MOST_CASE_BYTES) {
        return walk_fail(walk, cell, N_("The count is negative, or too large."));
    }
    struct grid *grid = state->grid = calloc(1, sizeof *grid);
    if (!grid) {
        walk->failed = true;
        return false;
    }
    *grid = (struct grid){rows, .columns = columns};
    int number = 0;
    for (const struct mark *mark = cell->marks; mark; mark = mark->next, number++) {
        if (mark->first) {
            grid->marks[number].first = evaluate(walk, mark->first);
            grid->marks[number].second = evaluate(walk, mark->second);
        } else if (mark->kind == MARK_SYMMETRIC && rows != columns) {
            return walk_fail(walk, cell, N_("A symmetric grid is square."));
        } else if (mark->kind == MARK_SYMMETRIC && !grid->cells) {
            walk->failed |= !(grid->cells = calloc((size_t)(rows * rows) + 1, sizeof(int64_t)));
        }
    }
    for (int64_t row = 1; row <= rows; row++) {
        for (int64_t column = 1; column <= columns; column++) {
            grid->open_cells += !mark_at(grid, cell, row, column);
        }
    }
    return !walk->failed && gather_values(walk, cell, &state->set);
}

static int64_t row_of(const struct walk *walk, const struct node *cell)
{
    return cell->owner == cell->repeat ? 1 : state_of(walk, cell->owner)->value;
}

const struct set *next_cell(struct walk *walk, const struct node *cell, bool *is_open)
{
    struct state *state = state_of(walk, cell), *columns = state_of(walk, cell->repeat);
    if ((!state->grid && !begin_grid(walk, cell, columns->rounds)) || !state->grid) {
        return NULL;
    }
    int64_t row = row_of(walk, cell), column = columns->value;
    const struct mark *mark = mark_at(state->grid, cell, row, column);
    *is_open = !mark;
    if (mark && mark->value) {
        return allowed_values(walk, mark->value);
    }
    struct set *set =
        mark ? &columns->set : &state->set; /* a repeat has no other use for its set */
    if (mark) {
        set_clear(set, 1);
    }
    if (mark && state->grid->cells) {
        int64_t mirrored = state->grid->cells[(column - 1) * columns->rounds + row - 1];
        set_add(set, (struct span){mirrored, .last = mirrored});
    }
    if (set->size == 0) {
        walk_fail(walk, cell, N_("The range is empty: its first bound is above its second."));
    }
    return set->size > 0 ? set : NULL;
}

bool admit_cell(struct walk *walk, const struct node *cell, bool is_open, int64_t value)
{
    struct state *state = state_of(walk, cell);
    struct grid *grid = state->grid;
    int group = is_open ? set_find(&state->set, value)->group : 0;
    grid->open_cells -= is_open;
    if (grid->cells) {
        grid->cells[(row_of(walk, cell) - 1) * grid->columns + state_of(walk, cell->repeat)->value -
                    1] = value;
    }
    if (group > 0 && ++grid->marks[group - 1].found > grid->marks[group - 1].second) {
        return walk_fail(walk, cell, N_("There are too many of this value."));
    }
    return admit_value(walk, cell, value);
}

bool end_grid(struct walk *walk, const struct node *cell)
{
    const struct grid *grid = state_of(walk, cell)->grid;
    int number = 0;
    for (const struct mark *mark = cell->marks; mark; mark = mark->next, number++) {
        if (mark->kind == MARK_COUNTED &&
            (grid ? grid->marks[number].found : 0) < evaluate(walk, mark->first)) {
            return walk_fail(walk, mark->value,
                             N_("There are too few of a value that is counted."));
        }
    }
    return true;
}
