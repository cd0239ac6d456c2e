#include "check/judge/allowances.h"

#include <ctype.h>
#include <string.h>

bool is_worth_trying_as_written(const struct judgement *judgement)
{
    return notes_have(&judgement->notes, note_reads_file) ||
           (notes_have(&judgement->notes, note_test_call) && judgement->verdict != VERDICT_AC);
}

static bool settles_at_timeout(const struct trial *trial, const void *context)
{
    (void)context;
    return trial->judgement.outcome.timed_out;
}

/* One that needs its file does the same whatever is on standard input, or else prints garbage. The
 * first two runs are of one case. */
static bool reads_standard_input(const struct executor *executor)
{
    const struct trial *trials = executor->trials;
    bool varies = false;
    bool passes = true;
    for (size_t i = 0; i < executor->wanted; i++) {
        varies |= !same_outcome(trials[i].judgement.outcome, trials[0].judgement.outcome);
        passes &= trials[i].judgement.verdict == VERDICT_AC;
    }
    return passes ||
           (varies && same_outcome(trials[0].judgement.outcome, trials[1].judgement.outcome));
}

bool try_as_written(struct executor *executor, const struct program *program,
                    const struct test_case *test, bool *copes)
{
    RESUME(executor) {
        struct program as_written = *program;
        as_written.is_as_written = true;
        plan_runs(executor, &as_written);
        add_run(executor, test);
        if (!program->build.is_function) {
            add_run(executor, test);
            add_varied_runs(executor);
        }
        executor->job.fresh_count = SIZE_MAX;
        executor->settles = settles_at_timeout;
        AWAIT_JOB(executor);
        *copes = is_whole(executor) && reads_standard_input(executor);
    }
    return true;
}

/* ---- The line to change ---- */

/* "input.txt" */
static bool is_file_name(const struct source *source, int at)
{
    struct token token = source->tokens[at];
    const char *end = source->text.data + token.end - 1;
    size_t letters = 0;
    while (token.kind == TOKEN_STRING && letters + 2 < token.end - token.start &&
           isalpha((unsigned char)end[-1 - (ptrdiff_t)letters])) {
        letters++;
    }
    return letters >= 2 && letters <= 4 && end[-1 - (ptrdiff_t)letters] == '.' &&
           !token.in_directive;
}

static bool line_has(const struct source *source, int line, const char *words)
{
    bool has = false;
    for (int at = 0; at < source->count && source->tokens[at].line <= line; at++) {
        has |= source->tokens[at].line == line && token_is(source, at, words);
    }
    return has;
}

/* The first token that names a file or opens one, on a line that writes if that is wanted. */
static int find_file(const struct source *source, bool is_written)
{
    static const char writers[] = "\"w\" 'w' \"wt\" \"wb\" \"a\" stdout ofstream FileWriter "
                                  "FileOutputStream PrintWriter PrintStream StreamWriter Create "
                                  "writeFileSync writeText WriteAllText WriteFile";
    int other = -1;
    for (int at = 0; at < source->count; at++) {
        if (is_file_name(source, at) ||
            (token_is(source, at, "open fopen freopen chdir") && token_is(source, at + 1, "(") &&
             !token_is(source, at + 2, "0 \"/dev/stdin\" '/dev/stdin'"))) {
            if (line_has(source, source->tokens[at].line, writers) == is_written) {
                return at;
            }
            other = other < 0 ? at : other;
        }
    }
    return other;
}

int find_test_label(const struct source *source)
{
    for (int at = 0; at < source->count; at++) {
        struct token token = source->tokens[at];
        if (token.kind == TOKEN_STRING &&
            memchr(source->text.data + token.start, '#', token.end - token.start)) {
            return at;
        }
    }
    return -1;
}

static bool is(struct note note, struct note other)
{
    return strcmp(note.id, other.id) == 0;
}

struct note place_note(const struct source *source, struct note note)
{
    if (note.line > 0) {
        return *note.quote
                   ? note
                   : note_about(note, note.line, line_start(text_string(&source->text), note.line));
    }
    int at = is(note, note_reads_file)    ? find_file(source, false)
             : is(note, note_writes_file) ? find_file(source, true)
             : is(note, note_test_count)  ? find_test_label(source)
                                          : -1;
    return at < 0 ? note : note_at(note, source, at);
}
