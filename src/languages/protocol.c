#include "languages/protocol.h"

#include <stdlib.h>
#include <string.h>

const struct note note_no_solution = {
    "no-solution",
    .sentence = N_(
        "This game is solved by a function like the one shown, or by a program that reads its position from standard input. The file is neither.")};
const struct note note_no_main = {
    "no-main", .sentence = N_("This problem is solved by a program that reads standard input and "
                              "prints the answer, and the file has no main.")};
const struct note note_compiler_stopped = {
    "compiler-stopped",
    .sentence = N_("The compiler was stopped for taking too much time, memory or space.")};
const struct note note_one_file = {
    "one-file",
    .sentence = N_(
        "As at a judge, a solution is one file. It cannot use the files "
        "beside it, or a library that only this computer has: malpan leaves out installed packages and your own include paths.")};
const struct note note_reads_input = {
    "reads-input",
    .sentence = N_("A solution function has no standard input: the case comes as its arguments.")};
const struct note note_recursion = {
    "recursion",
    .sentence = N_("The recursion went too deep. If it never ends, a higher limit will not help: "
                   "check the base case, and that each call comes nearer to it.")};
const struct note note_reads_file = {
    "reads-file",
    N_("The program reads a file of its own. malpan put each case there, but a judge will not: "
       "read standard input before you submit."),
    .tolerated = JUDGE_MAY_FAIL};
const struct note note_test_call = {
    "test-call",
    N_("The file tries solution out by itself, and malpan skipped that. A judge runs it first, and "
       "then solution finds whatever it has left in the globals. Delete it before you submit."),
    .tolerated = JUDGE_MAY_FAIL};
const struct note note_newer_version = {
    "newer-version",
    N_("This needs a newer version of the language than some judges have: Python 3.8, Java 11 or "
       "Node.js 16. Look up your judge's version, or write it the older way."),
    .tolerated = JUDGES_DIFFER};
const struct note note_shallow_stack = {
    "shallow-stack",
    N_("The recursion ran out of the browser's stack, which is far smaller than a judge's. This "
       "game is long, so a right program may go that deep. With a loop over the turns in place of "
       "the recursion, the browser can check it."),
    .is_doubt = true};
const struct note note_browser_lacks = {
    "browser-lacks",
    N_("The program uses something that a judge may have, and the browser does not. Without it, "
       "the browser can check the program."),
    .is_doubt = true};

static void add_if_named(const struct note *const *known, const char *id, struct notes *notes)
{
    for (; known && *known; known++) {
        size_t size = strcspn(id, " \r\n");
        if (strlen((*known)->id) == size && starts_with(id, (*known)->id)) {
            long line = id[size] == ' ' ? strtol(id + size, NULL, 10) : 0;
            notes_add(notes, note_about(**known, line > 0 && line < INT32_MAX ? (int)line : 0, ""));
        }
    }
}

void read_event_notes(const char *events, const struct note *const *own, struct notes *notes)
{
    static const struct note *const common[] = {&note_no_solution,   &note_no_main,
                                                &note_reads_input,   &note_reads_file,
                                                &note_recursion,     &note_shallow_stack,
                                                &note_browser_lacks, &note_test_call,
                                                &note_newer_version, NULL};
    for (const char *id; (id = next_line_after(&events, "note "));) {
        add_if_named(common, id, notes);
        add_if_named(own, id, notes);
    }
}

int64_t read_event_ticks(const char *events)
{
    const char *last = "0";
    for (const char *count; (count = next_line_after(&events, "ticks "));) {
        last = count;
    }
    return strtoll(last, NULL, 10);
}
