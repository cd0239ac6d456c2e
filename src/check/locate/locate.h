/* Gathers what points to the faulty line, short of changing the program. */
#ifndef MALPAN_CHECK_LOCATE_LOCATE_H
#define MALPAN_CHECK_LOCATE_LOCATE_H

#include "check/locate/survey.h"
#include "check/locate/wording.h"

struct evidence {
    struct survey survey;
    int stuck_loop;                /* the line of the one that was going round at a limit, or 0 */
    struct text logs[MOST_PROBES]; /* of the problem's own probes */
    struct wording wording;
    struct outline reference; /* that an edit may borrow from, or else it is empty */
    struct source constants;  /* the problem's */
    struct stray stray;
    bool is_cut_short;             /* by the deadline */
    int suspects[MOST_PROBES + 3]; /* lines, and then 0 */
};

/* Start from {0}. */
struct locate {
    struct program traced;
    struct text mutant;
    int probe, round;
};

bool locate(struct locate *self, struct executor *executor, const struct ruling *ruling,
            const struct observations *seen, const struct counterexample *smallest, double deadline,
            struct evidence *evidence);
void locate_free(struct locate *self);
void evidence_free(struct evidence *evidence);

#endif
