#include "check/review.h"

#include <string.h>

#include "languages/excerpt.h"

/* A mutant that prints the very answer is not worth asking about. */
bool needs_review(const struct executor *executor, const struct trial *trial)
{
    enum verdict verdict = trial->judgement.verdict;
    return executor->job.review.build > 0 && !executor->keeps_output &&
           (verdict == VERDICT_WA || verdict == VERDICT_PE ||
            (verdict == VERDICT_AC && executor->program.build.mutant_count == 0));
}

/* VERDICT_RE if it gave none. An exception leaves the status that means "wrong", but names a line.
 */
static enum verdict verdict_of(const struct run *run, bool is_of_package)
{
    enum { RIGHT = 0, WRONG = 1, LAYOUT = 2, TOO_MUCH = 4, POINTS = 7, TOO_LITTLE = 8 };
    int crashed_at = 0;
    excerpt_find_lines(text_string(&run->channels[CHANNEL_ERRORS]), &crashed_at, 1);
    if (run->ending != ENDED_BY_EXIT || crashed_at > 0) {
        return VERDICT_RE;
    }
    if (run->code == YES_IN_PACKAGE || run->code == NO_IN_PACKAGE || is_of_package) {
        return run->code == YES_IN_PACKAGE  ? VERDICT_AC
               : run->code == NO_IN_PACKAGE ? VERDICT_WA
                                            : VERDICT_RE;
    }
    bool is_wrong = run->code == WRONG || run->code == TOO_MUCH || run->code == POINTS ||
                    run->code == TOO_LITTLE;
    return run->code == RIGHT    ? VERDICT_AC
           : run->code == LAYOUT ? VERDICT_PE
           : is_wrong            ? VERDICT_WA
                                 : VERDICT_RE;
}

static const struct text *remark_of(const struct run *run)
{
    static const enum channel channels[] = {CHANNEL_FILE, CHANNEL_ERRORS, CHANNEL_OUTPUT};
    size_t i = 0;
    while (i + 1 < COUNT_OF(channels) && run->channels[channels[i]].size == 0) {
        i++;
    }
    return &run->channels[channels[i]];
}

static void blame_checker(struct executor *executor, const struct trial *trial,
                          const struct run *run, enum fault_kind kind)
{
    enum { LAST_LINES = 12 };
    const struct program *checker = executor->checker;
    const struct text *remark = remark_of(run);
    struct judgement shown = {.signal_name = run->signal_name, .texts = trial->judgement.texts};
    shown.texts.errors = (struct text){0};
    excerpt_lines(text_string(remark), remark->size, 0, LAST_LINES, &shown.texts.errors);
    blame_problem(executor, kind, checker->name, trial->test->name, trial->test, &shown);
    text_free(&shown.texts.errors);
}

void take_review(struct executor *executor, struct trial *trial, const struct run *run)
{
    struct judgement *judgement = &trial->judgement;
    enum verdict verdict = verdict_of(run, executor->job.review.is_of_package);
    bool is_the_answer = judgement->verdict == VERDICT_AC;
    if (verdict == VERDICT_AC) {
        judgement->notes = notes_select(&judgement->notes, true);
        judgement->outcome.fault = 0;
        judgement->outcome.is_right = judgement->outcome.has_answer = true;
        judgement->verdict = VERDICT_AC;
    } else if ((verdict == VERDICT_RE || is_the_answer) && !executor->is_searching) {
        blame_checker(executor, trial, run,
                      verdict == VERDICT_RE ? CHECKER_CRASHES : CHECKER_REFUSES_ANSWER);
    } else if (verdict == VERDICT_RE || is_the_answer) {
        /* The checker is at fault, so this is no failure for a search to follow. */
        judgement->verdict = is_the_answer ? VERDICT_AC : VERDICT_WA;
        judgement->outcome.fault = is_the_answer ? 0 : -1;
    } else {
        const struct text *remark = remark_of(run);
        judgement->verdict = verdict;
        judgement->outcome.fault =
            judgement->outcome.has_answer ? verdict == VERDICT_PE : judgement->outcome.fault;
        judgement->differing_line = 0;
        judgement->difference.depth = 0;
        notes_add(&judgement->notes, note_about(note_checker, 0, text_string(remark)));
    }
}
