#include "check/notes.h"

#include <string.h>

#include "base/utf8.h"
#include "base/visible.h"

const struct note note_empty = {"empty", .sentence = N_("The file is empty. Has it been saved?")};
const struct note note_no_solution = {
    "no-solution",
    .sentence = N_(
        "This game is solved by a function like the one shown, or by a program that reads its position from standard input. The file is neither.")};
const struct note note_other_solution = {
    "no-solution",
    .sentence = N_("malpan cannot call this function. Give it the name and the parameters shown "
                   "above.")};
const struct note note_no_main = {
    "no-main", .sentence = N_("This game is solved by a program that reads standard input and "
                              "prints the answer, and the file has no main.")};
const struct note note_compiler_stopped = {
    "compiler-stopped",
    .sentence = N_("The compiler was stopped for taking too much time, memory or space.")};

const struct note note_no_output = {
    "no-output", .sentence = N_("The program ended without printing anything. Every way to its "
                                "end must print the answer, and flush a buffer such as Java's "
                                "BufferedWriter.")};
const struct note note_last_line = {
    "last-line", .sentence = N_("The last line is right. Remove what is printed before it: a judge "
                                "compares all of the output.")};
const struct note note_first_line = {
    "extra-output",
    .sentence = N_("The first line is right, and more follows it. End the program once it has "
                   "printed the answer: a judge compares all of the output.")};
const struct note note_character_code = {
    "character-code",
    .sentence = N_("The program wrote one character, whose code is the answer. That is what "
                   "putchar, or write in Java, does with a number: make it a string first.")};
const struct note note_extra_output = {
    "extra-output", .sentence = N_("The output has the right answer, and more besides. Print the "
                                   "answer alone: a judge compares all of the output.")};
const struct note note_exit_status = {
    "exit-status", .sentence = N_("The answer is right, but a judge takes any exit status other "
                                  "than 0 for a crash.")};
const struct note note_crash_after_answer = {
    "crash-after-answer", .sentence = N_("The right answer came before the crash. Each run has one "
                                         "case, so the program should end there.")};
const struct note note_one_file = {
    "one-file", .sentence = N_("As at a judge, a solution is one file. It cannot use the files "
                               "beside it, or a library that is not installed.")};
const struct note note_not_integer = {"not-integer",
                                      .sentence = N_("solution must return an integer.")};
const struct note note_printed_answer = {
    "printed-answer", .sentence = N_("The right answer was printed. Return it instead.")};
const struct note note_never_returned = {
    "never-returned", .sentence = N_("The program ended before solution returned. Return the "
                                     "answer instead of exiting.")};
const struct note note_reads_input = {
    "reads-input",
    .sentence =
        N_("A solution function has no standard input: the position comes as its arguments.")};
const struct note note_plain_input = {
    "plain-input",
    .sentence = N_(
        "The file was run as a whole program, and got the counterexample on standard input just as it is shown. Make sure that it reads that form.")};
const struct note note_recursion = {
    "recursion",
    .sentence = N_("The recursion went too deep. If it never ends, a higher limit will not help: "
                   "check the base case, and that each call comes nearer to it.")};
const struct note note_asleep = {
    "asleep",
    .sentence = N_("The program was not computing: it was asleep, or waiting for something.")};
const struct note note_turn_limit = {
    "turn-limit", .sentence = N_("This game does not end in 1000 turns. Make sure that the program "
                                 "stops after turn 1000, and prints -1.")};
const struct note note_too_slow = {
    "too-slow", .sentence = N_("Given more time, the program gave the right answer on this case.")};
const struct note note_never_ended = {
    "never-ended", .sentence = N_("The program gave the right answer, but it did not end.")};
const struct note note_over_limit = {
    "over-limit",
    .sentence = N_("The answer is right, but a judge fails any run that goes over a limit.")};

const struct note note_sanitized = {
    "sanitized", .sentence = N_("The details come from running this case again under the "
                                "compiler's sanitizers.")};
const struct note note_same_answer = {
    "same-answer", .sentence = N_("The program gave this same answer on every case. Check that "
                                  "what it works out reaches the answer.")};
const struct note note_varies = {
    "varies", .sentence = N_("The result on this input varies from run to run, so yours may "
                             "differ. Look for a variable that is never set, an index outside an "
                             "array, or a use of random numbers, the time or threads.")};

const struct note note_reads_file = {
    "reads-file",
    N_("The program reads a file of its own. malpan put each case there, but a judge will not: "
       "read standard input before you submit."),
    .tolerated = true};
const struct note note_writes_file = {
    "writes-file",
    N_("The program writes its answer to a file. malpan looked there, but a judge will not: print "
       "the answer before you submit."),
    .tolerated = true};
const struct note note_test_count = {
    "test-count",
    N_("The program reads a count of tests and prints \"#1 answer\", so malpan put a line with 1 "
       "before each input. Remove both for a judge that gives one case alone."),
    .tolerated = true};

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
const struct note note_browser_slow = {
    "browser-slow",
    N_("The program is slow here, and a browser can be several times slower than a judge. Making "
       "it quicker would settle the matter."),
    .is_doubt = true};

struct note note_about(struct note note, int line, const char *quote)
{
    struct text visible = {0};
    quote += strspn(quote, " \t");
    add_visible(quote, strcspn(quote, "\n"), &visible);
    size_t size = utf8_fit(text_string(&visible), visible.size, sizeof note.quote - sizeof "...");
    memcpy(note.quote, text_string(&visible), size);
    memcpy(note.quote + size, size < visible.size ? "..." : "\0\0\0", sizeof "...");
    note.line = line;
    text_free(&visible);
    return note;
}

static int place_of(const struct notes *notes, const char *id)
{
    int place = 0;
    while (place < notes->count && strcmp(notes->items[place].id, id) != 0) {
        place++;
    }
    return place;
}

bool notes_have(const struct notes *notes, struct note note)
{
    return place_of(notes, note.id) < notes->count;
}

void notes_add(struct notes *notes, struct note note)
{
    if (!notes_have(notes, note) && notes->count < MAX_NOTES) {
        notes->items[notes->count++] = note;
    }
}

void notes_add_all(struct notes *notes, const struct notes *more)
{
    for (int i = 0; i < more->count; i++) {
        notes_add(notes, more->items[i]);
    }
}

void notes_remove(struct notes *notes, struct note note)
{
    int place = place_of(notes, note.id);
    for (notes->count -= place < notes->count; place < notes->count; place++) {
        notes->items[place] = notes->items[place + 1];
    }
}

struct notes notes_select(const struct notes *notes, bool tolerated)
{
    struct notes selected = {0};
    for (int i = 0; i < notes->count; i++) {
        if (notes->items[i].tolerated == tolerated) {
            selected.items[selected.count++] = notes->items[i];
        }
    }
    return selected;
}
