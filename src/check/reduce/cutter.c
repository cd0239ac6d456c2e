#include "check/reduce/cutter.h"

#include <string.h>

/* In short runs. */
enum { BUDGET = 9000, LEAST_WIDTH = 4, MOST_WIDTH = 64, SMALL_INPUT = 4096 };

/* ---- Stages ---- */

/* A generator that can be shrunk by its choices knows more than a format beside it does of what is
 * legal. */
static bool may_cut_text(const struct cutter *self)
{
    enum { LARGEST = 16 << 20 };
    const struct workshop *workshop = self->maker.workshop;
    int origins[MOST_MATERIALS];
    bool trusts_format = workshop->materials->format != NULL;
    for (int i = list_origins(workshop, origins); i-- > 0;) {
        trusts_format &= origins[i] == BY_FORMAT || !takes_choices(workshop, origins[i]);
    }
    return self->base.test.size <= LARGEST && (has_validator(workshop) || trusts_format);
}

static void plan_cuts(struct cutter *self, struct executor *executor)
{
    if (self->stage == CUTTING_CHOICES) {
        choice_cuts_plan(&self->choice_cuts, &self->base.choices);
    } else if (self->stage == CUTTING_TEXT) {
        text_cuts_plan(&self->text_cuts, self->base.test.input);
    }
    keep_memory(executor, !self->choice_cuts.failed && !self->text_cuts.failed);
}

static void begin_round(struct cutter *self, struct executor *executor)
{
    self->next = 0;
    self->has_gained = self->has_learnt = false;
    plan_cuts(self, executor);
}

static void enter_stage(struct cutter *self, struct executor *executor, int stage)
{
    int origins[MOST_MATERIALS];
    bool has_choices = self->base.choices.count > 0;
    stage += stage == DRAWING && (has_choices || list_origins(self->maker.workshop, origins) == 0);
    stage += stage == CUTTING_CHOICES && !has_choices;
    stage += stage == CUTTING_TEXT && !may_cut_text(self);
    self->stage = stage;
    self->has_cut |= stage == CUTTING_CHOICES || stage == CUTTING_TEXT;
    self->width = LEAST_WIDTH;
    begin_round(self, executor);
}

void cutter_begin(struct cutter *self, struct executor *executor, struct workshop *workshop,
                  const struct observation *failure, const struct candidate *made)
{
    struct candidate *base = &self->base;
    self->maker.workshop = workshop;
    self->wanted = failure->outcome;
    cookbook_begin(&self->cookbook, executor->program.problem->seed, 1);
    *base = (struct candidate){BY_TEXT, .test.name = failure->test->name};
    case_read_input(failure->test, false, &base->input);
    base->test.input = text_string(&base->input);
    base->test.size = base->input.size;
    self->is_endless = failure->outcome.timed_out && base->test.size <= SMALL_INPUT;
    if (made) {
        base->origin = made->origin;
        base->is_uncapped = made->is_uncapped;
        base->recipe = (struct recipe){.seed = made->recipe.seed, .size = made->recipe.size};
        choices_add_part(&base->choices, &made->choices, 0, made->choices.count);
    }
    enter_stage(self, executor, base->input.failed ? SHRUNK : DRAWING);
}

/* ---- Candidates ---- */

/* Sizes rise within a batch, and from round to round. */
static void add_draws(struct cutter *self)
{
    enum { STEP = 30, BYTES_AT_ONCE = 16 << 20 };
    int origins[MOST_MATERIALS];
    int count = list_origins(self->maker.workshop, origins);
    size_t wanted = BYTES_AT_ONCE / (self->base.test.size + 1) + 2;
    wanted = wanted < MOST_CANDIDATES ? wanted : MOST_CANDIDATES;
    for (size_t i = 0; i < wanted; i++) {
        add_new_recipe(&self->cookbook, &self->maker, origins[i % (size_t)count],
                       self->round * STEP + (int)(i * STEP / wanted));
    }
}

/* Past the choices that were recorded, a large input goes on as it did. */
static void add_choice_cut(struct cutter *self)
{
    const struct candidate *base = &self->base;
    struct choices choices = {0};
    if (!choice_cuts_make(&self->choice_cuts, self->next, &choices)) {
        choices_free(&choices);
        return;
    }
    struct candidate *added =
        add_recipe(&self->maker, base->origin, base->recipe.seed,
                   base->choices.count == MOST_CHOICES ? base->recipe.size : 0);
    added->recipe.given = choices;
    added->is_altered = true;
    added->is_uncapped = base->is_uncapped && base->choices.count == MOST_CHOICES;
    added->tag = self->next;
}

static void add_text_cut(struct cutter *self)
{
    struct text input = {0};
    count_own_work(&self->maker, self->base.test.size);
    if (text_cuts_make(&self->text_cuts, self->next, &input)) {
        add_text_input(&self->maker, self->base.test.name, &input)->tag = self->next;
    }
    text_free(&input);
}

/* A batch stops where the probes do, since the cuts after them depend on what they show. */
static void add_cuts(struct cutter *self, struct executor *executor)
{
    enum { BYTES_AT_ONCE = 8 << 20 };
    bool of_choices = self->stage == CUTTING_CHOICES;
    const size_t *probes =
        of_choices ? &self->choice_cuts.probe_count : &self->text_cuts.probe_count;
    if (self->next >= *probes && !self->has_learnt) {
        plan_cuts(self, executor);
        self->has_learnt = true;
        self->next = *probes;
    }
    size_t end = !self->has_learnt ? *probes
                 : of_choices      ? self->choice_cuts.count
                                   : self->text_cuts.count;
    size_t width = of_choices || self->has_learnt ? self->width : MOST_WIDTH;
    for (; self->next < end && self->maker.count < width && self->maker.work < BUDGET &&
           self->maker.count * self->base.test.size < BYTES_AT_ONCE;
         self->next++) {
        (of_choices ? add_choice_cut : add_text_cut)(self);
    }
}

/* Of two inputs of one size, that with fewer choices, or else with lesser ones first. */
static bool has_simpler_choices(const struct choices *one, const struct choices *other)
{
    size_t at = 0;
    while (at < one->count && at < other->count && one->items[at].value == other->items[at].value) {
        at++;
    }
    return one->count != other->count
               ? one->count < other->count
               : at < one->count && one->items[at].value < other->items[at].value;
}

static bool is_smaller(const struct cutter *self, const struct candidate *candidate)
{
    const struct candidate *base = &self->base;
    if (candidate->test.size != base->test.size || self->stage == DRAWING) {
        return candidate->test.size < base->test.size;
    }
    return self->stage == CUTTING_TEXT ||
           (!choice_cut_is_slight(&self->choice_cuts, candidate->tag) &&
            has_simpler_choices(&candidate->choices, &base->choices) &&
            !same_case(&candidate->test, &base->test));
}

static bool is_probe(const struct cutter *self)
{
    return self->stage == CUTTING_TEXT && !self->has_learnt;
}

/* Leaves those that are smaller, and new. */
static void sift(struct cutter *self)
{
    enum { MOST_DRAWN = 48 };
    struct maker *maker = &self->maker;
    if (self->stage == DRAWING) {
        note_openings(&self->cookbook, maker);
        sort_by_size(maker);
    }
    size_t left = 0;
    for (struct candidate *each = maker->items; each < maker->items + maker->count; each++) {
        if (each->fate != ALIVE || is_probe(self)) {
            continue;
        }
        if (self->stage == CUTTING_CHOICES) {
            choice_cuts_learn(&self->choice_cuts, each->tag, each->choices.count);
        }
        bool is_new =
            is_smaller(self, each) && !tally_has(&self->tried, hash_of_text(each->test.input));
        for (const struct candidate *other = maker->items; other < each && is_new; other++) {
            is_new = other->fate != ALIVE || !same_case(&other->test, &each->test);
        }
        each->fate = is_new && (self->stage != DRAWING || left++ < MOST_DRAWN) ? ALIVE : DROPPED;
    }
}

/* A probe of the text has done its work once it is known to be legal or not. */
static void take_probes(struct cutter *self)
{
    struct maker *maker = &self->maker;
    for (size_t i = 0; i < maker->count && is_probe(self); i++) {
        text_cuts_learn(&self->text_cuts, maker->items[i].tag, maker->items[i].fate == ALIVE);
        maker->items[i].fate = DROPPED;
    }
}

/* ---- Results ---- */

static bool settles_if_alike(const struct trial *trial, const void *wanted)
{
    return fails_alike(trial->judgement.outcome, *(const struct outcome *)wanted) ||
           trial->judgement.outcome.timed_out;
}

/* A program that runs out of time on a small input is likely never to end, and a short wait shows
 * that.
 */
static void plan_attempts(struct cutter *self, struct executor *executor,
                          const struct program *program, double slowest_pass)
{
    const double short_seconds = 0.2 + 4 * slowest_pass;
    plan_runs(executor, program);
    add_candidate_runs(&self->maker, executor);
    executor->settles = settles_if_alike;
    executor->context = &self->wanted;
    if (self->is_endless && short_seconds < program->limits.seconds) {
        executor->job.limits.seconds = executor->program.limits.seconds = short_seconds;
    }
}

/* After a large gain the coarse cuts may work again. After a small one, the next is likely near. */
static void accept(struct cutter *self, struct executor *executor, struct candidate *candidate)
{
    bool is_large_gain = candidate->test.size < self->base.test.size / 4 * 3;
    size_t probes = self->text_cuts.probe_count;
    candidate->test.name = self->stage == DRAWING ? candidate->test.name : self->base.test.name;
    candidate_free(&self->base);
    self->base = *candidate;
    *candidate = (struct candidate){.fate = DROPPED};
    self->width = LEAST_WIDTH;
    if (self->stage == DRAWING) {
        self->is_drawn_anew = true;
        enter_stage(self, executor, CUTTING_CHOICES);
    } else if (is_large_gain) {
        begin_round(self, executor);
    } else {
        plan_cuts(self, executor);
        self->next = self->base.tag + self->text_cuts.probe_count - probes;
        self->has_gained = true;
    }
}

/* Returns the candidate that fails alike, or NULL. Those before it are not to be tried again. */
static struct candidate *take_runs(struct cutter *self, struct executor *executor)
{
    struct maker *maker = &self->maker;
    const struct trial *last =
        executor->wanted > 0 ? &executor->trials[executor->wanted - 1] : NULL;
    self->is_stopped = !is_whole(executor);
    count_work(maker, executor);
    /* Each wait is long, and an input that is merely too large gains little by being a bit less so.
     */
    maker->work +=
        last && last->judgement.outcome.timed_out ? BUDGET / (self->is_endless ? 40.0 : 4.0) : 0;
    struct candidate *found =
        last && !self->is_stopped && fails_alike(last->judgement.outcome, self->wanted)
            ? maker->running[executor->wanted - 1]
            : NULL;
    for (struct candidate *each = maker->items;
         each < (found ? found : maker->items + maker->count); each++) {
        if (each->fate != DROPPED && !is_probe(self)) {
            tally_add(&self->tried, hash_of_text(each->test.input));
        }
    }
    return found;
}

/* A stage ends with a whole round of its cuts that gains nothing. */
static void move_on(struct cutter *self, struct executor *executor)
{
    enum { ROUNDS_OF_DRAWING = 2 };
    size_t count = self->stage == CUTTING_CHOICES ? self->choice_cuts.count : self->text_cuts.count;
    self->width = 2 * self->width < MOST_WIDTH ? 2 * self->width : MOST_WIDTH;
    if (self->stage == DRAWING && ++self->round < ROUNDS_OF_DRAWING) {
        return;
    }
    if (self->stage == DRAWING || (self->has_learnt && self->next >= count && !self->has_gained)) {
        enter_stage(self, executor, (int)self->stage + 1);
    } else if (self->has_learnt && self->next >= count) {
        text_cuts_forgive(&self->text_cuts);
        begin_round(self, executor);
    }
}

/* The text is left some of the budget, if it can use it. */
static bool has_work_left(struct cutter *self, struct executor *executor)
{
    if (self->stage < CUTTING_TEXT && self->maker.work > BUDGET / 2.0 && may_cut_text(self)) {
        enter_stage(self, executor, CUTTING_TEXT);
    }
    return self->stage != SHRUNK && self->maker.work < BUDGET && !self->is_stopped &&
           executor->status == MALPAN_OK;
}

bool find_smaller(struct cutter *self, struct executor *executor, const struct program *program,
                  double deadline, struct observations *seen, struct observation **found)
{
    struct maker *maker = &self->maker;
    RESUME(executor) {
        for (*found = NULL; !*found && has_work_left(self, executor);) {
            maker_clear(maker);
            if (self->stage == DRAWING) {
                add_draws(self);
            } else {
                add_cuts(self, executor);
            }
            AWAIT(executor, generate_inputs(maker, executor));
            sift(self);
            AWAIT(executor, screen_inputs(maker, executor));
            take_probes(self);
            AWAIT(executor, answer_inputs(maker, executor));
            plan_attempts(self, executor, program, seen->slowest_pass);
            executor->job.deadline = deadline;
            AWAIT_JOB(executor);
            struct candidate *smaller = take_runs(self, executor);
            if (!smaller) {
                move_on(self, executor);
                continue;
            }
            accept(self, executor, smaller);
            /* Like a warm run, a short one proves nothing until it is confirmed. */
            executor->trials[executor->wanted - 1].judgement.warm |= self->is_endless;
            if (keep_memory(executor, case_list_add(&executor->drawn, self->base.test))) {
                *found = observe_one(seen, executor, executor->wanted - 1,
                                     executor->drawn.items[executor->drawn.count - 1]);
            }
        }
    }
    return true;
}

void cutter_free(struct cutter *self)
{
    maker_clear(&self->maker);
    candidate_free(&self->base);
    cookbook_free(&self->cookbook);
    choice_cuts_free(&self->choice_cuts);
    text_cuts_free(&self->text_cuts);
}
