/* The notes' ids and sentences. */
#include "check/notes.h"

#include <assert.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"

static_assert(NOTE_COUNT < CHAR_BIT * sizeof(note_set), "a note_set has a bit for each note");

const struct note_words note_words[NOTE_COUNT] = {
    [NOTE_EMPTY] = {"empty", N_("The file is empty. Has it been saved?")},
    [NOTE_NO_SOLUTION] = {"no-solution",
                          N_("This game is solved by a function like the one shown, and the file "
                             "has none. To check a program that reads standard input, use --run.")},
    [NOTE_NO_MAIN] = {"no-main", N_("This game is solved by a program that reads standard input "
                                    "and prints the answer, and the file has no main.")},
    [NOTE_COMPILER_STOPPED] = {"compiler-stopped",
                               N_("The compiler was stopped for taking too much time, memory or "
                                  "space.")},
    [NOTE_NO_OUTPUT] = {"no-output", N_("The program ended without printing anything. It must read "
                                        "standard input and print the answer.")},
    [NOTE_LAST_LINE] = {"last-line", N_("The last line is right. Remove what is printed before it: "
                                        "a judge compares all of the output.")},
    [NOTE_EXTRA_OUTPUT] = {"extra-output",
                           N_("The output has the right answer, and more besides. Print "
                              "the answer alone: a judge compares all of the output.")},
    [NOTE_EXIT_STATUS] = {"exit-status", N_("The answer is right, but a judge takes any exit "
                                            "status other than 0 for a crash.")},
    [NOTE_CRASH_AFTER_ANSWER] =
        {"crash-after-answer",
         N_("The right answer came before the crash. Each run has one case, so the "
            "program should end there.")},
    [NOTE_ONE_FILE] = {"one-file",
                       N_("As at a judge, a solution is one file. It cannot use the files "
                          "beside it, or a library that is not installed.")},
    [NOTE_NOT_INTEGER] = {"not-integer", N_("solution must return an integer.")},
    [NOTE_PRINTED_ANSWER] = {"printed-answer",
                             N_("The right answer was printed. Return it instead.")},
    [NOTE_NEVER_RETURNED] = {"never-returned", N_("The program ended before solution returned. "
                                                  "Return the answer instead of exiting.")},
    [NOTE_READS_INPUT] = {"reads-input", N_("There is no standard input in this game: the position "
                                            "comes as the arguments of solution.")},
    [NOTE_SANITIZED] = {"sanitized", N_("The details come from running this case again under "
                                        "the compiler's sanitizers.")},
    [NOTE_RECURSION] = {"recursion",
                        N_("The recursion went too deep. If it never ends, a higher limit will not "
                           "help: check the base case, and that each call comes nearer to it.")},
    [NOTE_ASLEEP] = {"asleep", N_("The program was not computing: it was asleep, or waiting for "
                                  "something.")},
    [NOTE_TURN_LIMIT] = {"turn-limit",
                         N_("This game does not end in 1000 turns. Make sure that the "
                            "program stops after turn 1000, and prints -1.")},
    [NOTE_SAME_ANSWER] = {"same-answer",
                          N_("The program gave this same answer on every case. Check "
                             "that what it works out reaches the answer.")},
    [NOTE_FOR_PLATFORMS] = {"for-platforms",
                            N_("This looks like a solution to platforms (92345). If "
                               "it is, name that game instead.")},
    [NOTE_FOR_NEWGAME] = {"for-newgame",
                          N_("This looks like a solution to newgame1 (17780) or newgame2 "
                             "(17837). If it is, name that game instead.")},
    [NOTE_READS_FILE] = {"reads-file",
                         N_("The program reads a file of its own. malpan put each case there, but "
                            "a judge will not: read standard input before you submit.")},
    [NOTE_WRITES_FILE] = {"writes-file",
                          N_("The program writes its answer to a file. malpan looked there, but a "
                             "judge will not: print the answer before you submit.")},
    [NOTE_VOID_MAIN] = {"void-main", N_("A judge may refuse void main, or take its exit status for "
                                        "a crash. Write int main, and return 0.")},
    [NOTE_ALLOWANCES] = {"allowances",
                         N_("The file does not build as plain C11 or C++17, so a judge may refuse "
                            "it. Look for scanf_s or a missing #include, or choose the judge's "
                            "language version with care.")},
    [NOTE_BUILT_AS_CPP14] =
        {"built-as-cpp14",
         N_("The file only builds as C++14: a name such as size or data clashes with one "
            "in std. Rename it, or submit the file as C++14.")},
    [NOTE_BUILT_AS_CPP] = {"built-as-cpp",
                           N_("The file is named as C but only builds as C++. Submit it as C++.")},
    [NOTE_MISSING_RETURN] = {"missing-return",
                             N_("A function can reach its end without returning a value. malpan "
                                "built it without optimisation; at a judge it may crash. Add the "
                                "return, or make the function void.")},
    [NOTE_JAVA_MAIN] = {"java-main", N_("A judge expects a class called Main and no package line. "
                                        "Make it so before you submit.")},
};

note_set notes_of_errors(const char *errors)
{
    static const struct {
        const char *words;
        note_set note;
    } signs[] = {
        {"RecursionError", NOTE(RECURSION)},          {"StackOverflowError", NOTE(RECURSION)},
        {"Maximum call stack size", NOTE(RECURSION)}, {"stack-overflow", NOTE(RECURSION)},
        {"No module named", NOTE(ONE_FILE)},          {"Cannot find module", NOTE(ONE_FILE)},
        {".h: No such file", NOTE(ONE_FILE)},         {".h' file not found", NOTE(ONE_FILE)},
        {"error: package ", NOTE(ONE_FILE)}};
    note_set notes = 0;
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        notes |= strstr(errors, signs[i].words) ? signs[i].note : 0;
    }
    return notes;
}

note_set notes_reported(const char *report)
{
    note_set notes = 0;
    for (int note = 0; note < NOTE_COUNT && strstr(report, "note "); note++) {
        char line[64];
        snprintf(line, sizeof line, "note %s\n", note_words[note].id);
        notes |= strstr(report, line) ? 1U << note : 0;
    }
    return notes;
}
