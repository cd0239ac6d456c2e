/*
 * Smaller and smaller failures of a problem that is a folder. It begins with the smallest that
 * fails of many new inputs, unless the failure has choices. Those are cut down next, and then its
 * text if anything can say that the result is legal.
 */
#ifndef MALPAN_CHECK_REDUCE_CUTTER_H
#define MALPAN_CHECK_REDUCE_CUTTER_H

#include "check/explore/explore.h"
#include "check/reduce/choice_cuts.h"
#include "check/reduce/text_cuts.h"

/* Start from {0}. */
struct cutter {
    struct candidate base; /* the smallest so far */
    bool is_drawn_anew;    /* and not cut from the first failure */
    struct outcome wanted;
    bool is_endless; /* it seems to be a loop that never ends */
    double seconds;  /* that the first failure took, if it is not */
    enum { DRAWING, CUTTING_CHOICES, CUTTING_TEXT, SHRUNK } stage;
    bool has_cut;    /* it has come to a stage of cutting */
    bool is_stopped; /* by the deadline */

    struct maker maker;
    struct cookbook cookbook;
    struct tally tried;
    struct choice_cuts choice_cuts;
    struct text_cuts text_cuts;
    int round;          /* of drawing */
    size_t next, width; /* the cut to try, and how many at once */
    bool has_gained;    /* since it was last at the first cut */
    bool has_learnt;    /* from the probes, in this round of the cuts */
};

/* `made` is the candidate that the failure's case came from, or NULL. */
void cutter_begin(struct cutter *self, struct executor *executor, struct workshop *workshop,
                  const struct observation *failure, const struct candidate *made);

/* Sets `found` to a run that is smaller than any before and fails alike, or at the end to NULL. */
bool find_smaller(struct cutter *self, struct executor *executor, const struct program *program,
                  double deadline, struct observations *seen, struct observation **found);

void cutter_free(struct cutter *self);

#endif
