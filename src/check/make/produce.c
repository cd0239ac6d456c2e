#include "check/make/produce.h"

static unsigned roles_for(const struct commission *commission)
{
    return commission->kind == VALIDATE ? 1U << ROLE_VALIDATOR : ~0U;
}

/* A set rises from the least size to the largest, and lone inputs are of a size that can be read.
 */
static int choose_size(struct production *self, const struct check_request *request, int64_t place)
{
    enum { LARGEST_OF_A_SET = 2, READABLE = 45 };
    int64_t rising = request->random_count - LARGEST_OF_A_SET;
    int size = request->commission->kind == MAKE_INPUTS
                   ? random_between(&self->cookbook.random, READABLE / 3, READABLE)
               : place < rising ? (int)(FULL_SIZE * place / rising)
                                : FULL_SIZE;
    /* A size may have few inputs, or only illegal ones. */
    size = self->in_vain > 0 ? random_between(&self->cookbook.random, 0, FULL_SIZE / 2 + size / 2)
                             : size;
    return size < self->ceiling ? size : self->ceiling;
}

/* The batches do not depend on the count, so a longer run of lone inputs begins as a shorter one.
 */
static void plan_batch(struct production *self, const struct check_request *request)
{
    enum { BYTES_AT_ONCE = 8 << 20 };
    int origins[MOST_MATERIALS];
    int count = list_origins(self->maker.workshop, origins);
    int64_t most = self->tried < MOST_CANDIDATES ? self->tried + 1 : MOST_CANDIDATES;
    maker_clear(&self->maker);
    for (int64_t i = 0; i < most && self->made + i < request->random_count &&
                        (size_t)i * self->largest < BYTES_AT_ONCE;
         i++) {
        add_new_recipe(&self->cookbook, &self->maker, origins[self->tried++ % count],
                       choose_size(self, request, self->made + i));
    }
}

static void deliver(struct production *self, struct executor *executor,
                    const struct commission *commission)
{
    struct maker *maker = &self->maker;
    for (struct candidate *each = maker->items; each < maker->items + maker->count; each++) {
        self->in_vain = each->fate == ALIVE ? 0 : self->in_vain + 1;
        self->largest = each->test.size > self->largest ? each->test.size : self->largest;
        if (each->fate == ALIVE && executor->status == MALPAN_OK) {
            self->made++;
            keep_status(executor, commission->take(commission->user, &each->test, FROM_RANDOM));
        } else if (each->fate > DROPPED) {
            add_discard(&self->discards, each);
            self->ceiling = each->fate == TOO_MUCH ? each->recipe.size / 4 * 3 : self->ceiling;
        }
    }
}

static bool make_all(struct production *self, struct executor *executor,
                     const struct check_request *request)
{
    enum { MOST_IN_VAIN = 500 };
    const struct commission *commission = request->commission;
    RESUME(executor) {
        while (self->made < request->random_count && self->in_vain < MOST_IN_VAIN &&
               executor->status == MALPAN_OK) {
            plan_batch(self, request);
            AWAIT(executor, generate_inputs(&self->maker, executor));
            note_openings(&self->cookbook, &self->maker);
            if (commission->kind == MAKE_SET) {
                drop_repeats(&self->maker, &self->inputs);
            }
            AWAIT(executor, screen_inputs(&self->maker, executor));
            AWAIT(executor, answer_inputs(&self->maker, executor));
            deliver(self, executor, commission);
        }
        /* A set may simply have run out of different inputs. */
        if (self->in_vain >= MOST_IN_VAIN && (self->made == 0 || commission->kind != MAKE_SET)) {
            blame_origin(executor, self->maker.items[0].test.name, &self->discards);
        }
    }
    return true;
}

static void add_single_inputs(struct maker *maker)
{
    const struct workshop *workshop = maker->workshop;
    maker_clear(maker);
    for (int i = 0; i < workshop->materials->count; i++) {
        if (has_program(workshop, i, ROLE_GENERATOR) &&
            workshop->materials->programs[i].takes_no_seed) {
            add_recipe(maker, i, 0, FULL_SIZE);
        }
    }
}

bool produce(struct production *self, struct executor *executor, const struct problem *given,
             struct check_request *request, struct preparation *preparation)
{
    struct commission *commission = request->commission;
    struct maker *maker = &self->maker;
    const struct case_list *standing = &preparation->problem.cases[FROM_USER];
    RESUME(executor) {
        AWAIT(executor, prepare(preparation, executor, given, request, roles_for(commission)));
        *maker = (struct maker){&preparation->workshop, .words = request->words};
        cookbook_begin(&self->cookbook, given->seed, 0);
        self->ceiling = FULL_SIZE;
        if (commission->kind == VALIDATE) {
            add_given(maker, commission->input);
            AWAIT(executor, screen_inputs(maker, executor));
            commission->refused_by = maker->items[0].judged_by;
            text_add(&commission->why, text_string(&maker->items[0].why));
            return true;
        }
        for (size_t i = 0; commission->kind == MAKE_SET && i < standing->count; i++) {
            keep_status(executor,
                        commission->take(commission->user, standing->items[i], FROM_USER));
        }
        if (list_origins(maker->workshop, (int[MOST_MATERIALS]){0}) > 0) {
            AWAIT(executor, make_all(self, executor, request));
        }
        if (commission->kind == MAKE_SET) {
            add_single_inputs(maker);
            AWAIT(executor, generate_inputs(maker, executor));
            AWAIT(executor, screen_inputs(maker, executor));
            AWAIT(executor, answer_inputs(maker, executor));
            deliver(self, executor, commission);
        }
    }
    return true;
}

void production_free(struct production *self)
{
    maker_clear(&self->maker);
    cookbook_free(&self->cookbook);
}
