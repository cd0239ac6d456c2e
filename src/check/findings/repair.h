/*
 * The books of the search for a fix: which edits come next, and how those in hand have fared.
 *
 * An edit is first tried on a case that the program fails, and then on the rest of a small panel.
 * One that breaks a case which passed is dropped at once. One that mends only some of the failures
 * becomes the base for a second edit.
 */
#ifndef MALPAN_CHECK_FINDINGS_REPAIR_H
#define MALPAN_CHECK_FINDINGS_REPAIR_H

#include "check/edits/edits.h"
#include "teaching/suite.h"

enum { PANEL_SIZE = 64, MOST_IN_HAND = 1536 };

/* A bit for each case of the panel. */
typedef uint64_t case_set;

/* A program, and its edits. */
struct base {
    struct text source; /* empty if there is no such base */
    struct edits edits;
    size_t next;       /* the first that has not been tried */
    int cost;          /* of the edit that made it */
    int strays;        /* see edits/scopes.h */
    case_set passes;   /* as far as is known */
    bool may_be_whole; /* it gave no wrong answer, so a busy machine may be all that failed it */
};

struct candidate {
    struct text source;
    int cost;
    case_set tried, passed;
    bool is_dropped, has_answered_wrongly;
};

/* Start from {0}, and fill in the first two. */
struct repair {
    const struct syntax *syntax;
    int suspect_lines[8]; /* ends with 0 */

    struct suite panel;
    double seconds[PANEL_SIZE]; /* that a run of each may take */
    struct base bases[2];       /* the learner's program, and the best so far with one edit */
    int base;                   /* of those in hand */
    struct candidate in_hand[MOST_IN_HAND]; /* the likeliest first */
    size_t count;
    size_t batches;
    uint64_t *hashes; /* of every source tried */
    size_t hash_count;

    /* For the steps. */
    double hard_case_seconds;
    size_t batch_size;
    double build_began, build_seconds;
    bool checks_bounds;
    case_set within_bounds, overrunning; /* of those that the program passes */
};

/* False if its source cannot be edited. */
bool repair_begin(struct repair *repair, const char *source);
void repair_free(struct repair *repair);

/* A full panel takes no more. */
malpan_status repair_add_case(struct repair *repair, const malpan_position *position, bool passes,
                              double seconds);

/* Takes the next edits in hand, up to MOST_IN_HAND. False if there are none. With `in_a_hurry`,
 * second edits get every other batch, whatever they cost. */
bool repair_take_batch(struct repair *repair, size_t wanted, bool in_a_hurry);

/* Forgets which edits have been tried. */
void repair_start_over(struct repair *repair);

/* The next cases of the panel for this candidate: one at first, and more as it goes on passing.
 * There are none once it has been tried on all, or dropped. */
case_set repair_next_cases(const struct repair *repair, const struct candidate *candidate);
void repair_record(struct repair *repair, struct candidate *candidate, int panel_case, bool passed);

/* The likeliest candidate that has passed the whole panel, or NULL. */
struct candidate *repair_leader(struct repair *repair);

#endif
