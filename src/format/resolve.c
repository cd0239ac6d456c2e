/* Gives the parsed tree its meaning, in the input's order, and refuses what has none. */
#include <string.h>

#include "format/tree.h"
#include "format/typed.h"

struct resolver {
    struct format *format;
    struct flaw *flaw;
    struct node *named[MOST_TOKENS]; /* in the order in which they are read */
    size_t named_count;
};

static void resolve(struct resolver *resolver, struct node *node, struct node *parent);

static bool refuse(struct resolver *resolver, const struct token *token, const char *message)
{
    return flaw_set(resolver->flaw, token, message);
}

static bool is_within(const struct node *node, const struct node *outer)
{
    while (node && node != outer) {
        node = node->parent;
    }
    return node;
}

static bool is_count(const struct node *node)
{
    return node->parent && node->parent->count == node;
}

/* ---- Names ---- */

/* The round or the alternative outside of which a name has no one value. A row's length that has a
 * name is the same in all rows, and so lasts beyond them. */
static const struct node *scope_of(const struct node *value)
{
    const struct node *node = value->owner && is_count(value) ? value->owner : value;
    while (node->parent && node->parent->kind != NODE_EITHER &&
           (node->parent->kind != NODE_REPEAT || is_count(node))) {
        node = node->parent;
    }
    return node;
}

/* A condition at the end of a line also sees the names that are inside that line. */
static struct node *find_name(struct resolver *resolver, const char *name, const struct node *user)
{
    for (size_t i = resolver->named_count; i-- > 0;) {
        struct node *value = resolver->named[i];
        if (!strcmp(value->name->text, name) &&
            (is_within(user, scope_of(value)) || (user->conditions && is_within(value, user)))) {
            return value;
        }
    }
    return NULL;
}

/* Whatever bounds a count steers the input's size too. */
static void give_influence(const struct formula *formula, enum influence influence)
{
    if (!formula) {
        return;
    }
    struct node *source = formula->source;
    if (source && source->kind == NODE_VALUE && source->influence < influence) {
        bool is_item = source->repeat && source->repeat->repetition != REPEAT_TIMES;
        source->influence = influence == STEERS_VALUES && is_item ? STEERS_NOTHING : influence;
        for (const struct option *option = source->options; option && source->influence;
             option = option->next) {
            give_influence(option->low, influence);
            give_influence(option->high, influence);
        }
    }
    give_influence(formula->left, influence);
    give_influence(formula->right, influence);
}

/* True if it uses a name. */
static bool resolve_formula(struct resolver *resolver, struct formula *formula,
                            const struct node *user)
{
    if (!formula) {
        return false;
    }
    const struct token *token = formula->token;
    if (formula->operation == OP_NAME) {
        formula->source = find_name(resolver, token->text, user);
        if (!formula->source && !strcmp(token->text, "index")) {
            formula->source = user->repeat;
        }
        if (!formula->source) {
            refuse(
                resolver, token,
                N_("%s has no value here. Name an earlier number, as in N=1..9, or put quotes round a text."));
        } else if (formula->source->places > 0 || formula->source->spelling != AS_NUMBER) {
            refuse(resolver, token, N_("%s is not a whole number."));
        }
        return true;
    }
    if (formula->operation == OP_SUM) {
        refuse(resolver, token, N_("A sum can only be limited, as in where sum(N) <= 200000."));
    } else if (formula->places > 0) {
        refuse(resolver, token, N_("A decimal can only be a bound by itself, as in 0.00..9.99."));
    }
    bool left = resolve_formula(resolver, formula->left, user);
    return resolve_formula(resolver, formula->right, user) || left;
}

/* Whether it may differ from one round of the repeat to the next. */
static bool varies_in(const struct formula *formula, const struct node *repeat)
{
    if (!formula) {
        return false;
    }
    const struct node *source = formula->source;
    return (source && is_within(source, repeat) && source != repeat->count &&
            !(is_count(source) && source->owner == repeat)) ||
           varies_in(formula->left, repeat) || varies_in(formula->right, repeat);
}

static bool is_steady(const struct node *value, const struct node *repeat)
{
    for (const struct option *option = value->options; option; option = option->next) {
        if (varies_in(option->low, repeat) || varies_in(option->high, repeat)) {
            return false;
        }
    }
    return true;
}

static void join(struct resolver *resolver, struct node *node, struct node *owner)
{
    if (!owner) {
        refuse(
            resolver, node->token,
            N_("This must be inside something repeated, as in N of distinct 1..9, or N-1 lines: tree 1..N."));
    } else if (!node->owner) {
        node->owner = owner;
        node->next_member = owner->members;
        owner->members = node;
    }
}

/* ---- Values ---- */

static bool is_in_string(const struct node *node)
{
    while ((node = node->parent) && node->layout != AS_STRING) {
    }
    return node;
}

static bool is_run(uint32_t first, uint32_t last)
{
    return first < last &&
           ((is_digit(first) && is_digit(last)) || (is_hangul(first) && is_hangul(last)) ||
            (is_letter(first) && is_letter(last) && (first ^ last) < 0x20));
}

/* "a-z_" becomes two options, which share its weight. Returns the last. */
static struct option *spell_alphabet(struct format *format, struct option *option)
{
    struct option *first = option, whole = *option;
    int64_t size = 0;
    for (const char *at = whole.text; *at;) {
        uint32_t low = plain_character(&at);
        const char *after = at + (*at == '-');
        uint32_t high = plain_character(&after);
        if (*at == '-' && is_run(low, high)) {
            at = after;
        } else {
            high = low;
        }
        if (size > 0) {
            option = option->next = &format->options[format->option_count++];
        }
        *option =
            (struct option){.text = whole.text, .first = low, .last = high, .next = whole.next};
        size += high - low + 1;
    }
    for (; whole.weight && size > 0 && first != whole.next; first = first->next) {
        first->weight = 1 + whole.weight * (first->last - first->first + 1) / size;
    }
    return option;
}

static void spell_characters(struct resolver *resolver, struct node *value)
{
    for (struct option *option = value->options; option; option = option->next) {
        const struct formula *low = option->low, *high = option->high;
        if (!low && *option->text) {
            option = spell_alphabet(resolver->format, option);
        } else if (low && low->operation == OP_NUMBER && high->operation == OP_NUMBER &&
                   value->step == 1 && low->number >= 0 && low->number <= high->number &&
                   high->number <= 9) {
            option->first = '0' + low->number;
            option->last = '0' + high->number;
            option->low = option->high = NULL;
        } else {
            refuse(resolver, value->token,
                   N_("After chars, write the characters in quotes, as in \"a-z\" or \".#\"."));
        }
    }
}

static void spell_word(struct format *format, const struct node *value, struct option *option)
{
    bool is_boolean = value->token->kind == TOKEN_NAME;
    const char *quote = value->is_json && !is_boolean && !is_in_string(value) ? "\"" : "";
    struct text *words = &format->words;
    size_t start = words->size, same = 0;
    text_add(words, quote);
    for (const char *at = option->text; *at; at++) {
        text_add(words, value->is_json && (*at == '"' || *at == '\\') ? "\\" : "");
        text_add_bytes(words, at, 1);
    }
    text_add(words, quote);
    text_add_bytes(words, "", 1);
    while (!words->failed && strcmp(words->data + same, words->data + start) != 0) {
        same += strlen(words->data + same) + 1;
    }
    option->first = option->last = (int64_t)same;
}

static void spell_numbers(struct resolver *resolver, struct node *value)
{
    enum influence influence =
        is_count(value) || (value->parent && value->parent->kind == NODE_EDGE) ? STEERS_SIZE
                                                                               : STEERS_VALUES;
    for (struct option *option = value->options; option; option = option->next) {
        struct formula *bounds[] = {option->low, option->high};
        for (size_t i = 0; i < COUNT_OF(bounds); i++) {
            value->places = bounds[i]->places > value->places ? bounds[i]->places : value->places;
            value->width = bounds[i]->width > value->width ? bounds[i]->width : value->width;
            if (bounds[i]->operation != OP_NUMBER && resolve_formula(resolver, bounds[i], value)) {
                value->is_constant = false;
                give_influence(bounds[i], influence);
            }
        }
    }
}

static void spell(struct resolver *resolver, struct node *value)
{
    value->is_constant = true;
    if (!is_count(value) && value->repeat && value->repeat->repetition == REPEAT_CHARS) {
        value->spelling = AS_CHARACTER;
        spell_characters(resolver, value);
    } else if (value->options->text) {
        value->spelling = AS_WORD;
        for (struct option *option = value->options; option; option = option->next) {
            spell_word(resolver->format, value, option);
        }
    } else {
        spell_numbers(resolver, value);
    }
}

static void resolve_value(struct resolver *resolver, struct node *value)
{
    const struct option *first = value->options;
    spell(resolver, value);
    value->is_fixed = !first->next && first->low == first->high && first->first == first->last;
    value->choice_count = !value->is_fixed;
    value->value_count = 1;
    if (value->order) {
        join(resolver, value, value->repeat);
    }
    if (is_count(value)) {
        value->influence = STEERS_SIZE;
        if (value->name && value->repeat && value->repeat->repetition != REPEAT_TIMES) {
            join(resolver, value, value->repeat);
        }
    }
    if (value->name) {
        if (find_name(resolver, value->name->text, value)) {
            refuse(resolver, value->name,
                   N_("%s is the name of an earlier value. Choose another."));
        }
        resolver->named[resolver->named_count++] = value;
    }
}

/* ---- Conditions and marks ---- */

static struct node *last_named(const struct formula *formula)
{
    if (!formula) {
        return NULL;
    }
    struct node *last = formula->source && formula->source->name ? formula->source : NULL;
    struct node *parts[] = {last_named(formula->left), last_named(formula->right)};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        last = parts[i] && (!last || parts[i]->name > last->name) ? parts[i] : last;
    }
    return last;
}

/* Whether all its names have values by the time that this one is read. */
static bool is_known_at(const struct formula *formula, const struct node *value)
{
    if (!formula) {
        return true;
    }
    struct node *source = formula->source;
    if (source && source != value) {
        source->is_weighed = true;
        return is_within(value, source->name ? scope_of(source) : source->child);
    }
    return is_known_at(formula->left, value) && is_known_at(formula->right, value);
}

static void resolve_total(struct resolver *resolver, struct formula *condition, struct node *line)
{
    struct formula *name = condition->left->left;
    resolve_formula(resolver, name, line);
    resolve_formula(resolver, condition->right, line);
    struct node *value = name->source, *last = last_named(condition->right);
    if (!value || !value->name || value->options->next || value->marks || is_count(value) ||
        value->total || (last && last->name >= value->name)) {
        refuse(resolver, condition->token,
               N_("A sum can only be limited, as in where sum(N) <= 200000."));
    } else {
        value->total = condition->right;
        join(resolver, value, value->repeat);
    }
}

/* Each part is checked as soon as the last of its names has been read. */
static void resolve_condition(struct resolver *resolver, struct formula *condition,
                              struct node *line)
{
    if (condition->operation == OP_AND) {
        resolve_condition(resolver, condition->left, line);
        resolve_condition(resolver, condition->right, line);
        return;
    }
    if (condition->operation == OP_AT_MOST && condition->left->operation == OP_SUM) {
        resolve_total(resolver, condition, line);
        return;
    }
    resolve_formula(resolver, condition, line);
    struct node *value = last_named(condition);
    if (condition->operation < OP_LESS || !value || !is_known_at(condition, value)) {
        refuse(
            resolver, condition->token,
            N_("A condition compares numbers that have names and are read together, as in where a < b."));
    } else {
        condition->next_condition = value->conditions;
        value->conditions = condition;
    }
}

static void resolve_marks(struct resolver *resolver, struct node *line)
{
    struct node *cell = line;
    while (cell->child && cell->kind != NODE_EITHER) {
        for (cell = cell->child; cell->next;) {
            cell = cell->next;
        }
    }
    struct node *columns = cell->parent, *rows = cell->repeat ? cell->repeat->repeat : NULL;
    rows = rows && rows->repetition != REPEAT_TIMES ? rows : columns;
    if (cell->kind != NODE_VALUE || columns->kind != NODE_REPEAT || cell->owner || cell->name ||
        cell->step != 1 || cell->places > 0 || !is_steady(cell, rows) || rows->until ||
        (rows != columns && (!is_steady(columns->count, rows) ||
                             !(columns->count->is_fixed || columns->count->name)))) {
        refuse(
            resolver, line->token,
            N_("The word with needs a plain list, or a grid whose rows are alike, as in N lines: M of 0..2."));
        return;
    }
    cell->marks = line->marks;
    cell->is_fixed = false;
    cell->choice_count = 1;
    join(resolver, cell, rows);
    int count = 0;
    for (struct mark *mark = cell->marks; mark; mark = mark->next) {
        struct node *value = mark->value;
        resolve_formula(resolver, mark->first, rows);
        resolve_formula(resolver, mark->second, rows);
        if (value && value->kind == NODE_VALUE) {
            value->parent = cell->parent;
            value->repeat = cell->repeat;
            value->is_json = cell->is_json;
            spell(resolver, value);
        }
        if (++count > MOST_MARKS) {
            refuse(resolver, line->token, N_("The format is too long. Write a generator instead."));
        } else if (value && (value->kind != NODE_VALUE || value->spelling != cell->spelling ||
                             value->step != 1 || value->places > 0)) {
            refuse(
                resolver, value->token,
                N_("Write this as the other cells are written: all as numbers, or all in quotes."));
        }
    }
}

/* ---- Other nodes ---- */

static int add_counts(int one, int other)
{
    return one < 0 || other < 0 ? -1 : one + other;
}

static void resolve_sequence(struct resolver *resolver, struct node *node)
{
    struct formula *conditions = node->conditions;
    node->conditions = NULL; /* the names inside are not seen until the line's end */
    node->is_quoted = node->layout == AS_STRING && node->is_json && !is_in_string(node);
    if (node->layout == AS_LIST && (!node->is_json || is_in_string(node))) {
        refuse(
            resolver, node->token,
            N_("Brackets are for a function's list. Write a range as 1..9, and letters as 5 chars \"a-z\"."));
    }
    for (struct node *child = node->child; child; child = child->next) {
        resolve(resolver, child, node);
        node->choice_count = add_counts(node->choice_count, child->choice_count);
        node->value_count = add_counts(node->value_count, child->value_count);
    }
    node->value_count = node->layout == AS_GROUP ? node->value_count : 1;
    node->conditions = conditions;
    if (node->marks && !resolver->flaw->message) {
        resolve_marks(resolver, node);
    }
    if (conditions && !resolver->flaw->message) {
        resolve_condition(resolver, conditions, node);
    }
}

/* The shorter alternatives take idle choices, so that every item takes as many. */
static void resolve_either(struct resolver *resolver, struct node *node)
{
    int most = 0;
    for (struct node *child = node->child; child; child = child->next) {
        resolve(resolver, child, node);
        most = most < 0 || child->choice_count < 0 ? -1
               : child->choice_count > most        ? child->choice_count
                                                   : most;
        node->value_count = child == node->child || node->value_count == child->value_count
                                ? child->value_count
                                : -1;
    }
    node->choice_count = add_counts(1, most);
}

/* Whether nothing follows it before its line or list ends, or the input does. */
static bool is_last(const struct node *node)
{
    for (; node->parent && !node->next; node = node->parent) {
        if (node->parent->layout != AS_GROUP) {
            return true;
        }
        if (node->parent->kind == NODE_REPEAT) {
            return false;
        }
    }
    return !node->parent;
}

static void resolve_repeat(struct resolver *resolver, struct node *node)
{
    struct node *count = node->count;
    resolve(resolver, count, node);
    if (count->kind != NODE_VALUE || count->spelling != AS_NUMBER || count->places > 0) {
        refuse(resolver, count->token, N_("A count is a whole number, a name or a range."));
        return;
    }
    resolve(resolver, node->child, node);
    node->choice_count = node->value_count = -1;
    const struct node *item = node->child->kind == NODE_DISTINCT ? node->child->child : node->child;
    if (node->repetition == REPEAT_CHARS && item->kind != NODE_VALUE) {
        refuse(resolver, item->token,
               N_("After chars, write the characters in quotes, as in \"a-z\" or \".#\"."));
    }
    if (node->until) {
        resolve(resolver, node->until, node);
        node->until->repeat = node->repeat;
    }
    bool is_counted_ahead = node->child->value_count > 0 && !node->until;
    if (!count->is_fixed &&
        ((!node->until && !is_last(node)) ||
         (!is_counted_ahead && (count->name || node->repetition == REPEAT_OF)))) {
        refuse(
            resolver, count->token,
            N_("A reader could not tell how many there are. Put the count in the input first, as in N=1..9 and then N of 1..100."));
    }
}

static bool is_plain_value(const struct node *node, const struct node *owner)
{
    return node->kind == NODE_VALUE && !node->conditions && !node->owner && is_steady(node, owner);
}

/* This waits for the conditions, which come after the node. */
static bool can_be_numbered(const struct node *distinct)
{
    const struct node *part = distinct->child;
    for (part = part->kind == NODE_SEQUENCE && !part->is_quoted && part->layout != AS_STRING
                    ? part->child
                    : part;
         part; part = part->next) {
        if (!is_plain_value(part, distinct->owner)) {
            return false;
        }
    }
    return true;
}

static void resolve_member(struct resolver *resolver, struct node *node)
{
    int times = node->kind == NODE_EDGE ? 2 : 1;
    join(resolver, node, node->spans_rows && node->repeat ? node->repeat->repeat : node->repeat);
    resolve(resolver, node->child, node);
    node->choice_count = times * node->child->choice_count;
    node->value_count = times * node->child->value_count;
    if (node->kind == NODE_EDGE && node->owner &&
        (!is_steady(node->child, node->owner) || node->child->places > 0)) {
        refuse(resolver, node->child->token, N_("Give the vertices as a range, as in tree 1..N."));
    }
}

static void resolve(struct resolver *resolver, struct node *node, struct node *parent)
{
    node->parent = parent;
    if (parent) {
        node->is_json |= parent->is_json;
        node->repeat = parent->kind == NODE_REPEAT && !is_count(node) ? parent : parent->repeat;
    }
    if (node->name && node->kind != NODE_VALUE) {
        refuse(
            resolver, node->name,
            N_("Only a number can have a name. For a function's parameter, write %s and a colon."));
    } else if (node->order && (node->kind != NODE_VALUE || node->options->next)) {
        refuse(resolver, node->token, N_("Only one range can be sorted, as in N of sorted 1..9."));
    }
    if (resolver->flaw->message) {
        return;
    }
    static void (*const resolvers[])(struct resolver *, struct node *) = {
        [NODE_VALUE] = resolve_value,     [NODE_SEQUENCE] = resolve_sequence,
        [NODE_EITHER] = resolve_either,   [NODE_REPEAT] = resolve_repeat,
        [NODE_DISTINCT] = resolve_member, [NODE_EDGE] = resolve_member};
    resolvers[node->kind](resolver, node);
}

static void list_parameters(struct resolver *resolver)
{
    struct format *format = resolver->format;
    for (const struct node *line = format->root->child; line; line = line->next) {
        if (!line->child) {
            continue; /* it has only a condition */
        }
        if (line->is_json != format->root->child->is_json) {
            refuse(
                resolver, line->token,
                N_("In a function's format, every line starts with a parameter's name and a colon."));
        } else if (line->is_json && line->child->value_count != 1) {
            refuse(resolver, line->child->token,
                   N_("A parameter is one value. Put a list in brackets, as in [1..9 of 1..100]."));
        } else if (line->is_json) {
            text_format(&format->parameters, "%s%s", format->parameters.size ? ", " : "",
                        line->token->text);
        }
    }
}

bool format_resolve(struct format *format, struct flaw *flaw)
{
    struct resolver resolver = {format, .flaw = flaw};
    resolve(&resolver, format->root, NULL);
    for (size_t i = 0; i < format->node_count && !flaw->message; i++) {
        struct node *node = &format->nodes[i];
        node->is_numbered = node->kind == NODE_DISTINCT && node->owner && can_be_numbered(node);
        if (node->is_json && !node->parent->is_json && node->parent != format->root) {
            refuse(&resolver, node->token, N_("Before a colon, write N lines or T times."));
        }
    }
    if (!flaw->message) {
        list_parameters(&resolver);
    }
    return !flaw->message && !format->words.failed && !format->parameters.failed;
}
