#include "view/findings.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "base/visible.h"

/* Each adds the words of one kind, and returns false if the report has none of it. */
typedef bool wording(const struct check_report *report, translator words, struct finding *out);

/* A longer line is shown only in part. */
enum { LONGEST_LINE = 300 };

static void add_code(const char *code, size_t size, struct text *out)
{
    size_t indent = strspn(code, " \t");
    add_visible(code + indent, size > indent ? size - indent : 0, out);
}

/* ---- A fix ---- */

bool next_changed_line(const struct check_report *report, struct changed_line *change)
{
    const char *before = report->request.source + change->offsets[0];
    const char *after = text_string(&report->fix.source) + change->offsets[1];
    for (; report->fix.end == SEARCH_FOUND && (*before || *after);
         before = next_line(before), after = next_line(after)) {
        size_t size = strcspn(after, "\n");
        change->line++;
        change->before = (struct slice){before, strcspn(before, "\n")};
        if (size != change->before.size || memcmp(before, after, size) != 0) {
            change->offsets[0] = (size_t)(next_line(before) - report->request.source);
            change->offsets[1] = (size_t)(next_line(after) - report->fix.source.data);
            text_clear(&change->after);
            for (size_t at = 0; at < size; at++) {
                text_add_bytes(&change->after, after[at] == *NEW_LINE ? "\n" : after + at, 1);
            }
            return true;
        }
    }
    text_free(&change->after);
    return false;
}

/* How many bytes two lines share at their start, and then at their end. */
static void count_shared(struct slice before, struct slice after, size_t *start, size_t *tail)
{
    size_t shorter = before.size < after.size ? before.size : after.size;
    *start = *tail = 0;
    while (*start < shorter && before.start[*start] == after.start[*start]) {
        ++*start;
    }
    while (*start + *tail < shorter &&
           before.start[before.size - *tail - 1] == after.start[after.size - *tail - 1]) {
        ++*tail;
    }
}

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
    size_t start, tail;
    count_shared(before, after, &start, &tail);
    size_t indent = strspn(before.start, " \t");
    bool is_one_line = after.size > 0 && indent == strspn(after.start, " \t") &&
                       !memchr(after.start, '\n', after.size);
    start = widen(before, start, -1);
    tail = before.size - widen(before, before.size - tail, 1);
    for (int i = 0; i < 2 && is_one_line; i++) {
        struct slice line = i ? after : before;
        size_t size =
            trimmed_end((struct slice){line.start + start, line.size - tail - start}).size;
        int lowest = 0;
        add_code(line.start + start, size, &parts[i]);
        is_one_line = count_open(line.start + start, size, &lowest) == 0 && lowest == 0 &&
                      parts[i].size > 0 && parts[i].size <= LONGEST;
    }
    return is_one_line;
}

static void add_diff_lines(char sign, int line, const char *code, size_t size, struct text *out)
{
    for (const char *end = code + size; code < end; code += strcspn(code, "\n") + 1) {
        /* A line that is added has no number: "%.0d" prints nothing for 0. */
        text_format(out, "%s%c %3.0d  ", out->size > 0 ? "\n" : "", sign, sign == '+' ? 0 : line);
        add_visible(code, strcspn(code, "\n"), out);
    }
}

/* Only what is round the difference. */
static void add_long_diff(int line, struct slice before, struct slice after, struct text *out)
{
    enum { AROUND = 30 };
    size_t start, tail;
    count_shared(before, after, &start, &tail);
    start = utf8_fit(before.start, before.size, start > AROUND ? start - AROUND : 0);
    for (int i = 0; i < 2; i++) {
        struct slice code = i ? after : before;
        size_t wanted = code.size - start - (tail > AROUND ? tail - AROUND : 0);
        size_t size = utf8_fit(code.start + start, code.size - start,
                               wanted < LONGEST_LINE ? wanted : LONGEST_LINE);
        struct text part = {0};
        text_format(&part, "%s%.*s%s", start > 0 ? "..." : "", (int)size, code.start + start,
                    start + size < code.size ? "..." : "");
        add_diff_lines("-+"[i], line, text_string(&part), part.size, out);
        text_free(&part);
    }
}

/* A line that stays, with another before or after it, is shown once. */
static void add_diff(int line, struct slice before, const char *after, struct text *out)
{
    size_t size = strlen(after);
    bool has_more = size > before.size && before.size > 0;
    if (before.size > LONGEST_LINE) {
        add_long_diff(line, before, (struct slice){after, size}, out);
    } else if (has_more && after[before.size] == '\n' &&
               memcmp(after, before.start, before.size) == 0) {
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

/* With only a few cases, many an edit passes by chance. */
static void add_warning(const struct check_report *report, translator words, struct text *out)
{
    if (!report->request.problem->source && report->exploration.made == 0) {
        text_add(out, " ");
        text_format(
            out,
            report->fix.cases == 1
                ? say(words, "Only %zu case stands behind this, so it may well be wrong on others.")
                : say(words,
                      "Only these %zu cases stand behind this, so it may still be wrong on others."),
            report->fix.cases);
    }
}

static bool word_fix(const struct check_report *report, translator words, struct finding *out)
{
    if (report->fix.end != SEARCH_FOUND) {
        return false;
    }
    struct text parts[2] = {{0}};
    struct text passes = {0};
    bool is_one_line = false;
    for (struct changed_line change = {0}; next_changed_line(report, &change);) {
        is_one_line =
            out->line == 0 && find_difference(change.before, slice_of(&change.after), parts);
        out->line = out->line ? out->line : change.line;
        add_diff(change.line, change.before, text_string(&change.after), &out->detail);
    }
    text_format(&passes,
                report->fix.cases == 1 ? say(words, "it passes its %zu case.")
                                       : say(words, "it passes all %zu cases."),
                report->fix.cases);
    add_warning(report, words, &passes);
    if (is_one_line) {
        /* TRANSLATORS: the last is the rest of the sentence: "it passes all 9 cases." */
        text_format(&out->text, say(words, "Line %d: with `%s` in place of `%s`, %s"), out->line,
                    text_string(&parts[1]), text_string(&parts[0]), text_string(&passes));
    } else {
        text_format(&out->text, say(words, "Line %d: with this change, %s"), out->line,
                    text_string(&passes));
    }
    text_format(&out->hint, say(words, "Line %d: with a small change that begins here, %s"),
                out->line, text_string(&passes));
    text_free(&passes);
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

static bool word_change(const struct check_report *report, translator words, struct finding *out)
{
    out->line = report->line_to_change;
    text_format(&out->text, say(words, "Line %d: this is the line to change."), out->line);
    return out->line > 0;
}

static bool word_loop(const struct check_report *report, translator words, struct finding *out)
{
    out->line = report->stuck_loop;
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

/* ---- From outside ---- */

static bool word_trait(const struct check_report *report, translator words, struct finding *out)
{
    struct pattern found = report->pattern;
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
    text_add(&out->detail, text_string(&report->failure.texts.prints));
    return out->detail.size > 0;
}

static bool word_rate(const struct check_report *report, translator words, struct finding *out)
{
    struct pattern found = report->pattern;
    text_format(&out->text, say(words, "It failed %d of the %d cases tried."), found.failed,
                found.tried);
    return found.failed > 0 && !found.trait;
}

/* Keeps the finding if there is one, and frees it otherwise. */
static void offer(const struct check_report *report, bool is_found, struct finding *finding,
                  struct finding_list *list)
{
    if (!is_found) {
        finding_free(finding);
        return;
    }
    if (finding->line > 0 && report->request.source) {
        const char *line = line_start(report->request.source, finding->line);
        size_t size = strcspn(line, "\n");
        add_code(line, size <= LONGEST_LINE ? size : 0, &finding->quote);
    }
    list->items[list->count++] = *finding;
}

static void offer_own(const struct check_report *report, translator words, const char *kind,
                      wording *word, int room, struct finding_list *list)
{
    struct finding finding = {.kind = kind};
    offer(report, list->count < room && word(report, words, &finding), &finding, list);
}

struct finding_list list_findings(const struct check_report *report, translator words)
{
    const struct problem *problem = report->request.problem;
    struct finding_list list = {0};
    if (!report->has_findings) {
        return list;
    }
    /* The learner's own prints always get a place, and a bare count only one that is not wanted. */
    int room = MOST_FINDINGS - (report->failure.texts.prints.size > 0);
    offer_own(report, words, "fix", word_fix, room, &list);
    offer_own(report, words, "change", word_change, room, &list);
    offer_own(report, words, "error", word_error, report->line_to_change ? 0 : room, &list);
    if (report->answers_right) {
        return list;
    }
    offer_own(report, words, "loop", word_loop, room, &list);
    for (int i = 0; i < MOST_PROBES; i++) {
        const struct probe *probe = problem->extras->probes[i];
        const struct probe_facts facts = {problem, report->counterexample,
                                          .log = text_string(&report->logs[i])};
        struct finding finding = {.kind = probe ? probe->kind : NULL};
        offer(report, probe && list.count < room && probe->describe(&facts, words, &finding),
              &finding, &list);
    }
    offer_own(report, words, "pattern", word_trait, room, &list);
    offer_own(report, words, "printed", word_prints, MOST_FINDINGS, &list);
    offer_own(report, words, "rate", word_rate, 1, &list);
    return list;
}

void finding_list_free(struct finding_list *list)
{
    while (list->count > 0) {
        finding_free(&list->items[--list->count]);
    }
}
