/*
 * A wrong diagnosis is worse than none, so the first candidate is named only after three tests:
 *
 *   1. it has reproduced the program's output on the whole designed suite;
 *   2. the program has taken its side wherever it could be told from another candidate, and no
 *      other account as simple is left;
 *   3. it has foretold the output on new cases: random ones, and witnesses, which each of its
 *      mistakes gets wrong. A fault that only looks like that mistake gets them wrong differently.
 *
 * A mistake that derails allows any output on most inputs, so it leads only when nothing else is
 * left, and has a third test of its own.
 */
#include "games/problem/diagnose.h"

#include <stdlib.h>

#include "games/problem/candidates.h"
#include "teaching/edit.h"
#include "teaching/suite.h"

enum {
    FIRST_BATCH = 16,
    RANDOM_CASES = 16,
    NEW_WITNESSES = 8,   /* sought for each mistake */
    LEAST_WITNESSES = 4, /* without which it is not named */
    MOST_DRAWS = 1500
};

/* For a mistake that derails. */
enum {
    TRIALS = 24,       /* sought of each kind */
    LEAST_TRIALS = 12, /* without which it is not named */
    LONGEST_TRIAL = 12,
    MOST_TRIAL_DRAWS = 20000
};

struct diagnoser {
    enum { TRY_DESIGNED, TRY_RIVALS, TRY_WITNESSES, DIAGNOSED } stage;
    const malpan_game *game;
    const struct case_list *designed;
    size_t next_designed, batch_size;
    struct game_runs runs;
    struct candidates candidates;
    struct diagnosis leader; /* the first candidate, when its tests began */
    size_t first_new;        /* the first run that the leader had to foretell */
    struct random random;
};

static bool has_run(const struct diagnoser *diagnoser, const malpan_position *position)
{
    bool found = false;
    for (size_t i = 0; i < diagnoser->runs.count && !found; i++) {
        found = position_equal(diagnoser->runs.items[i].position, position);
    }
    return found;
}

/* Something like `model`, or else a new input. NULL when memory runs out. */
static malpan_position *draw_case(struct diagnoser *diagnoser, const malpan_position *model)
{
    struct random *random = &diagnoser->random;
    if (!model) {
        bool large = random_chance(random, 15);
        return draw_eventful(diagnoser->game, large, random);
    }
    malpan_position *position =
        position_transform(model, random_between(random, 0, SYMMETRY_COUNT - 1));
    if (position) {
        edit_at_random(position, false, random);
    }
    return position;
}

/* ---- 1. The designed suite ---- */

/* Is there a candidate that allows any output here, or one that does not? */
static bool some_candidate(const struct diagnoser *diagnoser, const malpan_position *position,
                           bool allows_anything)
{
    const struct candidates *candidates = &diagnoser->candidates;
    for (size_t i = 0; i < candidates->count; i++) {
        int64_t answer = mistaken_answer(position, candidates->items[i].quirks);
        if ((answer == ANY_ANSWER) == allows_anything) {
            return true;
        }
    }
    return false;
}

bool diagnoser_allows_crash(const void *state, const struct test_case *test)
{
    const struct diagnoser *diagnoser = state;
    malpan_position *position = position_of_case(diagnoser->game, test);
    bool allows = position && some_candidate(diagnoser, position, true);
    malpan_position_free(position);
    return allows;
}

/* A few at first, since most unknown faults lose their last candidate early. Then more and more,
 * since cores stand idle at the end of every batch. */
static malpan_status add_designed(struct diagnoser *diagnoser, struct suite *cases)
{
    const struct case_list *designed = diagnoser->designed;
    malpan_status status = MALPAN_OK;
    while (diagnoser->next_designed < designed->count && cases->count < diagnoser->batch_size &&
           status == MALPAN_OK) {
        malpan_position *position =
            position_of_case(diagnoser->game, designed->items[diagnoser->next_designed++]);
        /* Where every candidate allows any output, a run could only crash or hang to no purpose. */
        if (!position ||
            (!has_run(diagnoser, position) && some_candidate(diagnoser, position, false))) {
            status = suite_add(cases, position, "designed");
        } else {
            malpan_position_free(position);
        }
    }
    diagnoser->batch_size *= 2;
    return status;
}

/* ---- 2. Telling candidates apart ---- */

/* Takes out of `rivals` those that print something other than the leader does, and says whether
 * there were any. */
static bool separates_rivals(const malpan_position *position, quirk_set leader, quirk_set *rivals,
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

static malpan_status add_against_rivals(struct diagnoser *diagnoser, struct suite *cases)
{
    const struct candidates *candidates = &diagnoser->candidates;
    quirk_set *rivals = calloc(candidates->count, sizeof *rivals);
    if (!rivals) {
        return MALPAN_NO_MEMORY;
    }
    size_t count = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        if (!same_names(&candidates->items[i], &diagnoser->leader) &&
            !derails(&candidates->items[i])) {
            rivals[count++] = candidates->items[i].quirks;
        }
    }
    malpan_status status = MALPAN_OK;
    for (int i = 0; i < MOST_DRAWS && count > 0 && status == MALPAN_OK; i++) {
        malpan_position *position = draw_case(diagnoser, NULL);
        if (!position || separates_rivals(position, diagnoser->leader.quirks, rivals, &count)) {
            status = suite_add(cases, position, "rivals");
        } else {
            malpan_position_free(position);
        }
    }
    free(rivals);
    return status;
}

static bool has_an_equal(const struct diagnoser *diagnoser)
{
    for (size_t i = 0; i < diagnoser->candidates.count; i++) {
        const struct diagnosis *rival = &diagnoser->candidates.items[i];
        if (rival->count == diagnoser->leader.count && !derails(rival) &&
            !same_names(rival, &diagnoser->leader)) {
            return true;
        }
    }
    return false;
}

/* ---- 3. Foretelling ---- */

/* Would the candidate print something else here, were it not for that one of its mistakes? */
static bool is_witness(const malpan_position *position, const struct diagnosis *candidate, int part)
{
    int64_t answer = mistaken_answer(position, candidate->quirks);
    quirk_set without = candidate->quirks & (~candidate->parts[part] | ORDER_BITS);
    return answer != ANY_ANSWER && answer != mistaken_answer(position, without);
}

/* Fills in the first few witnesses that have been run, and returns how many. */
static int recall_witnesses(const struct game_runs *runs, const struct diagnosis *candidate,
                            int part, const malpan_position *witnesses[LEAST_WITNESSES])
{
    int count = 0;
    for (size_t i = 0; i < runs->count && count < LEAST_WITNESSES; i++) {
        if (!may_be_special_case(&runs->items[i]) &&
            is_witness(runs->items[i].position, candidate, part)) {
            witnesses[count++] = runs->items[i].position;
        }
    }
    return count;
}

/* New inputs are the better test. Some mistakes never show on one, and for those the later draws
 * vary a witness that is known. */
static malpan_status add_witnesses(struct diagnoser *diagnoser, int part, struct suite *cases)
{
    const struct diagnosis *leader = &diagnoser->leader;
    const malpan_position *known[LEAST_WITNESSES];
    int known_count = recall_witnesses(&diagnoser->runs, leader, part, known);
    size_t enough = cases->count + NEW_WITNESSES;
    malpan_status status = MALPAN_OK;
    for (int i = 0; i < MOST_DRAWS && cases->count < enough && status == MALPAN_OK; i++) {
        bool vary = known_count > 0 && i >= MOST_DRAWS / 2;
        malpan_position *position = draw_case(diagnoser, vary ? known[i % known_count] : NULL);
        if (!position || (is_witness(position, leader, part) && !suite_has(cases, position) &&
                          !has_run(diagnoser, position))) {
            status = suite_add(cases, position, "witness");
        } else {
            malpan_position_free(position);
        }
    }
    return status;
}

static malpan_status add_new_cases(struct diagnoser *diagnoser, struct suite *cases)
{
    malpan_status status =
        suite_add_random(cases, diagnoser->game, &diagnoser->random, RANDOM_CASES);
    for (int part = 0; part < diagnoser->leader.count && status == MALPAN_OK; part++) {
        status = add_witnesses(diagnoser, part, cases);
    }
    return status;
}

static bool has_enough_witnesses(const struct game_runs *runs, const struct diagnosis *candidate)
{
    for (int part = 0; part < candidate->count; part++) {
        const malpan_position *witnesses[LEAST_WITNESSES];
        if (recall_witnesses(runs, candidate, part, witnesses) < LEAST_WITNESSES) {
            return false;
        }
    }
    return true;
}

/* ---- 3, for a mistake that derails ---- */

/* The program must be right on every near miss, and go wrong as foretold on most games that derail.
 * Both kinds are short, so that a fault which is merely rare has no time to show. */
enum trial { NO_TRIAL, NEAR_MISS, DERAILED, TRIAL_KINDS };

static bool is_short(int64_t answer)
{
    return answer >= 0 && answer <= LONGEST_TRIAL;
}

/* Any fault can keep a game from ending, so one that derails must end at another time. */
static enum trial trial_of(const malpan_position *position, quirk_set quirks)
{
    int64_t right = mistaken_answer(position, 0);
    if (!is_short(right)) {
        return NO_TRIAL;
    }
    if (mistaken_answer(position, quirks) != ANY_ANSWER) {
        bool near = mistaken_answer(position, quirks | STOPS_AT_NEAR_MISS) == ANY_ANSWER;
        return near ? NEAR_MISS : NO_TRIAL;
    }
    int64_t typical = mistaken_answer(position, quirks | PLAYS_ON | STOPS_IN_DOUBT);
    return is_short(typical) && typical != right ? DERAILED : NO_TRIAL;
}

static malpan_status add_trials(struct diagnoser *diagnoser, struct suite *cases)
{
    int found[TRIAL_KINDS] = {0};
    malpan_status status = MALPAN_OK;
    for (int i = 0; i < MOST_TRIAL_DRAWS && status == MALPAN_OK &&
                    (found[NEAR_MISS] < TRIALS || found[DERAILED] < TRIALS);
         i++) {
        malpan_position *position = draw_eventful(diagnoser->game, false, &diagnoser->random);
        if (!position) {
            return MALPAN_NO_MEMORY;
        }
        enum trial trial = trial_of(position, diagnoser->leader.quirks);
        if (trial != NO_TRIAL && found[trial] < TRIALS) {
            found[trial]++;
            status = suite_add(cases, position, "trial");
        } else {
            malpan_position_free(position);
        }
    }
    return status;
}

/* Three in four of the games that derail must crash the program, or get the very answer of a
 * typical one. A wrong answer on a near miss has dropped the candidate already. */
static bool passes_trials(const struct diagnoser *diagnoser, quirk_set quirks)
{
    int found[TRIAL_KINDS] = {0};
    int foretold = 0;
    for (size_t i = diagnoser->first_new; i < diagnoser->runs.count; i++) {
        const struct game_run *seen = &diagnoser->runs.items[i];
        enum trial trial = trial_of(seen->position, quirks);
        found[trial]++;
        foretold +=
            trial == DERAILED && (seen->outcome.has_answer ? reproduces(quirks | PLAYS_ON, seen)
                                                           : seen->outcome.fault != 0);
    }
    return found[NEAR_MISS] >= LEAST_TRIALS && found[DERAILED] >= LEAST_TRIALS &&
           4 * foretold >= 3 * found[DERAILED];
}

/* ---- All three ---- */

static bool has_earned_its_name(const struct diagnoser *diagnoser, const struct diagnosis *first)
{
    if (derails(first)) {
        return passes_trials(diagnoser, first->quirks);
    }
    return !has_an_equal(diagnoser) && has_enough_witnesses(&diagnoser->runs, first);
}

static malpan_status add_next_cases(struct diagnoser *diagnoser, struct suite *cases,
                                    struct diagnosis *diagnosis)
{
    candidates_filter(&diagnoser->candidates, &diagnoser->runs);
    const struct diagnosis *first = diagnoser->candidates.items;
    if (diagnoser->candidates.count == 0) {
        diagnoser->stage = DIAGNOSED;
        return MALPAN_OK;
    }
    if (diagnoser->next_designed < diagnoser->designed->count) {
        return add_designed(diagnoser, cases);
    }
    /* A new leader starts its tests from the beginning. Trials suit only one form. */
    if (!same_names(first, &diagnoser->leader) ||
        (derails(first) && first->quirks != diagnoser->leader.quirks)) {
        diagnoser->leader = *first;
        diagnoser->stage = TRY_RIVALS;
        return add_against_rivals(diagnoser, cases);
    }
    if (diagnoser->stage == TRY_RIVALS) {
        diagnoser->stage = TRY_WITNESSES;
        diagnoser->first_new = diagnoser->runs.count;
        return derails(first) ? add_trials(diagnoser, cases) : add_new_cases(diagnoser, cases);
    }
    if (has_earned_its_name(diagnoser, first)) {
        *diagnosis = *first;
    }
    diagnoser->stage = DIAGNOSED;
    return MALPAN_OK;
}

/* ---- The hooks ---- */

void *diagnoser_new(const struct problem *problem)
{
    struct diagnoser *diagnoser = malloc(sizeof *diagnoser);
    if (diagnoser) {
        *diagnoser = (struct diagnoser){.game = problem->game,
                                        .designed = &problem->cases[FROM_DESIGN],
                                        .batch_size = FIRST_BATCH};
    }
    return diagnoser;
}

malpan_status diagnoser_observe(void *state, const struct test_case *test, struct outcome outcome)
{
    struct diagnoser *diagnoser = state;
    struct game_runs *runs = &diagnoser->runs;
    struct game_run *items = array_grow(runs->items, runs->count, sizeof *items);
    malpan_position *position = items ? position_of_case(diagnoser->game, test) : NULL;
    runs->items = items ? items : runs->items;
    if (position) {
        runs->items[runs->count++] = (struct game_run){position, outcome};
    }
    return position ? MALPAN_OK : MALPAN_NO_MEMORY;
}

malpan_status diagnoser_next(void *state, struct case_list *cases, bool *is_done,
                             struct diagnosis *diagnosis)
{
    struct diagnoser *diagnoser = state;
    const struct game_run *last = &diagnoser->runs.items[diagnoser->runs.count - 1];
    struct suite suite = {0};
    malpan_status status =
        diagnoser->candidates.items ? MALPAN_OK : candidates_begin(&diagnoser->candidates, last);
    status = status == MALPAN_OK ? add_next_cases(diagnoser, &suite, diagnosis) : status;
    *is_done = diagnoser->stage == DIAGNOSED;
    return suite_move(&suite, status, cases);
}

void diagnoser_free(void *state)
{
    struct diagnoser *diagnoser = state;
    for (size_t i = 0; i < diagnoser->runs.count; i++) {
        malpan_position_free(diagnoser->runs.items[i].position);
    }
    free(diagnoser->runs.items);
    free(diagnoser->candidates.items);
    free(diagnoser);
}

bool diagnosis_accounts_for(const struct problem *problem, const struct diagnosis *diagnosis,
                            const struct test_case *test, struct outcome outcome)
{
    const struct game_run run = {position_of_case(problem->game, test), outcome};
    bool accounts = run.position && reproduces(diagnosis->quirks, &run);
    malpan_position_free(run.position);
    return accounts;
}
