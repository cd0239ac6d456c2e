/*
 * Making an input. Each value is proposed, by a given choice or by its field's style, then mended
 * to be legal, and its rank is recorded as the choice. Mending leaves a legal value alone, so the
 * recorded choices make the same input again. What cannot be mended is tried again, a line or a
 * round at a time.
 */
#include <stdlib.h>
#include <string.h>

#include "format/style.h"
#include "format/walk.h"

enum {
    MOST_TRIES = 24,
    MOST_TRIES_FOR_DISTINCT = 400,
    LEAST_WASTE = 100000,
    MOST_WASTE = 4000000,
    MOST_PARTS = 8, /* of a distinct group that is numbered */
    TRIAL_STEPS = 3000000
};

/* The second or later try that is under way, if any. */
struct retry {
    size_t start; /* the first choice that it made */
    uint64_t salt;
    int tries;
    bool is_plain; /* styles are set aside, as they may have been what failed */
};

struct generator {
    struct walk walk;
    const struct recipe *recipe;
    struct text *out;
    struct choices *made;
    size_t position;       /* how many choices have been made, recorded or not */
    size_t steps;          /* that have gone into the input so far */
    size_t waste, longest; /* the steps of all failed tries, and of the longest */
    struct retry retry;
    uint64_t mood; /* each test of an input has its own */
    struct field {
        uint64_t mood;
        struct style style;
    } * fields;
    const char *separator;
    bool has_value;               /* in this line or list */
    const struct node *exhausted; /* a repeat that cannot be finished, whatever its next round is */
};

static bool make(struct generator *generator, const struct node *node);

/* ---- Choices ---- */

/* The choices that are not recorded must not depend on tries that a replay would not make. */
static struct retry retry_at_hand(const struct generator *generator)
{
    bool is_behind = generator->position >= MOST_CHOICES && generator->retry.start < MOST_CHOICES;
    return is_behind ? (struct retry){0} : generator->retry;
}

/* Each choice has random numbers of its own, so it is the same whether earlier ones were given. */
static struct random dice(const struct generator *generator)
{
    struct random random = {generator->mood ^ retry_at_hand(generator).salt ^
                            generator->position * 0xd1342543de82ef95U};
    return (struct random){random_next(&random)};
}

static bool is_given(const struct generator *generator)
{
    return generator->position < generator->recipe->given.count;
}

static uint64_t given(const struct generator *generator, uint64_t most)
{
    uint64_t value = generator->recipe->given.items[generator->position].value;
    return value < most ? value : most;
}

static void record(struct generator *generator, uint64_t value, uint64_t most)
{
    if (generator->position++ < MOST_CHOICES) {
        choices_add(generator->made, (struct choice){value, most});
    }
}

static const struct style *style_of(struct generator *generator, const struct node *node)
{
    static const struct style plain;
    struct field *field = &generator->fields[node->id];
    if (field->mood != generator->mood || !field->style.key) {
        *field = (struct field){generator->mood,
                                style_new(generator->mood, node->id, generator->recipe->size)};
    }
    return retry_at_hand(generator).is_plain ? &plain : &field->style;
}

/* ---- Values ---- */

static void separate(struct generator *generator)
{
    if (generator->has_value && *generator->separator) {
        text_add(generator->out, generator->separator);
    }
    generator->has_value = true;
}

static void put_value(struct generator *generator, const struct node *node, int64_t value)
{
    separate(generator);
    write_value(generator->walk.format, node, value, generator->out);
}

static struct progress progress_of(const struct generator *generator, const struct node *node)
{
    if (!node->repeat || node->repeat->repetition == REPEAT_TIMES) {
        return (struct progress){1, 1, 0};
    }
    const struct state *repeat = state_of(&generator->walk, node->repeat);
    return (struct progress){repeat->value, repeat->rounds,
                             state_of(&generator->walk, node)->value};
}

/* Later tries stray further from the size that was asked for. */
static int size_for(const struct generator *generator, const struct node *node,
                    struct random *random)
{
    int size = generator->recipe->size, spread = 6 * retry_at_hand(generator).tries;
    if (spread > 0 && random_chance(random, 60)) {
        size += random_between(random, -spread, spread);
    } else if (node->is_weighed && random_chance(random, 50)) {
        size = random_between(random, 0, size); /* to leave some of N*M for M */
    }
    return size < 0 ? 0 : size;
}

static int64_t propose(struct generator *generator, const struct node *node, const struct set *set)
{
    if (is_given(generator)) {
        return set_value(set, given(generator, set->size - 1));
    }
    struct random random = dice(generator);
    int size = generator->recipe->size;
    if (node->influence == STEERS_SIZE ||
        (node->influence == STEERS_VALUES &&
         (size == 0 || size >= FULL_SIZE || random_chance(&random, 85)))) {
        size = size_for(generator, node, &random);
        uint64_t count = draw_count(set->size - 1, size, &random);
        return set->count == 1 ? span_value(set, set->spans, count) : set_value(set, count);
    }
    return draw_value(style_of(generator, node), set, 0, progress_of(generator, node), &random);
}

static uint64_t rounds_left(const struct generator *generator, const struct node *node)
{
    const struct state *repeat = state_of(&generator->walk, node->owner);
    return (uint64_t)(repeat->rounds - repeat->value);
}

static bool give_up(struct generator *generator, const struct node *node, const char *fault)
{
    generator->exhausted = node->owner;
    return walk_fail(&generator->walk, node, fault);
}

/* Places are counted here from the end at which the order starts. */
static bool keep_order(struct generator *generator, const struct node *node, const struct set *set,
                       int64_t *value)
{
    const struct state *state = state_of(&generator->walk, node);
    const struct span *span = set->spans;
    uint64_t last = span_size(set, span) - 1, left = rounds_left(generator, node);
    uint64_t previous = span_nearest(set, span, state->value),
             place = span_nearest(set, span, *value);
    previous = node->order > 0 ? previous : last - previous;
    place = node->order > 0 ? place : last - place;
    uint64_t low = state->seen > 0 ? previous + node->is_strict : 0,
             kept = node->is_strict ? left : 0;
    if (low + kept > last) {
        return give_up(generator, node, N_("There are too few values for all to be distinct."));
    }
    uint64_t high = last - kept;
    if (!is_given(generator) &&
        (state->seen > 0 || style_of(generator, node)->reach > last / 2 || place > last / 4 * 3)) {
        struct random random = dice(generator);
        place = low + draw_gap(style_of(generator, node), high - low, left, &random);
    }
    place = place < low ? low : place > high ? high : place;
    *value = span_value(set, span, node->order > 0 ? place : last - place);
    return true;
}

/* Leaves enough for the later rounds to have their least, and in half the inputs a fair share. */
static bool keep_total(struct generator *generator, const struct node *node, const struct set *set,
                       int64_t *value)
{
    const struct span *span = set->spans;
    int64_t left = (int64_t)rounds_left(generator, node), least = span->first > 0 ? span->first : 0;
    int64_t room =
        evaluate(&generator->walk, node->total) - state_of(&generator->walk, node)->total;
    if (room < span->first || (least > 0 && room / least <= left)) {
        return give_up(generator, node, N_("The sum is over its limit."));
    }
    room = !is_given(generator) && generator->recipe->seed % 2 && room > 0 ? room / (left + 1)
                                                                           : room - left * least;
    *value = *value > room ? span_value(set, span, span_nearest(set, span, room)) : *value;
    return true;
}

static bool choose_value(struct generator *generator, const struct node *node, int64_t *value)
{
    struct walk *walk = &generator->walk;
    const struct set *set = allowed_values(walk, node);
    if (!set) {
        return false;
    }
    *value = node->is_fixed ? set->spans->first : propose(generator, node, set);
    if ((node->order && node->owner && !keep_order(generator, node, set, value)) ||
        (node->total && node->owner && !keep_total(generator, node, set, value))) {
        return false;
    }
    if (node->conditions) {
        struct random random = {~dice(generator).state};
        bool stays_near = is_given(generator) || node->influence != STEERS_NOTHING || node->owner;
        *value = meet_conditions(walk, node, *value, stays_near ? NULL : &random);
    }
    if (!node->is_fixed) {
        record(generator, set_rank(set, *value), set->size - 1);
    }
    return admit_value(walk, node, *value);
}

/* ---- Grids ---- */

static const struct span *first_of_group(const struct set *set, int group)
{
    for (size_t i = 0; i < set->count; i++) {
        if (set->spans[i].group == group) {
            return &set->spans[i];
        }
    }
    return NULL;
}

/* Each counted value aims at some number of cells, and takes this one with the chance that spreads
 * those evenly over what is left. */
static int draw_group(const struct style *style, const struct node *cell, const struct grid *grid,
                      struct random *random)
{
    int64_t ticket =
        (int64_t)random_up_to(random, (uint64_t)(grid->open_cells > 0 ? grid->open_cells - 1 : 0));
    int64_t plenty = grid->rows * grid->columns / (int64_t)(2 + style->key / 2 % 4);
    int group = 1;
    for (const struct mark *mark = cell->marks; mark; mark = mark->next, group++) {
        int64_t least = grid->marks[group - 1].first, most = grid->marks[group - 1].second;
        if (mark->kind == MARK_COUNTED) {
            struct random aim = {style->key + (uint64_t)group};
            most = most < plenty ? most : plenty;
            int64_t target = least >= most ? least
                             : random_chance(&aim, 25)
                                 ? most
                                 : least + (int64_t)random_up_to(&aim, (uint64_t)(most - least));
            int64_t wanted = target - grid->marks[group - 1].found;
            if (wanted > 0 && (ticket -= wanted) < 0) {
                return group;
            }
        }
    }
    return 0;
}

/* The group itself if this cell may be of it, and else one that it may be of. */
static int allowed_group(const struct node *cell, const struct state *state, int group)
{
    const struct grid *grid = state->grid;
    int64_t needed = 0;
    int number = 0, lacking = 0, spare = first_of_group(&state->set, 0) ? 0 : -1;
    for (const struct mark *mark = cell->marks; mark; mark = mark->next, number++) {
        int64_t lack = grid->marks[number].first - grid->marks[number].found;
        if (mark->kind == MARK_COUNTED && lack > 0) {
            needed += lack < MOST_CASE_BYTES ? lack : MOST_CASE_BYTES;
            lacking = !lacking || group == number + 1 ? number + 1 : lacking;
        }
        if (mark->kind == MARK_COUNTED && grid->marks[number].found < grid->marks[number].second &&
            (spare < 0 || group == number + 1)) {
            spare = number + 1;
        }
    }
    return needed >= grid->open_cells && lacking ? lacking : spare;
}

static bool make_cell(struct generator *generator, const struct node *cell)
{
    struct walk *walk = &generator->walk;
    bool is_open;
    const struct set *set = next_cell(walk, cell, &is_open);
    if (!set) {
        return give_up(generator, cell, walk->fault);
    }
    const struct state *state = state_of(walk, cell);
    const struct style *style = style_of(generator, cell);
    struct random random = dice(generator);
    int64_t value = is_given(generator) ? set_value(set, given(generator, set->size - 1)) : 0;
    int wish = is_given(generator) ? set_find(set, value)->group
               : is_open           ? draw_group(style, cell, state->grid, &random)
                                   : 0;
    int group = is_open ? allowed_group(cell, state, wish) : 0;
    if (!first_of_group(set, group)) {
        return give_up(generator, cell, N_("There are too many of this value."));
    }
    if (!is_given(generator)) {
        value = draw_value(style, set, group, progress_of(generator, cell), &random);
    } else if (group != wish) {
        value = first_of_group(set, group)->first;
    }
    record(generator, set_rank(set, value), set->size - 1);
    put_value(generator, cell, value);
    return admit_cell(walk, cell, is_open, value) || give_up(generator, cell, walk->fault);
}

static bool make_value(struct generator *generator, const struct node *node)
{
    int64_t value;
    if (node->marks) {
        return make_cell(generator, node);
    }
    if (!choose_value(generator, node, &value)) {
        return false;
    }
    put_value(generator, node, value);
    return true;
}

/* ---- Trying again ---- */

/* Counts a failed try's steps as waste. A large input may waste more than a small one. */
static bool can_afford(struct generator *generator, size_t steps_before)
{
    size_t steps = generator->steps - steps_before;
    generator->steps = steps_before;
    generator->waste += steps;
    generator->longest = steps > generator->longest ? steps : generator->longest;
    size_t spare = generator->longest < MOST_WASTE / 8 ? 8 * generator->longest : MOST_WASTE;
    return generator->waste < LEAST_WASTE + spare + 4 * steps_before;
}

/* A try that took only given choices, or none, would only fail again. */
static bool may_retry(const struct generator *generator, const struct node *node, size_t start,
                      int tries)
{
    const struct node *faulty = generator->walk.faulty;
    bool is_duplicate = faulty && faulty->kind == NODE_DISTINCT && faulty->owner == node->parent;
    return !generator->exhausted && generator->position > start &&
           generator->position > generator->recipe->given.count &&
           tries < (is_duplicate ? MOST_TRIES_FOR_DISTINCT : MOST_TRIES) && !generator->walk.failed;
}

static void go_back(struct generator *generator, size_t position, size_t size)
{
    generator->position = position;
    generator->made->count = position < generator->made->count ? position : generator->made->count;
    if (generator->out->data) {
        generator->out->data[generator->out->size = size] = '\0';
    }
}

/* A round of an `until` must not start with the line that ends them all. */
static bool looks_like_end(struct generator *generator, const struct node *round, size_t start)
{
    const struct node *until = round->parent ? round->parent->until : NULL;
    size_t position = generator->position, size = generator->out->size;
    if (!until || until == round || !make(generator, until) || generator->out->failed) {
        return false;
    }
    const char *text = generator->out->data;
    bool is_same = strncmp(text + start, text + size, generator->out->size - size) == 0;
    go_back(generator, position, size);
    return is_same && !walk_fail(&generator->walk, round,
                                 N_("This would be read as the line that ends the repeat."));
}

static bool attempt(struct generator *generator, const struct node *node)
{
    struct retry outer = generator->retry, base = retry_at_hand(generator);
    size_t position = generator->position, size = generator->out->size;
    const char *separator = generator->separator;
    bool has_value = generator->has_value, is_made;
    uint64_t digest = generator->walk.digest;
    size_t steps = generator->steps;
    for (int tries = 1;
         !(is_made = make(generator, node) && !looks_like_end(generator, node, size)) &&
         may_retry(generator, node, position, tries) && can_afford(generator, steps);
         tries++) {
        bool is_small = node->repeat && node->repeat->repetition != REPEAT_TIMES;
        uint64_t salt = random_next(&(struct random){base.salt + (uint64_t)tries});
        go_back(generator, position, size);
        generator->retry =
            (struct retry){position, salt, base.tries + tries, is_small || tries > MOST_TRIES / 4};
        generator->separator = separator;
        generator->has_value = has_value;
        generator->walk.digest = digest;
    }
    generator->retry = outer;
    return is_made;
}

/* ---- Other nodes ---- */

static bool make_children(struct generator *generator, const struct node *node)
{
    bool is_made = true;
    for (const struct node *child = node->child; child && is_made; child = child->next) {
        is_made = child->layout == AS_LINE && node->layout == AS_GROUP ? attempt(generator, child)
                                                                       : make(generator, child);
    }
    return is_made;
}

/* Returns the separator that was in use. */
static const char *open_sequence(struct generator *generator, const struct node *node)
{
    const char *outer = generator->separator;
    if (node->layout != AS_GROUP) {
        struct punctuation punctuation = punctuation_of(node);
        separate(generator);
        text_add(generator->out, punctuation.opening);
        generator->separator = punctuation.separator;
        generator->has_value = false;
    }
    return outer;
}

static void close_sequence(struct generator *generator, const struct node *node, const char *outer)
{
    if (node->layout != AS_GROUP) {
        text_add(generator->out, punctuation_of(node).closing);
        generator->separator = outer;
        generator->has_value = true;
        add_to_digest(&generator->walk, node->id);
    }
}

static bool make_sequence(struct generator *generator, const struct node *node)
{
    const char *outer = open_sequence(generator, node);
    bool is_made = make_children(generator, node);
    close_sequence(generator, node, outer);
    return is_made;
}

static bool make_either(struct generator *generator, const struct node *node)
{
    struct set *set = &state_of(&generator->walk, node)->set;
    const struct node *child = node->child;
    if (set->size == 0) {
        set_clear(set, 1);
        for (int64_t number = 0; child; child = child->next, number++) {
            set_add(set, (struct span){number, number, .weight = child->weight});
        }
    }
    if (set->failed || !node->child) {
        return false;
    }
    size_t start = generator->position;
    int64_t number = state_of(&generator->walk, node)->value = propose(generator, node, set);
    record(generator, (uint64_t)number, set->size - 1);
    for (child = node->child; number > 0 && child->next; number--) {
        child = child->next;
    }
    bool is_made = make(generator, child);
    while (is_made && (int64_t)(generator->position - start) < node->choice_count) {
        record(generator, 0, 0);
    }
    return is_made;
}

static bool make_rounds(struct generator *generator, const struct node *node, int64_t rounds)
{
    struct walk *walk = &generator->walk;
    uint64_t mood = generator->mood;
    bool is_made = true, is_plain_cell = node->child->marks && node->child->kind == NODE_VALUE;
    for (int64_t round = 1; round <= rounds && is_made; round++) {
        size_t size = generator->out->size;
        state_of(walk, node)->value = round;
        if (node->repetition == REPEAT_TIMES) {
            generator->mood = random_next(&(struct random){mood + (uint64_t)round});
        }
        is_made = is_plain_cell ? make(generator, node->child) : attempt(generator, node->child);
        walk->empty_rounds += generator->out->size == size;
        if (generator->out->size > MOST_CASE_BYTES || walk->empty_rounds > MOST_EMPTY_ROUNDS) {
            is_made = walk_fail(walk, node, N_("The count is negative, or too large."));
        }
    }
    generator->mood = mood;
    return is_made;
}

static bool make_repeat(struct generator *generator, const struct node *node)
{
    struct walk *walk = &generator->walk;
    const struct state *count = state_of(walk, node->count);
    int64_t rounds = count->value;
    if (!(node->count->owner && count->seen > 0) &&
        !choose_value(generator, node->count, &rounds)) {
        return false;
    }
    if (rounds < 0 || rounds > MOST_CASE_BYTES) {
        return walk_fail(walk, node, N_("The count is negative, or too large."));
    }
    if (!begin_repeat(walk, node, rounds)) {
        return false;
    }
    for (const struct node *member = node->members; member; member = member->next_member) {
        if (member->edge & EDGE_ACYCLIC) {
            struct random random = dice(generator);
            uint64_t order = is_given(generator) ? given(generator, UINT8_MAX)
                                                 : random_up_to(&random, UINT8_MAX);
            record(generator, state_of(walk, member)->graph.order = order, UINT8_MAX);
        }
    }
    bool is_made = make_rounds(generator, node, rounds);
    generator->exhausted = generator->exhausted == node ? NULL : generator->exhausted;
    return is_made && end_repeat(walk, node) && (!node->until || make(generator, node->until));
}

/* The ranks of a distinct node's values, as the digits of one number. */
struct numbering {
    struct digit {
        const struct node *node;
        const struct set *set;
        uint64_t rank;
    } digits[MOST_PARTS];
    int count;
    uint64_t size;
};

/* False if there are too many to number, and then a duplicate is rare enough to be tried again. */
static bool begin_numbering(struct walk *walk, const struct node *part, struct numbering *numbering)
{
    *numbering = (struct numbering){.size = 1};
    for (part = part->kind == NODE_SEQUENCE ? part->child : part; part; part = part->next) {
        const struct set *set = numbering->count < MOST_PARTS ? allowed_values(walk, part) : NULL;
        if (!set || set->size > INT64_MAX / numbering->size) {
            return false;
        }
        numbering->digits[numbering->count++] = (struct digit){part, set, 0};
        numbering->size *= set->size;
    }
    return true;
}

static bool make_numbered(struct generator *generator, const struct node *node,
                          struct numbering *numbering)
{
    size_t start = generator->position;
    uint64_t number = 0;
    for (int i = 0; i < numbering->count; i++) {
        const struct digit *digit = &numbering->digits[i];
        bool is_fixed = digit->node->is_fixed;
        number = number * digit->set->size +
                 (is_fixed ? 0 : set_rank(digit->set, propose(generator, digit->node, digit->set)));
        generator->position += !is_fixed;
    }
    struct table *taken = &state_of(&generator->walk, node)->taken;
    /* Going on from a taken number would make most permutations nearly sorted. */
    if (generator->position > generator->recipe->given.count && table_find(taken, number) &&
        style_of(generator, node)->pattern <= FEW) {
        struct random random = dice(generator);
        uint64_t crowd =
            2 * (uint64_t)state_of(&generator->walk, node->owner)->rounds + taken->count;
        number = random_up_to(&random, numbering->count > 1 || crowd >= numbering->size
                                           ? numbering->size - 1
                                           : crowd);
    }
    generator->position = start;
    if (!table_take(taken, numbering->size, &number)) {
        return give_up(generator, node, N_("There are too few values for all to be distinct."));
    }
    for (int i = numbering->count; i-- > 0; number /= numbering->digits[i].set->size) {
        numbering->digits[i].rank = number % numbering->digits[i].set->size;
    }
    const char *outer = open_sequence(generator, node->child);
    for (int i = 0; i < numbering->count; i++) {
        const struct digit *digit = &numbering->digits[i];
        int64_t value = set_value(digit->set, digit->rank);
        if (!digit->node->is_fixed) {
            record(generator, digit->rank, digit->set->size - 1);
        }
        admit_value(&generator->walk, digit->node, value);
        put_value(generator, digit->node, value);
    }
    close_sequence(generator, node->child, outer);
    return true;
}

static bool make_distinct(struct generator *generator, const struct node *node)
{
    struct numbering numbering;
    if (node->is_numbered && begin_numbering(&generator->walk, node->child, &numbering)) {
        return make_numbered(generator, node, &numbering);
    }
    uint64_t outer_digest = begin_distinct(&generator->walk);
    return make(generator, node->child) && end_distinct(&generator->walk, node, outer_digest);
}

static bool make_edge(struct generator *generator, const struct node *node)
{
    struct walk *walk = &generator->walk;
    struct graph *graph = &state_of(walk, node)->graph;
    struct random random = dice(generator);
    uint64_t round = (uint64_t)state_of(walk, node->owner)->value, most = graph->vertices - 1;
    struct edge edge = draw_edge(style_of(generator, node), graph, round - 1, &random);
    uint64_t *ends[] = {&edge.from, &edge.to};
    for (size_t i = 0; i < COUNT_OF(ends); i++, generator->position++) {
        *ends[i] = is_given(generator) ? given(generator, most) : *ends[i];
    }
    generator->position -= COUNT_OF(ends);
    edge = graph_add_like(graph, edge, rounds_left(generator, node));
    int64_t first = state_of(walk, node->child)->set.spans->first;
    record(generator, edge.from, most);
    record(generator, edge.to, most);
    put_value(generator, node->child, first + (int64_t)edge.from);
    put_value(generator, node->child, first + (int64_t)edge.to);
    return true;
}

static bool make(struct generator *generator, const struct node *node)
{
    static bool (*const makers[])(struct generator *, const struct node *) = {
        [NODE_VALUE] = make_value,   [NODE_SEQUENCE] = make_sequence, [NODE_EITHER] = make_either,
        [NODE_REPEAT] = make_repeat, [NODE_DISTINCT] = make_distinct, [NODE_EDGE] = make_edge};
    generator->steps++;
    return makers[node->kind](generator, node);
}

/* What was made is read back, since a format can be ambiguous, as "{1..99}{1..99}" is, and an
 * illegal counterexample is worse than none. */
static bool generate(struct generator *generator, const struct format *format, struct flaw *flaw)
{
    generator->mood = random_next(&(struct random){generator->recipe->seed});
    generator->separator = "";
    generator->fields = calloc(format->node_count, sizeof(struct field));
    struct walk *walk = &generator->walk;
    bool is_made =
        walk_begin(walk, format) && generator->fields && attempt(generator, format->root);
    if (!is_made && walk->fault) {
        *flaw = (struct flaw){walk->fault, walk->faulty->token};
    }
    free(generator->fields);
    is_made = walk_end(walk) && is_made && !generator->out->failed && !generator->made->failed;
    return is_made && format_accepts(format, text_string(generator->out), flaw);
}

bool format_generate(const struct format *format, const struct recipe *recipe, struct text *input,
                     struct choices *made)
{
    struct recipe bounded = *recipe;
    bounded.size = recipe->size < 0 ? 0 : recipe->size > EXTREME_SIZE ? EXTREME_SIZE : recipe->size;
    struct generator generator = {.recipe = &bounded, .out = input, .made = made};
    return generate(&generator, format, &(struct flaw){0});
}

bool format_can_be_met(const struct format *format, struct flaw *flaw)
{
    struct flaw latest = {0};
    bool is_met = false;
    size_t steps = 0;
    for (int trial = 0; trial <= 2 * FULL_SIZE && steps < TRIAL_STEPS && !is_met; trial += 5) {
        struct recipe recipe = {.seed = (uint64_t)trial, .size = trial / 2};
        struct text input = {0};
        struct choices made = {0};
        struct generator generator = {.recipe = &recipe, .out = &input, .made = &made};
        is_met = generate(&generator, format, &latest);
        steps += generator.steps + generator.waste;
        text_free(&input);
        choices_free(&made);
    }
    return is_met || flaw_set(flaw, latest.token, latest.message);
}
