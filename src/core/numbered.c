#include "core/numbered.h"

#include <string.h>

/* As take_row_number, for any number, which it gives with its place. */
static bool take_numbered_row(struct scanner *scanner, int *number, size_t *offset)
{
    size_t start = scanner->at;
    bool numbered = take(scanner, "\n");
    if (numbered) {
        (scanner->in_batch ? skip_blanks : skip_blank_lines)(scanner);
    }
    *offset = scanner->at;
    numbered = numbered && take_number(scanner, number) && !ends_line(skip_blanks(scanner)) &&
               strchr(".#*ABR[(", peek(scanner));
    scanner->at = numbered ? scanner->at : start;
    return numbered;
}

int take_column_numbers(struct scanner *scanner, int origin)
{
    size_t start = scanner->at;
    int columns = 0;
    int number;
    bool counts = true;
    while (counts && !ends_line(skip_blanks(scanner))) {
        counts = take_number(scanner, &number) && number == origin + columns++;
    }
    size_t end = scanner->at;
    size_t offset;
    bool heads_rows = counts && columns > 0 && take_numbered_row(scanner, &number, &offset);
    scanner->at = heads_rows ? end : start;
    return heads_rows ? columns : 0;
}

bool take_row_number(struct scanner *scanner, int expected)
{
    int number;
    size_t offset;
    return take_numbered_row(scanner, &number, &offset) &&
           (number == expected || fail_expecting(scanner, offset, N_("row %d"), expected));
}

bool take_last_move_mark(struct scanner *scanner)
{
    bool marked = take(scanner, "[");
    if (marked) {
        scanner->warning = N_("warning: this board is from the middle of a game, but is read as a "
                              "start, so A or piece 1 moves next and the count begins again");
    }
    return marked;
}
