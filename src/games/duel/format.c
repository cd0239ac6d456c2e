#include "games/duel/format.h"

#include <string.h>

#include "core/limits.h"
#include "core/numbered.h"
#include "games/duel/forms.h"

static bool check_start(struct scanner *scanner, const struct draft *draft, int player)
{
    struct start start = draft->starts[player];
    char name = duel_player_name(player);
    if (start.row < 0 || start.row >= draft->rows || start.column < 0 ||
        start.column >= draft->columns) {
        return fail_at(scanner, start.offset,
                       N_("%c starts off the board: expected a row from 0 to %d and a column from "
                          "0 to %d"),
                       name, draft->rows - 1, draft->columns - 1);
    }
    return draft->tiles[start.row][start.column] ||
           fail_at(scanner, start.offset,
                   N_("%c must start on a tile, and there is none at [%d,%d]"), name, start.row,
                   start.column);
}

static bool check_starts(const malpan_game *game, struct scanner *scanner,
                         const struct draft *draft)
{
    struct start a = draft->starts[PLAYER_A];
    struct start b = draft->starts[PLAYER_B];
    return check_start(scanner, draft, PLAYER_A) && check_start(scanner, draft, PLAYER_B) &&
           (game->two_player->may_share_tile || a.row != b.row || a.column != b.column ||
            fail_at(scanner, b.offset, N_("in %s, A and B must start on different tiles"),
                    game->name));
}

static bool read_any_form(const malpan_game *game, struct scanner *scanner, struct draft *draft)
{
    int first = peek(scanner);
    int numbered = is_digit(first) ? take_column_numbers(scanner, game->origin) : 0;
    if (numbered > 0 || (first != SCANNER_END && strchr(".#*AB", first) && !at_lists(scanner))) {
        return read_picture(scanner, draft, numbered);
    }
    return (is_digit(first) && !at_lists(scanner) ? read_grid : read_lists)(scanner, draft);
}

malpan_position *duel_read(const malpan_game *game, struct scanner *scanner)
{
    struct draft draft = {0};
    if (!read_any_form(game, scanner, &draft) || !check_starts(game, scanner, &draft)) {
        return NULL;
    }
    malpan_position *position = position_new(game, draft.rows, draft.columns, 2);
    if (!position) {
        fail_for_memory(scanner);
        return NULL;
    }
    for (int cell = 0; cell < draft.rows * draft.columns; cell++) {
        bool tile = draft.tiles[cell / draft.columns][cell % draft.columns];
        position->ground[cell] = tile ? GROUND_TILE : GROUND_NONE;
    }
    for (int player = PLAYER_A; player <= PLAYER_B; player++) {
        position->pieces[player].at =
            cell_at(draft.starts[player].row, draft.starts[player].column);
    }
    return position;
}

void duel_write(const malpan_position *position, struct text *out)
{
    for (int row = 0; row < position->rows; row++) {
        text_add(out, row ? "],[" : "[[");
        for (int column = 0; column < position->columns; column++) {
            text_add(out, column ? "," : "");
            text_add(out, ground_at(position, cell_at(row, column)) == GROUND_TILE ? "1" : "0");
        }
    }
    struct cell a = position->pieces[PLAYER_A].at;
    struct cell b = position->pieces[PLAYER_B].at;
    text_format(out, "]], [%d,%d], [%d,%d]\n", a.row, a.column, b.row, b.column);
}

void duel_write_plain(const malpan_position *position, struct text *out)
{
    text_format(out, "%d %d\n", position->rows, position->columns);
    for (int cell = 0; cell < position->rows * position->columns; cell++) {
        text_add(out, position->ground[cell] == GROUND_TILE ? "1" : "0");
        text_add(out, (cell + 1) % position->columns ? " " : "\n");
    }
    for (int piece = 0; piece < position->piece_count; piece++) {
        struct cell at = position->pieces[piece].at;
        text_format(out, "%d %d\n", at.row, at.column);
    }
}

bool duel_validate(const malpan_position *position, translator words, struct text *faults)
{
    bool rows =
        within_limits(position->rows, 1, DUEL_CONTEST_MAX_SIDE,
                      N_("The board has %d rows, and the contest allows %d to %d."), words, faults);
    bool columns = within_limits(position->columns, 1, DUEL_CONTEST_MAX_SIDE,
                                 N_("The board has %d columns, and the contest allows %d to %d."),
                                 words, faults);
    return rows && columns;
}
