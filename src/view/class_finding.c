#include "view/class_finding.h"

#include <string.h>

#include "base/catalogue.h"
#include "base/visible.h"
#include "check/notes.h"
#include "view/findings.h"
#include "view/report_words.h"

static bool is_kind(const struct finding *finding, const char *kind)
{
    return finding && strcmp(finding->kind, kind) == 0;
}

static void add_sentence(const char *sentence, struct text *out)
{
    text_format(out, "%s%s", out->size > 0 ? " " : "", sentence);
}

static void add_code_lines(const char *lines, struct text *out)
{
    for (; *lines; lines = next_line(lines)) {
        const char *code = lines + strspn(lines, " \t");
        if (strcspn(code, "\n") > 0) {
            text_add(out, " `");
            add_visible(code, strcspn(code, "\n"), out);
            text_add(out, "`");
        }
    }
}

/* Blank space does not last in a row, so a change of that alone is put into words. */
static void add_change(const struct changed_line *change, struct text *out)
{
    const char *after = text_string(&change->after);
    size_t old_indent = strspn(change->before.start, " \t");
    size_t indent = strspn(after, " \t");
    size_t size = strlen(after + indent);
    text_add(out, " ");
    if (size == 0) {
        text_format(out, _("Line %d is removed."), change->line);
    } else if (old_indent + size == change->before.size &&
               memcmp(change->before.start + old_indent, after + indent, size) == 0) {
        text_format(out,
                    indent > old_indent ? _("Line %d is indented more.")
                                        : _("Line %d is indented less."),
                    change->line);
    } else {
        text_format(out, _("Line %d becomes:"), change->line);
        add_code_lines(after, out);
    }
}

/* What a report shows below a finding, unless the sentence has quoted code itself. Of a very long
 * line the finding has no quote, and its detail has just the part that changes. */
static void add_detail(const struct check_report *report, const struct finding *finding,
                       struct text *out)
{
    if (strchr(text_string(&finding->text), '`')) {
        return;
    }
    if (is_kind(finding, "slice")) {
        return;
    }
    if (finding->hint.size == 0 || finding->quote.size == 0) {
        add_code_lines(text_string(&finding->detail), out);
        return;
    }
    for (struct changed_line change = {0}; next_changed_line(report, &change);) {
        add_change(&change, out);
    }
}

/* If the file seems meant for another game, the last note says so. */
static const struct note *note_on_cause(const struct check_report *report)
{
    const struct note *found = NULL;
    for (int i = 0; i < report->notes.count && (!found || report->is_mix_up); i++) {
        const struct note *note = &report->notes.items[i];
        bool is_about_report = strcmp(note->id, note_sanitized.id) == 0 ||
                               strcmp(note->id, note_shrink_stopped.id) == 0;
        bool is_cause = !note->tolerated || is_objection(report, note);
        found = is_cause && !is_about_report ? note : found;
    }
    return found;
}

/* A fix says all. Any other finding says where or when the program fails, and a note says why. */
int describe_failure_briefly(const struct check_report *report, struct text *out)
{
    int line = 0;
    const struct note *note = note_on_cause(report);
    struct finding_list findings = list_findings(report, translate);
    const struct finding *first = findings.count > 0 && !report->is_mix_up ? findings.items : NULL;
    /* Of an answer that is no whole number, only the report's next step says what is wrong. */
    bool is_misshapen = report->verdict == VERDICT_WA && report->counterexample &&
                        report->request.problem->game && !report->failure.outcome.has_answer;
    const char *cause = note           ? _(note->sentence)
                        : is_misshapen ? describe_next_step(report, translate)
                                       : NULL;
    /* The row has a score, and another count would only confuse. */
    if (is_kind(first, "rate") ||
        (cause && (is_kind(first, "slice") || is_kind(first, "printed")))) {
        first = NULL;
    }
    if (first) {
        add_sentence(text_string(&first->text), out);
        line = first->line;
        add_detail(report, first, out);
    }
    if (cause && !is_kind(first, "fix")) {
        add_sentence(cause, out);
    }
    if (note && !is_kind(first, "fix")) {
        line = line > 0 ? line : note->line;
        bool shows_function = strcmp(note->id, note_no_solution.id) == 0 ||
                              strcmp(note->id, note_other_solution.id) == 0;
        add_code_lines(shows_function ? text_string(&report->detail) : "", out);
    }
    if (!first && !cause && report->diagnosis_state == DIAGNOSIS_UNFINISHED) {
        add_sentence(describe_no_diagnosis(report, translate), out);
    }
    if (report->fix.end == SEARCH_STOPPED) {
        add_sentence(describe_search(report, translate), out);
    }
    finding_list_free(&findings);
    return line;
}

void describe_warnings(const struct check_report *report, struct text *out)
{
    for (int i = 0; i < report->notes.count; i++) {
        const struct note *note = &report->notes.items[i];
        if (is_warning(report, note)) {
            add_sentence(_(note->sentence), out);
            text_add(out, *note->quote ? " " : "");
            describe_note_place(note, translate, out);
        }
    }
}
