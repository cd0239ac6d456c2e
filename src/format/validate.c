/* Reading an input against a format. */
#include <string.h>

#include "base/utf8.h"
#include "base/visible.h"
#include "format/typed.h"
#include "format/walk.h"

enum { MOST_SHOWN = 30, MOST_SPANS_SHOWN = 12 };

/* Of all that were met while trying alternatives, the one furthest into the input is reported. */
struct objection {
    const char *at;
    const struct node *node;
    const char *fault; /* a sentence; or else one of these was expected */
    const char *sign;
    const struct set *set;
    bool is_value; /* one is there, but it is not in that set */
};

struct reader {
    struct walk walk;
    const char *at, *end; /* the end is before any last blanks and empty lines */
    const char *separator;
    bool has_value;
    struct objection objection;
    struct objection latest; /* to the latest value, should it turn out to go on, as 2.5 does */
    const char *latest_end;
};

static bool read_node(struct reader *reader, const struct node *node);

static bool object(struct reader *reader, struct objection objection)
{
    if (!reader->objection.at || objection.at > reader->objection.at) {
        reader->objection = objection;
    }
    return false;
}

/* Passes on the walk's fault. */
static bool object_at(struct reader *reader, const char *at)
{
    return object(reader, (struct objection){at, reader->walk.faulty, .fault = reader->walk.fault});
}

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r';
}

static const char *after_blanks(const char *at)
{
    while (is_blank(*at)) {
        at++;
    }
    return at;
}

/* Blanks are free round a list's signs, and at the end of a line. */
static bool read_sign(struct reader *reader, const struct node *node, const char *sign)
{
    if (!*sign) {
        return true;
    }
    const char *at = *sign == ' ' || *sign == '"' ? reader->at : after_blanks(reader->at);
    if (*at != *sign && (*sign != '\n' || *at)) {
        bool goes_on =
            at == reader->latest_end && *at && !is_white_space(*at) && is_white_space(*sign);
        return object(reader,
                      goes_on ? reader->latest : (struct objection){at, node, .sign = sign});
    }
    reader->at = *sign == '[' || *sign == ',' ? after_blanks(at + 1) : at + (*at != '\0');
    return true;
}

static bool read_separator(struct reader *reader, const struct node *node)
{
    bool is_needed = reader->has_value;
    reader->has_value = true;
    /* At a line's end it says more that a value is missing than that a blank is. */
    return !is_needed || (*reader->separator == ' ' && (*reader->at == '\n' || !*reader->at)) ||
           read_sign(reader, node, reader->separator);
}

/* ---- Values. Each scan_ function gives where the value ends, or NULL if none starts here. ---- */

static const char *scan_number(const struct node *node, const char *at, int64_t *value)
{
    bool is_negative = *at == '-';
    const char *first = at += is_negative;
    uint64_t number = 0;
    int places = 0;
    for (; is_digit((uint32_t)*at) && at - first < 19; at++) {
        number = 10 * number + (uint64_t)(*at - '0');
    }
    if (at - first < (node->width > 0 ? node->width : 1) || is_digit((uint32_t)*at) ||
        (*first == '0' && at - first > (node->width > 0 ? node->width : 1))) {
        return NULL;
    }
    bool has_point = node->places > 0 && *at == '.' && is_digit((uint32_t)at[1]);
    for (at += has_point; places < node->places && number <= MOST_VALUE / 10; places++) {
        number = 10 * number + (has_point && is_digit((uint32_t)*at) ? (uint64_t)(*at++ - '0') : 0);
    }
    if (number > MOST_VALUE || places < node->places || (is_negative && number == 0) ||
        (has_point && is_digit((uint32_t)*at))) {
        return NULL;
    }
    *value = is_negative ? -(int64_t)number : (int64_t)number;
    return at;
}

static const char *scan_character(const struct node *node, const char *at, int64_t *value)
{
    if (node->is_json && (*at == '"' || *at == '\\')) {
        *value = (unsigned char)at[1];
        return *at == '\\' && (at[1] == '"' || at[1] == '\\') ? at + 2 : NULL;
    }
    if ((unsigned char)*at < 0x80) {
        *value = (unsigned char)*at;
        return *at && *at != '\n' ? at + 1 : NULL;
    }
    struct character character = utf8_read(at, !at[1] ? 1 : !at[2] ? 2 : !at[3] ? 3 : 4);
    *value = character.code;
    return at + character.size;
}

/* The longest of the set's that is here. */
static const char *scan_word(const struct format *format, const struct set *set, const char *at,
                             int64_t *value)
{
    const char *end = NULL;
    for (size_t i = 0; i < set->count; i++) {
        const char *word = format->words.data + set->spans[i].first;
        if (starts_with(at, word) && (!end || at + strlen(word) > end)) {
            end = at + strlen(word);
            *value = set->spans[i].first;
        }
    }
    return end;
}

static bool read_member(struct reader *reader, const struct node *node, const struct set *set,
                        int64_t *value)
{
    const char *at = reader->at;
    bool is_value = node->spelling == AS_NUMBER ? is_digit((uint32_t)at[*at == '-'])
                                                : *at && !is_white_space(*at);
    const char *end = node->spelling == AS_NUMBER ? scan_number(node, at, value)
                      : node->spelling == AS_CHARACTER
                          ? scan_character(node, at, value)
                          : scan_word(reader->walk.format, set, at, value);
    if (!end || !set_find(set, *value)) {
        return object(reader, (struct objection){at, node, .set = set, .is_value = is_value});
    }
    reader->at = end;
    reader->latest = (struct objection){at, node, .set = set};
    reader->latest_end = node->spelling == AS_CHARACTER ? NULL : end;
    return true;
}

static bool read_value(struct reader *reader, const struct node *node)
{
    struct walk *walk = &reader->walk;
    if (!read_separator(reader, node)) {
        return false;
    }
    const char *start = reader->at;
    bool is_open = false;
    int64_t value = 0;
    const struct set *set =
        node->marks ? next_cell(walk, node, &is_open) : allowed_values(walk, node);
    if (!set) {
        return object_at(reader, start);
    }
    return read_member(reader, node, set, &value) &&
           ((node->marks ? admit_cell(walk, node, is_open, value)
                         : admit_value(walk, node, value)) ||
            object_at(reader, start));
}

/* ---- Counts that are not written ---- */

static bool has_character(const struct node *value, int64_t code)
{
    for (const struct option *option = value ? value->options : NULL; option;
         option = option->next) {
        if (code >= option->first && code <= option->last) {
            return true;
        }
    }
    return false;
}

static int64_t count_characters(const struct node *item, const char *at)
{
    item = item->kind == NODE_DISTINCT ? item->child : item;
    int64_t count = 0;
    for (int64_t code = 0; (at = scan_character(item, at, &code)); count++) {
        bool is_allowed = has_character(item, code);
        for (const struct mark *mark = item->marks; mark; mark = mark->next) {
            is_allowed |= has_character(mark->value, code);
        }
        if (!is_allowed) {
            break;
        }
    }
    return count;
}

static int64_t count_elements(const char *at, bool is_after_value)
{
    int64_t count = !is_after_value && *after_blanks(at) != ']';
    bool in_string = false;
    for (int depth = 0; *at && *at != '\n' && depth >= 0; at++) {
        if (in_string && *at == '\\' && at[1]) {
            at++;
        } else if (*at == '"') {
            in_string = !in_string;
        } else if (!in_string) {
            depth += (*at == '[') - (*at == ']');
            count += *at == ',' && depth == 0;
        }
    }
    return count;
}

static int64_t count_words(const char *at, bool is_json)
{
    int64_t count = 0;
    for (bool in_word = false; *at && *at != '\n' && !(is_json && *at == '"'); at++) {
        count += !in_word && !is_blank(*at);
        in_word = !is_blank(*at);
    }
    return count;
}

/* How many rounds the rest of the word, list, line or input has; or -1 if only reading can tell. */
static int64_t count_ahead(const struct reader *reader, const struct node *repeat)
{
    int64_t count = 0, each = repeat->child->value_count;
    if (repeat->until || each <= 0) {
        return -1;
    }
    if (repeat->repetition == REPEAT_CHARS) {
        return count_characters(repeat->child, reader->at);
    }
    if (repeat->repetition == REPEAT_OF) {
        count = *reader->separator == ',' ? count_elements(reader->at, reader->has_value)
                                          : count_words(reader->at, repeat->is_json);
    }
    for (const char *at = reader->at; repeat->repetition >= REPEAT_LINES && at < reader->end;
         at = next_line(at)) {
        count++;
    }
    return (count + each - 1) / each;
}

static bool admit_count(struct reader *reader, const struct node *repeat, int64_t rounds,
                        const char *start)
{
    const struct set *set = allowed_values(&reader->walk, repeat->count);
    if (set && !set_find(set, rounds)) {
        return object(reader, (struct objection){start, repeat->count, .set = set});
    }
    return (set && admit_value(&reader->walk, repeat->count, rounds)) || object_at(reader, start);
}

/* ---- Other nodes ---- */

/* Goes back if it is not there. */
static bool try_node(struct reader *reader, const struct node *node)
{
    const char *at = reader->at, *separator = reader->separator;
    bool has_value = reader->has_value;
    uint64_t digest = reader->walk.digest;
    if (read_node(reader, node)) {
        return true;
    }
    reader->at = at;
    reader->separator = separator;
    reader->has_value = has_value;
    reader->walk.digest = digest;
    return false;
}

static bool read_round(struct reader *reader, const struct node *repeat)
{
    const char *start = reader->at;
    state_of(&reader->walk, repeat)->value++;
    if (!read_node(reader, repeat->child)) {
        return false;
    }
    return reader->at > start || ++reader->walk.empty_rounds <= MOST_EMPTY_ROUNDS ||
           object(reader, (struct objection){start, repeat,
                                             .fault = N_("The count is negative, or too large.")});
}

static bool read_uncounted(struct reader *reader, const struct node *repeat, const char *start)
{
    while (repeat->until ? !try_node(reader, repeat->until) : reader->at < reader->end) {
        reader->objection = reader->at < reader->end ? (struct objection){0} : reader->objection;
        if (!read_round(reader, repeat)) {
            return false;
        }
    }
    return admit_count(reader, repeat, state_of(&reader->walk, repeat)->value, start);
}

/* A word that stops at a character of no alphabet is faulted for that, and not for its length. */
static bool is_cut_by_stranger(const struct reader *reader, const struct node *repeat,
                               int64_t rounds)
{
    const struct set *set = &state_of(&reader->walk, repeat->count)->set;
    const char *at = reader->at;
    for (int64_t code = 0; repeat->repetition == REPEAT_CHARS && at && rounds-- > 0;) {
        at = scan_character(repeat->child, at, &code);
    }
    return repeat->repetition == REPEAT_CHARS && set->size > 0 && at && *at &&
           !is_white_space(*at) && *at != '"';
}

static bool read_repeat(struct reader *reader, const struct node *node)
{
    struct walk *walk = &reader->walk;
    const struct node *count = node->count;
    const char *start = reader->at;
    int64_t rounds = state_of(walk, count)->value;
    bool is_known = count->owner && state_of(walk, count)->seen > 0;
    if (!is_known && count->is_fixed) {
        const struct set *set = allowed_values(walk, count);
        if (!set || !admit_value(walk, count, rounds = set->spans->first)) {
            return object_at(reader, start);
        }
    } else if (!is_known && (rounds = count_ahead(reader, node)) >= 0 &&
               !admit_count(reader, node, rounds, start)) {
        if (is_cut_by_stranger(reader, node, rounds) && begin_repeat(walk, node, rounds + 1)) {
            while (state_of(walk, node)->value <= rounds && read_round(reader, node)) {
            }
        }
        return false;
    }
    if (rounds > MOST_CASE_BYTES || (rounds < 0 && (is_known || count->is_fixed))) {
        return object(
            reader,
            (struct objection){start, node, .fault = N_("The count is negative, or too large.")});
    }
    if (!begin_repeat(walk, node, rounds)) {
        return object_at(reader, start);
    }
    for (int64_t round = 0; round < rounds; round++) {
        if (!read_round(reader, node)) {
            return false;
        }
    }
    if (rounds < 0 ? !read_uncounted(reader, node, start)
                   : node->until && !read_node(reader, node->until)) {
        return false;
    }
    if (!end_repeat(walk, node)) {
        reader->objection = (struct objection){0};
        return object_at(reader, start);
    }
    return true;
}

static bool read_sequence(struct reader *reader, const struct node *node)
{
    const char *outer = reader->separator;
    bool is_group = node->layout == AS_GROUP;
    struct punctuation punctuation =
        is_group ? (struct punctuation){"", outer, ""} : punctuation_of(node);
    if (!is_group &&
        (!read_separator(reader, node) || !read_sign(reader, node, punctuation.opening))) {
        return false;
    }
    reader->separator = punctuation.separator;
    reader->has_value &= is_group;
    for (const struct node *child = node->child; child; child = child->next) {
        if (!read_node(reader, child)) {
            return false;
        }
    }
    if (!is_group) {
        reader->separator = outer;
        reader->has_value = true;
        add_to_digest(&reader->walk, node->id);
    }
    return read_sign(reader, node, punctuation.closing);
}

static bool read_either(struct reader *reader, const struct node *node)
{
    for (const struct node *child = node->child; child; child = child->next) {
        if (try_node(reader, child)) {
            reader->objection = (struct objection){0};
            return true;
        }
    }
    return false;
}

/* Where the next value starts. */
static const char *after_separator(const struct reader *reader)
{
    return reader->has_value ? reader->at + strspn(reader->at, reader->separator) : reader->at;
}

static bool read_distinct(struct reader *reader, const struct node *node)
{
    const char *start = after_separator(reader);
    uint64_t outer_digest = begin_distinct(&reader->walk);
    return read_node(reader, node->child) &&
           (end_distinct(&reader->walk, node, outer_digest) || object_at(reader, start));
}

static bool read_edge(struct reader *reader, const struct node *node)
{
    const char *start = after_separator(reader);
    const struct set *vertices = &state_of(&reader->walk, node->child)->set;
    int64_t ends[2] = {0};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        if (!read_separator(reader, node) ||
            !read_member(reader, node->child, vertices, &ends[i])) {
            return false;
        }
        add_to_digest(&reader->walk, (uint64_t)ends[i]);
        ends[i] -= vertices->spans->first;
    }
    struct edge edge = {(uint64_t)ends[0], (uint64_t)ends[1]};
    return walk_fail(&reader->walk, node, graph_add(&state_of(&reader->walk, node)->graph, edge)) ||
           object_at(reader, start);
}

static bool read_node(struct reader *reader, const struct node *node)
{
    static bool (*const readers[])(struct reader *, const struct node *) = {
        [NODE_VALUE] = read_value,   [NODE_SEQUENCE] = read_sequence, [NODE_EITHER] = read_either,
        [NODE_REPEAT] = read_repeat, [NODE_DISTINCT] = read_distinct, [NODE_EDGE] = read_edge};
    return readers[node->kind](reader, node);
}

/* ---- Saying why ---- */

static void describe_set(const struct format *format, const struct node *node,
                         const struct set *set, struct text *out)
{
    const char *quote =
        node->spelling == AS_CHARACTER || (node->spelling == AS_WORD && !node->is_json) ? "\"" : "";
    text_format(out, "%s%s", node->name ? node->name->text : "", node->name ? "=" : "");
    for (size_t i = 0; i < set->count && i < MOST_SPANS_SHOWN; i++) {
        text_format(out, "%s%s", i > 0 ? "|" : "", quote);
        write_value(format, node, set->spans[i].first, out);
        if (set->spans[i].last > set->spans[i].first) {
            text_add(out, *quote ? "-" : "..");
            write_value(format, node, set->spans[i].last, out);
        }
        text_add(out, quote);
    }
    if (set->step > 1) {
        text_format(out, " step %lld", (long long)set->step);
    }
    text_add(out, set->count > MOST_SPANS_SHOWN ? "|..." : "");
}

static void describe_found(const char *at, translator words, struct text *out)
{
    if (!*after_blanks(at) || *after_blanks(at) == '\n') {
        text_add(out, *after_blanks(at) ? say(words, "the end of the line")
                                        : say(words, "the end of the input"));
        return;
    }
    size_t size = 1 + strcspn(at + 1, " \t\r\n,]");
    text_add(out, "\"");
    add_visible(at, utf8_fit(at, size, MOST_SHOWN), out);
    text_add(out, size > MOST_SHOWN ? "...\"" : "\"");
}

static void describe_objection(const struct reader *reader, translator words, struct text *why)
{
    const struct objection *objection = &reader->objection;
    const struct node *node = objection->node;
    struct text expected = {0}, found = {0};
    if (objection->set) {
        describe_set(reader->walk.format, node, objection->set, &expected);
    } else if (!objection->sign || *objection->sign == '\n') {
        text_add(&expected, objection->sign ? say(words, "the end of the line")
                                            : say(words, "the end of the input"));
    } else {
        text_format(&expected, "'%c'", *objection->sign);
    }
    describe_found(objection->at, words, &found);
    if (objection->fault) {
        text_add(why, say(words, objection->fault));
    } else if (objection->set && node->parent->count == node) {
        text_format(why, say(words, "The length of what starts here should be %s."),
                    text_string(&expected));
    } else {
        text_format(why, say(words, "Expected %s, but found %s."), text_string(&expected),
                    text_string(&found));
    }
    text_free(&expected);
    text_free(&found);
}

static void explain(const struct reader *reader, const char *input, translator words,
                    struct text *why)
{
    const struct format *format = reader->walk.format;
    const struct node *node = reader->objection.node;
    struct position position = position_in(input, reader->objection.at);
    text_format(why, say(words, "Line %d, column %d: "), position.line, position.column);
    describe_objection(reader, words, why);
    if (node) {
        text_format(why, " (%s:%d)", format->name,
                    position_in(format->source, node->token->at).line);
    }
}

/* The caller ends the walk. */
static bool read_input(struct reader *reader, const struct format *format, const char *input)
{
    *reader = (struct reader){.at = input, .end = input + strlen(input), .separator = ""};
    while (reader->end > input && is_white_space(reader->end[-1])) {
        reader->end--;
    }
    if (!walk_begin(&reader->walk, format) || !read_node(reader, format->root)) {
        return false;
    }
    const char *rest = reader->at + strspn(reader->at, " \t\r\n");
    reader->objection = (struct objection){.at = rest};
    return reader->at >= reader->end;
}

bool format_validate(const struct format *format, const char *input, translator words,
                     struct text *why)
{
    struct reader reader;
    bool is_legal = read_input(&reader, format, input);
    if (!is_legal && why && reader.objection.at && !reader.walk.failed) {
        explain(&reader, input, words, why);
    }
    bool had_memory = walk_end(&reader.walk);
    if (why && !had_memory) {
        why->failed = true;
    }
    return is_legal && had_memory;
}

bool format_can_read(const struct format *format, const char *input)
{
    struct reader reader;
    bool can =
        read_input(&reader, format, input) || reader.objection.fault || reader.objection.is_value;
    return walk_end(&reader.walk) && can;
}

bool format_accepts(const struct format *format, const char *input, struct flaw *flaw)
{
    struct reader reader;
    bool is_legal = read_input(&reader, format, input);
    if (!is_legal) {
        const struct node *node = reader.objection.node ? reader.objection.node : format->root;
        *flaw = (struct flaw){reader.objection.fault
                                  ? reader.objection.fault
                                  : N_("A reader could not tell where this starts or ends."),
                              node->token};
    }
    return walk_end(&reader.walk) && is_legal;
}
