/*
 * A wrong diagnosis is worse than none, so the first suspect is named only after three tests:
 *
 *   1. it has reproduced the program's output on the whole designed suite;
 *   2. it has foretold the output on new cases: random ones, and some that each of its mistakes
 *      gets wrong, which a fault that only looks like that mistake would get wrong differently;
 *   3. the program has taken its side wherever it could be told from another suspect, and no other
 *      account as simple is left.
 */
#include "check/explain/diagnose.h"

#include <stdlib.h>

#include "check/explain/evidence.h"
#include "check/explain/lineup.h"
#include "teaching/edit.h"
#include "teaching/suite.h"
#include "teaching/teaching.h"

enum {
    RANDOM_CASES = 16,
    NEW_WITNESSES = 8,   /* sought for each mistake */
    LEAST_WITNESSES = 4, /* without which it is not named */
    MOST_DRAWS = 1500
};

struct hearing {
    struct inquiry *inquiry;
    struct lineup lineup;
    struct random random;
};

/* Runs the cases, dismisses whom they contradict, and frees them. */
static malpan_status hear(struct hearing *hearing, struct suite *cases, malpan_status status)
{
    if (status == MALPAN_OK) {
        status = evidence_gather(hearing->inquiry, cases->cases, cases->count);
        lineup_hear(&hearing->lineup, hearing->inquiry);
    }
    suite_free(cases);
    return status;
}

/* ---- 1. The designed suite ---- */

/* Where every suspect allows any output, a run could only crash or hang to no purpose. */
static bool could_dismiss(const struct lineup *lineup, const malpan_position *position)
{
    for (size_t i = 0; i < lineup->count; i++) {
        if (mistaken_answer(position, lineup->suspects[i].quirks) != ANY_ANSWER) {
            return true;
        }
    }
    return false;
}

/* A few at first, since most unknown faults lose their last suspect early. Then more and more,
 * since cores stand idle at the end of every batch. */
static malpan_status hear_designed(struct hearing *hearing)
{
    const struct inquiry *inquiry = hearing->inquiry;
    const struct suite *designed = inquiry->designed;
    size_t batch = 4 * (size_t)(inquiry->width > 1 ? inquiry->width : 1);
    malpan_status status = MALPAN_OK;
    for (size_t next = 0; next < designed->count && hearing->lineup.count && status == MALPAN_OK;) {
        struct suite cases = {0};
        for (; next < designed->count && cases.count < batch && status == MALPAN_OK; next++) {
            const malpan_position *position = designed->cases[next].position;
            if (!evidence_find(inquiry, position) && could_dismiss(&hearing->lineup, position)) {
                status = suite_add(&cases, position_copy(position), "designed");
            }
        }
        status = hear(hearing, &cases, status);
        batch *= 2;
    }
    return status;
}

/* ---- 2. Foretelling ---- */

/* Would the suspect print something else here, were it not for that one of its mistakes? */
static bool is_witness(const malpan_position *position, const struct diagnosis *suspect, int part)
{
    int64_t answer = mistaken_answer(position, suspect->quirks);
    return answer != ANY_ANSWER &&
           answer != mistaken_answer(position, suspect->quirks & ~suspect->parts[part]);
}

/* Something like `model`, or else a new input. NULL when memory runs out. */
static malpan_position *draw_case(struct hearing *hearing, const malpan_position *model)
{
    struct random *random = &hearing->random;
    if (!model) {
        bool large = random_chance(random, 15);
        return draw_eventful(hearing->inquiry->game, large, random);
    }
    malpan_position *position =
        position_transform(model, random_between(random, 0, SYMMETRY_COUNT - 1));
    if (position) {
        edit_at_random(position, false, random);
    }
    return position;
}

/* Fills in the first few witnesses that have been run, and returns how many. */
static int recall_witnesses(const struct inquiry *inquiry, const struct diagnosis *suspect,
                            int part, const malpan_position *witnesses[LEAST_WITNESSES])
{
    int count = 0;
    for (size_t i = 0; i < inquiry->count && count < LEAST_WITNESSES; i++) {
        const malpan_position *position = inquiry->observations[i].position;
        if (within_contest(position) && is_witness(position, suspect, part)) {
            witnesses[count++] = position;
        }
    }
    return count;
}

/* New inputs are the better test. Some mistakes never show on one, and for those the later draws
 * vary a witness that is known. */
static malpan_status add_witnesses(struct hearing *hearing, const struct diagnosis *suspect,
                                   int part, struct suite *cases)
{
    const malpan_position *known[LEAST_WITNESSES];
    int known_count = recall_witnesses(hearing->inquiry, suspect, part, known);
    size_t enough = cases->count + NEW_WITNESSES;
    malpan_status status = MALPAN_OK;
    for (int i = 0; i < MOST_DRAWS && cases->count < enough && status == MALPAN_OK; i++) {
        bool vary = known_count > 0 && i >= MOST_DRAWS / 2;
        malpan_position *position = draw_case(hearing, vary ? known[i % known_count] : NULL);
        if (!position || (is_witness(position, suspect, part) && !suite_has(cases, position) &&
                          !evidence_find(hearing->inquiry, position))) {
            status = suite_add(cases, position, "witness");
        } else {
            malpan_position_free(position);
        }
    }
    return status;
}

static malpan_status hear_witnesses(struct hearing *hearing, const struct diagnosis *suspect)
{
    struct suite cases = {0};
    malpan_status status =
        suite_add_random(&cases, hearing->inquiry->game, &hearing->random, RANDOM_CASES);
    for (int part = 0; part < suspect->count && status == MALPAN_OK; part++) {
        status = add_witnesses(hearing, suspect, part, &cases);
    }
    return hear(hearing, &cases, status);
}

static bool is_well_attested(const struct inquiry *inquiry, const struct diagnosis *suspect)
{
    for (int part = 0; part < suspect->count; part++) {
        const malpan_position *witnesses[LEAST_WITNESSES];
        if (recall_witnesses(inquiry, suspect, part, witnesses) < LEAST_WITNESSES) {
            return false;
        }
    }
    return true;
}

/* ---- 3. Telling suspects apart ---- */

/* Takes out of `rivals` those that print something other than the leader does, and says whether
 * there were any. */
static bool parts_rivals(const malpan_position *position, quirk_set leader, quirk_set *rivals,
                         size_t *count)
{
    int64_t answer = mistaken_answer(position, leader);
    size_t before = *count;
    for (size_t i = 0; answer != ANY_ANSWER && i < *count;) {
        if (mistake_shows(position, rivals[i], answer)) {
            rivals[i] = rivals[--*count];
        } else {
            i++;
        }
    }
    return *count < before;
}

static malpan_status hear_rivals(struct hearing *hearing, const struct diagnosis *leader)
{
    const struct lineup *lineup = &hearing->lineup;
    quirk_set *rivals = calloc(lineup->count, sizeof *rivals);
    if (!rivals) {
        return MALPAN_NO_MEMORY;
    }
    size_t count = 0;
    for (size_t i = 0; i < lineup->count; i++) {
        if (!same_names(&lineup->suspects[i], leader)) {
            rivals[count++] = lineup->suspects[i].quirks;
        }
    }
    struct suite cases = {0};
    malpan_status status = MALPAN_OK;
    for (int i = 0; i < MOST_DRAWS && count > 0 && status == MALPAN_OK; i++) {
        malpan_position *position = draw_case(hearing, NULL);
        if (!position || parts_rivals(position, leader->quirks, rivals, &count)) {
            status = suite_add(&cases, position, "rivals");
        } else {
            malpan_position_free(position);
        }
    }
    free(rivals);
    return hear(hearing, &cases, status);
}

static bool has_an_equal(const struct lineup *lineup, const struct diagnosis *leader)
{
    for (size_t i = 0; i < lineup->count; i++) {
        const struct diagnosis *rival = &lineup->suspects[i];
        if (rival->count == leader->count && !same_names(rival, leader)) {
            return true;
        }
    }
    return false;
}

/* ---- All three ---- */

static bool still_leads(const struct lineup *lineup, const struct diagnosis *leader)
{
    return lineup->count > 0 && same_names(&lineup->suspects[0], leader);
}

malpan_status diagnose(struct inquiry *inquiry, struct observation failure,
                       struct diagnosis *diagnosis)
{
    *diagnosis = (struct diagnosis){0};
    struct hearing hearing = {.inquiry = inquiry};
    const struct lineup *lineup = &hearing.lineup;
    malpan_status status = lineup_begin(&hearing.lineup, &failure);
    if (status == MALPAN_OK) {
        lineup_hear(&hearing.lineup, inquiry);
        status = hear_designed(&hearing);
    }
    /* Each round but the last dismisses its leader. */
    while (status == MALPAN_OK && lineup->count > 0) {
        struct diagnosis leader = lineup->suspects[0];
        status = hear_rivals(&hearing, &leader);
        if (status == MALPAN_OK && still_leads(lineup, &leader)) {
            status = hear_witnesses(&hearing, &leader);
        }
        if (status == MALPAN_OK && still_leads(lineup, &leader)) {
            if (!has_an_equal(lineup, &leader) && is_well_attested(inquiry, lineup->suspects)) {
                *diagnosis = lineup->suspects[0];
            }
            break;
        }
    }
    lineup_free(&hearing.lineup);
    return status;
}
