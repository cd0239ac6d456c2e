/* Examples that are a table of a function's parameters and results. */
#include <string.h>

#include "format/typed.h"
#include "problem/examples_paste.h"

enum { MOST_COLUMNS = 24, MOST_LEVELS = 8 };

/* What comes between the cells of a row. */
enum divider { BY_TABS, BY_PIPES, BY_GAPS, BY_SPACES, BY_LINES };

struct column {
    const char *name;
    int name_size;
    bool has_strings; /* so that a cell such as 123 is a string that has lost its quotes */
};

struct table {
    const char *start, *rows;
    enum divider divider;
    struct column columns[MOST_COLUMNS];
    int count;
};

struct scanner {
    const char *at;
    enum divider divider;
    struct column *column;
    struct text *out;
    const char *cut; /* where dots stand for more */
    bool is_prose;   /* it has Korean outside quotes */
};

static const char *after_spaces(const char *at)
{
    return at + strspn(at, " \t");
}

/* ---- The heading ---- */

static bool is_result(const struct column *column)
{
    static const char *const names[] = {"result", "return", "answer", "results", "returns"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if ((size_t)column->name_size == strlen(names[i]) && (*column->name | 0x20) == *names[i] &&
            !strncmp(column->name + 1, names[i] + 1, strlen(names[i]) - 1)) {
            return true;
        }
    }
    return false;
}

/* Adds the line's names as columns. False if it has anything else. */
static bool add_names(struct table *table, const char *line)
{
    for (line += strspn(line, " \t|`*"); *line != '\n'; line += strspn(line, " \t|`*")) {
        int size = 0;
        while (is_letter((uint32_t)line[size]) || line[size] == '_' ||
               (size > 0 && is_digit((uint32_t)line[size]))) {
            size++;
        }
        if (size == 0 || table->count == MOST_COLUMNS) {
            return false;
        }
        table->columns[table->count++] = (struct column){line, size, false};
        line += size;
    }
    return true;
}

static bool line_has(const char *line, const char *part)
{
    while (*line != '\n' && !starts_with(line, part)) {
        line++;
    }
    return *line != '\n';
}

/* Finds the next heading from this line on. It is one line of names, or a line for each. */
static bool find_heading(const char *line, struct table *table)
{
    *table = (struct table){0};
    for (; *line; line = next_line(line)) {
        struct table own = {line, next_line(line), .count = 0};
        if (!add_names(&own, line)) {
            table->count = 0;
        } else if (own.count > 1) {
            own.divider = line_has(line, "|")    ? BY_PIPES
                          : line_has(line, "\t") ? BY_TABS
                          : line_has(line, "  ") ? BY_GAPS
                                                 : BY_SPACES;
            *table = own;
            table->count = is_result(&own.columns[own.count - 1]) ? own.count : 0;
        } else if (own.count == 1 && table->count < MOST_COLUMNS) {
            table->start = table->count > 0 ? table->start : line;
            table->rows = own.rows;
            table->divider = BY_LINES;
            table->columns[table->count++] = own.columns[0];
        }
        if (table->count > 1 && is_result(&table->columns[table->count - 1])) {
            return true;
        }
    }
    return false;
}

/* ---- Values ---- */

static bool ends_cell(const struct scanner *scanner, const char *at)
{
    return !*at || *at == '\n' || *at == '\t' || (*at == '|' && scanner->divider == BY_PIPES) ||
           (*at == ' ' &&
            (scanner->divider == BY_SPACES || (scanner->divider == BY_GAPS && at[1] == ' ')));
}

static void add_string(const char *from, const char *to, bool has_escapes, struct text *out)
{
    text_add(out, "\"");
    for (; from < to; from++) {
        bool is_escape = has_escapes && *from == '\\' && from + 1 < to;
        if (is_escape && strchr("\"\\ntr", from[1])) {
            text_add_bytes(out, from++, 2);
        } else if ((unsigned char)*from < ' ') {
            text_format(out, "\\u%04x", *from);
        } else if (!is_escape || !strchr("'|", from[1])) {
            text_add(out, *from == '"' || *from == '\\' ? "\\" : "");
            text_add_bytes(out, from, 1);
        }
    }
    text_add(out, "\"");
}

/* A quote closes the string only if what follows could follow a value. */
static bool scan_quoted(struct scanner *scanner, int level)
{
    const char *first = scanner->at;
    uint32_t quote = plain_character(&first);
    for (const char *at = first, *last = at; *at && *at != '\n'; last = at) {
        uint32_t code = plain_character(&at);
        const char *next = at + strspn(at, " ");
        if (code == '\\' && *at != '\n') {
            plain_character(&at);
        } else if (code == quote &&
                   (level > 0 ? strchr(",]\n", *next) != NULL
                              : *at == ' ' || *at == '`' || ends_cell(scanner, at))) {
            add_string(first, last, true, scanner->out);
            scanner->column->has_strings |= level == 0;
            scanner->at = at;
            return true;
        }
    }
    return false;
}

/* As JSON has it, but for commas between thousands and a mathematical minus. */
static bool add_number(const char *from, const char *to, struct text *out)
{
    const char *digits = from;
    bool is_negative = plain_character(&digits) == '-';
    const char *at = digits = is_negative ? digits : from;
    while (at < to && (is_digit((uint32_t)*at) || (*at == ',' && at > digits && to - at > 3 &&
                                                   strspn(at + 1, "0123456789") == 3))) {
        at++;
    }
    if (at == digits || (*digits == '0' && at > digits + 1)) {
        return false;
    }
    at += at < to && *at == '.' && is_digit((uint32_t)at[1]) ? 1 + strspn(at + 1, "0123456789") : 0;
    text_add(out, at == to && is_negative ? "-" : "");
    for (; at == to && digits < to; digits++) {
        text_add_bytes(out, digits, *digits != ',');
    }
    return at == to;
}

static bool add_boolean(const char *from, const char *to, struct text *out)
{
    const char *word = (*from | 0x20) == 't' ? "true" : "false";
    bool is_it = (size_t)(to - from) == strlen(word) && (*from | 0x20) == *word &&
                 starts_with(from + 1, word + 1);
    text_add(out, is_it ? word : "");
    return is_it;
}

static bool scan_bare(struct scanner *scanner, int level)
{
    const char *from = scanner->at, *to = from;
    while (level > 0 ? !strchr(",]\t\n", *to) : !ends_cell(scanner, to)) {
        to++;
    }
    scanner->at = to;
    while (to > from && (to[-1] == ' ' || (to[-1] == '`' && level == 0))) {
        to--;
    }
    const char *dots = from + strspn(from, "-0123456789");
    if (to - dots > 2 && is_ellipsis(dots, to)) {
        scanner->cut = from;
    } else if (scanner->column->has_strings ||
               !(add_number(from, to, scanner->out) || add_boolean(from, to, scanner->out))) {
        scanner->column->has_strings |= to > from;
        scanner->is_prose |= has_hangul(from, to);
        add_string(from, to, false, scanner->out);
    }
    return to > from;
}

static bool scan_value(struct scanner *scanner, int level);

/* A long list may go on in the next line. */
static bool scan_list(struct scanner *scanner, int level)
{
    text_add(scanner->out, "[");
    scanner->at += 1 + strspn(scanner->at + 1, " \n");
    while (*scanner->at != ']') {
        if (!scan_value(scanner, level + 1)) {
            return false;
        }
        scanner->at += strspn(scanner->at, scanner->cut ? " " : " \n");
        if (*scanner->at == ',') {
            scanner->at += 1 + strspn(scanner->at + 1, " \n");
            text_add(scanner->out, *scanner->at == ']' ? "" : ", ");
        } else if (*scanner->at != ']') {
            const char *end = scanner->at + strcspn(scanner->at, ",]\t\n");
            scanner->cut = is_ellipsis(scanner->at, end) ? scanner->at : scanner->cut;
            return false;
        }
    }
    scanner->at++;
    text_add(scanner->out, "]");
    return true;
}

static bool scan_value(struct scanner *scanner, int level)
{
    const char *after = scanner->at;
    uint32_t first = plain_character(&after);
    if (*scanner->at == '[') {
        return level < MOST_LEVELS && scan_list(scanner, level);
    }
    return first == '"' || first == '\'' ? scan_quoted(scanner, level) : scan_bare(scanner, level);
}

/* ---- Rows ---- */

/* Moves to the next cell. False if a row of one line has none. */
static bool next_cell(struct scanner *scanner)
{
    scanner->at += strspn(scanner->at, scanner->divider == BY_LINES ? " \t\n" : " \t");
    scanner->at = after_spaces(scanner->at + (scanner->divider == BY_PIPES && *scanner->at == '|'));
    scanner->at += *scanner->at == '`';
    return *scanner->at && *scanner->at != '\n';
}

/* Returns how many cells were sound, and one more if something follows the last. */
static int scan_row(struct scanner *scanner, struct table *table, struct text *input,
                    struct text *answer)
{
    int count = 0;
    for (; count < table->count && next_cell(scanner); count++) {
        scanner->column = &table->columns[count];
        scanner->out = count + 1 < table->count ? input : answer;
        if (!scan_value(scanner, 0)) {
            return count;
        }
        scanner->at += *scanner->at == '`';
        text_add(scanner->out, "\n");
    }
    scanner->at += strspn(scanner->at, " \t|");
    return count + (count == table->count && *scanner->at != '\n');
}

/* Whether a line that is no whole row was meant for one, and is not the text after the table. */
static bool starts_like_row(const struct table *table, const char *line)
{
    const char *at = after_spaces(line), *end = line + strcspn(line, "\n");
    uint32_t first = plain_character(&at);
    if (table->divider == BY_PIPES ? line_has(line, "|")
                                   : table->divider == BY_TABS && line_has(at, "\t")) {
        return true;
    }
    return (first == '[' || first == '"' || is_digit(first)) && !has_hangul(line, end);
}

/* A row may have spaces where its heading has tabs, after an editor has been at it. */
static enum divider divider_of(const struct table *table, const char *line)
{
    if (table->divider == BY_LINES || table->divider == BY_PIPES) {
        return table->divider;
    }
    return line_has(line, "\t") ? BY_TABS : BY_GAPS;
}

struct row {
    struct text input, answer;
    const char *end, *cut;
    bool is_whole;
    struct table table; /* with what this row shows of the columns' types */
};

static void read_row(const struct table *table, const char *line, struct row *row)
{
    for (enum divider divider = divider_of(table, line);; divider = BY_SPACES) {
        row->table = *table;
        struct scanner scanner = {line, .divider = divider};
        text_clear(&row->input);
        text_clear(&row->answer);
        row->is_whole =
            scan_row(&scanner, &row->table, &row->input, &row->answer) == table->count &&
            !(scanner.is_prose && divider >= BY_SPACES);
        row->end = next_line(scanner.at);
        row->cut = scanner.cut;
        if (row->is_whole || divider != BY_GAPS) {
            return;
        }
    }
}

/* Returns where the table ends, or NULL if a row is refused. With no paste it only learns the
 * columns' types. */
static const char *read_rows(struct table *table, struct paste *paste)
{
    struct row row = {0};
    const char *line = table->rows;
    while (line && *line) {
        size_t rule = strspn(line, " \t|:-");
        if (line[rule] == '\n' && (rule > 2 || !line_has(line, "-"))) {
            line = next_line(line);
            continue;
        }
        read_row(table, line, &row);
        bool is_row = starts_like_row(table, line);
        /* With only spaces to divide them, the words of a sentence could pass for cells. */
        if (!is_row && (!row.is_whole || (table->divider != BY_LINES && line[-2] == '\n' &&
                                          !line_has(line, "  ")))) {
            break;
        }
        *table = row.is_whole && !row.cut ? row.table : *table;
        if (paste && row.cut) {
            paste_leave_out(paste, row.cut);
        } else if (
            paste &&
            !(row.is_whole
                  ? paste_add(paste, &row.input, &row.answer)
                  : paste_refuse(
                        paste, line,
                        N_("This row should have one value for each column, with every quote and bracket closed.")))) {
            row.end = NULL;
        }
        line = row.end;
    }
    text_free(&row.input);
    text_free(&row.answer);
    return line;
}

/* Words such as "print the answer" are a heading only if a row follows. */
static bool find_table(const char *from, struct table *table)
{
    for (; find_heading(from, table); from = table->rows) {
        const char *first = table->rows + strspn(table->rows, "\n");
        bool is_divided = table->divider == BY_TABS || table->divider == BY_PIPES;
        struct row row = {0};
        if (!is_divided && *first) {
            read_row(table, first, &row);
        }
        text_free(&row.input);
        text_free(&row.answer);
        if (is_divided || row.is_whole || row.cut) {
            return true;
        }
    }
    return false;
}

bool read_table(struct paste *paste)
{
    struct table table;
    const char *sample = strstr(paste->text, "입출력 예\n");
    if (strstr(paste->text, "예제 입력") || strstr(paste->text, "Sample Input") ||
        (!(sample && find_table(sample, &table)) && !find_table(paste->text, &table))) {
        return true;
    }
    read_rows(&table, NULL);
    const char *end = read_rows(&table, paste);
    if (end && paste->count > 0) {
        for (int i = 0; i + 1 < table.count; i++) {
            text_format(&paste->examples->parameters, "%s%.*s", i > 0 ? ", " : "",
                        table.columns[i].name_size, table.columns[i].name);
        }
        text_add_bytes(&paste->examples->rest, paste->text, (size_t)(table.start - paste->text));
        text_add(&paste->examples->rest, end);
    }
    return end;
}
