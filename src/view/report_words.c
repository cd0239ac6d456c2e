#include "view/report_words.h"

#include <stdio.h>
#include <string.h>

#include "problem/arguments.h"
#include "teaching/mistakes.h"
#include "view/findings.h"
#include "view/report_folder.h"

bool is_right_but_slow(const struct check_report *report)
{
    return notes_have(&report->notes, note_too_slow);
}

bool shows_output(const struct check_report *report)
{
    return !is_right_but_slow(report) && !notes_have(&report->notes, note_memory_error);
}

const struct note *first_warning(const struct check_report *report)
{
    for (int i = 0; i < report->notes.count; i++) {
        if (is_warning(report, &report->notes.items[i])) {
            return &report->notes.items[i];
        }
    }
    return NULL;
}

static bool is_wrong_number(const struct check_report *report)
{
    const struct outcome *outcome = &report->failure.outcome;
    return report->request.problem->game && report->verdict == VERDICT_WA && outcome->has_answer &&
           !outcome->is_right && !report->answers_right &&
           !notes_have(&report->notes, note_first_line);
}

bool is_worth_replaying(const struct check_report *report)
{
    return report->diagnosis.count > 0 || is_wrong_number(report);
}

static void describe_crash(const struct check_report *report, translator words, struct text *out)
{
    const struct judgement *failure = &report->failure;
    if (failure->ending == ENDED_BY_PROCESSES) {
        text_format(out, say(words, "Runtime error on case %zu: it started too many processes"),
                    report->cases);
    } else if (failure->ending == ENDED_BY_EXIT) {
        text_format(out, say(words, "Runtime error on case %zu: exit status %d"), report->cases,
                    failure->code);
    } else if (failure->signal_name) {
        text_format(out, say(words, "Runtime error on case %zu: killed by %s"), report->cases,
                    failure->signal_name);
    } else {
        text_format(out, say(words, "Runtime error on case %zu: killed by signal %d"),
                    report->cases, failure->code);
    }
}

void describe_verdict(const struct check_report *report, translator words, struct text *out)
{
    size_t cases = report->cases;
    const struct limits *limits = &report->request.limits;
    if (report->answers_right) {
        text_add(out, report->by_luck
                          ? say(words, "Every answer is right, but only by luck")
                          : say(words,
                                "Every answer is right, but a judge would fail the file as it is"));
        return;
    }
    switch (report->verdict) {
    case VERDICT_AC:
        text_format(out,
                    cases == 1 ? say(words, "Passed its %zu case")
                               : say(words, "Passed all %zu cases"),
                    cases);
        /* TRANSLATORS: it follows "Passed all 9 cases". */
        text_add(out, first_warning(report) ? say(words, ", with a warning") : "");
        break;
    case VERDICT_WA:
        text_format(out, say(words, "Wrong answer on case %zu"), cases);
        break;
    case VERDICT_PE:
        text_format(
            out,
            notes_have(&report->notes, note_checker)
                ? say(words, "Presentation error on case %zu: the checker cannot read the output")
                : say(words, "Presentation error on case %zu: the right words, in another layout"),
            cases);
        break;
    case VERDICT_RE:
        describe_crash(report, words, out);
        break;
    case VERDICT_TLE:
        if (is_right_but_slow(report)) {
            /* Rounded up, so that it never seems to be within the limit. */
            double shown = (double)((long long)(report->failure.seconds * 100) + 1) / 100;
            text_format(out,
                        say(words, "Right but too slow on case %zu: %g s, over the limit of %g s"),
                        cases, shown, limits->seconds);
        } else {
            text_format(out, say(words, "Over the time limit of %g s on case %zu"), limits->seconds,
                        cases);
        }
        break;
    case VERDICT_MLE:
        text_format(out,
                    report->failure.ending == ENDED_BY_MEMORY
                        ? say(words, "Over the memory limit of %lld MB on case %zu")
                        : say(words, "Out of memory, with a limit of %lld MB, on case %zu"),
                    (long long)(limits->memory / MEGABYTE), cases);
        break;
    case VERDICT_OLE:
        if (report->failure.code == CHANNEL_OUTPUT) {
            text_format(out, say(words, "Over the output limit of %lld MB on case %zu"),
                        (long long)(limits->output / MEGABYTE), cases);
        } else {
            text_format(
                out,
                say(words, "Over the limit of %lld MB for standard error and files on case %zu"),
                (long long)(limit_on_other_output(*limits) / MEGABYTE), cases);
        }
        break;
    case VERDICT_CE:
        text_add(out, say(words, "Compile error"));
        break;
    case VERDICT_UNSURE:
        text_add(out, say(words, "The browser cannot tell whether this program is right"));
        break;
    }
}

const char *describe_detail(const struct check_report *report, translator words)
{
    if (notes_have(&report->notes, note_no_solution)) {
        return say(words, "The function that is needed");
    }
    return report->counterexample && !report->failure.has_exception &&
                   !notes_have(&report->notes, note_sanitized)
               ? say(words, "On standard error")
               : NULL;
}

void describe_note_place(const struct note *note, translator words, struct text *out)
{
    if (note->line > 0) {
        text_format(out, say(words, "Line %d: %s"), note->line, note->quote);
    } else {
        text_add(out, note->quote);
    }
}

const char *describe_spelling(const struct check_report *report, translator words)
{
    return report->spelt_out
               ? say(words,
                     "A code in angle brackets, like <U+00A0>, stands for one character that "
                     "cannot be seen or looks like another. If it was pasted into your "
                     "source, delete it, or type it again.")
               : NULL;
}

const char *describe_no_diagnosis(const struct check_report *report, translator words)
{
    if (report->diagnosis_state == DIAGNOSIS_UNFINISHED && report->verdict != VERDICT_UNSURE) {
        return say(words, "The diagnosis was cut short, so a known mistake may yet be the cause.");
    }
    if (!is_wrong_number(report) || report->diagnosis.count > 0) {
        return NULL;
    }
    return report->diagnosis_state == DIAGNOSIS_FINISHED
               ? say(words,
                     "No known mistake was found to account for all of this program's output.")
               : say(words, "No diagnosis was made.");
}

static const struct {
    const char *name, *sentence;
} search_ends[] = {
    [SEARCH_INTERRUPTED] = {"interrupted", N_("The search for a fix was interrupted.")},
    [SEARCH_FOUND] = {"found", NULL},
    [SEARCH_EXHAUSTED] =
        {"exhausted",
         N_("No fix was found: none of the small edits that malpan knows passes every case.")},
    [SEARCH_SPENT] =
        {"budget",
         N_("No fix was found among the likeliest edits, which are as many as the search's budget of work allows.")},
    [SEARCH_STOPPED] =
        {"clock",
         N_("The clock stopped the search for the line before its work was done, so with more time it may find more. In the program, --find-time gives it longer.")},
    [SEARCH_NO_SOURCE] = {"no-source",
                          N_("No fix was looked for: with --run, malpan has no source to edit.")},
    [SEARCH_NO_MUTANTS] =
        {"slow-compiler",
         N_("No fix was looked for: this language's compiler takes too long over each edit.")},
    [SEARCH_VARIES] =
        {"varies",
         N_("No fix was looked for: the program's results vary, so an edit could pass by chance.")},
    [SEARCH_TOO_SLOW] =
        {"too-slow",
         N_("No fix was looked for: the answer is right, and a small edit seldom makes a program faster.")},
    [SEARCH_UNBUILT] =
        {"unbuilt",
         N_("No fix could be looked for: malpan could not build its edited copies of this program.")},
    [SEARCH_UNLIKE] = {
        "unlike",
        N_("No fix could be looked for: built for the search, the program does not behave as it did. That is often a sign of a variable that is never set, or an index outside an array.")}};

const char *name_search(const struct check_report *report)
{
    return search_ends[report->fix.end].name;
}

const char *describe_search(const struct check_report *report, translator words)
{
    const char *sentence = search_ends[report->fix.end].sentence;
    return sentence ? say(words, sentence) : NULL;
}

bool has_several_lines(const struct check_report *report)
{
    const struct judgement *failure = &report->failure;
    return failure->first_line > 1 || (failure->first_line == 1 &&
                                       (strchr(text_string(&failure->texts.expected.lines), '\n') ||
                                        strchr(text_string(&failure->texts.got.lines), '\n')));
}

void add_passage(const struct check_report *report, const struct passage *passage, bool numbered,
                 struct text *out)
{
    const struct judgement *failure = &report->failure;
    const char *gap = numbered ? "   ..." : "...";
    size_t number = failure->first_line;
    int width = snprintf(NULL, 0, "%zu", number + 10);
    numbered &= has_several_lines(report);
    text_format(out, "%s%s", number > 1 ? gap : "", number > 1 && passage->lines.size ? "\n" : "");
    for (const char *line = text_string(&passage->lines); *line; line = next_line(line), number++) {
        if (numbered) {
            text_format(out, "%c %*zu%s", number == failure->differing_line ? '>' : ' ', width,
                        number, *line == '\n' ? "" : "  ");
        }
        text_add_bytes(out, line, (size_t)(next_line(line) - line));
    }
    text_format(out, "%s%s", passage->goes_on ? "\n" : "", passage->goes_on ? gap : "");
}

static void describe_list_difference(const struct difference *difference, translator words,
                                     struct text *out)
{
    const size_t *lengths = difference->lengths;
    int depth = difference->depth - (lengths[0] != lengths[1]);
    struct text index = {0};
    for (int i = 0; i < depth; i++) {
        text_format(&index, "[%zu]", difference->index[i]);
    }
    if (lengths[0] == lengths[1]) {
        /* TRANSLATORS: an index, such as [2][0] */
        text_format(out, say(words, "The result first differs at %s."), text_string(&index));
    } else if (depth == 0) {
        text_format(out, say(words, "The result's length is %zu, and should be %zu."), lengths[0],
                    lengths[1]);
    } else {
        text_format(out, say(words, "The length of the result's %s is %zu, and should be %zu."),
                    text_string(&index), lengths[0], lengths[1]);
    }
    text_free(&index);
}

void describe_difference(const struct check_report *report, translator words, struct text *out)
{
    if (report->failure.difference.depth > 0) {
        describe_list_difference(&report->failure.difference, words, out);
    } else if (has_several_lines(report) && report->failure.differing_line > 0) {
        text_format(out, say(words, "The output first differs on line %zu."),
                    report->failure.differing_line);
        describe_failing_test(report, words, out);
    }
}

void add_shown_input(const struct check_report *report, struct text *out)
{
    const struct problem *problem = report->request.problem;
    if (has_values(problem)) {
        /* A command is given no names. */
        arguments_write_lines(slice_of(&report->input),
                              report->request.source ? problem->parameters : NULL, out);
    } else {
        text_add_bytes(out, text_string(&report->input), report->input.size);
    }
}

static const char *step_after_pass(const struct check_report *report)
{
    if (first_warning(report)) {
        return N_("Some judges would fail this file. See to the warning above, and check again.");
    }
    if (!report->request.problem->game) {
        return step_after_folder_pass(report);
    }
    if (!report->request.problem->source) {
        return N_("Check again without --only-cases, to run the whole suite.");
    }
    return N_("Submit it. A judge's limits on time and memory may be tighter than these.");
}

static const char *step_after_wrong_answer(const struct check_report *report)
{
    if (notes_have(&report->notes, note_checker)) {
        return N_(
            "Go through the statement's conditions on this output, and find the one that it breaks.");
    }
    if (!report->request.problem->game) {
        return N_(
            "Work this input by hand up to the first difference, and print the program's values on the way to see where they part from yours.");
    }
    if (!is_wrong_number(report)) {
        return N_("Make the program give the answer as one number and nothing else, and check "
                  "again.");
    }
    if (!report->request.problem->source) {
        return N_("Check again without --only-cases, for a smaller input and a diagnosis.");
    }
    if (!report->request.problem->game->two_player) {
        return N_("On this input, print where the pieces are after each move, and compare with "
                  "the right game. The first move that differs shows the faulty step.");
    }
    return report->request.in_page
               ? N_("On this input, print the value that your search gives each first move, and "
                    "compare with the hints of a match. Follow a move that differs.")
               : N_("On this input, print the value that your search gives each first move, and "
                    "compare with `malpan analyze`. Follow a move that differs.");
}

static const char *step_after_timeout(const struct check_report *report)
{
    if (notes_have(&report->notes, note_never_ended)) {
        return N_("Look for a loop, a thread or a timer that goes on after the answer.");
    }
    if (notes_have(&report->notes, note_asleep)) {
        return N_("Look for a sleep, or for a wait that nothing ends.");
    }
    if (report->request.in_page) {
        return N_("Print something in each loop, and run the program on this input to see which "
                  "one goes on.");
    }
    return is_right_but_slow(report)
               ? N_("Look for work that is done many times over, such as copying the board. To "
                    "check the other cases first, raise --time-limit.")
               : N_("Run the program on this input, and stop it to see which loop it is in.");
}

static bool blamed_line_has(const struct check_report *report, const char *words)
{
    int number = report->detail_lines[0];
    const char *line = number > 0 ? line_start(report->request.source, number) : "";
    const char *found = strstr(line, words);
    return found && found < next_line(line);
}

static const char *step_after_sanitizer(const struct check_report *report)
{
    static const char of_an_index[] = N_(
        "Start from the line that the sanitizer names. If an index there is as you meant it, make the array larger.");
    static const char of_a_divisor[] =
        N_("Find out why the divisor on that line is 0 on this input, and see to that case first.");
    static const char of_a_size[] = N_(
        "The result on that line is too large for its type. Work it out in a wider one, such as long long.");
    static const char of_a_lifetime[] = N_(
        "That line uses memory that has been freed or moved. Look for a pointer, a reference or an iterator that is kept too long.");
    static const char of_a_pointer[] = N_(
        "A pointer or an index on that line leads nowhere. Print it there, and see where it got its value.");
    static const struct {
        const char *words, *step;
    } steps[] = {{"out of bounds", of_an_index},  {"buffer-", of_an_index},
                 {"size()", of_an_index},         {"insufficient space", of_an_index},
                 {"by zero", of_a_divisor},       {"FPE", of_a_divisor},
                 {"integer overflow", of_a_size}, {"shift exponent", of_a_size},
                 {"use-after", of_a_lifetime},    {"double-free", of_a_lifetime},
                 {"SEGV", of_a_pointer},          {"null pointer", of_a_pointer}};
    const char *finding = text_string(&report->detail);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const char *found = strstr(finding, steps[i].words);
        if (found && found < next_line(finding)) {
            return steps[i].step == of_a_pointer && blamed_line_has(report, "scanf")
                       ? N_("scanf needs the address of each variable that it reads. Look for a missing & on that line.")
                       : steps[i].step;
        }
    }
    return N_("Start from the line that the sanitizer names, and check again.");
}

static const char *step_when_answers_are_right(const struct check_report *report)
{
    if (notes_have(&report->notes, note_memory_error)) {
        return step_after_sanitizer(report);
    }
    return report->by_luck
               ? N_("Give every variable and array a value where it is declared, and check again.")
               : N_("The logic is sound on these cases. Change what the note above says, and check again.");
}

/* That of the most useful finding which has one, or NULL. */
static const char *step_after_findings(const struct check_report *report)
{
    struct finding_list findings = list_findings(report, NULL);
    const char *next = NULL;
    for (int i = 0; i < findings.count && !next && strcmp(findings.items[i].kind, "error") != 0;
         i++) {
        next = findings.items[i].next;
    }
    finding_list_free(&findings);
    return next;
}

static const char *choose_next_step(const struct check_report *report)
{
    const struct diagnosis *diagnosis = &report->diagnosis;
    if (report->is_mix_up ||
        (diagnosis->count == 1 && strcmp(diagnosis->mistakes[0]->id, "other-game") == 0)) {
        return N_("Make sure that you named the right game, and check again.");
    }
    if (report->verdict == VERDICT_UNSURE) {
        return N_("Follow the note above and check again, or check this code with the malpan "
                  "program, which runs it as a judge would.");
    }
    if (report->answers_right) {
        return step_when_answers_are_right(report);
    }
    if (notes_have(&report->notes, note_confined)) {
        return N_("See to the note above, and check again.");
    }
    const char *from_findings = step_after_findings(report);
    if (from_findings && (diagnosis->count == 0 || report->fix.end == SEARCH_FOUND)) {
        return from_findings;
    }
    if (diagnosis->count > 0) {
        return N_("Find where your program applies that rule, mend it, and check again.");
    }
    if (report->diagnosis_state == DIAGNOSIS_UNFINISHED) {
        return report->request.in_page
                   ? N_("Check again and let the diagnosis finish.")
                   : N_("Check again and let the diagnosis finish. --diagnose-time gives it longer.");
    }
    if (notes_have(&report->notes, note_recursion)) {
        return N_("Print the arguments of each call on this input, and see why the calls go on.");
    }
    if (notes_have(&report->notes, note_sanitized)) {
        return step_after_sanitizer(report);
    }
    if (report->failure.has_exception) {
        return N_("Start from the error shown above, and check again.");
    }
    switch (report->verdict) {
    case VERDICT_AC:
        return step_after_pass(report);
    case VERDICT_WA:
        return step_after_wrong_answer(report);
    case VERDICT_PE:
        return N_(
            "Make the spaces and the line breaks as they are in the expected output, and check again.");
    case VERDICT_RE:
        return notes_have(&report->notes, note_exit_status)
                   ? N_("End the program with exit status 0, and check again.")
                   : N_("Run the program on this input in a debugger, to see how it ends.");
    case VERDICT_TLE:
        return step_after_timeout(report);
    case VERDICT_MLE:
        return N_("Run the program on this input, and look for a list or a recursion that keeps "
                  "growing.");
    case VERDICT_OLE:
        return N_("Look for a print inside a loop, or for a loop that never ends.");
    case VERDICT_CE:
    case VERDICT_UNSURE:
        break;
    }
    if (notes_have(&report->notes, note_no_solution) && !report->request.in_page &&
        !has_values(report->request.problem)) {
        return N_("See to the note above, and check again. To check a program that reads standard "
                  "input, add --plain.");
    }
    return report->notes.count > 0 ? N_("See to the note above, and check again.")
                                   : N_("Mend the first error, and check again.");
}

const char *describe_next_step(const struct check_report *report, translator words)
{
    return say(words, choose_next_step(report));
}
