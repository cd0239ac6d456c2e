/* A drafted format as a program, in one of four languages. Each language is a table of phrases. */
#include <string.h>

#include "base/utf8.h"
#include "format/draft.h"
#include "format/draft/phrases.h"
#include "format/walk.h"

struct translation {
    const struct phrases *phrases;
    struct text *out;
    int indent;
    bool is_partial;
};

static void add_item(struct translation *translation, const struct node *node, struct text *out);

/* In a phrase, $1 to $3 stand for the parts, which are then freed. */
static void fill(const char *phrase, struct text parts[3], struct text *out)
{
    for (; *phrase; phrase++) {
        if (*phrase == '$') {
            text_add(out, text_string(&parts[*++phrase - '1']));
        } else {
            text_add_bytes(out, phrase, 1);
        }
    }
    for (int i = 0; i < 3; i++) {
        text_free(&parts[i]);
    }
}

static void add_statement(struct translation *translation, const char *phrase, struct text parts[3])
{
    text_repeat(translation->out, "    ", *phrase ? translation->indent : 0);
    fill(phrase, parts, translation->out);
    text_add(translation->out, *phrase ? "\n" : "");
}

static void add_counter(const struct node *repeat, struct text *out)
{
    int depth = 0;
    for (const struct node *outer = repeat->repeat; outer; outer = outer->repeat) {
        depth++;
    }
    text_format(out, depth < 3 ? "%c" : "%c%d", "ijk"[depth % 3], depth);
}

/* A name that the program uses for something else gets an underscore. */
static void add_name(const struct token *name, struct text *out)
{
    static const char taken[] =
        " i j k random between size many line list word pick sorted range print json sys in if is do for int len min max str seed text kind from class new long char time args end join some scale engine distinct quoted argument bracket ";
    struct text spaced = {0};
    text_format(&spaced, " %s ", name->text);
    text_format(out, "%s%s", name->text, strstr(taken, text_string(&spaced)) ? "_" : "");
    text_free(&spaced);
}

static bool uses_name(const struct formula *formula)
{
    return formula && (formula->source || uses_name(formula->left) || uses_name(formula->right));
}

static void add_formula(struct translation *translation, const struct formula *formula,
                        int outer_rank, struct text *out)
{
    static const char *const signs[] = {[OP_ADD] = "$1 + $2",
                                        [OP_SUBTRACT] = "$1 - $2",
                                        [OP_MULTIPLY] = "$1 * $2",
                                        [OP_REMAINDER] = "$1 % $2"};
    const struct phrases *phrases = translation->phrases;
    if (formula->source && formula->source->name) {
        add_name(formula->source->name, out);
    } else if (formula->source) {
        add_counter(formula->source, out);
        text_add(out, " + 1");
    } else if (!uses_name(formula)) {
        int64_t number = evaluate(NULL, formula);
        text_format(out, "%lld%s", (long long)number,
                    number > INT32_MAX || number < -INT32_MAX ? phrases->long_suffix : "");
    } else {
        enum operation operation = formula->operation;
        int rank = operation == OP_ADD || operation == OP_SUBTRACT ? 1
                   : operation >= OP_MULTIPLY                      ? 2
                                                                   : 0;
        struct text parts[3] = {{0}};
        add_formula(translation, formula->left, operation == OP_POWER ? 3 : rank, &parts[0]);
        add_formula(translation, formula->right ? formula->right : formula->left, rank + (rank > 0),
                    &parts[1]);
        text_add(out, rank > 0 && rank < outer_rank ? "(" : "");
        fill(operation == OP_DIVIDE  ? phrases->quotient
             : operation == OP_POWER ? phrases->power
             : operation == OP_MIN   ? phrases->least
             : rank == 0             ? phrases->most
                                     : signs[operation],
             parts, out);
        text_add(out, rank > 0 && rank < outer_rank ? ")" : "");
    }
}

static void add_literal(const char *text, struct text *out)
{
    text_add(out, "\"");
    for (; *text; text++) {
        text_format(out, *text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
    }
    text_add(out, "\"");
}

static void add_string(struct translation *translation, const struct node *node,
                       struct text *string, struct text *out)
{
    fill(node->is_json ? translation->phrases->string : "$1", (struct text[3]){*string}, out);
}

static void add_choice(struct translation *translation, const struct node *value, struct text *out)
{
    struct text parts[3] = {{0}}, choice = {0};
    if (value->token->kind == TOKEN_NAME) {
        text_add(out, translation->phrases->boolean);
        return;
    }
    for (const struct option *option = value->options; option; option = option->next) {
        add_literal(option->text, &parts[0]);
        text_add(&parts[0], option->next ? ", " : "");
    }
    fill(value->is_fixed ? "$1" : translation->phrases->choice, parts, &choice);
    add_string(translation, value, &choice, out);
}

static void add_bound(struct translation *translation, const struct formula *bound,
                      struct text *out)
{
    if (bound->places > 0) {
        text_format(out, "%s%s", bound->number < 0 ? "-" : "", bound->token->text);
    } else {
        add_formula(translation, bound, 0, out);
    }
}

static void add_draw(struct translation *translation, const struct node *value, struct text *out)
{
    const struct phrases *phrases = translation->phrases;
    struct text parts[3] = {{0}};
    add_bound(translation, value->options->low, &parts[0]);
    add_bound(translation, value->options->high, &parts[1]);
    text_add_number(&parts[2], value->places);
    fill(value->is_fixed                      ? "$1"
         : value->places > 0                  ? phrases->decimal
         : value->influence == STEERS_NOTHING ? phrases->number
                                              : phrases->size,
         parts, out);
}

/* A value in a function's row has no statement of its own, and so can keep no name. */
static bool is_declared(const struct node *value)
{
    return value->name && value->places == 0 &&
           (!value->is_json || !value->repeat || (value->owner && value->influence == STEERS_SIZE));
}

static void add_value(struct translation *translation, const struct node *value, struct text *out)
{
    if (value->spelling == AS_WORD) {
        add_choice(translation, value, out);
    } else if (is_declared(value)) {
        add_name(value->name, out);
    } else {
        const struct formula *low = value->options->low;
        const struct formula *name = low->left ? low->left : low;
        struct node loose = *value;
        if (name->source && name->source->name && !is_declared(name->source)) {
            loose.options = name->source->options;
            translation->is_partial = true;
        }
        add_draw(translation, &loose, out);
    }
}

static void add_word(struct translation *translation, const struct node *repeat, struct text *out)
{
    struct text parts[3] = {{0}}, alphabet = {0}, word = {0};
    for (const struct option *option = repeat->child->options; option; option = option->next) {
        for (int64_t code = option->first; code <= option->last; code++) {
            utf8_add((uint32_t)code, &alphabet);
        }
    }
    add_value(translation, repeat->count, &parts[0]);
    add_literal(text_string(&alphabet), &parts[1]);
    fill(translation->phrases->word, parts, &word);
    add_string(translation, repeat, &word, out);
    text_free(&alphabet);
}

static void add_many(struct translation *translation, const struct node *repeat, struct text *out)
{
    const struct phrases *phrases = translation->phrases;
    const struct node *item = repeat->child;
    struct text parts[3] = {{0}}, many = {0};
    add_value(translation, repeat->count, &parts[0]);
    bool is_sample = item->kind == NODE_DISTINCT && item->child->kind == NODE_VALUE &&
                     item->child->spelling == AS_NUMBER && item->child->places == 0;
    if (is_sample || item->is_strict) {
        const struct option *range = (is_sample ? item->child : item)->options;
        add_bound(translation, range->low, &parts[1]);
        add_bound(translation, range->high, &parts[2]);
        fill(phrases->sample, parts, &many);
    } else {
        add_counter(repeat, &parts[1]);
        add_item(translation, item, &parts[2]);
        fill(phrases->many, parts, &many);
    }
    fill(item->order ? phrases->sorted : "$1", (struct text[3]){many}, out);
}

/* A tree's edge joins the next vertex to an earlier one. */
static void add_edge(struct translation *translation, const struct node *edge, struct text *out)
{
    const struct formula *first = edge->child->options->low;
    if (!(edge->edge & EDGE_TREE)) {
        add_draw(translation, edge->child, out);
        text_add(out, ", ");
        add_draw(translation, edge->child, out);
        translation->is_partial = true;
        return;
    }
    struct text parts[3] = {{0}};
    text_add_number(&parts[0], first->number);
    add_counter(edge->repeat, &parts[1]);
    text_add(&parts[1], first->number ? " + 1" : "");
    fill(translation->phrases->number, parts, out);
    text_add(out, ", ");
    add_counter(edge->repeat, out);
    text_add(out, first->number ? " + 2" : " + 1");
}

static void add_items(struct translation *translation, const struct node *sequence,
                      struct text *out)
{
    for (const struct node *child = sequence->child; child; child = child->next) {
        text_add(out,
                 child->kind == NODE_REPEAT && !child->is_json ? translation->phrases->spread : "");
        add_item(translation, child, out);
        text_add(out, child->next ? ", " : "");
    }
}

static void add_item(struct translation *translation, const struct node *node, struct text *out)
{
    struct text parts[3] = {{0}};
    translation->is_partial |= node->kind == NODE_DISTINCT || node->marks ||
                               (node->order && node->parent->kind != NODE_REPEAT);
    if (node->kind == NODE_VALUE) {
        add_value(translation, node, out);
    } else if (node->kind == NODE_REPEAT) {
        add_many(translation, node, out);
    } else if (node->kind == NODE_EDGE) {
        add_edge(translation, node, out);
    } else if (node->kind == NODE_DISTINCT) {
        add_item(translation, node->child, out);
    } else if (node->layout == AS_LIST) {
        add_items(translation, node, &parts[0]);
        fill(node->child->kind == NODE_REPEAT ? translation->phrases->list
                                              : translation->phrases->row,
             parts, out);
    } else if (node->child) {
        add_word(translation, node->child, out);
    } else {
        add_literal("", &parts[0]);
        add_string(translation, node, &parts[0], out);
    }
}

static void declare_names(struct translation *translation, const struct node *node)
{
    struct text parts[3] = {{0}};
    if (node->count) {
        declare_names(translation, node->count);
    } else if (is_declared(node)) {
        add_name(node->name, &parts[0]);
        add_draw(translation, node, &parts[1]);
        add_statement(translation, translation->phrases->declaration, parts);
    }
    for (const struct node *child = node->child; child; child = child->next) {
        declare_names(translation, child);
    }
}

static void add_block(struct translation *translation, const struct node *node);

static void add_nested(struct translation *translation, const char *phrase, struct text parts[3],
                       const struct node *body)
{
    add_statement(translation, phrase, parts);
    translation->indent++;
    add_block(translation, body);
    translation->indent--;
    add_statement(translation, translation->phrases->end, parts);
}

static void add_kinds(struct translation *translation, const struct node *either)
{
    struct text parts[3] = {{0}}, bounds[3] = {{0}};
    int count = 0;
    for (const struct node *child = either->child; child; child = child->next) {
        count++;
    }
    text_add(&parts[0], "kind");
    text_add(&bounds[0], "1");
    text_add_number(&bounds[1], count);
    fill(translation->phrases->number, bounds, &parts[1]);
    add_statement(translation, translation->phrases->declaration, parts);
    count = 0;
    for (const struct node *child = either->child; child; child = child->next) {
        text_format(&parts[0], "kind == %d", ++count);
        add_nested(translation, translation->phrases->condition, parts, child);
    }
}

static void add_block(struct translation *translation, const struct node *node)
{
    struct text parts[3] = {{0}};
    if (node->kind == NODE_EITHER) {
        add_kinds(translation, node);
    } else if (node->kind == NODE_REPEAT) {
        declare_names(translation, node->count);
        add_value(translation, node->count, &parts[0]);
        add_counter(node, &parts[1]);
        add_nested(translation, translation->phrases->loop, parts, node->child);
        if (node->until) {
            add_block(translation, node->until);
        }
    } else if (node->layout == AS_LINE) {
        declare_names(translation, node);
        add_items(translation, node, &parts[0]);
        add_statement(translation,
                      node->is_json ? translation->phrases->argument : translation->phrases->line,
                      parts);
    } else {
        for (const struct node *child = node->child; child; child = child->next) {
            add_block(translation, child);
        }
    }
}

const char *generator_ending(const char *language)
{
    return phrases_of(language) ? phrases_of(language)->ending : NULL;
}

static void add_comment(const struct phrases *phrases, const char *lines, const char *indent,
                        struct text *out)
{
    for (const char *line = lines; *line; line = next_line(line)) {
        /* To a compiler, a backslash means something even here. */
        text_format(out, "%s %s", phrases->comment, indent);
        for (const char *at = line; *at && *at != '\n'; at++) {
            text_add_bytes(out, at, 1);
            text_add(out, *at == '\\' && at[1] == 'u' ? " " : "");
        }
        text_add(out, "\n");
    }
}

bool draft_generator(const struct format *format, const char *language, translator words,
                     struct text *out)
{
    const struct phrases *phrases = phrases_of(language);
    struct text body = {0};
    struct translation translation = {phrases, &body, .indent = phrases->indent};
    add_block(&translation, format->root);
    add_comment(
        phrases,
        say(words,
            "Prints one random input, for the seed in its first argument.\nIt follows this draft:"),
        "", out);
    add_comment(phrases, next_line(format->source), "    ", out);
    if (translation.is_partial) {
        add_comment(
            phrases,
            say(words, "TO DO: the code below does not yet keep every rule of those lines."), "",
            out);
    }
    text_add(out, phrases->opening);
    for (const struct helper *helper = phrases->helpers; helper->call; helper++) {
        text_add(out, strstr(text_string(&body), helper->call) ? helper->code : "");
    }
    text_format(out, "%s%s%s", phrases->main, text_string(&body), phrases->closing);
    out->failed |= body.failed;
    text_free(&body);
    return !translation.is_partial;
}
