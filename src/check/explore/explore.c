#include "check/explore/explore.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/visible.h"

enum {
    SMALL = 2048,        /* bytes. Most faults show in less, and such a case costs little */
    BEFORE_TRACING = 60, /* cases. Most wrong programs fail sooner, and so need no traced build */
    MOST_KEPT = 200
};

static const int largest_sizes[] = {70, 85, FULL_SIZE, FULL_SIZE, FULL_SIZE, EXTREME_SIZE};

void explorer_begin(struct explorer *self, const struct check_request *request,
                    struct workshop *workshop)
{
    self->maker = (struct maker){workshop, .words = request->words};
    cookbook_begin(&self->cookbook, request->problem->seed, 0);
    self->origin_count = list_origins(workshop, self->origins);
    self->stage = request->random_count > 0 && can_answer(workshop) ? GROWING : NOTHING_LEFT;
    self->batch = 1;
    self->roof = FULL_SIZE - 1;
}

/* ---- What to make ---- */

static bool is_steered(const struct explorer *self)
{
    bool any = false;
    for (int i = 0; i < self->origin_count; i++) {
        any |= takes_choices(self->maker.workshop, self->origins[i]);
    }
    return any;
}

/* Batches double, as far as memory allows. Sizes lean toward the ceiling, which rises with them. */
static void add_growing(struct explorer *self, size_t most)
{
    enum { BYTES_AT_ONCE = 8 << 20 };
    struct random *random = &self->cookbook.random;
    size_t fitting = BYTES_AT_ONCE / (self->found.largest + 1) + 2;
    self->batch = 2 * self->batch < MOST_CANDIDATES ? 2 * self->batch : MOST_CANDIDATES;
    self->batch = self->batch < fitting ? self->batch : fitting;
    while (self->maker.count < self->batch && self->maker.count < most) {
        int one = random_between(random, 0, self->ceiling);
        int other = random_between(random, 0, self->ceiling);
        if (self->cookbook.parent_count > 0 && random_chance(random, 40)) {
            add_variation(&self->cookbook, &self->maker);
        } else {
            add_new_recipe(&self->cookbook, &self->maker,
                           self->origins[self->tried % (size_t)self->origin_count],
                           one > other ? one : other);
        }
        self->tried++;
    }
}

/* A reference by brute force is of use only on small inputs, and so the roof comes down for good.
 * One that is as slow on all of them says nothing of sizes. */
static void lower_roof(struct explorer *self)
{
    const double slow_seconds = 0.2;
    const struct maker *maker = &self->maker;
    for (const struct candidate *each = maker->items; each < maker->items + maker->count; each++) {
        if (each->fate == ALIVE && (self->found.made == 0 || each->seconds < self->quickest)) {
            self->quickest = each->seconds;
        }
        bool is_slow = each->fate == TOO_MUCH || each->seconds > slow_seconds + 2 * self->quickest;
        int below = each->recipe.size - each->recipe.size / (each->fate == TOO_MUCH ? 3 : 8);
        if (is_slow && !each->is_altered && below < self->roof) {
            self->roof = below;
        }
    }
}

/* The ceiling comes down to below the least size that has given an input that is not small. */
static void move_ceiling(struct explorer *self)
{
    enum { STEP = 14 };
    const struct maker *maker = &self->maker;
    int ceiling = self->ceiling + STEP < self->roof ? self->ceiling + STEP : self->roof;
    int sizes[MOST_CANDIDATES];
    size_t count = 0;
    for (const struct candidate *each = maker->items; each < maker->items + maker->count; each++) {
        if (!each->is_altered && each->test.size > SMALL) {
            sizes[count++] = each->recipe.size;
        }
    }
    /* A few such do no harm. */
    for (size_t i = 0; i < count && 8 * count > maker->count; i++) {
        ceiling = sizes[i] < ceiling ? sizes[i] : ceiling;
    }
    self->ceiling = ceiling;
}

/* One at a time, since the next may be too much. False if there are no more. */
static bool add_largest(struct explorer *self)
{
    const struct workshop *workshop = self->maker.workshop;
    int steered = is_steered(self) ? (int)COUNT_OF(largest_sizes) : 0;
    for (; self->maker.count == 0 && self->finale < steered + workshop->materials->count;
         self->finale++) {
        int place = self->finale - steered;
        if (place < 0 && self->found.too_much.count == 0) {
            add_new_recipe(&self->cookbook, &self->maker,
                           self->origins[self->finale % self->origin_count],
                           largest_sizes[self->finale]);
        } else if (place >= 0 && has_program(workshop, place, ROLE_GENERATOR) &&
                   workshop->materials->programs[place].takes_no_seed) {
            add_recipe(&self->maker, place, 0, FULL_SIZE);
        }
    }
    return self->maker.count > 0;
}

/* Cases are counted, and not timed, unless the programs are very slow or the inputs very large. */
static bool has_spent_budget(const struct explorer *self, const struct check_request *request)
{
    enum { BUDGET = 10000 };
    return !request->has_own_count && self->maker.work > BUDGET;
}

/* False at the end. */
static bool plan_batch(struct explorer *self, const struct check_request *request)
{
    enum { MOST_IN_VAIN = 250, MOST_TOO_MUCH = 3 };
    size_t wanted = (size_t)request->random_count;
    size_t reserved =
        is_steered(self) && wanted > 2 * COUNT_OF(largest_sizes) ? COUNT_OF(largest_sizes) : 0;
    maker_clear(&self->maker);
    if (self->stage == GROWING) {
        self->found.was_slow =
            has_spent_budget(self, request) || self->found.too_much.count >= MOST_TOO_MUCH;
        if (self->origin_count > 0 && self->found.made + reserved < wanted &&
            self->in_vain < MOST_IN_VAIN && !self->found.was_slow) {
            add_growing(self, wanted - reserved - self->found.made);
            return true;
        }
        self->stage = AT_THE_LARGEST;
    }
    bool has_room = self->found.made < wanted || !request->has_own_count;
    if (self->stage == AT_THE_LARGEST && !(has_room && add_largest(self))) {
        self->stage = ENDING;
    }
    return self->stage == AT_THE_LARGEST;
}

/* ---- Making it ---- */

static void count_answer(struct explorer *self, const char *answer)
{
    struct exploration *found = &self->found;
    size_t count = tally_add(&self->answers, hash_of_text(answer));
    found->answers = self->answers.distinct;
    found->has_more_answers = tally_is_full(&self->answers);
    if (count > found->commonest_count) {
        struct slice whole = trimmed((struct slice){answer, strlen(answer)});
        struct text shown = {0};
        if (whole.size < sizeof found->commonest && !memchr(whole.start, '\n', whole.size)) {
            add_visible(whole.start, whole.size, &shown);
        }
        found->commonest_count = count;
        snprintf(found->commonest, sizeof found->commonest, "%s",
                 shown.size < sizeof found->commonest ? text_string(&shown) : "");
        text_free(&shown);
    }
}

static void take_batch(struct explorer *self, struct executor *executor, struct case_list *cases)
{
    struct exploration *found = &self->found;
    struct maker *maker = &self->maker;
    for (struct candidate *each = maker->items; each < maker->items + maker->count; each++) {
        self->in_vain++;
        if (each->fate == ALIVE && keep_memory(executor, case_list_add(cases, each->test))) {
            self->in_vain = 0;
            found->made++;
            found->largest = each->test.size > found->largest ? each->test.size : found->largest;
            count_answer(self, each->test.answer);
        } else if (each->fate > DROPPED && !(each->is_altered && each->fate == TOO_MUCH)) {
            add_discard(each->fate == ILLEGAL      ? &found->illegal
                        : each->fate == UNANSWERED ? &found->unanswered
                                                   : &found->too_much,
                        each);
        }
    }
}

static bool make_batch(struct explorer *self, struct executor *executor, struct case_list *cases)
{
    RESUME(executor) {
        AWAIT(executor, generate_inputs(&self->maker, executor));
        drop_repeats(&self->maker, &self->inputs);
        sort_by_size(&self->maker);
        AWAIT(executor, screen_inputs(&self->maker, executor));
        AWAIT(executor, answer_inputs(&self->maker, executor));
        note_openings(&self->cookbook, &self->maker);
        lower_roof(self);
        move_ceiling(self);
        sort_by_size(&self->maker);
        take_batch(self, executor, cases);
    }
    return true;
}

/* ---- Learning from a batch that has passed ---- */

/* Answers of one kind are about as long, and begin with the same words, or with numbers of the same
 * sign and about as many digits. */
static uint64_t kind_of(const char *answer)
{
    enum { WORDS = 3, LONGEST_WORD = 12 };
    uint64_t kind = 0;
    for (size_t size = strlen(answer); size > 0; size /= 4) {
        kind++;
    }
    for (int i = 0; i < WORDS && *answer; i++) {
        size_t size = strcspn(answer, " ,\n");
        size_t sign = strspn(answer, "[-");
        bool is_number = isdigit((unsigned char)answer[sign]) && size > sign + 1;
        kind = hash_bytes(kind, answer, is_number ? sign : size <= LONGEST_WORD ? size : 0);
        kind += is_number ? size : 0;
        answer += size + strspn(answer + size, " ,\n");
    }
    return kind;
}

/* The first few that are small, those that were new, and each that is much the largest so far. */
static bool is_worth_keeping(struct explorer *self, const struct test_case *test, bool is_new)
{
    enum { ROOM = 1 << 20 };
    size_t size = test->size + test->answer_size;
    bool is_record = size > self->largest_kept + self->largest_kept / 4;
    bool fits = self->kept_bytes + size < ROOM && self->kept < (is_new ? 2 : 1) * MOST_KEPT;
    self->largest_kept = is_record ? size : self->largest_kept;
    self->kept_bytes += fits ? size : 0;
    return is_record || fits;
}

/* The batch's cases are its first candidates, in order. */
static void sift_batch(struct explorer *self, struct case_list *cases, struct observations *seen)
{
    size_t first = self->kept;
    for (size_t i = 0; first + i < cases->count; i++) {
        struct test_case *test = cases->items[first + i];
        const struct observation *run = observations_find(seen, test);
        bool is_new = tally_add(&self->kinds, kind_of(test->answer)) == 1 || self->is_new[i];
        self->is_new[i] = false;
        count_run(&self->maker, test->size, run ? run->seconds : 0);
        if (is_new && self->maker.items[i].recipe.size <= self->roof) {
            add_parent(&self->cookbook, &self->maker.items[i]);
        }
        if (is_worth_keeping(self, test, is_new)) {
            cases->items[first + i] = cases->items[self->kept];
            cases->items[self->kept++] = test;
        } else {
            observations_forget(seen, test);
        }
    }
    case_list_cut(cases, self->kept);
}

/* The first time, that is every case so far. */
static bool trace(struct explorer *self, struct executor *executor, const struct problem *problem,
                  const struct program *program)
{
    const struct case_list *given = &problem->cases[FROM_USER];
    const struct case_list *made = &problem->cases[FROM_RANDOM];
    RESUME(executor) {
        if (self->coverage.state == NOT_BEGUN) {
            AWAIT(executor, trace_cases(&self->coverage, executor, program, given, 0, NULL));
            AWAIT(executor, trace_cases(&self->coverage, executor, program, made, 0, NULL));
        } else {
            AWAIT(executor,
                  trace_cases(&self->coverage, executor, program, made, self->kept, self->is_new));
        }
        count_work(&self->maker, executor);
    }
    return true;
}

/* ---- All of it ---- */

/* The given cases alone would pass for a thorough check. Inputs that are merely too large for the
 * reference are nobody's fault. */
static bool has_made_nothing(const struct explorer *self, const struct problem *problem)
{
    const struct exploration *found = &self->found;
    return self->tried > 0 && found->made == 0 &&
           (problem->cases[FROM_USER].count == 0 || found->illegal.count > 0 ||
            found->unanswered.count > 0);
}

static void give_up(const struct explorer *self, struct executor *executor)
{
    const struct exploration *found = &self->found;
    blame_origin(executor, name_of_origin(self->maker.workshop, self->origins[0]),
                 found->illegal.count      ? &found->illegal
                 : found->unanswered.count ? &found->unanswered
                                           : &found->too_much);
}

bool explore(struct explorer *self, struct executor *executor, const struct check_request *request,
             const struct program *program, struct observations *seen)
{
    struct case_list *cases = &request->problem->cases[FROM_RANDOM];
    struct exploration *found = &self->found;
    RESUME(executor) {
        if (self->stage == NOTHING_LEFT) {
            return true;
        }
        if (cases->count > self->kept && request->diagnose_seconds > 0 &&
            (found->made >= BEFORE_TRACING || self->coverage.state != NOT_BEGUN)) {
            AWAIT(executor, trace(self, executor, request->problem, program));
        }
        sift_batch(self, cases, seen);
        while (cases->count == self->kept && plan_batch(self, request)) {
            AWAIT(executor, make_batch(self, executor, cases));
        }
        if (self->stage != ENDING) {
            return true;
        }
        self->stage = NOTHING_LEFT;
        if (has_made_nothing(self, request->problem)) {
            give_up(self, executor);
            return false;
        }
        if (found->made > 0 && self->coverage.state == NOT_BEGUN && request->diagnose_seconds > 0) {
            AWAIT(executor, trace(self, executor, request->problem, program));
        }
        found->traced = self->coverage.state == UNKNOWN ? 0 : self->coverage.traced;
        found->unreached_count = list_unreached(&self->coverage, found->unreached);
        AWAIT(executor,
              corroborate(&self->corroboration, executor, self->maker.workshop,
                          (const struct test_case *const *)cases->items, cases->count, false));
    }
    return true;
}

bool stock_up(struct explorer *self, struct executor *executor, const struct check_request *request)
{
    enum { MOST_TRIED = 3 * MOST_KEPT, BUDGET = 2000 };
    struct case_list *cases = &request->problem->cases[FROM_RANDOM];
    RESUME(executor) {
        self->maker.work = 0;
        while (self->stage == GROWING && self->origin_count > 0 && cases->count < MOST_KEPT &&
               self->tried < MOST_TRIED && self->maker.work < BUDGET) {
            maker_clear(&self->maker);
            add_growing(self, MOST_KEPT - cases->count);
            AWAIT(executor, make_batch(self, executor, cases));
        }
    }
    return true;
}

const struct candidate *find_candidate(const struct explorer *self, const struct test_case *test)
{
    for (size_t i = 0; i < self->maker.count; i++) {
        if (same_case(&self->maker.items[i].test, test)) {
            return &self->maker.items[i];
        }
    }
    return NULL;
}

void explorer_free(struct explorer *self)
{
    maker_clear(&self->maker);
    cookbook_free(&self->cookbook);
    coverage_free(&self->coverage);
}
