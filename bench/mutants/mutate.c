#include "mutants/mutate.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* Each token, and what it is changed to. */
static const char *const swaps[][4] = {
    {"<", "<=", ">", "!="},
    {"<=", "<", "=="},
    {">", ">=", "<", "=="},
    {">=", ">", "=="},
    {"==", "!=", ">=", "<="},
    {"+", "-"},
    {"-", "+"},
    {"++", "--"},
    {"^", "|", "+"},
    {"%", "/"},
    {"!", ""},
    {"&&", "||"},
    {"||", "&&"},
    {"continue", "break"},
    {"if (", "if (0 && ", "if (1 || "},
    {"r", "c", "nr"},
    {"c", "r", "nc"},
    {"nr", "r", "nc"},
    {"nc", "c", "nr"},
    {"other_r", "r", "other_c"},
    {"other_c", "c", "other_r"},
    {"row", "column"},
    {"column", "row"},
    {"rows", "columns"},
    {"columns", "rows"},
    {"side", "count", "(side - 1)", "12"},
    {"count", "side", "(count - 1)", "(count < 10 ? count : 9)"},
    {"down", "right"},
    {"right", "down"},
    {"low", "high"},
    {"high", "low"},
    {"i", "piece"},
};

/* Each goes after its comment in a program, once for each number from `first` to `last`. */
static const struct shortcut {
    const char *games, *place;
    int first, last, step;
    const char *before, *after; /* the code on each side of the number */
} shortcuts[] = {
    /* A state, or some parts of it, that is as at first, as a turn ago, or as ever before */
    {"newgame", "a turn", 1, 15, 2, "if (is_as_at_first(STATE(", ", -1), turn)) return -1;"},
    {"newgame", "a turn", 1, 15, 2, "if (unchanged_for(STATE(", ", -1))) return -1;"},
    {"newgame", "a turn", 1, 15, 2, "if (times_seen(STATE(", ", -1))) return -1;"},
    {"newgame", "a turn", 0, 9, 1, "if (times_seen(STATE(7, ", "))) return -1;"},
    {"newgame", "a turn", 2, 10, 2, "if (times_seen(STATE(CELLS, -1)) >= ", ") return -1;"},
    {"newgame", "a move", 7, 7, 1, "if (times_seen(STATE(", ", -1))) return -1;"},
    {"newgame", "a step", 7, 7, 1, "if (times_seen(STATE(", ", -1))) return -1;"},
    /* A long time without progress */
    {"newgame", "a turn", 50, 950, 100, "if (unchanged_for(STATE(LEVELS, -1)) > ", ") return -1;"},
    {"newgame", "a turn", 50, 950, 100, "if (unchanged_for(TALLEST) > ", ") return -1;"},
    {"newgame", "a turn", 50, 950, 100, "if (TALLEST < 3 && turn > ", ") return -1;"},
    {"newgame", "a turn", 25, 250, 25, "if (TALLEST == 1 && turn > ", ") return -1;"},
    {"newgame", "a step", 25, 250, 25, "if (turn - memory.since > ",
     ") return -1; if (height[nr][nc]) memory.since = turn;"},
    /* A lower limit */
    {"newgame", "a turn", 100, 900, 200, "if (turn > ", ") return -1;"},
    {"newgame", "a turn", 1, 10, 1, "if (turn > side * side * count * ", ") return -1;"},
    {"newgame", "a turn", 4, 40, 4, "if (turn > side * side * ", ") return -1;"},
    {"newgame", "a turn", 50, 250, 50, "if (turn > count * ", ") return -1;"},
    {"newgame", "a move", 1000, 10000, 3000, "if (++memory.since >= ", ") return -1;"},
    {"newgame", "a move", 0, 9, 1, "if (turn == 1000 && piece == ", ") continue;"},
    {"newgame", "a move", 1, 4, 1, "if (turn == 1000 && piece == count - ", ") continue;"},
    /* A search that stops at some depth, or leaves out a step */
    {"platforms", "a search", 12, 25, 1, "if (depth == ", ") return 0;"},
    {"landgrab", "a search", 12, 25, 1, "if (depth == ", ") return depth;"},
    {"platforms landgrab", "a step", 12, 24, 1, "if (depth == ", " && way == 3) continue;"},
    {"platforms", "a step", 1, 21, 2, "if (wins && shortest_win <= ", ") break;"},
    {"platforms", "a step", 2, 22, 2, "if (!wins && longest_loss >= ", ") break;"},
};

struct mutator {
    const char *game, *source;
    mutation_visitor visit;
    void *user;
};

static void offer(const struct mutator *mutator, const char *at, size_t size, const char *text)
{
    mutator->visit((struct mutation){(size_t)(at - mutator->source), size, text}, mutator->user);
}

static size_t token_size(const char *at)
{
    static const char *const long_ones[] = {
        "if (", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "->"};
    for (size_t i = 0; i < COUNT_OF(long_ones); i++) {
        if (starts_with(at, long_ones[i])) {
            return strlen(long_ones[i]);
        }
    }
    size_t size = 0;
    while (isalnum((unsigned char)at[size]) || at[size] == '_') {
        size++;
    }
    return size ? size : 1;
}

static void mutate_token(const struct mutator *mutator, const char *at, size_t size)
{
    for (int change = -1; isdigit((unsigned char)*at) && change <= 1; change += 2) {
        char number[32];
        snprintf(number, sizeof number, "(%ld)", strtol(at, NULL, 10) + change);
        offer(mutator, at, size, number);
    }
    for (size_t i = 0; i < COUNT_OF(swaps); i++) {
        bool matches = strlen(swaps[i][0]) == size && starts_with(at, swaps[i][0]);
        for (size_t k = 1; matches && k < COUNT_OF(swaps[i]) && swaps[i][k]; k++) {
            offer(mutator, at, size, swaps[i][k]);
        }
    }
}

static void insert_shortcuts(const struct mutator *mutator, const char *comment, size_t size)
{
    char family[16];
    snprintf(family, sizeof family, "%.*s", (int)strcspn(mutator->game, "12"), mutator->game);
    for (const struct shortcut *each = shortcuts; each < shortcuts + COUNT_OF(shortcuts); each++) {
        if (!strstr(each->games, family) ||
            !starts_with(comment + strlen("/* before "), each->place)) {
            continue;
        }
        for (int number = each->first; number <= each->last; number += each->step) {
            char code[200];
            snprintf(code, sizeof code, "%s%d%s", each->before, number, each->after);
            offer(mutator, comment, size, code);
        }
    }
}

static void mutate_line(const struct mutator *mutator, const char *line, size_t size)
{
    if (starts_with(line, "/* before ")) {
        insert_shortcuts(mutator, line, size);
    }
    if (size == 0 || strchr("/#", *line)) {
        return;
    }
    for (size_t at = 0; at < size; at += token_size(line + at)) {
        mutate_token(mutator, line + at, token_size(line + at));
    }
    bool declares = starts_with(line, "int ") || starts_with(line, "const ") ||
                    starts_with(line, "static ") || starts_with(line, "struct ");
    /* Without its last return a function's result would be anything at all. */
    if (line[size - 1] == ';' && *line != '}' && !declares && !starts_with(line, "return")) {
        offer(mutator, line, size, ";");
        offer(mutator, line, 0, "return -1; ");
        offer(mutator, line + size, 0, " break;");
    }
}

void for_each_mutation(const char *game, const char *source, mutation_visitor visit, void *user)
{
    struct mutator mutator = {game, source, visit, user};
    for (const char *line = source; *line; line = next_line(line)) {
        const char *code = line + strspn(line, " ");
        mutate_line(&mutator, code, strcspn(code, "\n"));
    }
}
