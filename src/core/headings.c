/* A line is skipped only if it is known in full, or is a title over one that is. Anything else
 * might be a mistyped input. */
#include "core/headings.h"

#include "core/code.h"
#include "core/numbered.h"
#include "core/parameters.h"

/* What may stand around the words of a heading: Markdown, brackets and a colon. */
#define DECORATION " \t#*_[]()<>:.-=|"

enum heading { NO_HEADING, INPUT_HEADING, OUTPUT_HEADING };

/* A line of nothing but these words, with a number perhaps: "예제 입력 1 복사", "Sample Output". */
static enum heading take_heading(struct scanner *scanner)
{
    static const char *const outputs[] = {"출력", "output", NULL};
    static const char *const others[] = {"예제", "예시",           "예",      "입력",   "입출력",
                                         "복사", "테스트",         "example", "sample", "input",
                                         "copy", "counterexample", "반례",    NULL};
    enum heading heading = NO_HEADING;
    int numbers = 0;
    while (!ends_line(skip_any_of(scanner, DECORATION))) {
        if (take_one_of(scanner, outputs)) {
            heading = OUTPUT_HEADING;
        } else if (take_one_of(scanner, others)) {
            heading = heading == NO_HEADING ? INPUT_HEADING : heading;
        } else if (heading != NO_HEADING && is_digit(peek(scanner)) && numbers++ == 0) {
            skip_any_of(scanner, DIGITS);
        } else {
            return NO_HEADING;
        }
    }
    return heading;
}

/* The lines of a test run's report, other than its input. */
static bool take_report_line(struct scanner *scanner)
{
    static const char *const verdicts[] = {"실행 결과", "테스트 결과", NULL};
    static const char *const expected[] = {"기댓값", "정답", "expected", NULL};
    static const char *const got[] = {"got", "returned", "반환값", NULL};
    int number;
    if (take_one_of(scanner, got)) {
        return take(scanner, ":") && ends_line(skip_rest_of_line(scanner));
    }
    if (take_one_of(scanner, expected)) {
        skip_any_of(scanner, " \t\n>:");
        bool stated = take_number(scanner, &number) && ends_line(skip_blanks(scanner));
        if (stated && !scanner->in_batch) { /* in a batch, its input has been handed on already */
            scanner->has_stated_answer = true;
            scanner->stated_answer = number;
        }
        return stated;
    }
    if (take(scanner, "출력")) { /* what the program printed, if that is on this line */
        return skip_blanks(scanner) == '>' && !ends_line(skip_any_of(scanner, "> \t")) &&
               ends_line(skip_rest_of_line(scanner));
    }
    if (is_digit(peek(scanner))) {
        skip_any_of(scanner, DIGITS);
        return take(scanner, "개 중 ") && ends_line(skip_rest_of_line(scanner));
    }
    return take_one_of(scanner, verdicts) && ends_line(skip_rest_of_line(scanner));
}

/* A rule across the page or under a table's top row, a table's empty row, or a code fence. */
static bool take_rule(struct scanner *scanner)
{
    if (take(scanner, "```") || take(scanner, "~~~")) {
        skip_any_of(scanner, "`~ ");
        if (!is_digit(peek(scanner))) {
            skip_any_of(scanner, "abcdefghijklmnopqrstuvwxyz0123456789+");
        }
        return ends_line(skip_blanks(scanner));
    }
    if (scanner->table.seen && ends_line(skip_any_of(scanner, " \t|,;\""))) {
        return true;
    }
    skip_any_of(scanner, " \t|:");
    return take(scanner, "--") && ends_line(skip_any_of(scanner, " \t|:-"));
}

/* An example's output is one number on a line of its own. */
static bool take_answer(struct scanner *scanner)
{
    int answer;
    return take_number(scanner, &answer) && ends_line(skip_blanks(scanner));
}

/* A # may begin a row of a picture, so only C's comments are taken anywhere. */
static bool take_comment_line(struct scanner *scanner)
{
    return peek(scanner) == '/' && take_comment(scanner) && ends_line(skip_blanks(scanner));
}

/* Python's, but only with a blank and a word after the #, which no mistyped row has. */
static bool take_worded_comment(struct scanner *scanner)
{
    bool has_word = take(scanner, "# ");
    bool is_hangul = peek(scanner) >= 0xea && peek(scanner) <= 0xed;
    for (int i = 1; i < 3 && !is_hangul; i++) {
        has_word &= peek_ahead(scanner, i) >= 'a' && peek_ahead(scanner, i) <= 'z';
    }
    return has_word && ends_line(skip_rest_of_line(scanner));
}

static bool at_table_or_printed_board(struct scanner *scanner)
{
    size_t start = scanner->at;
    bool found = take_column_numbers(scanner, 0) || take_column_numbers(scanner, 1) ||
                 take_table_heading(scanner);
    scanner->at = start;
    return found;
}

/* Steps over a line, adds the lists of numbers in it to `lists`, and says whether it has words,
 * which no row of a board has. */
static bool take_line_of_words(struct scanner *scanner, int *lists)
{
    bool has_words = false;
    for (size_t start = scanner->at; !search_ends(scanner, start); scanner->at++) {
        int byte = peek(scanner);
        has_words |= byte >= 0x80 || (byte >= 'a' && byte <= 'z' && byte != 'v');
        *lists += (byte == '[' || byte == '{' || byte == '(') && is_digit(peek_ahead(scanner, 1));
    }
    return has_words && ends_line(peek(scanner));
}

/* A few lines of words over a table or a printed board. It takes three lists to make a position. */
static bool take_title(struct scanner *scanner)
{
    enum { MOST_LINES = 5, LISTS_IN_A_POSITION = 3 };
    int lists = 0;
    for (int line = 0; line < MOST_LINES; line++) {
        if (!take_line_of_words(scanner, &lists) || lists >= LISTS_IN_A_POSITION) {
            return false;
        }
        skip_any_of(scanner, " \t\n,;");
        if (at_table_or_printed_board(scanner)) {
            return true;
        }
    }
    return false;
}

/* Takes the whole line if `take_line` does, and nothing otherwise. */
static bool try_line(struct scanner *scanner, bool (*take_line)(struct scanner *))
{
    size_t start = scanner->at;
    bool taken = take_line(scanner);
    scanner->at = taken ? scanner->at : start;
    return taken;
}

static bool take_known_line(struct scanner *scanner)
{
    return try_line(scanner, take_report_line) || try_line(scanner, take_rule) ||
           try_line(scanner, take_comment_line) || try_line(scanner, take_table_heading) ||
           try_line(scanner, take_call_by_names);
}

bool at_heading(struct scanner *scanner)
{
    size_t start = scanner->at;
    bool found = take_known_line(scanner) || take_heading(scanner) != NO_HEADING;
    scanner->at = start;
    return found;
}

int skip_headings(struct scanner *scanner)
{
    bool answer_due = false;
    for (;;) {
        int first = skip_blank_lines(scanner);
        if (answer_due && try_line(scanner, take_answer)) {
            answer_due = false;
            continue;
        }
        if (first == SCANNER_END || (is_digit(first) && !try_line(scanner, take_report_line))) {
            return first;
        }
        if (is_digit(first) || take_known_line(scanner)) {
            continue;
        }
        size_t start = scanner->at;
        enum heading heading = take_heading(scanner);
        if (heading == NO_HEADING) {
            scanner->at = start;
            if (first == '[' ||
                !(try_line(scanner, take_title) || try_line(scanner, take_worded_comment))) {
                return first;
            }
        }
        answer_due = heading == OUTPUT_HEADING;
    }
}
