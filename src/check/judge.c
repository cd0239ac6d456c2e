#include "check/judge.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check/excerpt.h"

const char *verdict_name(enum verdict verdict)
{
    static const char *const names[] = {"AC", "WA", "RE", "TLE", "MLE", "OLE", "CE", "?"};
    return names[verdict];
}

struct slice {
    const char *start;
    size_t size;
};

static struct slice trimmed(struct slice slice)
{
    while (slice.size > 0 && isspace((unsigned char)slice.start[slice.size - 1])) {
        slice.size--;
    }
    for (; slice.size > 0 && isspace((unsigned char)*slice.start); slice.size--) {
        slice.start++;
    }
    return slice;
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

/* Takes the first line off `lines`. False if there are none. */
static bool take_line(struct slice *lines, struct slice *line)
{
    const char *end = memchr(lines->start, '\n', lines->size);
    size_t size = end ? (size_t)(end + 1 - lines->start) : lines->size;
    *line = trimmed((struct slice){lines->start, size});
    *lines = (struct slice){lines->start + size, lines->size - size};
    return size > 0;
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

bool has_numbered_answers(const struct run *run, int count)
{
    struct slice lines = channel_of(run, CHANNEL_OUTPUT);
    int found = 0;
    bool alone = ended_well(run);
    for (struct slice line; alone && take_line(&lines, &line);) {
        alone = line.size == 0 || read_numbered(line, ++found, &(int64_t){0});
    }
    return alone && found == count;
}

/* ---- A harness's events ---- */

static void add_if_named(const struct note *const *known, struct slice id, struct notes *notes)
{
    for (; known && *known; known++) {
        struct slice rest = id;
        if (strip(&rest, (*known)->id) && rest.size == 0) {
            notes_add(notes, **known);
        }
    }
}

/* Adds the notes, and says whether the function returned. */
static bool read_events(const struct run *run, const struct language *language, struct notes *notes,
                        struct slice *returned)
{
    static const struct note *const common[] = {
        &note_no_solution, &note_no_main,       &note_reads_input,   &note_reads_file,
        &note_recursion,   &note_shallow_stack, &note_browser_lacks, NULL};
    struct slice lines = channel_of(run, CHANNEL_EVENTS);
    bool has_returned = false;
    for (struct slice line; take_line(&lines, &line);) {
        if (strip(&line, "note ")) {
            add_if_named(common, line, notes);
            add_if_named(language->notes, line, notes);
        } else if (!has_returned && strip(&line, "returned")) {
            *returned = trimmed(line);
            has_returned = true;
        }
    }
    return has_returned;
}

/* ---- The answer ---- */

/* What a run gave for an answer. It is `clean` if that is one number and nothing else. */
struct reply {
    struct slice text;
    bool clean;
};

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

static struct reply read_printed(const struct run *run, enum answer_form form, int64_t expected,
                                 struct judgement *judgement)
{
    struct outcome *outcome = &judgement->outcome;
    struct slice output = channel_of(run, CHANNEL_OUTPUT);
    if (output.size == 0 && channel_of(run, CHANNEL_FILE).size > 0) {
        output = channel_of(run, CHANNEL_FILE);
        notes_add(&judgement->notes, note_writes_file);
    }
    if (output.size == 0 && ended_well(run)) {
        notes_add(&judgement->notes, note_no_output);
    }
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

/* `returned` is NULL if the function did not. */
static struct reply read_returned(const struct run *run, const struct slice *returned,
                                  int64_t expected, struct judgement *judgement)
{
    struct slice value = returned ? *returned : (struct slice){"", 0};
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
    return (struct reply){clean || !returned ? value : *returned, clean};
}

/* ---- The ending ---- */

static const char *errors_of(const struct run *run)
{
    return text_string(&run->channels[CHANNEL_ERRORS]);
}

/* VERDICT_AC if there is nothing wrong with it. */
static enum verdict judge_ending(const struct run *run, struct judging judging, struct notes *notes)
{
    if (run->ending == ENDED_BY_MEMORY || run->ending == ENDED_BY_OUTPUT) {
        return run->ending == ENDED_BY_MEMORY ? VERDICT_MLE : VERDICT_OLE;
    }
    if (run->ending == ENDED_BY_TIME || run->seconds > judging.seconds) {
        return VERDICT_TLE;
    }
    if (run->ending == ENDED_ASLEEP || run->asleep > judging.seconds) {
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
    return language_read_signs(judging.language, errors_of(run), notes) ? VERDICT_MLE : VERDICT_RE;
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

static void note_bad_ending(const struct run *run, bool right, int64_t expected,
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
    if (!right && run->ending == ENDED_BY_TIME && expected == -1) {
        notes_add(notes, note_turn_limit);
    }
}

static uint32_t mix(uint32_t hash, uint32_t more)
{
    return (hash ^ more) * 16777619U;
}

/* Equal for two runs that fail in the same way, and never 0. */
static int fault_code(const struct run *run, const struct judgement *judgement)
{
    uint32_t hash = mix(1, judgement->verdict);
    const struct notes causes = notes_select(&judgement->notes, false);
    for (int i = 0; i < causes.count; i++) {
        for (const char *letter = causes.items[i].id; *letter; letter++) {
            hash = mix(hash, (unsigned char)*letter);
        }
    }
    if (judgement->verdict == VERDICT_RE) {
        hash = mix(mix(hash, run->ending), (uint32_t)run->code);
        const char *end = find_exception(errors_of(run));
        for (; end && end > errors_of(run) && isalpha((unsigned char)end[-1]); end--) {
            hash = mix(hash, (unsigned char)end[-1]);
        }
    }
    return (int)(hash >> 1 | 1);
}

static void add_errors(const struct run *run, const struct language *language,
                       struct judgement *judgement)
{
    enum { LAST_LINES = 40 };
    struct text crash = {0};
    if (language->read_crash) {
        language->read_crash(errors_of(run), &crash);
    }
    struct slice errors = crash.size > 0 ? trimmed((struct slice){crash.data, crash.size})
                                         : channel_of(run, CHANNEL_ERRORS);
    judgement->spelt_out =
        excerpt_lines(errors.start, errors.size, 0, LAST_LINES, &judgement->errors);
    judgement->has_exception = crash.size > 0 || find_exception(text_string(&judgement->errors));
    text_free(&crash);
}

/* Whatever the report has no other place for. */
static void add_prints(const struct run *run, enum answer_form form, struct judgement *judgement)
{
    enum { FIRST_LINES = 10, LAST_LINES = 5 };
    bool has_ended = run->ending == ENDED_BY_EXIT || run->ending == ENDED_BY_SIGNAL;
    const bool is_shown[] = {form != ANSWER_RETURNED, judgement->errors.size > 0};
    for (int channel = CHANNEL_OUTPUT; channel <= CHANNEL_ERRORS; channel++) {
        struct slice text = channel_of(run, channel);
        if (!is_shown[channel] && text.size > 0) {
            text_add(&judgement->prints, judgement->prints.size > 0 ? "\n" : "");
            excerpt_lines(text.start, text.size, FIRST_LINES, has_ended ? LAST_LINES : 0,
                          &judgement->prints);
        }
    }
}

struct judgement judge(const struct run *run, struct judging judging, int64_t expected)
{
    struct judgement judgement = {.ending = run->ending,
                                  .code = run->code,
                                  .signal_name = run->signal_name,
                                  .warm = run->warm,
                                  .seconds =
                                      run->seconds > run->asleep ? run->seconds : run->asleep};
    struct slice returned;
    bool has_returned = read_events(run, judging.language, &judgement.notes, &returned);
    struct reply reply =
        judging.form == ANSWER_RETURNED
            ? read_returned(run, has_returned ? &returned : NULL, expected, &judgement)
            : read_printed(run, judging.form, expected, &judgement);
    bool right = reply.clean && judgement.outcome.answer == expected;
    judgement.verdict = judge_ending(run, judging, &judgement.notes);
    bool good_ending = judgement.verdict == VERDICT_AC;
    if (good_ending && right) {
        return judgement;
    }
    if (good_ending) {
        judgement.verdict = VERDICT_WA;
    } else {
        note_bad_ending(run, right, expected, &judgement);
        /* A number in a flood, or before a loop, is no answer. */
        judgement.outcome.has_answer &=
            reply.clean && (judgement.verdict == VERDICT_RE || ended_well(run));
    }
    /* An exception on a thread of its own leaves no answer, but a good exit status. */
    if (judgement.verdict == VERDICT_RE || (good_ending && reply.text.size == 0)) {
        add_errors(run, judging.language, &judgement);
    }
    add_prints(run, judging.form, &judgement);
    judgement.outcome.fault = good_ending && reply.clean ? 0 : fault_code(run, &judgement);
    /* How far a runaway got depends on the machine, so only its beginning is shown. */
    bool stopped = run->ending != ENDED_BY_EXIT && run->ending != ENDED_BY_SIGNAL;
    judgement.spelt_out |=
        excerpt_lines(reply.text.start, reply.text.size, 4, stopped ? 0 : 4, &judgement.got);
    return judgement;
}

void judgement_free(struct judgement *judgement)
{
    text_free(&judgement->got);
    text_free(&judgement->errors);
    text_free(&judgement->prints);
}
