#include "view/findings.h"

#include <ctype.h>
#include <string.h>

#include "base/visible.h"

/* Each adds the words of one kind, and returns false if the report has none of it. */
typedef bool wording(const struct check_report *report, translator words, struct finding *out);

struct slice {
    const char *start;
    size_t size;
};

static struct slice line_of(const struct check_report *report, int line)
{
    const char *start = text_string(&report->source);
    for (; line > 1 && *start; line--) {
        start = next_line(start);
    }
    return (struct slice){start, strcspn(start, "\n")};
}

static void add_code(const char *code, size_t size, struct text *out)
{
    size_t indent = strspn(code, " \t");
    add_visible(code + indent, size > indent ? size - indent : 0, out);
}

/* ---- A fix ---- */

static bool in_operand(char letter)
{
    return isalnum((unsigned char)letter) || strchr("_.", letter) || (letter & 0x80);
}

/* Over blank space and one operand, from a place in a line, either way. */
static size_t widen(struct slice line, size_t at, int step)
{
    int depth = 0;
    for (bool has_begun = false; step > 0 ? at < line.size : at > 0; at += (size_t)step) {
        char letter = line.start[step > 0 ? at : at - 1];
        int opens = (letter == '[' || letter == '(') - (letter == ']' || letter == ')');
        depth += opens * step;
        if (depth < 0 || (depth == 0 && !opens && !in_operand(letter) &&
                          (has_begun || strchr(",;:{}", letter)))) {
            break;
        }
        has_begun |= in_operand(letter) || opens;
    }
    return at;
}

static int count_open(const char *text, size_t size, int *lowest)
{
    int depth = 0;
    for (size_t at = 0; at < size; at++) {
        depth += (text[at] == '[' || text[at] == '(') - (text[at] == ']' || text[at] == ')');
        *lowest = depth < *lowest ? depth : *lowest;
    }
    return depth;
}

/* The part of two lines that differs, with an operand on each side. False if that is unwieldy. */
static bool find_difference(struct slice before, struct slice after, struct text parts[2])
{
    enum { LONGEST = 50 };
    size_t shorter = before.size < after.size ? before.size : after.size;
    size_t start = 0;
    size_t tail = 0;
    while (start < shorter && before.start[start] == after.start[start]) {
        start++;
    }
    while (start + tail < shorter &&
           before.start[before.size - tail - 1] == after.start[after.size - tail - 1]) {
        tail++;
    }
    size_t indent = strspn(before.start, " \t");
    bool is_plain = after.size > 0 && indent == strspn(after.start, " \t") &&
                    !memchr(after.start, '\n', after.size);
    start = widen(before, start, -1);
    tail = before.size - widen(before, before.size - tail, 1);
    for (int i = 0; i < 2 && is_plain; i++) {
        struct slice line = i ? after : before;
        size_t size = line.size - tail - start;
        int lowest = 0;
        add_code(line.start + start, size, &parts[i]);
        is_plain = count_open(line.start + start, size, &lowest) == 0 && lowest == 0 &&
                   parts[i].size > 0 && parts[i].size <= LONGEST;
    }
    return is_plain;
}

static void add_diff_lines(char sign, int line, const char *code, size_t size, struct text *out)
{
    for (const char *end = code + size; code < end; code += strcspn(code, "\n") + 1) {
        /* A line that is added has no number: "%.0d" prints nothing for 0. */
        text_format(out, "%s%c %3.0d  ", out->size > 0 ? "\n" : "", sign, sign == '+' ? 0 : line);
        add_visible(code, strcspn(code, "\n"), out);
    }
}

/* A line that stays, with another before or after it, is shown once. */
static void add_diff(int line, struct slice before, const char *after, struct text *out)
{
    size_t size = strlen(after);
    bool has_more = size > before.size && before.size > 0;
    if (has_more && after[before.size] == '\n' && memcmp(after, before.start, before.size) == 0) {
        add_diff_lines(' ', line, before.start, before.size, out);
        add_diff_lines('+', line, after + before.size + 1, size - before.size - 1, out);
    } else if (has_more && after[size - before.size - 1] == '\n' &&
               memcmp(after + size - before.size, before.start, before.size) == 0) {
        add_diff_lines('+', line, after, size - before.size - 1, out);
        add_diff_lines(' ', line, before.start, before.size, out);
    } else {
        add_diff_lines('-', line, before.start, before.size, out);
        add_diff_lines('+', line, after, size, out);
    }
}

static bool word_fix(const struct check_report *report, translator words, struct finding *out)
{
    const struct fix_finding *fix = &report->findings.fix;
    if (fix->count == 0) {
        return false;
    }
    struct text parts[2] = {{0}};
    const char *first = fix->edits[0].text;
    out->line = fix->edits[0].line;
    if (fix->count == 1 &&
        find_difference(line_of(report, out->line), (struct slice){first, strlen(first)}, parts)) {
        text_format(&out->text,
                    say(words, "Line %d: with `%s` in place of `%s`, it passes all %zu cases."),
                    out->line, text_string(&parts[1]), text_string(&parts[0]), fix->cases);
    } else {
        text_format(&out->text, say(words, "Line %d: with this change, it passes all %zu cases."),
                    out->line, fix->cases);
    }
    text_format(
        &out->hint,
        say(words, "Line %d: with a small change that begins here, it passes all %zu cases."),
        out->line, fix->cases);
    for (int i = 0; i < fix->count; i++) {
        add_diff(fix->edits[i].line, line_of(report, fix->edits[i].line), fix->edits[i].text,
                 &out->detail);
    }
    out->next = N_(
        "Work out what goes wrong at that line on the counterexample, mend it, and check again.");
    text_free(&parts[0]);
    text_free(&parts[1]);
    return true;
}

/* ---- Other lines ---- */

static bool word_error(const struct check_report *report, translator words, struct finding *out)
{
    out->line = report->detail_lines[0];
    const char *sentence = report->verdict == VERDICT_CE ? N_("Line %d: the first error is here.")
                           : notes_have(&report->notes, note_sanitized)
                               ? N_("Line %d: the sanitizer stopped the program here.")
                               : N_("Line %d: the program was here when it crashed.");
    text_format(&out->text, say(words, sentence), out->line);
    return out->line > 0;
}

static bool word_loop(const struct check_report *report, translator words, struct finding *out)
{
    out->line = report->findings.stuck_loop;
    text_format(
        &out->text,
        say(words,
            "Line %d: on the counterexample, this loop was still going round when the program was stopped."),
        out->line);
    out->next =
        report->failure.ending == ENDED_BY_EXIT
            ? NULL
            : N_("Print what that loop's condition depends on, in each round, and see why it stays true.");
    return out->line > 0;
}

static bool word_variable(const struct check_report *report, translator words, struct finding *out)
{
    const struct variable_finding *found = &report->findings.variable;
    const struct history *right = &report->explanation.right;
    if (found->move == 0 || found->move > right->count) {
        return false;
    }
    struct text shown[4] = {{0}};
    const char *const texts[] = {found->name, found->right, found->value, found->lines};
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        add_visible(texts[i], strlen(texts[i]), &shown[i]);
    }
    const malpan_move *move = &right->moves[found->move - 1];
    text_format(&out->text,
                say(words,
                    "`%s` follows the right game until piece %d moves in turn %lld. Then it should "
                    "become `%s`, and it is `%s`. The lines that ran meanwhile: %s."),
                text_string(&shown[0]), move->piece + 1, (long long)move->turn,
                text_string(&shown[1]), text_string(&shown[2]), text_string(&shown[3]));
    narrate_move(right->narrator, move, words, &out->detail);
    out->line = found->line;
    out->next = N_(
        "Go through those lines by hand for that move, and see where the variable gets its value.");
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        text_free(&shown[i]);
    }
    return true;
}

/* ---- From outside ---- */

static void add_move_row(const struct minimax_move *move, translator words, struct text *out)
{
    text_add(out, out->size > 0 ? "\n" : "");
    text_format(out, say(words, "A steps to [%d,%d]: %lld by the rules"), move->to.row,
                move->to.column, (long long)move->right);
    if (move->is_given) {
        text_format(out, say(words, ", %lld by the program"), (long long)move->given);
    } else if (move->is_asked) {
        text_add(out, say(words, ", and the program gives no answer"));
    }
}

static bool word_minimax(const struct check_report *report, translator words, struct finding *out)
{
    const struct minimax_finding *found = &report->findings.minimax;
    int asked = 0;
    int wrong = 0;
    for (int i = 0; i < found->count; i++) {
        const struct minimax_move *move = &found->moves[i];
        add_move_row(move, words, &out->detail);
        asked += move->is_asked;
        wrong += move->is_asked && (!move->is_given || move->given != move->right);
    }
    const char *rule =
        !report->request.cases->game->two_player ||
                !report->request.cases->game->two_player->has_winner
            ? N_("A hurries, and so takes the shortest of these games: %lld.")
        : report->expected % 2
            ? N_("A wins the games of odd length, and takes the shortest of those: %lld.")
            : N_("A loses every one of these games, and takes the longest: %lld.");
    text_add(
        &out->text,
        wrong > 0
            ? say(words,
                  "Asked about the game after each first move, the program is wrong there too.")
            : say(words,
                  "Asked about the game after each first move, the program is right every time."));
    text_add(&out->text, " ");
    text_format(&out->text, say(words, rule), (long long)report->expected);
    out->next =
        wrong > 0
            ? NULL
            : N_("Look at how your search passes a move on, takes it back, and chooses among the values that come back.");
    return asked > 0;
}

static bool word_trait(const struct check_report *report, translator words, struct finding *out)
{
    struct pattern_finding found = report->findings.pattern;
    if (found.trait) {
        text_format(&out->text, "%s ", say(words, found.trait));
        text_format(
            &out->text,
            say(words, "It failed %d of the %d such cases tried, and none of the %d others."),
            found.failed, found.tried, found.others);
    }
    return found.trait;
}

static bool word_prints(const struct check_report *report, translator words, struct finding *out)
{
    text_add(&out->text, say(words, "On the counterexample, it also printed this."));
    text_add(&out->detail, text_string(&report->failure.prints));
    return out->detail.size > 0;
}

static bool word_rate(const struct check_report *report, translator words, struct finding *out)
{
    struct pattern_finding found = report->findings.pattern;
    text_format(&out->text, say(words, "It failed %d of the %d cases tried."), found.failed,
                found.tried);
    return found.failed > 0 && !found.trait;
}

struct finding_list list_findings(const struct check_report *report, translator words)
{
    static const struct {
        const char *kind;
        wording *word;
    } kinds[] = {{"fix", word_fix},           {"error", word_error},     {"loop", word_loop},
                 {"variable", word_variable}, {"minimax", word_minimax}, {"pattern", word_trait},
                 {"printed", word_prints},    {"rate", word_rate}};
    struct finding_list list = {0};
    /* The learner's own prints always get a place, and a bare count only one that is not wanted. */
    int kept = report->failure.prints.size > 0;
    for (size_t i = 0; i < COUNT_OF(kinds) && report->has_findings; i++) {
        struct finding_list one = {1, {{.kind = kinds[i].kind}}};
        struct finding *finding = &one.items[0];
        int room = kinds[i].word == word_rate     ? 1
                   : kinds[i].word == word_prints ? MOST_FINDINGS
                                                  : MOST_FINDINGS - kept;
        if (list.count < room && kinds[i].word(report, words, finding)) {
            struct slice line = line_of(report, finding->line);
            add_code(line.start, finding->line > 0 && line.size < LINE_SIZE ? line.size : 0,
                     &finding->quote);
            list.items[list.count++] = *finding;
        } else {
            finding_list_free(&one);
        }
    }
    return list;
}

void finding_list_free(struct finding_list *list)
{
    for (; list->count > 0; list->count--) {
        struct finding *finding = &list->items[list->count - 1];
        text_free(&finding->text);
        text_free(&finding->quote);
        text_free(&finding->detail);
        text_free(&finding->hint);
    }
}
