#include "view/report_words.h"

#include <string.h>

#include "view/findings.h"

bool is_right_but_slow(const struct check_report *report)
{
    return notes_have(&report->notes, note_too_slow);
}

static bool is_wrong_number(const struct check_report *report)
{
    const struct outcome *outcome = &report->failure.outcome;
    return report->verdict == VERDICT_WA && outcome->has_answer &&
           outcome->answer != report->expected && !notes_have(&report->notes, note_first_line);
}

bool is_worth_replaying(const struct check_report *report)
{
    return report->explanation.diagnosis.count > 0 || is_wrong_number(report);
}

static void describe_crash(const struct check_report *report, translator words, struct text *out)
{
    const struct judgement *failure = &report->failure;
    if (failure->ending == ENDED_BY_EXIT) {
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
    switch (report->verdict) {
    case VERDICT_AC:
        text_format(out,
                    cases == 1 ? say(words, "Passed its %zu case")
                               : say(words, "Passed all %zu cases"),
                    cases);
        break;
    case VERDICT_WA:
        text_format(out, say(words, "Wrong answer on case %zu"), cases);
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
    return has_counterexample(report) && !report->failure.has_exception &&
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
    if (report->diagnosis == DIAGNOSIS_UNFINISHED && report->verdict != VERDICT_UNSURE) {
        return say(words, "The diagnosis was cut short, so a known mistake may yet be the cause.");
    }
    if (!is_wrong_number(report) || report->explanation.diagnosis.count > 0) {
        return NULL;
    }
    return report->diagnosis == DIAGNOSIS_FINISHED
               ? say(words,
                     "No known mistake was found to account for all of this program's output.")
               : say(words, "No diagnosis was made.");
}

static const char *step_after_pass(const struct check_report *report)
{
    if (report->request.cases->only_given) {
        return N_("Check again without --only-cases, to run the whole suite.");
    }
    return report->notes.count > 0
               ? N_("See to the notes above, and then submit it.")
               : N_("Submit it. A judge's limits on time and memory may be tighter than these.");
}

static const char *step_after_wrong_answer(const struct check_report *report)
{
    if (!is_wrong_number(report)) {
        return N_("Make the program give the answer as one number and nothing else, and check "
                  "again.");
    }
    if (report->request.cases->only_given) {
        return N_("Check again without --only-cases, for a smaller input and a diagnosis.");
    }
    if (!report->request.cases->game->two_player) {
        return N_("On this input, print where the pieces are after each move, and compare with "
                  "the right game. The first move that differs shows the faulty step.");
    }
    return report->request.in_browser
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
    if (report->request.in_browser) {
        return N_("Print something in each loop, and run the program on this input to see which "
                  "one goes on.");
    }
    return is_right_but_slow(report)
               ? N_("Look for work that is done many times over, such as copying the board. To "
                    "check the other cases first, raise --time-limit.")
               : N_("Run the program on this input, and stop it to see which loop it is in.");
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
    const struct diagnosis *diagnosis = &report->explanation.diagnosis;
    if (report->seems_other_game ||
        (diagnosis->count == 1 && strcmp(diagnosis->mistakes[0]->id, "other-game") == 0)) {
        return N_("Make sure that you named the right game, and check again.");
    }
    if (report->verdict == VERDICT_UNSURE) {
        return N_("Follow the note above and check again, or check this code with the malpan "
                  "program, which runs it as a judge would.");
    }
    const char *from_findings = step_after_findings(report);
    if (from_findings && (diagnosis->count == 0 || report->findings.fix.count > 0)) {
        return from_findings;
    }
    if (diagnosis->count > 0) {
        return N_("Find where your program applies that rule, mend it, and check again.");
    }
    if (report->diagnosis == DIAGNOSIS_UNFINISHED) {
        return report->request.in_browser
                   ? N_("Check again and let the diagnosis finish.")
                   : N_("Check again and let the diagnosis finish. --diagnose-time gives it longer.");
    }
    if (notes_have(&report->notes, note_recursion)) {
        return N_("Print the arguments of each call on this input, and see why the calls go on.");
    }
    if (notes_have(&report->notes, note_sanitized)) {
        return N_("Start from the line that the sanitizer names. If an index there is as you "
                  "meant it, make the array larger.");
    }
    if (report->failure.has_exception) {
        return N_("Start from the error shown above, and check again.");
    }
    switch (report->verdict) {
    case VERDICT_AC:
        return step_after_pass(report);
    case VERDICT_WA:
        return step_after_wrong_answer(report);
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
    if (notes_have(&report->notes, note_no_solution) && !report->request.in_browser) {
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
