#include "check/report.h"

#include <ctype.h>
#include <string.h>

#include "check/judge/allowances.h"
#include "languages/excerpt.h"
#include "languages/languages.h"
#include "problem/arguments.h"

static void copy_text(const struct text *text, struct text *out)
{
    *out = (struct text){0};
    text_add(out, text_string(text));
}

/* ---- When there was nothing to run ---- */

/* "solution", "my_solution", "Solve" */
static bool sounds_like_solution(const struct source *source, struct token word)
{
    char lower[64] = "";
    for (size_t i = 0; i < word.end - word.start && i + 1 < sizeof lower; i++) {
        lower[i] = (char)tolower((unsigned char)source->text.data[word.start + i]);
    }
    return word.kind == TOKEN_NAME && (strstr(lower, "solu") || strstr(lower, "solv"));
}

/* It is given a function, or it has parameters and follows a type or a word such as "def". */
static bool is_being_defined(const struct source *source, int at)
{
    if (token_is(source, at + 1, "=")) {
        return token_is(source, at + 2, "( function");
    }
    return token_is(source, at + 1, "(") && !source->tokens[at].starts_line &&
           !token_is(source, at - 1, "return new") &&
           (source->tokens[at - 1].kind != TOKEN_SYMBOL ||
            token_is(source, at - 1, "* ** & ] > >>"));
}

/* Quotes the function that seems meant to be the solution. The last of that very name is it. */
static struct note describe_missing_solution(const struct source *source)
{
    int found = -1;
    for (int at = 0; at < source->count; at++) {
        if (sounds_like_solution(source, source->tokens[at]) && is_being_defined(source, at) &&
            (token_is(source, at, "solution") || !token_is(source, found, "solution"))) {
            found = at;
        }
    }
    return found < 0 ? note_no_solution : note_at(note_other_solution, source, found);
}

/* The function that is needed fits the case that this one did not, too. */
static void ask_for_function(const struct source *source, const struct ruling *ruling,
                             struct check_report *report)
{
    const struct problem *problem = report->request.problem;
    struct signature signature = ruling->program.build.signature;
    struct note note = describe_missing_solution(source);
    notes_add(&report->notes, note.line == 0 && has_values(problem) ? note_no_function : note);
    if (ruling->failure) {
        widen_signature(&signature, ruling->failure->test);
    }
    if (ruling->failure && ruling->cases > 1) {
        notes_add(&report->notes, note_later_misfit);
    }
    write_declaration(&report->request.language->declaration, &signature, problem->parameters,
                      &report->detail);
}

static void add_refusal(const struct source *source, const struct notes *notes,
                        const struct ruling *ruling, struct check_report *report)
{
    enum { MOST_LINES = 30 };
    const struct language *language = report->request.language;
    const struct text *errors = &ruling->errors;
    report->verdict = VERDICT_CE;
    report->cases = 0;
    if (notes_have(notes, note_no_solution)) {
        ask_for_function(source, ruling, report);
        return;
    }
    report->notes = notes_select(notes, false);
    language_read_signs(language, text_string(errors), &report->notes);
    report->spelt_out =
        excerpt_lines(text_string(errors), errors->size, MOST_LINES, 0, &report->detail);
}

/* ---- When a case failed ---- */

static void add_detail(const struct judgement *failure, const struct text *found,
                       struct check_report *report)
{
    enum { MOST_LINES = 12 };
    if (found->size == 0) {
        text_add(&report->detail, text_string(&failure->texts.errors));
        return;
    }
    report->spelt_out |= excerpt_lines(found->data, found->size, MOST_LINES, 0, &report->detail);
    notes_add(&report->notes, note_sanitized);
    language_read_signs(report->request.language, found->data, &report->notes);
}

static bool add_counterexample(const struct ruling *ruling, struct test_case test,
                               const struct judgement *failure, struct check_report *report)
{
    if (!case_list_add(&report->own_cases, test)) {
        return false;
    }
    report->counterexample = report->own_cases.items[0];
    case_read_input(&test, ruling->program.is_plain, &report->input);
    if (!report->request.problem->game) {
        case_read_answer(&test, &report->answer);
    }
    report->verdict = failure->verdict;
    report->failure = *failure;
    struct judgement_texts *texts = &report->failure.texts;
    *texts = (struct judgement_texts){.expected = texts->expected, .got = texts->got};
    copy_text(&failure->texts.expected.lines, &texts->expected.lines);
    copy_text(&failure->texts.got.lines, &texts->got.lines);
    copy_text(&failure->texts.prints, &texts->prints);
    report->spelt_out = failure->spelt_out;
    return !texts->expected.lines.failed && !texts->got.lines.failed;
}

static bool add_failure(const struct results *results, struct check_report *report)
{
    const struct ruling *ruling = &results->ruling;
    const struct counterexample *smallest = &results->counterexample;
    const struct judgement *failure = smallest->failure->failure;
    struct test_case test = *smallest->failure->test;
    report->shrunk = smallest->is_made && smallest->failure != ruling->failure;
    test.name =
        report->shrunk && report->request.problem->game ? ruling->failure->test->name : test.name;
    report->origin = report->shrunk && smallest->is_drawn_anew ? FROM_RANDOM : ruling->origin;
    report->is_least = smallest->is_least && (report->shrunk || !smallest->is_made);
    bool added = add_counterexample(ruling, test, failure, report);
    report->notes = notes_select(&failure->notes, false);
    add_detail(failure, &smallest->sanitizer, report);
    report->diagnosis_state = results->cause.state;
    report->diagnosis = smallest->diagnosis;
    return added;
}

/* ---- When every case passed ---- */

static enum case_origin origin_of(const struct problem *problem, const struct test_case *test)
{
    const struct case_list *given = &problem->cases[FROM_USER];
    size_t place = 0;
    while (place < given->count && given->items[place] != test) {
        place++;
    }
    return place < given->count ? FROM_USER : FROM_DESIGN;
}

static bool add_objection(const struct results *results, struct check_report *report)
{
    const struct objection *objection = &results->objection;
    const struct observation *failed = objection->failure;
    report->notes = objection->notes;
    report->answers_right = objection->kind != NO_OBJECTION;
    report->by_luck = objection->kind == PASSES_BY_LUCK;
    report->verdict = objection->kind == REFUSED_AS_WRITTEN ? VERDICT_CE : VERDICT_AC;
    if (!failed) {
        return true;
    }
    report->origin = origin_of(report->request.problem, failed->test);
    bool added = add_counterexample(&results->ruling, *failed->test, failed->failure, report);
    report->verdict = report->by_luck ? VERDICT_RE : report->verdict;
    add_detail(failed->failure, &failed->failure->texts.sanitizer, report);
    return added;
}

/* Each gets its line. Where the answers are right, that is the one to change. */
static void place_notes(const struct source *source, struct check_report *report)
{
    for (struct note *note = report->notes.items; note < report->notes.items + report->notes.count;
         note++) {
        *note = place_note(source, *note);
        if (is_objection(report, note) && report->line_to_change == 0) {
            report->line_to_change = note->line;
        }
    }
}

/* A file with the function that the problem asks for is beyond suspicion. A main is not, since one
 * often stands beside a function to try it out. judge/style.c sees to a plain program. */
static void suspect_mix_up(struct check_report *report)
{
    const struct problem *problem = report->request.problem;
    bool may_be = notes_have(&report->notes, note_no_main) ||
                  notes_have(&report->notes, note_no_solution) ||
                  (report->counterexample && !problem->takes_function);
    struct note note = may_be && report->request.source && problem->extras->suspect_mix_up
                           ? problem->extras->suspect_mix_up(problem, report->request.source)
                           : (struct note){0};
    if (note.id) {
        /* What this problem's judge would not tolerate, the other's may demand. */
        report->notes = notes_select(&report->notes, false);
        notes_add(&report->notes, note);
        report->is_mix_up = true;
    }
}

static const struct note note_doubtful_reference = {
    "doubtful-reference",
    N_("The right solution may give another answer in the browser, where a long has 4 bytes. Write long long in its place there, or use another right solution."),
    .is_doubt = true};

/* An expected answer is no surer than the program that gave it. */
static bool doubts_reference(const struct check_report *report)
{
    const struct materials *materials = &report->request.problem->materials;
    struct notes doubts = {0};
    for (int i = 0; i < materials->count; i++) {
        const struct material *material = &materials->programs[i];
        const struct language *language = language_of(text_string(&material->path));
        if (material->role == ROLE_REFERENCE && language->failures.doubt) {
            struct source source;
            source_read(&source, &language->syntax, text_string(&material->source));
            language->failures.doubt(&source, true, "", &doubts);
            source_free(&source);
        }
    }
    return doubts.count > 0;
}

/* A browser is no judge: it is slower, its stack is shallow, and its compiler and libraries are
 * others. A failure that any of this could have caused becomes VERDICT_UNSURE, with only the notes
 * that say why. Otherwise those are taken away. */
static void weigh_doubts(const struct source *source, double slowest_pass,
                         struct check_report *report)
{
    enum { SUSPECT_PART_OF_LIMIT = 20 };
    const struct failures *failures = &report->request.language->failures;
    struct notes all = report->notes;
    if (report->counterexample && report->counterexample->is_short) {
        notes_remove(&all, note_shallow_stack);
    }
    /* The cases grow by degrees, so a slow program shows itself before it runs out of time, and one
     * that never ends does not. */
    if (notes_have(&all, note_too_slow) ||
        (report->failure.ending == ENDED_BY_TIME &&
         slowest_pass > report->request.limits.seconds / SUSPECT_PART_OF_LIMIT)) {
        notes_add(&all, note_browser_slow);
    }
    if (notes_have(&all, note_compiler_stopped)) {
        notes_add(&all, note_browser_compiler);
    }
    if (failures->doubt) {
        failures->doubt(source, report->counterexample, text_string(&report->detail), &all);
    }
    if (report->verdict == VERDICT_WA && report->counterexample &&
        report->counterexample->has_made_answer && doubts_reference(report)) {
        notes_add(&all, note_doubtful_reference);
    }
    struct notes doubts = {0};
    report->notes = doubts;
    for (int i = 0; i < all.count; i++) {
        notes_add(all.items[i].is_doubt ? &doubts : &report->notes, all.items[i]);
    }
    /* A named mistake accounts for every run, so it leaves nothing for the browser to explain. */
    if (doubts.count > 0 && report->verdict != VERDICT_AC && !report->is_mix_up &&
        !report->answers_right && report->diagnosis.count == 0) {
        report->verdict = VERDICT_UNSURE;
        report->notes = doubts;
    }
}

static void add_findings(const struct results *results, struct check_report *report)
{
    report->pattern = results->evidence.survey.pattern;
    report->stray = results->evidence.stray;
    report->stuck_loop = results->evidence.stuck_loop;
    for (int i = 0; i < MOST_PROBES; i++) {
        copy_text(&results->evidence.logs[i], &report->logs[i]);
    }
    report->fix = results->fix;
    copy_text(&results->fix.patch.source, &report->fix.patch.source);
}

malpan_status report_make(struct check_report *report, const struct results *results,
                          const struct observations *seen)
{
    const struct check_request *request = &report->request;
    const struct ruling *ruling = &results->ruling;
    struct source source;
    source_read(&source, &request->language->syntax, request->source ? request->source : "");
    report->request.limits = ruling->program.limits;
    report->form = ruling->program.form;
    report->cases = ruling->cases;
    report->score = results->score;
    report->left_out = results->preparation->left_out;
    for (int i = 0; i < MOST_MATERIALS; i++) {
        report->built_materials |= (uint32_t)results->preparation->workshop.is_built[i] << i;
    }
    report->exploration = *results->exploration;
    bool has_memory = true;
    if (!ruling->is_built) {
        add_refusal(&source, &ruling->build_notes, ruling, report);
    } else if (ruling->failure && ruling->failure->failure->verdict == VERDICT_CE) {
        /* Some languages find out only when they run that there is nothing to call. */
        add_refusal(&source, &ruling->failure->failure->notes, ruling, report);
    } else {
        has_memory = (ruling->failure ? add_failure : add_objection)(results, report);
        notes_add_all(&report->notes, &ruling->notes);
        notes_add_all(&report->notes, &seen->tolerated);
        notes_add_all(&report->notes, &results->counterexample.notes);
        if (results->cause.has_tried_variety && all_answers_are_alike(seen)) {
            notes_add(&report->notes, note_same_answer);
        }
        notes_add_all(&report->notes, &ruling->build_notes);
        /* Most do no harm, so one is spoken of only once it has done some, or may have. */
        if (ruling->failure || results->objection.test_call_is_harmless || request->only_runs) {
            notes_remove(&report->notes, note_test_call);
        }
    }
    place_notes(&source, report);
    if (!report->answers_right) {
        suspect_mix_up(report);
    }
    if (request->in_browser) {
        weigh_doubts(&source, seen->slowest_pass, report);
    }
    if (request->source) {
        excerpt_find_lines(text_string(&report->detail), report->detail_lines, MOST_DETAIL_LINES);
        struct text *shown[] = {&report->detail, &report->failure.texts.prints,
                                &report->failure.texts.got.lines};
        for (size_t i = 0; i < COUNT_OF(shown); i++) {
            excerpt_rename(shown[i], text_string(&ruling->folder), request->name);
        }
    }
    report->has_findings = (request->find_seconds > 0 || report->answers_right) &&
                           report->verdict != VERDICT_AC && report->verdict != VERDICT_UNSURE;
    if (report->has_findings) {
        add_findings(results, report);
    }
    has_memory &= !source.text.failed && !report->detail.failed && !report->fix.patch.source.failed;
    source_free(&source);
    return !has_memory ? MALPAN_NO_MEMORY : report->input.failed ? MALPAN_BAD_INPUT : MALPAN_OK;
}

void results_free(struct results *results)
{
    ruling_free(&results->ruling);
    text_free(&results->counterexample.sanitizer);
    evidence_free(&results->evidence);
    text_free(&results->fix.patch.source);
}

void check_report_free(struct check_report *report)
{
    text_free(&report->detail);
    text_free(&report->input);
    text_free(&report->answer);
    judgement_free(&report->failure);
    for (int i = 0; i < MOST_PROBES; i++) {
        text_free(&report->logs[i]);
    }
    text_free(&report->fix.patch.source);
    case_list_cut(&report->own_cases, 0);
}
