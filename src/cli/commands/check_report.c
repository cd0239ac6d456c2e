/* The report of `malpan check`: as text, as JSON and as a page. */
#include <stdio.h>
#include <string.h>

#include "base/columns.h"
#include "base/json.h"
#include "check/run/excerpt.h"
#include "cli/commands/check.h"
#include "cli/messages.h"
#include "view/page.h"

static bool has_counterexample(const struct check_report *report)
{
    return report->input.size > 0;
}

static bool has_note(const struct check_report *report, int note)
{
    return report->notes >> note & 1U;
}

/* A replay helps with a wrong number. It says nothing about a crash or a stray print. */
static bool is_worth_explaining(const struct check_report *report)
{
    const struct outcome *outcome = &report->failure.outcome;
    return report->explanation.diagnosis.count > 0 ||
           (report->verdict == VERDICT_WA && outcome->has_answer &&
            outcome->answer != report->expected);
}

static void add_crash(const struct check_report *report, struct text *out)
{
    int code = report->failure.code;
    const char *name = host_signal_name(code);
    if (report->failure.ending == ENDED_BY_EXIT) {
        text_format(out, _("Runtime error on case %zu: exit status %d"), report->cases, code);
    } else if (name) {
        text_format(out, _("Runtime error on case %zu: killed by %s"), report->cases, name);
    } else {
        text_format(out, _("Runtime error on case %zu: killed by signal %d"), report->cases, code);
    }
}

static void add_headline(const struct check_report *report, struct text *out)
{
    size_t cases = report->cases;
    switch (report->verdict) {
    case VERDICT_AC:
        text_format(out, _("Passed all %zu cases"), cases);
        break;
    case VERDICT_WA:
        text_format(out, _("Wrong answer on case %zu"), cases);
        break;
    case VERDICT_RE:
        add_crash(report, out);
        break;
    case VERDICT_TLE:
        text_format(out, _("Over the time limit of %g s on case %zu"), report->limits.seconds,
                    cases);
        break;
    case VERDICT_MLE:
        text_format(out, _("Over the memory limit of %lld MB on case %zu"),
                    (long long)(report->limits.memory / MEGABYTE), cases);
        break;
    case VERDICT_OLE:
        text_format(out, _("Over the output limit of %lld MB on case %zu"),
                    (long long)(report->limits.output / MEGABYTE), cases);
        break;
    case VERDICT_CE:
        text_add(out, _("Compile error"));
        break;
    }
}

/* What stands above the notes: a tool's own words, or the function that is missing. */
static const char *detail_of(const struct check_view *view)
{
    return has_note(view->report, NOTE_NO_SOLUTION) ? view->request->language->signature
                                                    : text_string(&view->report->detail);
}

/* ---- Text ---- */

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

static int width_of(const char *string)
{
    return columns_width(string, strlen(string));
}

static void add_counterexample(const struct check_report *report, struct text *out)
{
    text_add(out, "\n");
    if (report->case_is_own) {
        /* TRANSLATORS: the name of a file, such as sample-1.in */
        text_format(
            out, report->shrunk ? _("Counterexample (shrunk from %s):") : _("Counterexample (%s):"),
            report->case_name);
    } else {
        text_add(out, _("Counterexample:"));
    }
    /* The input is not indented, so that it can be pasted as it is. */
    text_format(out, "\n%s\n", text_string(&report->input));
    const char *expected = _("Expected:");
    const char *got = _("Got:");
    int width = 1 + (width_of(expected) > width_of(got) ? width_of(expected) : width_of(got));
    columns_pad(expected, width, out);
    text_format(out, "%lld\n", (long long)report->expected);
    const struct text *answer = &report->failure.got;
    add_labelled(got, width, answer->size > 0 ? answer->data : _("(nothing)"), out);
}

static void add_notes(const struct check_report *report, struct text *out)
{
    const char *label = _("Note:");
    text_add(out, report->notes ? "\n" : "");
    for (int note = 0; note < NOTE_COUNT; note++) {
        if (has_note(report, note)) {
            text_format(out, "%s ", label);
            columns_wrap(_(note_words[note].sentence), width_of(label) + 1, prose_width(), out);
        }
    }
}

void check_write_text(const struct check_view *view, bool colour, struct text *out)
{
    const struct check_report *report = view->report;
    const char *ink = report->verdict == VERDICT_AC ? "\033[1;32m" : "\033[1;31m";
    text_format(out, "%s%s%s  ", colour ? ink : "", verdict_name(report->verdict),
                colour ? "\033[0m" : "");
    add_headline(report, out);
    text_add(out, "\n");
    if (has_counterexample(report)) {
        add_counterexample(report, out);
    }
    if (*detail_of(view)) {
        text_format(out, "\n%s\n", detail_of(view));
    }
    add_notes(report, out);
    if (is_worth_explaining(report)) {
        text_add(out, "\n");
        explanation_write(&report->explanation, translate, colour, out);
    }
    if (has_counterexample(report)) {
        text_format(out, "\n%s %s\n", _("To reproduce:"), view->reproduce);
    }
}

/* ---- JSON ---- */

static void add_counterexample_json(const struct check_report *report, struct text *out)
{
    if (!has_counterexample(report)) {
        json_null(out, "counterexample");
        return;
    }
    json_begin_object(out, "counterexample");
    json_string(out, "input", text_string(&report->input));
    json_number(out, "expected", report->expected);
    json_string(out, "got", text_string(&report->failure.got));
    json_string(out, "case", report->case_name);
    json_boolean(out, "shrunk", report->shrunk);
    json_end_object(out);
}

void check_write_json(const struct check_view *view, struct text *out)
{
    const struct check_report *report = view->report;
    const struct diagnosis *diagnosis = &report->explanation.diagnosis;
    json_begin_object(out, NULL);
    json_string(out, "game", view->request->game->name);
    json_string(out, "verdict", verdict_name(report->verdict));
    json_number(out, "cases", (long long)report->cases);
    json_number(out, "seed", (long long)view->request->seed);
    add_counterexample_json(report, out);
    json_begin_array(out, "mistakes");
    for (int i = 0; i < diagnosis->count; i++) {
        json_string(out, NULL, diagnosis->mistakes[i]->id);
    }
    json_end_array(out);
    json_begin_array(out, "notes");
    for (int note = 0; note < NOTE_COUNT; note++) {
        if (has_note(report, note)) {
            json_string(out, NULL, note_words[note].id);
        }
    }
    json_end_array(out);
    json_string(out, "detail", detail_of(view));
    json_string(out, "reproduce", view->reproduce);
    json_end_object(out);
    text_add(out, "\n");
}

/* ---- The page ---- */

void check_write_page(const struct check_view *view, struct text *out)
{
    const struct check_request *request = view->request;
    const struct check_report *report = view->report;
    const struct explanation *explanation = &report->explanation;
    struct text headline = {0};
    struct text notes = {0};
    add_headline(report, &headline);
    for (int note = 0; note < NOTE_COUNT; note++) {
        if (has_note(report, note)) {
            text_format(&notes, "%s%s", notes.size ? "\n" : "", _(note_words[note].sentence));
        }
    }
    struct check_page page = {.game = request->game,
                              .solution = request->path ? request->path : request->command,
                              .verdict = verdict_name(report->verdict),
                              .headline = text_string(&headline),
                              .notes = text_string(&notes),
                              .detail = detail_of(view)};
    char expected[24];
    snprintf(expected, sizeof expected, "%lld", (long long)report->expected);
    if (has_counterexample(report)) {
        page.input = text_string(&report->input);
        page.expected = expected;
        page.got = report->failure.got.size > 0 ? report->failure.got.data : _("(nothing)");
        page.reproduce = view->reproduce;
        page.right = &explanation->right;
    }
    if (is_worth_explaining(report)) {
        page.mistake = text_string(&explanation->mistake);
        page.rule = text_string(&explanation->rule);
        page.mistaken = explanation->diagnosis.count > 0 ? &explanation->mistaken : NULL;
        page.parting = explanation->parting;
    }
    page_of_check(&page, out);
    out->failed |= headline.failed || notes.failed;
    text_free(&headline);
    text_free(&notes);
}
