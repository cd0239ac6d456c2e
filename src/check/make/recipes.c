#include "check/make/recipes.h"

static uint64_t draw_up_to(struct random *random, uint64_t most)
{
    uint64_t bits = random_next(random);
    return most == UINT64_MAX ? bits : bits % (most + 1);
}

/* A generator gets 1, 2, 3 and so on by default, as it would in a shell's loop. Any language can
 * read each as an int. */
enum { SEEDS = 1000000000, SEEDS_OF_A_BOOK = 500009 };

void cookbook_begin(struct cookbook *self, int64_t seed, int volume)
{
    uint64_t place = 2 * ((uint64_t)(seed - 1) % SEEDS) + (uint64_t)volume;
    self->random = (struct random){2 * (uint64_t)seed + (uint64_t)volume};
    self->last_seed = place * SEEDS_OF_A_BOOK % SEEDS;
}

static uint64_t draw_seed(struct cookbook *self, int origin)
{
    return origin == BY_FORMAT ? random_next(&self->random)
                               : (self->last_seed = self->last_seed % SEEDS + 1);
}

/* ---- New inputs ---- */

/* Counts are mostly chosen first. A harness caps whole numbers by itself, but it cannot tell what a
 * fraction will be multiplied by. */
static void add_opening(struct cookbook *self, struct candidate *candidate)
{
    struct recipe *recipe = &candidate->recipe;
    const uint64_t *mosts = self->openings[candidate->origin];
    int length = random_between(&self->random, 1, OPENING);
    for (int i = 0; i < length || (recipe->size < FULL_SIZE && i < OPENING - 1); i++) {
        uint64_t share = count_at(recipe->size) * ((FRACTIONS - 1) / count_at(FULL_SIZE));
        if (recipe->size >= FULL_SIZE) {
            choices_add(&recipe->given, (struct choice){.value = UINT64_MAX});
        } else if (mosts[i] == FRACTIONS - 1 || mosts[0] == 0) {
            choices_add(&recipe->given,
                        (struct choice){.value = mosts[0] ? draw_up_to(&self->random, share) : 0});
        } else {
            break;
        }
    }
}

/* A cap on every whole number leaves only the low ends of the values. So some recipes cap just the
 * first few, for as long as that is seen to keep inputs small. False if it is not. */
static bool add_counts_alone(struct cookbook *self, struct candidate *candidate)
{
    const uint64_t *mosts = self->openings[candidate->origin];
    int counts = 1 + self->overflows[candidate->origin];
    if (counts > OPENING || mosts[0] == 0 || mosts[0] == FRACTIONS - 1) {
        return false;
    }
    for (int i = 0; i < counts; i++) {
        uint64_t cap = count_at(candidate->recipe.size);
        choices_add(
            &candidate->recipe.given,
            (struct choice){.value = draw_up_to(&self->random, mosts[i] < cap ? mosts[i] : cap)});
    }
    candidate->is_uncapped = candidate->is_altered = true;
    return true;
}

void add_new_recipe(struct cookbook *self, struct maker *maker, int origin, int size)
{
    struct candidate *added = add_recipe(maker, origin, draw_seed(self, origin), size);
    if (origin >= 0 && takes_choices(maker->workshop, origin) &&
        !(size < FULL_SIZE && random_chance(&self->random, 60) && add_counts_alone(self, added))) {
        add_opening(self, added);
    }
}

void note_openings(struct cookbook *self, const struct maker *maker)
{
    enum { BYTES_OF_AN_ITEM = 256 };
    for (const struct candidate *each = maker->items; each < maker->items + maker->count; each++) {
        for (size_t i = 0; each->origin >= 0 && i < OPENING && i < each->choices.count; i++) {
            self->openings[each->origin][i] = each->choices.items[i].most;
        }
        if (each->is_uncapped &&
            (each->fate == TOO_MUCH ||
             each->test.size > BYTES_OF_AN_ITEM * (1 + count_at(each->recipe.size)))) {
            self->overflows[each->origin] = (int)each->recipe.given.count;
        }
    }
}

/* ---- Variations ---- */

void add_parent(struct cookbook *self, const struct candidate *candidate)
{
    enum { MOST_CHOICES_KEPT = 1024 };
    size_t count = candidate->choices.count;
    if (count > 0 && count <= MOST_CHOICES_KEPT) {
        struct ancestor *parent =
            &self->parents[self->parent_count < MOST_PARENTS
                               ? self->parent_count++
                               : random_between(&self->random, 0, MOST_PARENTS - 1)];
        choices_free(&parent->choices);
        *parent = (struct ancestor){candidate->origin, .size = candidate->recipe.size};
        choices_add_part(&parent->choices, &candidate->choices, 0, count);
    }
}

/* Choices with one most tend to be one field of the input. They are all drawn again, in a way that
 * uniform draws seldom give. The opening is left alone, since it would change the size. */
static void restyle(struct random *random, struct choices *choices, uint64_t most)
{
    enum { UNIFORM, AT_THE_TOP, AT_THE_ENDS, TWO_VALUES, MOSTLY_ONE, RISING, STYLE_COUNT };
    int style = random_between(random, 0, STYLE_COUNT - 1);
    uint64_t one = draw_up_to(random, most);
    uint64_t other = draw_up_to(random, most);
    for (size_t i = OPENING / 2; i < choices->count; i++) {
        uint64_t any = draw_up_to(random, most);
        bool is_heads = random_chance(random, style == MOSTLY_ONE ? 85 : 50);
        const uint64_t values[] = {[UNIFORM] = any,
                                   [AT_THE_TOP] = is_heads ? most : most - any % (most / 16 + 1),
                                   [AT_THE_ENDS] = is_heads ? most : 0,
                                   [TWO_VALUES] = is_heads ? one : other,
                                   [MOSTLY_ONE] = is_heads ? one : any,
                                   [RISING] = one};
        if (choices->items[i].most == most) {
            choices->items[i].value = values[style];
            one += style == RISING && is_heads && one < most;
        }
    }
}

/* Never by much upward, since it may be a count. */
static void nudge(struct random *random, struct choices *choices, size_t place)
{
    struct choice *choice = &choices->items[place];
    struct choice other = choices->items[draw_up_to(random, choices->count - 1)];
    uint64_t near = choice->value < choice->most / 2 - 4 && choice->most > 8 ? 2 * choice->value + 4
                                                                             : choice->most;
    const uint64_t values[] = {draw_up_to(random, near), choice->value + 1,
                               choice->value - (choice->value > 0), 0,
                               other.most == choice->most ? other.value : near};
    choice->value = values[random_between(random, 0, COUNT_OF(values) - 1)];
}

void add_variation(struct cookbook *self, struct maker *maker)
{
    struct random *random = &self->random;
    const struct ancestor *parent =
        &self->parents[random_between(random, 0, self->parent_count - 1)];
    struct candidate *added =
        add_recipe(maker, parent->origin, draw_seed(self, parent->origin), parent->size);
    struct choices *choices = &added->recipe.given;
    added->is_altered = true;
    choices_add_part(choices, &parent->choices, 0, parent->choices.count);
    for (int changes = random_between(random, 1, 3); changes > 0 && choices->count > 0; changes--) {
        size_t place = (size_t)draw_up_to(random, choices->count - 1);
        if (random_chance(random, 40)) {
            restyle(random, choices, choices->items[place].most);
        } else if (random_chance(random, 85)) {
            nudge(random, choices, place);
        } else {
            choices->count = place + 1;
        }
    }
}

void cookbook_free(struct cookbook *self)
{
    while (self->parent_count > 0) {
        choices_free(&self->parents[--self->parent_count].choices);
    }
}
