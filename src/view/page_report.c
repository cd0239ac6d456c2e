/* A check's report, as the pages read it. */
#include <string.h>

#include "base/catalogue.h"
#include "base/utf8.h"
#include "base/visible.h"
#include "view/findings.h"
#include "view/page_data.h"
#include "view/report_folder.h"
#include "view/report_words.h"
#include "view/tree.h"

/* The most that a page keeps of what a program or a compiler printed. */
enum { MAX_OUTPUT_BYTES = 16000 };

enum { MOVES_IN_TREE = 200 };

static void add_output(const char *name, const char *output, struct text *out)
{
    size_t size = strlen(output);
    if (size <= MAX_OUTPUT_BYTES) {
        json_string(out, name, output);
        return;
    }
    /* Both ends stay: what matters is a compiler's first error, but a traceback's last line. */
    struct text ends = {0};
    text_add_bytes(&ends, output, utf8_fit(output, size, MAX_OUTPUT_BYTES / 2));
    text_add(&ends, "\n[...]\n");
    text_add(&ends, output + utf8_fit(output, size, size - MAX_OUTPUT_BYTES / 2));
    json_take_text(out, name, &ends);
}

static void add_detail(const struct check_report *report, struct text *out)
{
    add_output("detail", text_string(&report->detail), out);
    json_string(out, "detailTitle", describe_detail(report, translate));
    json_begin_array(out, "detailLines");
    for (int i = 0; i < MOST_DETAIL_LINES && report->detail_lines[i] > 0; i++) {
        json_number(out, NULL, report->detail_lines[i]);
    }
    json_end_array(out);
}

static void add_note(const struct note *note, const char *sentence, bool warns, struct text *out)
{
    struct text place = {0};
    describe_note_place(note, translate, &place);
    json_begin_object(out, NULL);
    json_string(out, "text", sentence);
    json_take_text(out, "place", &place);
    json_number(out, "line", note->line);
    json_boolean(out, "warns", warns);
    json_end_object(out);
}

static void add_notes(const struct check_report *report, struct text *out)
{
    const char *spelling = describe_spelling(report, translate);
    json_begin_array(out, "notes");
    if (spelling) {
        add_note(&(struct note){0}, spelling, false, out);
    }
    for (int i = 0; i < report->notes.count; i++) {
        const struct note *note = &report->notes.items[i];
        add_note(note, _(note->sentence), is_warning(report, note), out);
    }
    json_end_array(out);
}

void json_mistake(struct text *out, const char *name, const struct mistake *mistake)
{
    json_begin_object(out, name);
    json_string(out, "id", mistake->id);
    json_string(out, "description", _(mistake->description));
    json_string(out, "rule", _(mistake->rule));
    json_end_object(out);
}

static void add_diagnosis(const struct check_report *report, struct text *out)
{
    const struct diagnosis *diagnosis = &report->diagnosis;
    json_string(out, "noDiagnosis", describe_no_diagnosis(report, translate));
    json_begin_array(out, "mistakes");
    for (int i = 0; i < diagnosis->count; i++) {
        json_mistake(out, NULL, diagnosis->mistakes[i]);
    }
    json_end_array(out);
}

/* Beside a score, another count of failures would only confuse. */
static void add_findings(const struct check_report *report, bool shows_fix, bool shows_rate,
                         struct text *out)
{
    struct finding_list findings = list_findings(report, translate);
    json_begin_array(out, "findings");
    for (int i = 0; i < findings.count && report->verdict != VERDICT_CE; i++) {
        const struct finding *finding = &findings.items[i];
        bool is_kept_back = finding->hint.size > 0 && !shows_fix;
        if (!shows_rate && strcmp(finding->kind, "rate") == 0) {
            continue;
        }
        json_begin_object(out, NULL);
        json_string(out, "kind", finding->kind);
        json_number(out, "line", finding->line);
        json_string(out, "text", text_string(is_kept_back ? &finding->hint : &finding->text));
        json_string(out, "hint", is_kept_back ? "" : text_string(&finding->hint));
        json_string(out, "quote", text_string(&finding->quote));
        json_string(out, "detail", is_kept_back ? "" : text_string(&finding->detail));
        json_end_object(out);
    }
    json_end_array(out);
    finding_list_free(&findings);
}

static void add_tree(const struct explanation *explanation, struct text *out)
{
    struct tree *tree = NULL;
    malpan_position *start = position_copy(explanation->right.start);
    if (!start || explanation_tree(explanation, start, MOVES_IN_TREE, &tree) != MALPAN_OK) {
        out->failed = true;
    } else {
        json_begin_object(out, "tree");
        json_add_branching(out, tree, start, translate);
        json_end_object(out);
    }
    tree_free(tree);
    malpan_position_free(start);
}

void json_add_explanation(struct text *out, const struct explanation *explanation)
{
    json_packed_replay(out, "right", &explanation->right, translate);
    if (explanation->diagnosis.count > 0) {
        json_packed_replay(out, "mistaken", &explanation->mistaken, translate);
    }
    json_number(out, "parting", (long long)explanation->parting);
    if (explanation->right.start->game->two_player) {
        add_tree(explanation, out);
    }
}

static void add_counterexample(const struct check_report *report, bool is_named, struct text *out)
{
    json_begin_object(out, "counterexample");
    struct text shown = {0};
    add_shown_input(report, &shown);
    add_output("input", text_string(&shown), out);
    text_free(&shown);
    const malpan_game *game = report->request.problem->game;
    json_string(out, "name", game || !is_named ? NULL : report->counterexample->name);
    for (int i = 0; i < 2 && shows_output(report); i++) {
        struct text lines = {0};
        add_passage(report, i ? &report->failure.texts.got : &report->failure.texts.expected, true,
                    &lines);
        text_add(&lines, lines.size > 0 ? "" : _("(nothing)"));
        json_take_text(out, i ? "got" : "expected", &lines);
    }
    json_string(out, "gotTitle",
                report->form == ANSWER_RETURNED ? _("The function returned")
                                                : _("The program printed"));
    describe_difference(report, translate, &shown);
    if (shown.size > 0) {
        json_take_text(out, "differs", &shown);
    }
    struct explanation explanation = {0};
    if (game && explanation_of_case(&explanation, game, report->counterexample,
                                    report->diagnosis) == MALPAN_OK) {
        json_add_explanation(out, &explanation);
    } else {
        out->failed |= game != NULL;
    }
    explanation_free(&explanation);
    json_end_object(out);
}

static void add_verdict(const struct check_report *report, struct text *out)
{
    const char *file = report->request.name ? report->request.name : "";
    struct text text = {0};
    add_visible(file, strlen(file), &text);
    json_take_text(out, "solution", &text);
    json_string(out, "verdict", verdict_name(report->verdict));
    describe_verdict(report, translate, &text);
    json_take_text(out, "headline", &text);
    json_boolean(out, "answersRight", report->answers_right);
    add_detail(report, out);
    add_notes(report, out);
    add_diagnosis(report, out);
}

void json_report(struct text *out, const char *name, const struct check_report *report,
                 const char *reproduce)
{
    struct text text = {0};
    json_begin_object(out, name);
    add_verdict(report, out);
    describe_folder(report, translate, &text);
    json_take_text(out, "folder", &text);
    describe_worth(report, translate, &text);
    json_take_text(out, "worth", &text);
    add_findings(report, true, true, out);
    json_string(out, "search", describe_search(report, translate));
    if (report->counterexample) {
        add_counterexample(report, report->origin == FROM_USER, out);
        json_string(out, "reproduce", reproduce);
    }
    json_string(out, "next", describe_next_step(report, translate));
    json_end_object(out);
}

/* A student has no command line, and after a pass nothing to submit. */
static const char *step_for_student(const struct check_report *report)
{
    const char *step = describe_next_step(report, translate);
    return report->verdict == VERDICT_AC && !first_warning(report) ? _("Nothing is left to mend.")
           : strstr(step, "--") || strstr(step, "`malpan")
               ? _("Find what the program does wrong from the report above, and mend it.")
               : step;
}

void json_report_for_student(struct text *out, const char *name, const struct check_report *report,
                             bool shows_fix)
{
    json_begin_object(out, name);
    add_verdict(report, out);
    json_string(out, "folder", "");
    json_string(out, "worth", "");
    add_findings(report, shows_fix && !report->fix.patch.chain.borrows, false, out);
    json_null(out, "search");
    if (report->counterexample) {
        add_counterexample(report, false, out);
    }
    json_string(out, "next", step_for_student(report));
    json_end_object(out);
}
