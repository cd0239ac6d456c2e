/*
 * A position as a program would read it from standard input:
 *
 *     2 3        rows and columns
 *     1 1 1      1 a tile, 0 none; commas, or nothing, may stand between them
 *     1 0 1
 *     0 0        the row and column of A, from 0
 *     1 2        and of B
 *
 * Without the size, only brackets can tell the starts from two more rows.
 */
#include "games/duel/forms.h"
#include "games/duel/literals.h"

#define BETWEEN_NUMBERS " \t,"

static bool take_pair(struct scanner *scanner, int *first, int *second)
{
    return take_number(scanner, first) && is_digit(skip_any_of(scanner, BETWEEN_NUMBERS)) &&
           take_number(scanner, second);
}

static bool at_row_of_one_cell(struct scanner *scanner)
{
    size_t start = scanner->at;
    bool one = is_digit(skip_blank_lines(scanner));
    scanner->at += one;
    one = one && ends_line(skip_blanks(scanner));
    scanner->at = start;
    return one;
}

/* Two numbers that cannot be the first row: "1 1" is a size only over a single cell. */
static bool take_size(struct scanner *scanner, int *rows, int *columns)
{
    size_t start = scanner->at;
    bool size = take_pair(scanner, rows, columns) &&
                ends_line(skip_any_of(scanner, BETWEEN_NUMBERS)) && *rows > 0 && *columns > 0 &&
                (*rows > 1 || *columns > 1 || at_row_of_one_cell(scanner));
    scanner->at = size ? scanner->at : start;
    return size;
}

static bool read_row(struct scanner *scanner, struct draft *draft)
{
    int column = 0;
    size_t end;
    skip_blank_lines(scanner);
    do {
        int mark = peek(scanner);
        if (mark != '0' && mark != '1') {
            return fail_expecting(scanner, scanner->at, N_("1 for a tile or 0 for none"));
        }
        if (!draft_add_cell(scanner, draft, scanner->at, column++, mark == '1')) {
            return false;
        }
        end = ++scanner->at;
    } while (!ends_line(skip_any_of(scanner, BETWEEN_NUMBERS)));
    return draft_end_row(scanner, draft, end, column);
}

static bool read_start(struct scanner *scanner, struct draft *draft, int player)
{
    struct start *start = &draft->starts[player];
    bool bare = is_digit(skip_any_of(scanner, "\n" BETWEEN_NUMBERS));
    if (!bare) {
        return read_start_literal(scanner, draft, player);
    }
    start->offset = scanner->at;
    return take_pair(scanner, &start->row, &start->column) ||
           fail_expecting(scanner, scanner->at, N_("the column where %c starts"),
                          duel_player_name(player));
}

/* Do the lines of numbers at the cursor lead up to a bracket? */
static bool starts_have_brackets(struct scanner *scanner)
{
    size_t start = scanner->at;
    skip_any_of(scanner, DIGITS "\n" BETWEEN_NUMBERS);
    bool brackets = take_opening(scanner);
    scanner->at = start;
    return brackets;
}

bool read_grid(struct scanner *scanner, struct draft *draft)
{
    size_t start = scanner->at;
    int rows;
    int columns;
    bool sized = take_size(scanner, &rows, &columns);
    if (sized ? !draft_state_columns(scanner, draft, start, columns)
              : !starts_have_brackets(scanner)) {
        return fail_at(scanner, start,
                       N_("a grid of numbers needs a first line with its rows and columns, such as "
                          "3 4, or its starts in brackets, such as [0,2]"));
    }
    do {
        if (!read_row(scanner, draft)) {
            return false;
        }
    } while (sized ? draft->rows < rows : is_digit(skip_blank_lines(scanner)));
    return read_start(scanner, draft, PLAYER_A) && read_start(scanner, draft, PLAYER_B) &&
           (ends_line(skip_any_of(scanner, BETWEEN_NUMBERS)) ||
            fail_expecting(scanner, scanner->at, N_("the line to end after the position")));
}
