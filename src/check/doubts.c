#include "check/doubts.h"

/* Even a call for each move stays within a browser's stack. */
static bool is_short_game(const struct check_report *report)
{
    enum { LONGEST_SHORT_GAME = 30 };
    return report->expected >= 0 && report->expected <= LONGEST_SHORT_GAME;
}

/* The cases grow by degrees, so a slow program shows itself before it runs out of time, and one
 * that never ends does not. */
static bool is_merely_slow(const struct checker *checker, const struct check_report *report)
{
    enum { SUSPECT_PART_OF_LIMIT = 20 };
    return notes_have(&report->notes, note_too_slow) ||
           (report->failure.ending == ENDED_BY_TIME &&
            checker->slowest_pass > checker->request.limits.seconds / SUSPECT_PART_OF_LIMIT);
}

void weigh_doubts(const struct checker *checker, struct check_report *report)
{
    const struct language *language = checker->request.language;
    struct notes all = report->notes;
    if (is_short_game(report)) {
        notes_remove(&all, note_shallow_stack);
    }
    if (is_merely_slow(checker, report)) {
        notes_add(&all, note_browser_slow);
    }
    if (language->doubt) {
        language->doubt(&checker->source, has_counterexample(report), text_string(&report->detail),
                        &all);
    }
    struct notes doubts = {0};
    report->notes = doubts;
    for (int i = 0; i < all.count; i++) {
        notes_add(all.items[i].is_doubt ? &doubts : &report->notes, all.items[i]);
    }
    /* A named mistake accounts for every run, so it leaves nothing for the browser to explain. */
    if (doubts.count > 0 && report->verdict != VERDICT_AC && !report->seems_other_game &&
        report->explanation.diagnosis.count == 0) {
        report->verdict = VERDICT_UNSURE;
        report->notes = doubts;
    }
}
