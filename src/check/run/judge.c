#include "check/run/judge.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "check/run/excerpt.h"

const char *verdict_name(enum verdict verdict)
{
    static const char *const names[] = {"AC", "WA", "RE", "TLE", "MLE", "OLE", "CE"};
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

static struct slice channel_of(const struct job_run *run, enum channel channel)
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

/* As the first line, which a timing may follow, or as the last word, after a prompt. */
static bool has_at_an_end(struct slice slice, int64_t expected)
{
    const char *line_end = memchr(slice.start, '\n', slice.size);
    size_t word = slice.size;
    while (word > 0 && !strchr(" \t:=", slice.start[word - 1])) {
        word--;
    }
    return ends_in((struct slice){slice.start + word, slice.size - word}, expected) ||
           (line_end &&
            ends_in(trimmed((struct slice){slice.start, (size_t)(line_end - slice.start)}),
                    expected));
}

/* What a run gave for an answer. It is `clean` if that is one number and nothing else. */
struct reply {
    struct slice text;
    bool clean;
};

static struct reply hear_program(const struct job_run *run, int64_t expected,
                                 struct judgement *judgement)
{
    struct slice output = channel_of(run, CHANNEL_OUTPUT);
    if (output.size == 0 && channel_of(run, CHANNEL_FILE).size > 0) {
        output = channel_of(run, CHANNEL_FILE);
        judgement->notes |= NOTE(WRITES_FILE);
    }
    if (output.size == 0 && run->ending == ENDED_BY_EXIT && run->code == 0) {
        judgement->notes |= NOTE(NO_OUTPUT);
    }
    struct slice line = last_line(output);
    judgement->outcome.has_answer = read_number(line, &judgement->outcome.answer);
    if (line.size < output.size && ends_in(output, expected)) {
        judgement->notes |= NOTE(LAST_LINE);
    } else if (!judgement->outcome.has_answer && has_at_an_end(output, expected)) {
        judgement->notes |= NOTE(EXTRA_OUTPUT);
    }
    return (struct reply){output, judgement->outcome.has_answer && line.size == output.size};
}

static struct reply hear_function(const struct job_run *run, int64_t expected,
                                  struct judgement *judgement)
{
    static const char mark[] = "returned ";
    const char *value = strstr(text_string(&run->channels[CHANNEL_HARNESS]), mark);
    struct slice returned = {"", 0};
    if (value) {
        value += strlen(mark);
        returned = (struct slice){value, strcspn(value, "\n")};
    }
    /* A returned value is compared as a number, and 5.0 equals 5. */
    if (returned.size > 2 && strncmp(returned.start + returned.size - 2, ".0", 2) == 0) {
        returned.size -= 2;
    }
    bool clean = read_number(returned, &judgement->outcome.answer);
    judgement->outcome.has_answer = clean;
    if (!clean && run->ending == ENDED_BY_EXIT && run->code == 0) {
        judgement->notes |= ends_in(channel_of(run, CHANNEL_OUTPUT), expected)
                                ? NOTE(PRINTED_ANSWER)
                            : value ? NOTE(NOT_INTEGER)
                                    : NOTE(NEVER_RETURNED);
    }
    return (struct reply){returned, clean};
}

static bool mentions(const char *errors, const char *const *signs)
{
    for (; *signs; signs++) {
        if (strstr(errors, *signs)) {
            return true;
        }
    }
    return false;
}

/* A runtime with a heap of its own gives up before the host has cause to stop it. */
static const char *const signs_of_no_memory[] = {"MemoryError", "heap out of memory",
                                                 "std::bad_alloc", NULL};
static const char *const signs_of_exception[] = {"Error", "Exception", NULL};

static enum verdict judge_ending(const struct job_run *run, note_set *notes)
{
    const char *errors = text_string(&run->channels[CHANNEL_ERRORS]);
    switch (run->ending) {
    case ENDED_ASLEEP:
        *notes |= NOTE(ASLEEP);
        return VERDICT_TLE;
    case ENDED_BY_TIME:
        return VERDICT_TLE;
    case ENDED_BY_MEMORY:
        return VERDICT_MLE;
    case ENDED_BY_OUTPUT:
        return VERDICT_OLE;
    default:
        break;
    }
    if (run->ending == ENDED_BY_EXIT && run->code == 0) {
        return VERDICT_AC;
    }
    if (*notes & (NOTE(NO_MAIN) | NOTE(NO_SOLUTION))) {
        return VERDICT_CE;
    }
    *notes |= notes_of_errors(errors);
    return mentions(errors, signs_of_no_memory) ? VERDICT_MLE : VERDICT_RE;
}

static uint32_t mix(uint32_t hash, uint32_t more)
{
    return (hash ^ more) * 16777619U;
}

/* Mixes in the word that has the first "Error" or "Exception", such as IndexError. */
static uint32_t mix_exception(uint32_t hash, const char *errors)
{
    const char *end = strstr(errors, "Error");
    end = end ? end : strstr(errors, "Exception:");
    for (; end && end > errors && isalpha((unsigned char)end[-1]); end--) {
        hash = mix(hash, (unsigned char)end[-1]);
    }
    return hash;
}

/* Equal for two runs that fail in the same way, and never 0. */
static int fault_code(const struct job_run *run, const struct judgement *judgement)
{
    uint32_t hash = mix(mix(1, judgement->verdict), judgement->notes & ~TOLERATED_NOTES);
    if (judgement->verdict == VERDICT_RE) {
        hash = mix(mix(hash, run->ending), (uint32_t)run->code);
        hash = mix_exception(hash, text_string(&run->channels[CHANNEL_ERRORS]));
    }
    return (int)(hash >> 1 | 1);
}

struct judgement judge(const struct job_run *run, bool is_function, int64_t expected)
{
    struct judgement judgement = {.ending = run->ending,
                                  .code = run->code,
                                  .notes =
                                      notes_reported(text_string(&run->channels[CHANNEL_HARNESS]))};
    struct reply reply = (is_function ? hear_function : hear_program)(run, expected, &judgement);
    bool right = reply.clean && judgement.outcome.answer == expected;
    judgement.verdict = judge_ending(run, &judgement.notes);
    bool ended_well = judgement.verdict == VERDICT_AC;
    if (ended_well && right) {
        return judgement;
    }
    if (ended_well) {
        judgement.verdict = VERDICT_WA;
    } else {
        judgement.notes &= ~(NOTE(LAST_LINE) | NOTE(EXTRA_OUTPUT) | NOTE(WRITES_FILE));
        if (right && judgement.verdict == VERDICT_RE) {
            bool crashed =
                run->ending == ENDED_BY_SIGNAL ||
                mentions(text_string(&run->channels[CHANNEL_ERRORS]), signs_of_exception);
            judgement.notes |= crashed ? NOTE(CRASH_AFTER_ANSWER) : NOTE(EXIT_STATUS);
        }
        if (run->ending == ENDED_BY_TIME && expected == -1) {
            judgement.notes |= NOTE(TURN_LIMIT);
        }
        /* A number in a flood, or before a loop, is no answer. */
        judgement.outcome.has_answer &= judgement.verdict == VERDICT_RE && reply.clean;
    }
    /* An exception on a thread of its own leaves no answer, but a good exit status. */
    if (judgement.verdict == VERDICT_RE || (ended_well && reply.text.size == 0)) {
        struct slice errors = channel_of(run, CHANNEL_ERRORS);
        excerpt_lines(errors.start, errors.size, 0, 40, &judgement.errors);
    }
    judgement.outcome.fault = ended_well && reply.clean ? 0 : fault_code(run, &judgement);
    /* How far a runaway got depends on the machine, so only its beginning is shown. */
    bool stopped = run->ending != ENDED_BY_EXIT && run->ending != ENDED_BY_SIGNAL;
    excerpt_lines(reply.text.start, reply.text.size, 4, stopped ? 0 : 4, &judgement.got);
    return judgement;
}

void judgement_free(struct judgement *judgement)
{
    text_free(&judgement->got);
    text_free(&judgement->errors);
}
