/* Makes a report of all that a checker knows, at whatever step it is. */
#include <ctype.h>
#include <string.h>

#include "check/checker.h"
#include "check/doubts.h"
#include "check/excerpt.h"
#include "check/state.h"
#include "teaching/teaching.h"

/* ---- When there was nothing to run ---- */

/* "solution", "my_solution", "Solve" */
static bool sounds_like_solution(const struct source *source, struct span word)
{
    char lower[64] = "";
    for (size_t i = 0; i < word.end - word.start && i + 1 < sizeof lower; i++) {
        lower[i] = (char)tolower((unsigned char)source->code.data[word.start + i]);
    }
    return strstr(lower, "solu") || strstr(lower, "solv");
}

static bool is_word(const struct source *source, struct span word, const char *spelling)
{
    return word.end - word.start == strlen(spelling) &&
           strncmp(source->code.data + word.start, spelling, strlen(spelling)) == 0;
}

/* It is given a value, or it has parameters and follows a type or a word such as "def". */
static bool is_being_defined(const struct source *source, struct span before, struct span word)
{
    const char *code = source->code.data;
    const char *after = code + word.end + strspn(code + word.end, " \t");
    bool follows_word =
        before.end > 0 && before.end + strspn(code + before.end, " \t*&[]>") == word.start;
    if (*after == '=') {
        const char *value = after + 1 + strspn(after + 1, " \t");
        return *value == '(' || strncmp(value, "function", strlen("function")) == 0;
    }
    return *after == '(' && follows_word && !is_word(source, before, "return") &&
           !is_word(source, before, "new");
}

/* Quotes the function that seems meant to be the solution. The last of that very name is it. */
static struct note describe_missing_solution(const struct source *source)
{
    struct span found = {0};
    struct span before = {0};
    for (struct span word = {0}; source_next_word(source, &word); before = word) {
        if (sounds_like_solution(source, word) && is_being_defined(source, before, word) &&
            (is_word(source, word, "solution") || !is_word(source, found, "solution"))) {
            found = word;
        }
    }
    int line = source_line_at(source, found.start);
    return found.end == 0 ? note_no_solution
                          : note_about(note_other_solution, line,
                                       source->text.data + source_line_start(source, line));
}

static void report_refusal(const struct checker *checker, const struct notes *notes,
                           struct check_report *report)
{
    enum { MOST_LINES = 30 };
    const struct language *language = checker->request.language;
    const struct text *errors = &checker->build_errors;
    report->verdict = VERDICT_CE;
    report->cases = 0;
    if (notes_have(notes, note_no_solution)) {
        notes_add(&report->notes, describe_missing_solution(&checker->source));
        text_add(&report->detail, language->signature);
        return;
    }
    report->notes = notes_select(notes, false);
    language_read_signs(language, text_string(errors), &report->notes);
    report->spelt_out =
        excerpt_lines(text_string(errors), errors->size, MOST_LINES, 0, &report->detail);
}

/* ---- When a case failed ---- */

/* The smallest that was seen in a process of its own, or NULL. */
static const struct observation *choose_counterexample(const struct checker *checker)
{
    for (int i = checker->failure_count; i-- > 0;) {
        const struct judgement *failure = failure_at(checker, i)->failure;
        if (failure && !failure->warm) {
            return failure_at(checker, i);
        }
    }
    return NULL;
}

static void add_detail(const struct checker *checker, const struct observation *counterexample,
                       struct check_report *report)
{
    enum { MOST_LINES = 12 };
    const struct text *found = &counterexample->sanitizer;
    if (found->size == 0) {
        text_add(&report->detail, text_string(&counterexample->failure->errors));
        return;
    }
    report->spelt_out |= excerpt_lines(found->data, found->size, MOST_LINES, 0, &report->detail);
    notes_add(&report->notes, note_sanitized);
    language_read_signs(checker->request.language, found->data, &report->notes);
}

static malpan_status report_failure(const struct checker *checker,
                                    const struct observation *counterexample,
                                    struct check_report *report)
{
    const struct check_cases *cases = checker->request.cases;
    const struct judgement *failure = counterexample->failure;
    report->verdict = failure->verdict;
    report->origin = checker->origin;
    memcpy(report->case_name, cases->suites[checker->origin].cases[checker->next_case - 1].name,
           sizeof report->case_name);
    write_position(counterexample->position, checker->is_plain, &report->input);
    report->expected = counterexample->expected;
    report->shrunk = counterexample != failure_at(checker, 0);
    report->failure = *failure;
    report->failure.got = report->failure.errors = report->failure.prints = (struct text){0};
    text_add(&report->failure.prints, text_string(&failure->prints));
    text_add(&report->failure.got, text_string(&failure->got));
    report->spelt_out = failure->spelt_out;
    report->notes = notes_select(&failure->notes, false);
    add_detail(checker, counterexample, report);
    report->diagnosis = checker->diagnosis_state;
    return explanation_make(&report->explanation, counterexample->position, checker->diagnosis);
}

/* ---- When the wrong game was named ---- */

/* A file with the function that this game asks for is beyond suspicion. A main is not, since one
 * often stands beside a function to try it out. style_steps.c sees to a plain program. */
static bool may_be_other_game(const struct check_report *report)
{
    return notes_have(&report->notes, note_no_main) ||
           notes_have(&report->notes, note_no_solution) ||
           (has_counterexample(report) && !report->request.cases->game->teaching->write_arguments);
}

static void suspect_other_game(const struct checker *checker, struct check_report *report)
{
    const char *text = text_string(&checker->source.text);
    const struct teaching *own = checker->request.cases->game->teaching;
    if (own->mix_up.fits && own->mix_up.fits(text)) {
        return;
    }
    for (const malpan_game *const *game = checker->request.all_games; game && *game; game++) {
        const struct teaching *other = (*game)->teaching;
        if (other->mix_up.fits && other->mix_up.fits(text)) {
            /* What this game's judge would not tolerate, the other's may demand. */
            report->notes = notes_select(&report->notes, false);
            notes_add(&report->notes,
                      (struct note){other->mix_up.id, .sentence = other->mix_up.sentence});
            report->seems_other_game = true;
        }
    }
}

malpan_status checker_report(const struct checker *checker, struct check_report *report)
{
    *report = (struct check_report){
        .request = checker->request, .form = checker->form, .cases = checker->judged};
    const struct observation *counterexample = choose_counterexample(checker);
    /* Until these are over, a failure may yet prove to be none. */
    bool settled = checker->step >= STEP_DIAGNOSE;
    if (!settled || (!counterexample && checker->status != MALPAN_OK)) {
        return checker->status == MALPAN_OK ? MALPAN_CANCELLED : checker->status;
    }
    malpan_status status = MALPAN_OK;
    if (!counterexample && checker->judged == 0 && !checker->built) {
        report_refusal(checker, &checker->build_notes, report);
    } else if (counterexample && counterexample->failure->verdict == VERDICT_CE) {
        /* Some languages find out only when they run that there is nothing to call. */
        report_refusal(checker, &counterexample->failure->notes, report);
    } else {
        status = counterexample ? report_failure(checker, counterexample, report) : MALPAN_OK;
        notes_add_all(&report->notes, &checker->notes);
        notes_add_all(&report->notes, &checker->build_notes);
    }
    if (may_be_other_game(report)) {
        suspect_other_game(checker, report);
    }
    if (checker->request.in_browser) {
        weigh_doubts(checker, report);
    }
    if (checker->request.source) {
        excerpt_find_lines(text_string(&report->detail), report->detail_lines, MOST_DETAIL_LINES);
        excerpt_rename(&report->detail, text_string(&checker->folder), checker->request.name);
    }
    report->has_findings = checker->request.find_seconds > 0 && report->verdict != VERDICT_AC &&
                           report->verdict != VERDICT_UNSURE;
    if (report->has_findings) {
        report->findings = checker->findings;
        text_add(&report->source, text_string(&checker->source.text));
    }
    bool failed = report->source.failed || report->detail.failed || report->input.failed ||
                  report->failure.got.failed;
    return failed ? MALPAN_NO_MEMORY : status;
}
