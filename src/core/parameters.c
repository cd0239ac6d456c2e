#include "core/parameters.h"

#include <string.h>

#include "core/code.h"

#define BETWEEN_NAMES " \t|,;*`\""

const char *const parameter_names[PARAMETER_COUNT] = {"board", "aloc", "bloc"};

enum parameter take_parameter(struct scanner *scanner)
{
    enum parameter parameter = BOARD;
    while (parameter < PARAMETER_COUNT && !take_name(scanner, parameter_names[parameter])) {
        parameter++;
    }
    return parameter;
}

/* A table copied from a page may have lost its tabs, so a name need not end a word. */
static enum parameter take_column_name(struct scanner *scanner)
{
    enum parameter parameter = BOARD;
    while (parameter < PARAMETER_COUNT && !take(scanner, parameter_names[parameter])) {
        parameter++;
    }
    return parameter;
}

static bool take_each_name_once(struct scanner *scanner, int order[PARAMETER_COUNT])
{
    bool seen[PARAMETER_COUNT] = {false};
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        skip_any_of(scanner, BETWEEN_NAMES);
        order[i] = (int)take_column_name(scanner);
        skip_any_of(scanner, DIGITS);
        if (order[i] == UNNAMED || seen[order[i]]) {
            return false;
        }
        seen[order[i]] = true;
    }
    return true;
}

bool take_parameter_names(struct scanner *scanner)
{
    int order[PARAMETER_COUNT];
    return take_each_name_once(scanner, order) && order[0] == BOARD && order[1] == ALOC;
}

bool take_result_name(struct scanner *scanner)
{
    static const char *const names[] = {"result", "return", "answer", "expected",
                                        "결과",   "정답",   "기댓값", NULL};
    return take_one_of(scanner, names);
}

/* Steps over the line up to what `take_wanted` would take, unless a byte of `barred` comes first.
 */
static bool find(struct scanner *scanner, bool (*take_wanted)(struct scanner *), const char *barred)
{
    size_t line = scanner->at;
    while (!search_ends(scanner, line) && !strchr(barred, peek(scanner))) {
        size_t start = scanner->at;
        bool found = take_wanted(scanner);
        scanner->at = start;
        if (found) {
            return true;
        }
        skip_token(scanner);
    }
    return false;
}

static bool take_any_parameter(struct scanner *scanner)
{
    return take_column_name(scanner) != UNNAMED;
}

bool take_table_heading(struct scanner *scanner)
{
    struct table_heading table = {.seen = true};
    if (!find(scanner, take_any_parameter, "[{(=") || !take_each_name_once(scanner, table.order)) {
        return false;
    }
    skip_any_of(scanner, BETWEEN_NAMES);
    table.has_result = take_result_name(scanner);
    while (!ends_line(peek(scanner))) {
        if (strchr("[{=", peek(scanner)) || take_parameter(scanner) != UNNAMED) {
            return false;
        }
        table.has_more |= !strchr(BETWEEN_NAMES, peek(scanner));
        skip_token(scanner);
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
    return find(scanner, take_call, "[{;") && take_call(scanner) && skip_plain_code(scanner, 0);
}
