#include "core/code.h"

void skip_token(struct scanner *scanner)
{
    size_t start = scanner->at;
    bool word = is_in_word(peek(scanner));
    do {
        scanner->at++;
    } while (word && is_in_word(peek(scanner)) && !search_ends(scanner, start));
}

bool take_name(struct scanner *scanner, const char *name)
{
    size_t start = scanner->at;
    bool taken = take(scanner, name) && !is_in_word(skip_any_of(scanner, DIGITS));
    scanner->at = taken ? scanner->at : start;
    return taken;
}

bool take_comment(struct scanner *scanner)
{
    if (take(scanner, "#") || take(scanner, "//")) {
        skip_rest_of_line(scanner);
        return true;
    }
    size_t start = scanner->at;
    if (take(scanner, "/*")) {
        for (; peek(scanner) != SCANNER_END; scanner->at++) {
            if (take(scanner, "*/")) {
                return true;
            }
        }
    }
    scanner->at = start;
    return false;
}

int skip_space(struct scanner *scanner)
{
    int next;
    do {
        next = skip_blank_lines(scanner);
    } while ((next == '#' || next == '/') && take_comment(scanner));
    return next;
}

static bool at_call_of_solution(struct scanner *scanner)
{
    size_t start = scanner->at;
    bool call = take_name(scanner, "solution") && take(scanner, "(") && peek(scanner) != ')';
    scanner->at = start;
    return call;
}

bool skip_plain_code(struct scanner *scanner, int depth)
{
    for (;;) {
        int next = peek(scanner);
        if (ends_line(next) && depth <= 0) {
            return true;
        }
        if (next == SCANNER_END || next == '[' || next == '{' || at_call_of_solution(scanner)) {
            return false;
        }
        depth += (next == '(') - (next == ')');
        if (take_comment(scanner)) {
            continue;
        }
        if (next == '/' && peek_ahead(scanner, 1) == '*') { /* one that is never closed */
            return false;
        }
        skip_token(scanner);
    }
}
