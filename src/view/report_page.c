/* A check's report, as a page. */
#include <stdio.h>
#include <string.h>

#include "base/catalogue.h"
#include "base/visible.h"
#include "view/page.h"
#include "view/report.h"
#include "view/report_words.h"

static void add_notes(const struct check_report *report, struct text *out)
{
    const char *spelling = describe_spelling(report, translate);
    text_format(out, "%s\n", spelling ? spelling : "");
    for (int i = 0; i < report->notes.count; i++) {
        text_format(out, "%s\n", _(report->notes.items[i].sentence));
        describe_note_place(&report->notes.items[i], translate, out);
        text_add(out, "\n");
    }
}

static void add_diagnosis(const struct check_report *report, struct text *mistakes,
                          struct text *rules)
{
    const struct diagnosis *diagnosis = &report->explanation.diagnosis;
    const char *none = describe_no_diagnosis(report, translate);
    text_add(mistakes, none ? none : "");
    for (int i = 0; i < diagnosis->count; i++) {
        const struct mistake *mistake = diagnosis->mistakes[i];
        text_format(mistakes, "%s (%s)\n", _(mistake->description), mistake->id);
        text_format(rules, "%s\n", _(mistake->rule));
    }
}

void report_write_page(const struct check_report *report, const char *reproduce, struct text *out)
{
    const struct explanation *explanation = &report->explanation;
    enum { NAME, HEADLINE, NOTES, MISTAKES, RULES, PART_COUNT };
    struct text parts[PART_COUNT] = {{0}};
    const char *name = report->request.name ? report->request.name : "";
    add_visible(name, strlen(name), &parts[NAME]);
    describe_verdict(report, translate, &parts[HEADLINE]);
    add_notes(report, &parts[NOTES]);
    add_diagnosis(report, &parts[MISTAKES], &parts[RULES]);
    bool has_notes = report->spelt_out || report->notes.count > 0;
    struct check_page page = {.game = report->request.cases->game,
                              .solution = text_string(&parts[NAME]),
                              .verdict = verdict_name(report->verdict),
                              .headline = text_string(&parts[HEADLINE]),
                              .notes = has_notes ? text_string(&parts[NOTES]) : NULL,
                              .detail = text_string(&report->detail),
                              .detail_title = describe_detail(report, translate),
                              .got_title = report->form == ANSWER_RETURNED
                                               ? _("The function returned")
                                               : _("The program printed"),
                              .mistake = text_string(&parts[MISTAKES]),
                              .rule = text_string(&parts[RULES]),
                              .next = describe_next_step(report, translate),
                              .parting = explanation->parting};
    char expected[24];
    snprintf(expected, sizeof expected, "%lld", (long long)report->expected);
    if (has_counterexample(report)) {
        page.input = text_string(&report->input);
        page.reproduce = reproduce;
        page.right = &explanation->right;
        page.mistaken = explanation->diagnosis.count > 0 ? &explanation->mistaken : NULL;
    }
    if (has_counterexample(report) && !is_right_but_slow(report)) {
        page.expected = expected;
        page.got = report->failure.got.size > 0 ? report->failure.got.data : _("(nothing)");
    }
    page_of_check(&page, out);
    for (int i = 0; i < PART_COUNT; i++) {
        out->failed |= parts[i].failed;
        text_free(&parts[i]);
    }
}
