/* A check's report, for a terminal. */
#include <string.h>

#include "base/catalogue.h"
#include "base/columns.h"
#include "languages/excerpt.h"
#include "view/explanation.h"
#include "view/findings.h"
#include "view/report.h"
#include "view/report_folder.h"
#include "view/report_words.h"

static int width_of(const char *string)
{
    return columns_width(string, strlen(string));
}

/* Lines after the first are indented to stand under it. */
static void add_labelled(const char *label, int width, const char *lines, struct text *out)
{
    columns_pad(label, width, out);
    for (; *lines; lines++) {
        text_add_bytes(out, lines, 1);
        text_repeat(out, " ", *lines == '\n' ? width : 0);
    }
    text_add(out, "\n");
}

static void add_paragraph(const char *label, const char *sentences, int width, struct text *out)
{
    text_format(out, "%s ", label);
    columns_wrap(sentences, width_of(label) + 1, width, out);
}

/* Each of its lines is a paragraph, or a quotation if it is indented. */
static void add_described(const struct check_report *report,
                          void (*describe)(const struct check_report *, translator, struct text *),
                          const char *before, const char *after, int width, struct text *out)
{
    struct text sentences = {0};
    struct text line = {0};
    describe(report, translate, &sentences);
    text_add(out, sentences.size > 0 ? before : "");
    for (const char *at = text_string(&sentences); *at; at = next_line(at)) {
        text_clear(&line);
        text_add_bytes(&line, at, strcspn(at, "\n"));
        if (*at == ' ') {
            text_format(out, "%s\n", text_string(&line));
        } else {
            columns_wrap(text_string(&line), 0, width, out);
        }
    }
    text_add(out, sentences.size > 0 ? after : "");
    text_free(&sentences);
    text_free(&line);
}

static void add_counterexample(const struct check_report *report, int prose_width, struct text *out)
{
    text_add(out, "\n");
    if (report->origin == FROM_USER) {
        /* TRANSLATORS: the name of a file, such as sample-1.in */
        text_format(
            out, report->shrunk ? _("Counterexample (shrunk from %s):") : _("Counterexample (%s):"),
            report->counterexample->name);
    } else if (report->origin == FROM_LAST_CHECK && !report->shrunk) {
        text_add(out, _("Counterexample (the same as before):"));
    } else {
        text_add(out, _("Counterexample:"));
    }
    /* The input is not indented, so that it can be pasted as it is. */
    enum { MOST_LINES = 40 };
    text_add(out, "\n");
    struct text shown = {0};
    add_shown_input(report, &shown);
    if (trimmed(slice_of(&shown)).size == 0) {
        text_clear(&shown);
        text_add(&shown, _("(nothing)"));
    }
    excerpt_lines(text_string(&shown), shown.size, MOST_LINES, 0, out);
    text_free(&shown);
    text_add(out, "\n");
    if (!shows_output(report)) {
        return;
    }
    /* TRANSLATORS: the right answer, what a function returned, and what a program printed. */
    const char *labels[] = {_("Expected:"),
                            report->form == ANSWER_RETURNED ? _("Returned:") : _("Got:")};
    int width =
        1 + (width_of(labels[0]) > width_of(labels[1]) ? width_of(labels[0]) : width_of(labels[1]));
    text_add(out, "\n");
    add_described(report, describe_difference, "", "\n", prose_width, out);
    for (int i = 0; i < 2; i++) {
        struct text lines = {0};
        add_passage(report, i ? &report->failure.texts.got : &report->failure.texts.expected, true,
                    &lines);
        if (has_several_lines(report) && lines.size > 0) {
            text_format(out, "%s\n%s\n", labels[i], lines.data);
        } else {
            add_labelled(labels[i], width, lines.size > 0 ? lines.data : _("(nothing)"), out);
        }
        text_free(&lines);
    }
}

static void add_notes(const struct check_report *report, int width, struct text *out)
{
    const char *spelling = describe_spelling(report, translate);
    text_add(out, spelling || report->notes.count > 0 ? "\n" : "");
    if (spelling) {
        add_paragraph(_("Note:"), spelling, width, out);
    }
    for (int i = 0; i < report->notes.count; i++) {
        const struct note *note = &report->notes.items[i];
        const char *label = is_warning(report, note) ? _("Warning:") : _("Note:");
        add_paragraph(label, _(note->sentence), width, out);
        if (*note->quote) {
            text_repeat(out, " ", width_of(label) + 3);
            describe_note_place(note, translate, out);
            text_add(out, "\n");
        }
    }
}

void report_write_verdict(const struct check_report *report, bool colour, int width,
                          struct text *out)
{
    const char *ink = report->verdict == VERDICT_AC ? "\033[1;32m" : "\033[1;31m";
    text_format(out, "%s%s%s  ", colour ? ink : "", verdict_name(report->verdict),
                colour ? "\033[0m" : "");
    describe_verdict(report, translate, out);
    text_add(out, "\n");
    add_described(report, describe_folder, "", "", width, out);
    add_described(report, describe_worth, "\n", "", width, out);
    if (report->counterexample) {
        add_counterexample(report, width, out);
    }
    if (report->detail.size > 0) {
        const char *title = describe_detail(report, translate);
        text_format(out, "\n%s%s%s\n", title ? title : "", title ? ":\n" : "", report->detail.data);
    }
    add_notes(report, width, out);
    const char *no_diagnosis = describe_no_diagnosis(report, translate);
    if (no_diagnosis) {
        text_add(out, "\n");
        columns_wrap(no_diagnosis, 0, width, out);
    }
    if (is_worth_replaying(report)) {
        struct explanation explanation;
        out->failed |= explanation_of_case(&explanation, report->request.problem->game,
                                           report->counterexample, report->diagnosis) != MALPAN_OK;
        if (!out->failed) {
            explanation_write(&explanation, translate, colour, out);
        }
        explanation_free(&explanation);
    }
}

static void add_finding(const struct finding *finding, int number, int width, struct text *out)
{
    enum { INDENT = 5 };
    text_format(out, "\n%d. ", number);
    columns_wrap(text_string(&finding->text), 3, width, out);
    /* A fix shows its line in the detail. */
    if (finding->quote.size > 0 && finding->hint.size == 0) {
        text_format(out, "%*s  %3d  %s\n", INDENT, "", finding->line, finding->quote.data);
    }
    if (finding->detail.size > 0) {
        add_labelled("", INDENT, finding->detail.data, out);
    }
}

static bool was_shown(const struct shown_findings *shown, const char *kind)
{
    bool found = false;
    for (int i = 0; i < shown->count; i++) {
        found |= strcmp(shown->kinds[i], kind) == 0;
    }
    return found;
}

/* A bare count is for when nothing else is found in the end. */
static void add_findings(const struct check_report *report, bool is_early,
                         struct shown_findings *shown, int width, struct text *out)
{
    struct finding_list findings = list_findings(report, translate);
    /* A compiler has just said where its first error is. */
    for (int i = 0; i < findings.count && report->verdict != VERDICT_CE; i++) {
        const char *kind = findings.items[i].kind;
        if (shown->count < MOST_FINDINGS && !was_shown(shown, kind) &&
            !(is_early && strcmp(kind, "rate") == 0)) {
            text_format(out, shown->count == 0 ? "\n%s\n" : "%.0s",
                        _("What was found in this program:"));
            shown->kinds[shown->count++] = kind;
            add_finding(&findings.items[i], shown->count, width, out);
        }
    }
    finding_list_free(&findings);
}

void report_write_early_findings(const struct check_report *report, struct shown_findings *shown,
                                 int width, struct text *out)
{
    add_findings(report, true, shown, width, out);
}

void report_write_findings(const struct check_report *report, struct shown_findings shown,
                           const char *reproduce, int width, struct text *out)
{
    add_findings(report, false, &shown, width, out);
    text_add(out, "\n");
    if (describe_search(report, translate)) {
        columns_wrap(describe_search(report, translate), 0, width, out);
        text_add(out, "\n");
    }
    if (report->counterexample && reproduce) {
        text_format(out, "%s %s\n", _("To reproduce:"), reproduce);
    }
    add_paragraph(_("Next:"), describe_next_step(report, translate), width, out);
}
