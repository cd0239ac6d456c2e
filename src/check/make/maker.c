#include "check/make/maker.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "languages/excerpt.h"

enum { BYTES_IN_A_RUN = 50000 };

/* ---- Candidates ---- */

void candidate_free(struct candidate *candidate)
{
    choices_free(&candidate->recipe.given);
    choices_free(&candidate->choices);
    text_free(&candidate->why);
    text_free(&candidate->input);
    text_free(&candidate->answer);
    *candidate = (struct candidate){.fate = DROPPED};
}

void maker_clear(struct maker *self)
{
    while (self->count > 0) {
        candidate_free(&self->items[--self->count]);
    }
}

struct candidate *add_recipe(struct maker *self, int origin, uint64_t seed, int size)
{
    assert(self->count < MOST_CANDIDATES);
    struct candidate *added = &self->items[self->count++];
    *added = (struct candidate){origin,
                                {.seed = seed, .size = size},
                                .test = {name_of_origin(self->workshop, origin), .input = ""}};
    return added;
}

static void take_input(struct candidate *candidate, struct text *input)
{
    candidate->input = *input;
    candidate->test.input = text_string(&candidate->input);
    candidate->test.size = input->size;
    candidate->fate = input->failed ? DROPPED : candidate->fate;
    *input = (struct text){0};
}

struct candidate *add_text_input(struct maker *self, const char *name, struct text *input)
{
    struct candidate *added = add_recipe(self, BY_TEXT, 0, 0);
    added->test.name = name;
    take_input(added, input);
    return added;
}

struct candidate *add_given(struct maker *self, const struct test_case *test)
{
    struct candidate *added = add_recipe(self, BY_TEXT, 0, 0);
    added->test = *test;
    return added;
}

void drop_repeats(struct maker *self, struct tally *earlier)
{
    for (struct candidate *each = self->items; each < self->items + self->count; each++) {
        if (each->fate == ALIVE && tally_add(earlier, hash_of_text(each->test.input)) > 1) {
            each->fate = DROPPED;
        }
    }
}

static bool comes_before(const struct candidate *one, const struct candidate *other)
{
    return one->fate == ALIVE && (other->fate != ALIVE || one->test.size < other->test.size);
}

void sort_by_size(struct maker *self)
{
    for (size_t i = 1; i < self->count; i++) {
        const struct candidate moved = self->items[i];
        size_t at = i;
        for (; at > 0 && comes_before(&moved, &self->items[at - 1]); at--) {
            self->items[at] = self->items[at - 1];
        }
        self->items[at] = moved;
    }
}

/* ---- What there is to work with ---- */

int list_origins(const struct workshop *workshop, int origins[MOST_MATERIALS])
{
    int count = 0;
    for (int i = 0; i < workshop->materials->count; i++) {
        if (has_program(workshop, i, ROLE_GENERATOR) &&
            !workshop->materials->programs[i].takes_no_seed) {
            origins[count++] = i;
        }
    }
    if (count == 0 && workshop->materials->format) {
        origins[count++] = BY_FORMAT;
    }
    return count;
}

const char *name_of_origin(const struct workshop *workshop, int origin)
{
    return origin >= 0 ? workshop->programs[origin].name
                       : text_string(&workshop->materials->format_name);
}

bool takes_choices(const struct workshop *workshop, int origin)
{
    return origin == BY_FORMAT ||
           (origin >= 0 && workshop->programs[origin].build.language->supplies_choices &&
            !workshop->materials->programs[origin].takes_no_seed);
}

uint64_t count_at(int size)
{
    enum { BITS_OF_A_LARGE_COUNT = 17 };
    int hundredths = BITS_OF_A_LARGE_COUNT * size * 100 / FULL_SIZE;
    return ((uint64_t)1 << hundredths / 100) * (uint64_t)(100 + hundredths % 100) / 100;
}

bool has_validator(const struct workshop *workshop)
{
    return find_material(workshop->materials, ROLE_VALIDATOR) != NULL;
}

/* ---- Runs ---- */

static void add_candidate_run(struct maker *self, struct executor *executor,
                              struct candidate *candidate)
{
    self->running[executor->job.count] = candidate;
    add_run(executor, &candidate->test);
}

void add_candidate_runs(struct maker *self, struct executor *executor)
{
    for (struct candidate *each = self->items; each < self->items + self->count; each++) {
        if (each->fate == ALIVE) {
            add_candidate_run(self, executor, each);
        }
    }
}

/* A short run counts for one on any machine. Only a slow one goes by its time. */
void count_run(struct maker *self, size_t bytes, double seconds)
{
    enum { RUNS_IN_A_SECOND = 400 };
    const double slow_seconds = 0.1;
    self->work += 1 + (double)bytes / BYTES_IN_A_RUN +
                  (seconds > slow_seconds ? RUNS_IN_A_SECOND * seconds : 0);
}

void count_work(struct maker *self, const struct executor *executor)
{
    for (size_t i = 0; i < executor->wanted; i++) {
        const struct trial *trial = &executor->trials[i];
        count_run(self, trial->test->size + trial->output.size, trial->judgement.seconds);
    }
}

/* No run was compared with anything, so only its ending counts. */
static bool ended_well(const struct judgement *run)
{
    return run->verdict == VERDICT_AC || run->verdict == VERDICT_WA || run->verdict == VERDICT_PE;
}

static void condemn(const struct maker *self, const struct executor *executor,
                    struct candidate *candidate, enum fate fate, const struct judgement *run)
{
    candidate->fate = fate;
    candidate->judged_by = self->workshop->programs[self->place].name;
    text_add(&candidate->why, text_string(&run->texts.errors));
    if (candidate->why.size == 0 && run->verdict != VERDICT_WA) {
        text_add(&candidate->why, run->signal_name ? run->signal_name : verdict_name(run->verdict));
    }
    excerpt_rename(&candidate->why, text_string(&executor->build_folder), candidate->judged_by);
}

/* Each such run takes the whole limit, and the later inputs are no smaller. */
static bool settles_at_timeout(const struct trial *trial, const void *context)
{
    (void)context;
    return trial->judgement.outcome.timed_out;
}

/* Those whose runs were not made share the fate of the one that settled the job. */
static void drop_unmade(struct maker *self, const struct executor *executor)
{
    for (size_t i = 0; i < executor->job.count; i++) {
        if (i >= executor->wanted || !executor->trials[i].is_done) {
            self->running[i]->fate = DROPPED;
        }
    }
}

/* ---- Generating ---- */

static void write_order(const struct workshop *workshop, const struct candidate *candidate,
                        struct text *order)
{
    const struct recipe *recipe = &candidate->recipe;
    if (!workshop->materials->programs[candidate->origin].takes_no_seed) {
        text_format(order, "argument %llu\n", (unsigned long long)recipe->seed);
    }
    if (takes_choices(workshop, candidate->origin)) {
        text_format(order, "choices %llu %lld", (unsigned long long)recipe->seed,
                    recipe->size < FULL_SIZE && !candidate->is_uncapped
                        ? (long long)count_at(recipe->size)
                        : 0);
        for (size_t i = 0; i < recipe->given.count; i++) {
            text_format(order, " %llu", (unsigned long long)recipe->given.items[i].value);
        }
        text_add(order, "\n");
    }
}

static void plan_generator(struct maker *self, struct executor *executor)
{
    plan_work(self->workshop, executor, self->place);
    executor->settles = settles_at_timeout;
    for (struct candidate *each = self->items; each < self->items + self->count; each++) {
        if (each->fate == ALIVE && each->origin == self->place) {
            add_candidate_run(self, executor, each);
            if (executor->status == MALPAN_OK) {
                write_order(self->workshop, each, &executor->trials[executor->job.count - 1].order);
            }
        }
    }
}

static void read_choices(const char *events, struct choices *choices)
{
    char *at = (char *)next_line_after(&events, "chose ");
    while (at && *at >= '0' && *at <= '9') {
        uint64_t value = strtoull(at, &at, 10);
        uint64_t most = strtoull(at, &at, 10);
        choices_add(choices, (struct choice){value, most});
        at += *at == ' ';
    }
}

/* The first that it should have coped with, or NULL. */
static struct trial *find_crash(const struct maker *self, const struct executor *executor)
{
    for (size_t i = 0; i < executor->wanted && !executor->is_searching; i++) {
        enum verdict verdict = executor->trials[i].judgement.verdict;
        if ((verdict == VERDICT_RE || verdict == VERDICT_CE) && !self->running[i]->is_altered) {
            return &executor->trials[i];
        }
    }
    return NULL;
}

static void blame_generator(const struct maker *self, struct executor *executor,
                            struct trial *crash)
{
    const char *name = self->workshop->programs[self->place].name;
    struct text seed = {0};
    text_add_number(&seed, (long long)self->running[crash - executor->trials]->recipe.seed);
    blame_problem(executor, GENERATOR_CRASHES, name, text_string(&seed), NULL, &crash->judgement);
    text_free(&seed);
}

static void take_inputs(struct maker *self, struct executor *executor)
{
    count_work(self, executor);
    drop_unmade(self, executor);
    for (size_t i = 0; i < executor->wanted; i++) {
        const struct judgement *run = &executor->trials[i].judgement;
        if (ended_well(run)) {
            read_choices(text_string(&run->texts.events), &self->running[i]->choices);
            take_input(self->running[i], &executor->trials[i].output);
            self->running[i]->fate = self->running[i]->test.size ? self->running[i]->fate : DROPPED;
        } else {
            condemn(self, executor, self->running[i], is_over_a_limit(run) ? TOO_MUCH : DROPPED,
                    run);
        }
    }
}

void count_own_work(struct maker *self, size_t size)
{
    enum { IN_A_RUN = 16 };
    self->work += 1.0 / IN_A_RUN + (double)size / BYTES_IN_A_RUN;
}

static void generate_by_format(struct maker *self)
{
    for (struct candidate *each = self->items; each < self->items + self->count; each++) {
        if (each->fate == ALIVE && each->origin == BY_FORMAT) {
            struct text input = {0};
            bool made = format_generate(self->workshop->materials->format, &each->recipe, &input,
                                        &each->choices);
            each->fate = made ? ALIVE : DROPPED;
            count_own_work(self, input.size);
            take_input(each, &input);
        }
    }
}

bool generate_inputs(struct maker *self, struct executor *executor)
{
    struct workshop *workshop = self->workshop;
    RESUME(executor) {
        generate_by_format(self);
        for (self->place = 0; self->place < workshop->materials->count; self->place++) {
            if (!has_program(workshop, self->place, ROLE_GENERATOR)) {
                continue;
            }
            plan_generator(self, executor);
            AWAIT_JOB(executor);
            /* A warm runtime is only an imitation. */
            if (find_crash(self, executor) && find_crash(self, executor)->judgement.warm) {
                workshop->needs_fresh[self->place] = true;
                plan_generator(self, executor);
                AWAIT_JOB(executor);
            }
            if (find_crash(self, executor)) {
                blame_generator(self, executor, find_crash(self, executor));
                return false;
            }
            take_inputs(self, executor);
        }
    }
    return true;
}

/* ---- Screening ---- */

static void screen_by_format(struct maker *self, struct executor *executor)
{
    const struct materials *materials = self->workshop->materials;
    for (struct candidate *each = self->items; each < self->items + self->count; each++) {
        if (each->fate != ALIVE || each->origin == BY_FORMAT || !materials->format) {
            continue;
        }
        struct text input = {0};
        case_read_input(&each->test, false, &input);
        if (keep_status(executor, input.failed ? MALPAN_BAD_INPUT : MALPAN_OK) &&
            !format_validate(materials->format, text_string(&input), self->words, &each->why)) {
            each->fate = ILLEGAL;
            each->judged_by = text_string(&materials->format_name);
        }
        count_own_work(self, input.size);
        text_free(&input);
    }
}

/* One that is kept with a package may still be written for testlib, and so say yes with 0. */
static bool is_approval(const struct judgement *run)
{
    return run->ending == ENDED_BY_EXIT && (run->code == 0 || run->code == YES_IN_PACKAGE);
}

bool screen_inputs(struct maker *self, struct executor *executor)
{
    RESUME(executor) {
        screen_by_format(self, executor);
        for (self->place = 0; self->place < self->workshop->materials->count; self->place++) {
            if (!has_program(self->workshop, self->place, ROLE_VALIDATOR)) {
                continue;
            }
            plan_work(self->workshop, executor, self->place);
            add_candidate_runs(self, executor);
            executor->job.is_worth_keeping = self->keeps_verdicts;
            executor->settles = settles_at_timeout;
            AWAIT_JOB(executor);
            count_work(self, executor);
            drop_unmade(self, executor);
            for (size_t i = 0; i < executor->wanted; i++) {
                const struct judgement *run = &executor->trials[i].judgement;
                if (!is_approval(run)) {
                    condemn(self, executor, self->running[i],
                            is_over_a_limit(run) ? TOO_MUCH : ILLEGAL, run);
                }
            }
        }
    }
    return true;
}

/* ---- Answering ---- */

static void take_answers(struct maker *self, struct executor *executor)
{
    count_work(self, executor);
    drop_unmade(self, executor);
    for (size_t i = 0; i < executor->wanted; i++) {
        struct trial *trial = &executor->trials[i];
        struct candidate *candidate = self->running[i];
        candidate->seconds = trial->judgement.seconds;
        /* An exception on a thread of its own leaves a good exit status. */
        if (!ended_well(&trial->judgement) || trial->judgement.has_exception) {
            condemn(self, executor, candidate,
                    is_over_a_limit(&trial->judgement) ? TOO_MUCH : UNANSWERED, &trial->judgement);
            continue;
        }
        candidate->answer = trial->output;
        trial->output = (struct text){0};
        candidate->test.answer = text_string(&candidate->answer);
        candidate->test.answer_size = candidate->answer.size;
        candidate->test.has_made_answer = true;
    }
}

bool answer_inputs(struct maker *self, struct executor *executor)
{
    RESUME(executor) {
        self->place = self->workshop->reference;
        if (self->place < 0) {
            return true;
        }
        plan_work(self->workshop, executor, self->place);
        executor->job.is_worth_keeping = true;
        executor->settles = settles_at_timeout;
        for (struct candidate *each = self->items; each < self->items + self->count; each++) {
            if (each->fate == ALIVE && !each->test.answer) {
                add_candidate_run(self, executor, each);
            }
        }
        AWAIT_JOB(executor);
        take_answers(self, executor);
    }
    return true;
}
