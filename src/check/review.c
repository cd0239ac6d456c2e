#include "check/review.h"

#include "languages/excerpt.h"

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

enum fault_kind take_review(struct judgement *judgement, const struct run *run, bool is_of_package)
{
    enum { LAST_LINES = 12, LIKE_NO_OTHER = -1 };
    enum verdict verdict = verdict_of(run, is_of_package);
    const struct text *remark = remark_of(run);
    struct outcome *outcome = &judgement->outcome;
    bool is_the_answer = judgement->verdict == VERDICT_AC;
    if (verdict == VERDICT_AC) {
        judgement->notes = notes_select(&judgement->notes, true);
        outcome->fault = 0;
        outcome->is_right = outcome->has_answer = true;
    } else if (verdict == VERDICT_RE || is_the_answer) {
        text_clear(&judgement->texts.errors);
        excerpt_lines(text_string(remark), remark->size, 0, LAST_LINES, &judgement->texts.errors);
        judgement->signal_name = run->signal_name;
        outcome->fault = is_the_answer ? 0 : LIKE_NO_OTHER;
        return verdict == VERDICT_RE ? CHECKER_CRASHES : CHECKER_REFUSES_ANSWER;
    } else {
        outcome->fault = outcome->has_answer ? verdict == VERDICT_PE : outcome->fault;
        judgement->differing_line = 0;
        judgement->difference.depth = 0;
        notes_add(&judgement->notes, note_about(note_checker, 0, text_string(remark)));
    }
    judgement->verdict = verdict;
    return NO_FAULT;
}
