#include "check/notes.h"

const struct note note_empty = {"empty", .sentence = N_("The file is empty. Has it been saved?")};
const struct note note_no_code = {"empty", .sentence = N_("There is no code to check yet.")};
const struct note note_other_solution = {
    "no-solution",
    .sentence = N_("malpan cannot call this function. Give it the name and the parameters shown "
                   "above.")};
const struct note note_no_function = {
    "no-solution",
    .sentence = N_("This problem is solved by a function like the one shown, and the "
                   "file has none.")};
const struct note note_later_misfit = {
    "argument-misfit",
    .sentence = N_("The function took the first cases, but an argument of a later one does not fit "
                   "its parameter. It may be a number that is too large, or rows of unequal "
                   "length.")};
const struct note note_no_output = {
    "no-output", .sentence = N_("The program ended without printing anything. Every way to its "
                                "end must print the answer.")};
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
const struct note note_not_integer = {"not-integer",
                                      .sentence = N_("solution must return an integer.")};
const struct note note_printed_answer = {
    "printed-answer", .sentence = N_("The right answer was printed. Return it instead.")};
const struct note note_never_returned = {
    "never-returned", .sentence = N_("The program ended before solution returned. Return the "
                                     "answer instead of exiting.")};
const struct note note_no_value = {
    "no-value",
    .sentence =
        N_("solution must return a number, a boolean, a string or a list of them. Look for a "
           "way through it that ends without a return, or an item that is never set.")};
const struct note note_other_type = {
    "other-type", .sentence = N_("What solution returned is of another type than the answer. The "
                                 "string \"5\" is not the number 5, and 1 is not true.")};
const struct note note_unreadable_result = {
    "unreadable-result",
    .sentence = N_("solution returned, but its result could not be read. Allocate it with malloc, "
                   "as long as the whole answer, and set every item.")};
const struct note note_plain_input = {
    "plain-input",
    .sentence = N_(
        "The file was run as a whole program, and got the counterexample on standard input just as it is shown. Make sure that it reads that form.")};
const struct note note_asleep = {
    "asleep",
    .sentence = N_("The program was not computing: it was asleep, or waiting for something.")};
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
const struct note note_writes_file = {
    "writes-file",
    N_("The program writes its answer to a file. malpan looked there, but a judge will not: print "
       "the answer before you submit."),
    .tolerated = JUDGE_MAY_FAIL};
const struct note note_test_count = {
    "test-count",
    N_("The program reads a count of tests and prints \"#1 answer\", so malpan put a line with 1 "
       "before each input. Remove both for a judge that gives one case alone."),
    .tolerated = JUDGE_MAY_FAIL};
const struct note note_browser_compiler = {
    "browser-compiler",
    N_("The compiler was stopped for taking too much time or memory here, where it has less of both than at a judge."),
    .is_doubt = true};
const struct note note_browser_slow = {
    "browser-slow",
    N_("The program is slow here, and a browser can be several times slower than a judge. Making "
       "it quicker would settle the matter."),
    .is_doubt = true};
const struct note note_shrink_stopped = {
    "shrink-stopped", .sentence = N_("The clock stopped the shrinking, so there may be a smaller "
                                     "counterexample. --shrink-time gives it longer.")};
const struct note note_confined = {
    "confined", .sentence = N_("The command is confined: it may read the current folder, and write "
                               "only in TMPDIR. If you trust it, --trust lifts that.")};
const struct note note_judge_time = {
    "judge-time",
    N_("A case took longer than some judges allow for this problem in this language. Look up your "
       "judge's limit, or make the program quicker."),
    .tolerated = JUDGES_DIFFER};
const struct note note_hazard = {
    "undefined-behaviour",
    N_("The answers are right, but the language leaves the result of this undefined, so another "
       "compiler may do otherwise."),
    .tolerated = JUDGES_DIFFER};
const struct note note_memory_error = {
    "memory-error",
    .sentence =
        N_("On this case the program touches memory that is not its own. Here that happened "
           "to do no harm, and at a judge it may crash or change the answer.")};
const struct note note_answer_changes = {
    "answer-changes",
    .sentence =
        N_("Built with other options, the program gives this other answer. So it relies on "
           "something that the language leaves open, such as a variable that is never set.")};
const struct note note_unset = {
    "unset-variable",
    .sentence =
        N_("A variable that is declared here is read before it is set. It happened to hold a "
           "harmless value, and with any other the program gives this other answer.")};

const struct note note_checker = {
    "checker", .sentence = N_("Several answers may be right, and the expected one is only an "
                              "example. The problem's checker refused this output.")};
