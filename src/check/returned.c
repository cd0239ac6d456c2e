#include "check/returned.h"

#include <string.h>

#include "base/utf8.h"
#include "base/visible.h"

static const char *start_of_returned(const struct run *run)
{
    const char *events = text_string(&run->channels[CHANNEL_EVENTS]);
    return next_line_after(&events, "returned");
}

bool find_returned(const struct run *run, struct slice *text)
{
    const char *start = start_of_returned(run);
    const char *end = start ? strchr(start, '\n') : NULL;
    *text = trimmed((struct slice){end ? start : "", end ? (size_t)(end - start) : 0});
    return end != NULL;
}

static struct slice text_of_result(const struct run *run, const struct program *program)
{
    struct slice text = trimmed(slice_of(&run->channels[CHANNEL_OUTPUT]));
    if (program->form == ANSWER_RETURNED) {
        find_returned(run, &text);
    }
    return text;
}

/* `out` is empty. If there is no value, it gets the text as it is. */
static bool read_or_keep(struct slice text, struct text *out)
{
    bool is_value = value_read(text, out);
    if (!is_value) {
        text_clear(out);
        text_add_bytes(out, text.start, text.size);
    }
    return is_value;
}

static struct type type_of(const struct text *value)
{
    struct type type = {0};
    widen_type(&type, slice_of(value));
    return type;
}

bool read_result(const struct run *run, const struct program *program, struct text *out)
{
    return read_or_keep(text_of_result(run, program), out) && type_of(out).scalar != SCALAR_NONE;
}

/* ---- A wrong one ---- */

/* A long value is cut round the offset. */
static bool add_excerpt(const struct text *value, size_t offset, struct text *out)
{
    enum { LONGEST = 200, BEFORE = 40 };
    const char *text = text_string(value);
    bool is_far = value->size > LONGEST && offset > LONGEST - BEFORE;
    size_t start = is_far ? utf8_fit(text, value->size, offset - BEFORE) : 0;
    size_t size = utf8_fit(text + start, value->size - start, LONGEST);
    text_add(out, start > 0 ? "..." : "");
    bool spelt_out = add_visible(text + start, size, out);
    text_add(out, start + size < value->size ? "..." : "");
    return spelt_out;
}

/* An empty list shows neither its scalar nor all of its depth. */
static bool is_other_type(struct type given, struct type wanted)
{
    if (given.scalar == SCALAR_UNKNOWN || wanted.scalar == SCALAR_UNKNOWN) {
        return (given.depth == 0) != (wanted.depth == 0);
    }
    bool are_numbers = given.scalar <= SCALAR_DECIMAL && wanted.scalar <= SCALAR_DECIMAL;
    return wanted.scalar != SCALAR_MIXED &&
           (given.depth != wanted.depth || (given.scalar != wanted.scalar && !are_numbers));
}

/* As the whole of the output or its last line. A string is printed without its quotes. */
static bool was_printed(const struct run *run, const struct text *wanted, struct leeway leeway)
{
    struct slice output = trimmed(slice_of(&run->channels[CHANNEL_OUTPUT]));
    struct slice last = output;
    for (struct slice line; take_line(&output, &line);) {
        last = line;
    }
    struct text value = {0};
    bool is_right =
        value_read(last, &value) &&
        values_match(slice_of(&value), slice_of(wanted), leeway, false, &(struct difference){0});
    if (!is_right && last.size > 0 && *wanted->data == '"') {
        text_clear(&value);
        add_string_bytes(slice_of(wanted), &value);
        is_right = slice_is(last, text_string(&value));
    }
    text_free(&value);
    return is_right;
}

static void note_wrong_result(const struct run *run, const struct program *program,
                              const struct text *given, const struct text *wanted,
                              struct judgement *judgement)
{
    struct notes *notes = &judgement->notes;
    bool has_answer = judgement->outcome.has_answer;
    bool has_returned = find_returned(run, &(struct slice){0});
    if (!has_returned && start_of_returned(run) &&
        (run->ending == ENDED_BY_SIGNAL || run->ending == ENDED_BY_EXIT)) {
        notes_add(notes, note_unreadable_result);
    }
    if (run->ending != ENDED_BY_EXIT || run->code != 0) {
        return;
    }
    if (was_printed(run, wanted, program->problem->leeway)) {
        /* A program may print its answer to look at it, and then return it spoilt. */
        bool is_placeholder = !has_answer || slice_is(slice_of(given), "0") ||
                              slice_is(slice_of(given), "[]") || slice_is(slice_of(given), "\"\"");
        if (is_placeholder) {
            notes_add(notes, note_printed_answer);
            return;
        }
    }
    if (!has_returned) {
        notes_add(notes, note_never_returned);
    } else if (!has_answer) {
        notes_add(notes, note_no_value);
    } else if (is_other_type(type_of(given), type_of(wanted))) {
        notes_add(notes, note_other_type);
    }
}

void judge_result(const struct run *run, const struct program *program, struct slice answer,
                  struct judgement *judgement)
{
    struct text given = {0};
    struct text wanted = {0};
    struct outcome *outcome = &judgement->outcome;
    struct difference *difference = &judgement->difference;
    bool is_value = read_or_keep(text_of_result(run, program), &given);
    bool has_wanted = read_or_keep(trimmed(answer), &wanted);
    outcome->is_right =
        is_value && has_wanted &&
        values_match(slice_of(&given), slice_of(&wanted), program->problem->leeway,
                     program->build.signature.result.scalar == SCALAR_DECIMAL, difference);
    outcome->has_answer = outcome->is_right || (is_value && type_of(&given).scalar != SCALAR_NONE);
    outcome->answer = (int64_t)(hash_bytes(0, text_string(&given), given.size) >> 1);
    if (!outcome->is_right && has_wanted && program->form == ANSWER_RETURNED) {
        note_wrong_result(run, program, &given, &wanted, judgement);
    }
    judgement->differing_line = !outcome->is_right;
    judgement->spelt_out |=
        add_excerpt(&given, difference->offsets[0], &judgement->texts.got.lines);
    judgement->spelt_out |=
        add_excerpt(&wanted, difference->offsets[1], &judgement->texts.expected.lines);
    text_free(&given);
    text_free(&wanted);
}
