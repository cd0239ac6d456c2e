/* A check's report, for programs. It is in English whatever the program's language. */
#include <string.h>

#include "base/json.h"
#include "view/findings.h"
#include "view/report.h"
#include "view/report_words.h"

static void add_counterexample(const struct check_report *report, struct text *out)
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

static void add_line_number(int line, struct text *out)
{
    if (line > 0) {
        json_number(out, "line", line);
    } else {
        json_null(out, "line");
    }
}

static void add_notes(const struct notes *notes, struct text *out)
{
    json_begin_array(out, "notes");
    for (int i = 0; i < notes->count; i++) {
        json_string(out, NULL, notes->items[i].id);
    }
    json_end_array(out);
    json_begin_object(out, "note_places");
    for (int i = 0; i < notes->count; i++) {
        const struct note *note = &notes->items[i];
        if (*note->quote) {
            json_begin_object(out, note->id);
            add_line_number(note->line, out);
            json_string(out, "text", note->quote);
            json_end_object(out);
        }
    }
    json_end_object(out);
}

static void add_edits(const struct fix_finding *fix, struct text *out)
{
    for (int i = 0; i < fix->count; i++) {
        json_begin_object(out, NULL);
        json_number(out, "line", fix->edits[i].line);
        json_string(out, "text", fix->edits[i].text);
        json_end_object(out);
    }
}

static void add_findings(const struct check_report *report, struct text *out)
{
    struct finding_list findings = list_findings(report, NULL);
    json_begin_array(out, "findings");
    for (const struct finding *each = findings.items; each < findings.items + findings.count;
         each++) {
        json_begin_object(out, NULL);
        json_string(out, "kind", each->kind);
        json_string(out, "text", text_string(&each->text));
        add_line_number(each->line, out);
        json_string(out, "detail", text_string(&each->detail));
        json_begin_array(out, "edits");
        if (strcmp(each->kind, "fix") == 0) {
            add_edits(&report->findings.fix, out);
        }
        json_end_array(out);
        json_end_object(out);
    }
    json_end_array(out);
    finding_list_free(&findings);
}

void report_add_members(const struct check_report *report, const char *reproduce, struct text *out)
{
    const struct diagnosis *diagnosis = &report->explanation.diagnosis;
    json_string(out, "game", report->request.cases->game->name);
    json_string(out, "solution", report->request.name);
    json_string(out, "verdict", verdict_name(report->verdict));
    json_number(out, "cases", (long long)report->cases);
    json_number(out, "seed", report->request.cases->seed);
    add_counterexample(report, out);
    json_begin_array(out, "mistakes");
    for (int i = 0; i < diagnosis->count; i++) {
        json_string(out, NULL, diagnosis->mistakes[i]->id);
    }
    json_end_array(out);
    if (report->diagnosis == DIAGNOSIS_UNFINISHED) {
        json_boolean(out, "unfinished", true);
    }
    add_findings(report, out);
    add_notes(&report->notes, out);
    json_string(out, "detail", text_string(&report->detail));
    json_string(out, "reproduce", reproduce);
    json_string(out, "next", describe_next_step(report, NULL));
}

void report_write_json(const struct check_report *report, const char *reproduce, struct text *out)
{
    json_begin_object(out, NULL);
    report_add_members(report, reproduce, out);
    json_end_object(out);
    text_add(out, "\n");
}
