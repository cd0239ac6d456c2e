/*
 * From "this case failed" to "this is the mistake, and here is a small input that shows it".
 * The program under test is reached only through a callback.
 *
 *     struct inquiry inquiry = {.game = game, .designed = &designed, .run = ..., .user = ...};
 *     inquiry_note(&inquiry, ...);      for every case that was run, passes included
 *     inquiry_conclude(&inquiry, &finding);
 */
#ifndef MALPAN_CHECK_EXPLAIN_INQUIRY_H
#define MALPAN_CHECK_EXPLAIN_INQUIRY_H

#include "teaching/mistakes.h"
#include "teaching/suite.h"

/* What one run came to. It passed if `fault` is 0 and it printed the expected number. */
struct outcome {
    /* 0 if the program ended well and printed one number. Otherwise a code of the caller's own,
     * such as one for each verdict or signal: two runs fail in the same way if their codes match.
     */
    int fault;
    bool has_answer; /* always, if `fault` is 0; otherwise only if an answer was made out anyway */
    int64_t answer;
};

/* Runs the program once on each position. False stops the inquiry, as after Ctrl-C. */
typedef bool (*program_runner)(const malpan_position *const *positions, size_t count,
                               struct outcome *outcomes, void *user);

struct observation {
    malpan_position *position;
    int64_t expected;
    struct outcome outcome;
};

struct inquiry {
    const malpan_game *game;
    const struct suite *designed; /* no mistake is named until all of these have been run */
    program_runner run;
    void *user;
    int width;             /* how many runs go at once; batches are sized to suit */
    double shrink_seconds; /* no batch for shrinking starts later than this; 0 for no shrinking */

    /* Every run so far. Start these at zero. */
    struct observation *observations;
    size_t count, capacity;
};

struct finding {
    /* The counterexample. It was run, and it lasts as long as the inquiry. */
    const malpan_position *position;
    int64_t expected;
    struct outcome outcome;
    bool shrunk; /* it is not the failure that was first noted */
    struct diagnosis diagnosis;
};

/* Keeps a copy of the position. The first failure noted is the one that gets explained. */
malpan_status inquiry_note(struct inquiry *inquiry, const malpan_position *position,
                           int64_t expected, struct outcome outcome);

/* Diagnoses and shrinks. A failure must have been noted. Whatever is returned (MALPAN_CANCELLED if
 * the runner said stop), `finding` holds a true counterexample; only MALPAN_OK names a mistake.
 * A failure outside the contest's limits is left as it is, and no mistake is named for it. */
malpan_status inquiry_conclude(struct inquiry *inquiry, struct finding *finding);

void inquiry_free(struct inquiry *inquiry);

#endif
