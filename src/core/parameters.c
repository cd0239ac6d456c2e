#include "core/parameters.h"

#include <string.h>

#include "core/code.h"

#define BETWEEN_NAMES " \t|,;*`\""

bool take_parameter_names(struct scanner *scanner)
{
    static const char *const names[] = {"board", "aloc", "bloc"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        skip_any_of(scanner, BETWEEN_NAMES);
        if (!take_name(scanner, names[i])) {
            return false;
        }
    }
    return true;
}

bool take_result_name(struct scanner *scanner)
{
    static const char *const names[] = {"result", "return", "answer", "expected",
                                        "결과",   "정답",   "기댓값", NULL};
    return take_one_of(scanner, names);
}

/* Steps over the line as far as what `take_wanted` takes, unless a byte of `barred` comes first. */
static bool find(struct scanner *scanner, bool (*take_wanted)(struct scanner *), const char *barred)
{
    size_t line = scanner->at;
    while (!search_ends(scanner, line) && !strchr(barred, peek(scanner))) {
        size_t start = scanner->at;
        if (take_wanted(scanner)) {
            return true;
        }
        scanner->at = start;
        skip_token(scanner);
    }
    return false;
}

bool take_table_heading(struct scanner *scanner)
{
    if (!find(scanner, take_parameter_names, "[{(=") || skip_blanks(scanner) == '=') {
        return false;
    }
    struct table_heading table = {.seen = true};
    skip_any_of(scanner, BETWEEN_NAMES);
    table.has_result = take_result_name(scanner);
    while (!ends_line(peek(scanner))) {
        if (peek(scanner) == '[' || peek(scanner) == '{') {
            return false;
        }
        table.has_more |= !strchr(BETWEEN_NAMES, peek(scanner));
        scanner->at++;
    }
    scanner->table = table;
    return true;
}

static bool take_call(struct scanner *scanner)
{
    return take_name(scanner, "solution") && take(scanner, "(") && take_parameter_names(scanner) &&
           skip_blanks(scanner) == ')';
}

/* An earlier statement on the line might change the values. */
bool take_call_by_names(struct scanner *scanner)
{
    return find(scanner, take_call, "[{;") && skip_plain_code(scanner, 0);
}
