#include "check/judgement.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "base/visible.h"
#include "check/returned.h"
#include "languages/excerpt.h"
#include "problem/closeness.h"

const char *verdict_name(enum verdict verdict)
{
    static const char *const names[] = {"AC", "WA", "PE", "RE", "TLE", "MLE", "OLE", "CE", "?"};
    return names[verdict];
}

static struct slice channel_of(const struct run *run, enum channel channel)
{
    const struct text *text = &run->channels[channel];
    return trimmed((struct slice){text_string(text), text->size});
}

static struct slice last_line(struct slice slice)
{
    size_t start = slice.size;
    while (start > 0 && slice.start[start - 1] != '\n') {
        start--;
    }
    return trimmed((struct slice){slice.start + start, slice.size - start});
}

/* A judge compares tokens, so 05, +5 and -0 are not the numbers that they look like. */
static bool read_number(struct slice slice, int64_t *number)
{
    enum { MOST_DIGITS = 18 };
    size_t sign = slice.size > 0 && *slice.start == '-';
    size_t digits = strspn(slice.start + sign, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS || sign + digits != slice.size ||
        (slice.start[sign] == '0' && slice.size > 1)) {
        return false;
    }
    *number = strtoll(slice.start, NULL, 10);
    return true;
}

static bool ends_in(struct slice slice, int64_t expected)
{
    int64_t number;
    return read_number(last_line(slice), &number) && number == expected;
}

/* As after a prompt. */
static bool ends_in_word(struct slice slice, int64_t expected)
{
    size_t word = slice.size;
    while (word > 0 && !strchr(" \t:=", slice.start[word - 1])) {
        word--;
    }
    return ends_in((struct slice){slice.start + word, slice.size - word}, expected);
}

/* Takes `prefix` off the slice, if it begins so. */
static bool strip(struct slice *slice, const char *prefix)
{
    size_t size = strlen(prefix);
    bool there = slice->size >= size && memcmp(slice->start, prefix, size) == 0;
    if (there) {
        *slice = (struct slice){slice->start + size, slice->size - size};
    }
    return there;
}

/* "#2 5" */
static bool read_numbered(struct slice line, int label, int64_t *number)
{
    char prefix[16];
    snprintf(prefix, sizeof prefix, "#%d ", label);
    return strip(&line, prefix) && read_number(trimmed(line), number);
}

static bool ended_well(const struct run *run)
{
    return run->ending == ENDED_BY_EXIT && run->code == 0;
}

static int count_numbered_answers(const struct run *run)
{
    struct slice lines = channel_of(run, CHANNEL_OUTPUT);
    int found = 0;
    bool alone = ended_well(run);
    for (struct slice line; alone && take_line(&lines, &line);) {
        alone = line.size == 0 || read_numbered(trimmed(line), ++found, &(int64_t){0});
    }
    return alone ? found : 0;
}

/* ---- The answer ---- */

/* What a run gave for an answer. It is `clean` if that is one in the right form, and nothing else.
 */
struct reply {
    struct slice text; /* of a function's value, only what is shown */
    bool clean;
};

static struct slice printed_by(const struct run *run, const struct program *program,
                               struct notes *notes)
{
    struct slice output = slice_of(&run->channels[CHANNEL_OUTPUT]);
    if (trimmed(output).size == 0 && channel_of(run, CHANNEL_FILE).size > 0 &&
        program->build.source && !program->is_as_written) {
        output = slice_of(&run->channels[CHANNEL_FILE]);
        notes_add(notes, note_writes_file);
    }
    return output;
}

bool output_of_run(const struct run *run, const struct program *program, struct text *out)
{
    if (answers_with_value(program)) {
        bool is_value = read_result(run, program, out);
        text_add(out, "\n");
        return is_value;
    }
    struct slice output = printed_by(run, program, &(struct notes){0});
    text_add_bytes(out, output.start, output.size);
    return true;
}

/* In output whose last line is not the right answer. */
static void look_for_answer(struct slice output, int64_t expected, struct notes *notes)
{
    struct slice rest = output;
    struct slice first;
    if (take_line(&rest, &first) && ends_in(first, expected)) {
        notes_add(notes, note_first_line);
    } else if (ends_in_word(output, expected)) {
        notes_add(notes, note_extra_output);
    } else if (output.size == 1 && (unsigned char)*output.start == expected) {
        notes_add(notes, note_character_code);
    }
}

static struct reply read_printed(struct slice output, enum answer_form form, int64_t expected,
                                 struct judgement *judgement)
{
    struct outcome *outcome = &judgement->outcome;
    struct slice line = last_line(output);
    outcome->has_answer = form == ANSWER_NUMBERED ? read_numbered(line, 1, &outcome->answer)
                                                  : read_number(line, &outcome->answer);
    bool clean = outcome->has_answer && line.size == output.size;
    if (!clean && outcome->has_answer && outcome->answer == expected) {
        notes_add(&judgement->notes, note_last_line);
    } else if (!clean && form == ANSWER_PRINTED) {
        look_for_answer(output, expected, &judgement->notes);
    }
    return (struct reply){output, clean};
}

static struct reply read_returned(const struct run *run, int64_t expected,
                                  struct judgement *judgement)
{
    struct slice whole;
    bool returned = find_returned(run, &whole);
    struct slice value = whole;
    /* A returned value is compared as a number, and 5.0 equals 5. */
    if (value.size > 2 && memcmp(value.start + value.size - 2, ".0", 2) == 0) {
        value.size -= 2;
    }
    bool clean = read_number(value, &judgement->outcome.answer);
    judgement->outcome.has_answer = clean;
    if (!clean && ended_well(run)) {
        notes_add(&judgement->notes, ends_in(channel_of(run, CHANNEL_OUTPUT), expected)
                                         ? note_printed_answer
                                     : returned ? note_not_integer
                                                : note_never_returned);
    }
    return (struct reply){clean ? value : whole, clean};
}

/* ---- An answer that is any text ---- */

/* Each line is cut round the same offset, so that a difference in a long one shows. */
static bool add_passage(struct slice text, size_t first_line, size_t count, struct comparison at,
                        struct passage *passage)
{
    enum { LONGEST = 200, BEFORE = 40 };
    bool spelt_out = false;
    struct slice line;
    text = trimmed_end(text);
    for (size_t number = 1; number < first_line + count && take_line(&text, &line); number++) {
        if (number >= first_line) {
            bool is_far = number == at.line && at.offset > LONGEST - BEFORE;
            size_t start = is_far ? utf8_fit(line.start, line.size, at.offset - BEFORE) : 0;
            size_t size = utf8_fit(line.start + start, line.size - start, LONGEST);
            text_format(&passage->lines, "%s%s", number > first_line ? "\n" : "",
                        start ? "..." : "");
            spelt_out |= add_visible(line.start + start, size, &passage->lines);
            text_add(&passage->lines, start + size < line.size ? "..." : "");
        }
    }
    passage->goes_on = text.size > 0;
    return spelt_out;
}

static void show_difference(struct slice output, struct slice answer, struct comparison comparison,
                            struct judgement *judgement)
{
    enum { AROUND = 3, FROM_THE_START = 12 };
    bool is_early = comparison.line + AROUND <= FROM_THE_START;
    size_t count = is_early ? FROM_THE_START : 2 * AROUND + 1;
    size_t first = is_early ? 1 : comparison.line - AROUND;
    judgement->differing_line = comparison.line;
    judgement->first_line = first;
    judgement->spelt_out |=
        add_passage(answer, first, count, comparison, &judgement->texts.expected);
    judgement->spelt_out |= add_passage(output, first, count, comparison, &judgement->texts.got);
}

static struct reply read_text(struct slice output, struct comparison comparison,
                              struct judgement *judgement)
{
    output = trimmed_end(output);
    judgement->outcome.has_answer = output.size > 0 || comparison.result == SAME;
    judgement->outcome.answer = (int64_t)(hash_bytes(0, output.start, output.size) >> 1);
    return (struct reply){output, judgement->outcome.has_answer};
}

/* ---- The ending ---- */

static const char *errors_of(const struct run *run)
{
    return text_string(&run->channels[CHANNEL_ERRORS]);
}

/* VERDICT_AC if there is nothing wrong with it. */
static enum verdict judge_ending(const struct run *run, const struct program *program,
                                 struct notes *notes)
{
    if (run->ending == ENDED_BY_MEMORY || run->ending == ENDED_BY_OUTPUT) {
        return run->ending == ENDED_BY_MEMORY ? VERDICT_MLE : VERDICT_OLE;
    }
    if (run->ending == ENDED_BY_TIME || run->seconds > program->limits.seconds) {
        return VERDICT_TLE;
    }
    if (run->ending == ENDED_ASLEEP || run->asleep > program->limits.seconds) {
        notes_add(notes, note_asleep);
        return VERDICT_TLE;
    }
    if (ended_well(run)) {
        return VERDICT_AC;
    }
    if (notes_have(notes, note_no_main) || notes_have(notes, note_no_solution)) {
        return VERDICT_CE;
    }
    /* A runtime with a heap of its own gives up before anyone has cause to stop it. */
    return language_read_signs(program->build.language, errors_of(run), notes) ? VERDICT_MLE
                                                                               : VERDICT_RE;
}

/* Where the name of the first exception, such as IndexError, ends in "Error" or "Exception". Go
 * names none, and lists its goroutines. */
static const char *find_exception(const char *errors)
{
    static const char *const signs[] = {"Error", "Exception:", "Exception", "\ngoroutine "};
    const char *found = NULL;
    for (size_t i = 0; i < COUNT_OF(signs) && !found; i++) {
        found = strstr(errors, signs[i]);
    }
    return found;
}

static void note_bad_ending(const struct run *run, bool right, const struct test_case *test,
                            struct judgement *judgement)
{
    struct notes *notes = &judgement->notes;
    notes_remove(notes, note_last_line);
    notes_remove(notes, note_extra_output);
    notes_remove(notes, note_character_code);
    if (right && judgement->verdict == VERDICT_TLE && ended_well(run)) {
        notes_add(notes, note_too_slow);
        return;
    }
    notes_remove(notes, note_writes_file);
    if (right && judgement->verdict == VERDICT_RE) {
        bool crashed = run->ending == ENDED_BY_SIGNAL || find_exception(errors_of(run));
        notes_add(notes, crashed ? note_crash_after_answer : note_exit_status);
    }
    if (right && judgement->verdict != VERDICT_RE) {
        bool still_going = run->ending == ENDED_BY_TIME || run->ending == ENDED_ASLEEP;
        notes_add(notes, still_going ? note_never_ended : note_over_limit);
    }
    if (!right && run->ending == ENDED_BY_TIME && test->timeout_note) {
        notes_add(notes, *test->timeout_note);
    }
}

/* Equal for two runs that fail in the same way, and never 0. */
static int fault_code(const struct run *run, const struct judgement *judgement)
{
    bool crashed = judgement->verdict == VERDICT_RE;
    const int facts[] = {judgement->verdict, crashed ? (int)run->ending : 0,
                         crashed ? run->code : 0};
    uint64_t hash = hash_bytes(0, (const char *)facts, sizeof facts);
    const struct notes causes = notes_select(&judgement->notes, false);
    for (int i = 0; i < causes.count; i++) {
        hash = hash_bytes(hash, causes.items[i].id, strlen(causes.items[i].id));
    }
    const char *end = crashed ? find_exception(errors_of(run)) : NULL;
    for (; end && end > errors_of(run) && isalpha((unsigned char)end[-1]); end--) {
        hash = hash_bytes(hash, end - 1, 1);
    }
    return (int)(hash >> 33 | 1);
}

static void add_errors(const struct run *run, const struct language *language,
                       struct judgement *judgement)
{
    enum { LAST_LINES = 40 };
    struct text crash = {0};
    if (language->failures.read_crash) {
        language->failures.read_crash(errors_of(run), &crash);
    }
    struct slice errors = crash.size > 0 ? trimmed((struct slice){crash.data, crash.size})
                                         : channel_of(run, CHANNEL_ERRORS);
    judgement->spelt_out |=
        excerpt_lines(errors.start, errors.size, 0, LAST_LINES, &judgement->texts.errors);
    judgement->has_exception =
        crash.size > 0 || find_exception(text_string(&judgement->texts.errors));
    text_free(&crash);
}

/* Whatever the report has no other place for. */
static void add_prints(const struct run *run, enum answer_form form, struct judgement *judgement)
{
    enum { FIRST_LINES = 10, LAST_LINES = 5 };
    bool has_ended = run->ending == ENDED_BY_EXIT || run->ending == ENDED_BY_SIGNAL;
    const bool is_shown[] = {form != ANSWER_RETURNED, judgement->texts.errors.size > 0};
    for (int channel = CHANNEL_OUTPUT; channel <= CHANNEL_ERRORS; channel++) {
        struct slice text = channel_of(run, channel);
        if (!is_shown[channel] && text.size > 0) {
            text_add(&judgement->texts.prints, judgement->texts.prints.size > 0 ? "\n" : "");
            excerpt_lines(text.start, text.size, FIRST_LINES, has_ended ? LAST_LINES : 0,
                          &judgement->texts.prints);
        }
    }
}

/* The judgement has the verdict on the ending alone, and gets that on the whole run. */
static void describe_failure(const struct run *run, const struct program *program,
                             const struct test_case *test, struct reply reply, bool is_layout,
                             struct judgement *judgement)
{
    bool good_ending = judgement->verdict == VERDICT_AC;
    if (good_ending) {
        judgement->verdict = is_layout ? VERDICT_PE : VERDICT_WA;
    } else {
        note_bad_ending(run, reply.clean && judgement->outcome.is_right, test, judgement);
        /* What comes in a flood, or before a loop, is no answer. */
        judgement->outcome.has_answer &=
            reply.clean && (judgement->verdict == VERDICT_RE || ended_well(run));
        judgement->outcome.is_right &= judgement->outcome.has_answer;
    }
    if (ended_well(run) && reply.text.size == 0 && program->form != ANSWER_RETURNED) {
        const struct note *own = program->build.language->failures.no_output;
        notes_add(&judgement->notes, own ? *own : note_no_output);
    }
    /* A program in one of the languages is given whatever file it opens, and a command is not.
     */
    if (!program->build.source && strstr(errors_of(run), "ermission denied")) {
        notes_remove(&judgement->notes, note_exit_status);
        notes_add(&judgement->notes, note_confined);
    }
    /* An exception on a thread of its own leaves no answer, but a good exit status. */
    if (judgement->verdict == VERDICT_RE || (good_ending && reply.text.size == 0)) {
        add_errors(run, program->build.language, judgement);
    }
    add_prints(run, program->form, judgement);
    judgement->outcome.timed_out = judgement->verdict == VERDICT_TLE;
    judgement->outcome.fault =
        good_ending && reply.clean && !is_layout ? 0 : fault_code(run, judgement);
}

/* Without what a function returned, which may be long. */
static void add_events(const char *events, struct text *out)
{
    for (const char *line = events; *line; line = next_line(line)) {
        text_add_bytes(out, line,
                       starts_with(line, "returned") ? 0 : (size_t)(next_line(line) - line));
    }
}

struct judgement judge_run(const struct run *run, const struct program *program,
                           const struct test_case *test, struct slice answer)
{
    const struct failures *failures = &program->build.language->failures;
    const char *events = text_string(&run->channels[CHANNEL_EVENTS]);
    struct judgement judgement = {.numbered_answers = count_numbered_answers(run),
                                  .ending = run->ending,
                                  .code = run->code,
                                  .signal_name = run->signal_name,
                                  .warm = run->warm,
                                  .memory = run->memory,
                                  .seconds =
                                      run->seconds > run->asleep ? run->seconds : run->asleep};
    read_event_notes(events, failures->notes, &judgement.notes);
    if (program->build.mutant_count > 0) {
        add_events(events, &judgement.texts.events);
    } else if (program->build.is_sanitized) {
        failures->read_sanitizer(errors_of(run), &judgement.texts.sanitizer);
    }

    struct comparison comparison = {SAME, 0, 0};
    struct reply reply;
    if (program->problem->has_numbers) {
        int64_t expected = strtoll(answer.start, NULL, 10);
        reply = program->form == ANSWER_RETURNED
                    ? read_returned(run, expected, &judgement)
                    : read_printed(trimmed(printed_by(run, program, &judgement.notes)),
                                   program->form, expected, &judgement);
        judgement.outcome.is_right =
            judgement.outcome.has_answer && judgement.outcome.answer == expected;
    } else if (answers_with_value(program)) {
        judge_result(run, program, answer, &judgement);
        reply = (struct reply){slice_of(&judgement.texts.got.lines), judgement.outcome.has_answer};
    } else {
        struct slice output = printed_by(run, program, &judgement.notes);
        comparison = compare_output(output, answer, program->problem->leeway);
        reply = read_text(output, comparison, &judgement);
        judgement.outcome.is_right = comparison.result == SAME;
    }
    judgement.verdict = judge_ending(run, program, &judgement.notes);
    if (judgement.verdict == VERDICT_AC && reply.clean && judgement.outcome.is_right) {
        text_free(&judgement.texts.expected.lines);
        text_free(&judgement.texts.got.lines);
        return judgement;
    }
    describe_failure(run, program, test, reply, comparison.result == OTHER_LAYOUT, &judgement);
    /* How far a runaway got depends on the machine, so only its beginning is shown. */
    bool stopped = run->ending != ENDED_BY_EXIT && run->ending != ENDED_BY_SIGNAL;
    if (program->problem->has_numbers) {
        judgement.differing_line = program->form == ANSWER_PRINTED
                                       ? compare_output(reply.text, answer, (struct leeway){0}).line
                                       : !judgement.outcome.is_right;
        text_add_bytes(&judgement.texts.expected.lines, answer.start, trimmed_end(answer).size);
        judgement.spelt_out |= excerpt_lines(reply.text.start, reply.text.size, 4, stopped ? 0 : 4,
                                             &judgement.texts.got.lines);
    } else if (!answers_with_value(program)) {
        show_difference(reply.text, answer, stopped ? (struct comparison){0} : comparison,
                        &judgement);
    }
    if (program->build.mutant_count > 0 && ended_well(run)) {
        judgement.closeness = closeness_of(
            reply.text,
            answers_with_value(program) ? slice_of(&judgement.texts.expected.lines) : answer);
    }
    return judgement;
}

void judgement_free(struct judgement *judgement)
{
    struct judgement_texts *texts = &judgement->texts;
    text_free(&texts->expected.lines);
    text_free(&texts->got.lines);
    text_free(&texts->errors);
    text_free(&texts->prints);
    text_free(&texts->sanitizer);
    text_free(&texts->events);
}
