#include "view/findings.h"

#include <string.h>

/* Each adds the words of one kind, and returns false if the report has none of it. */
typedef bool wording(const struct check_report *report, translator words, struct finding *out);

/* ---- Lines ---- */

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

static bool word_unwritten(const struct check_report *report, translator words, struct finding *out)
{
    out->line = report->fix.unwritten;
    text_format(&out->text,
                say(words, "Line %d: this function has no code yet, and a failing case calls it."),
                out->line);
    out->next = N_("Write that function, and check again.");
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

static bool word_stray(const struct check_report *report, translator words, struct finding *out)
{
    struct text shown = {0};
    out->line = report->stray.line;
    add_code(report->stray.text, strlen(report->stray.text), &shown);
    text_format(&out->text, say(words, "Line %d: this prints `%s`, which no expected answer has."),
                out->line, text_string(&shown));
    out->next = N_(
        "A judge compares all that is printed. Print only the answer, worded exactly as in the examples, and check again.");
    text_free(&shown);
    return out->line > 0;
}

static bool word_suspect(const struct check_report *report, translator words, struct finding *out)
{
    struct suspect found = report->fix.suspect;
    out->line = found.line;
    text_format(
        &out->text,
        say(words,
            "Line %d: the block that begins here was entered in %d of the %d failing cases tried, and in %d of the %d that passed."),
        found.line, found.failures, found.all_failures, found.passes, found.all_passes);
    out->next = N_(
        "Follow the counterexample by hand through that condition and its block, and check again.");
    return out->line > 0;
}

static bool word_slice(const struct check_report *report, translator words, struct finding *out)
{
    const struct answer_slice *slice = &report->fix.slice;
    bool is_silent = report->failure.texts.got.lines.size == 0;
    out->line = slice->line;
    if (report->verdict != VERDICT_WA && report->verdict != VERDICT_PE) {
        return false;
    }
    /* A slice knows blocks, and not an early way out of one. But a fixed text would have shown. */
    if (slice->kind == ANSWER_IS_NOT_GIVEN || (slice->is_fixed_text && is_silent)) {
        text_format(
            &out->text,
            say(words,
                "Line %d: this would give an answer, but the counterexample never comes here."),
            out->line);
        out->next =
            N_("Follow the counterexample by hand, and see why it does not come to that line.");
        return true;
    }
    if (slice->kind != ANSWER_IS_GIVEN) {
        text_add(&out->text,
                 say(words, "No statement of the program prints or returns an answer."));
        return slice->kind == NOTHING_GIVES_ANSWER && is_silent;
    }
    text_format(&out->text, say(words, "Line %d: an answer is given here."), out->line);
    for (int i = 0; i < MOST_SLICED && slice->sources[i]; i++) {
        const char *line = line_start(report->request.source, slice->sources[i]);
        size_t size = strcspn(line, "\n");
        text_format(&out->detail, "%s  %3d  ", i > 0 ? "\n" : "", slice->sources[i]);
        add_code(line, size <= LONGEST_LINE ? size : 0, &out->detail);
    }
    if (out->detail.size > 0) {
        text_format(
            &out->text, " %s",
            say(words,
                "On the counterexample, its values can come from the lines shown below it."));
    }
    return true;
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

static bool has_a_line(const struct finding_list *list)
{
    bool found = false;
    for (int i = 0; i < list->count; i++) {
        found |= list->items[i].line > 0;
    }
    return found;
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
    bool is_fixed = has_fix(report);
    offer_own(report, words,
              is_fixed                ? "fix"
              : has_candidate(report) ? "candidate"
                                      : "step",
              word_patch, room, &list);
    /* What is shown while the search goes on must still have a place after it. */
    room -= report->fix.end == SEARCH_INTERRUPTED && list.count == 0;
    offer_own(report, words, "change", word_change, room, &list);
    offer_own(report, words, "error", word_error, report->line_to_change ? 0 : room, &list);
    if (report->answers_right) {
        return list;
    }
    offer_own(report, words, "unwritten", word_unwritten, is_fixed ? 0 : room, &list);
    offer_own(report, words, "loop", word_loop, room, &list);
    offer_own(report, words, "output", word_stray, room, &list);
    for (int i = 0; i < MOST_PROBES; i++) {
        const struct probe *probe = problem->extras->probes[i];
        const struct probe_facts facts = {problem, report->counterexample,
                                          .log = text_string(&report->logs[i])};
        struct finding finding = {.kind = probe ? probe->kind : NULL};
        offer(report, probe && list.count < room && probe->describe(&facts, words, &finding),
              &finding, &list);
    }
    /* A pattern has no line, and must not crowd out the only finding that has one. */
    bool awaits_line = !has_a_line(&list) && (report->fix.suspect.line || report->fix.slice.line);
    offer_own(report, words, "pattern", word_trait, room - awaits_line, &list);
    offer_own(report, words, "branch", word_suspect, is_fixed ? 0 : room, &list);
    offer_own(report, words, "slice", word_slice, is_fixed ? 0 : room, &list);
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
