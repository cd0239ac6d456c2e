#include "check/fault.h"

#include <string.h>

#include "languages/excerpt.h"

static const struct {
    const char *sentence, *next;
} wordings[] = {
    [DOES_NOT_BUILD] = {N_("the problem's own program %s does not compile."),
                        N_("Mend its first error, or take the file away.")},
    [REFERENCE_FAILS] =
        {N_("the reference %s fails the given case %s."),
         N_("Make sure that it solves this very problem, and that the case was copied whole. If several answers are right, add a checker, or for decimals --tolerance.")},
    [REFERENCE_CRASHES] =
        {N_("the reference %s crashes on the given case %s."),
         N_("Make sure that it solves this very problem, and that it and the case were copied whole.")},
    [REFERENCES_DISAGREE] =
        {N_("the references %s and %s disagree."),
         N_("Make sure that this input is legal. If it is, take away the one that is wrong, or add a checker if both are right.")},
    [REFERENCE_VARIES] = {N_("the reference %s does not give the same answer every time."),
                          N_("Make sure that this input is legal, or use another reference.")},
    [GENERATOR_CRASHES] = {N_("the generator %s crashed, with the seed %s."),
                           N_("Mend it, so that it prints one input for any seed.")},
    [CHECKER_CRASHES] =
        {N_("the checker %s crashed, or found fault with the problem, on the case %s."),
         N_("Mend it, so that it says right or wrong of any output at all.")},
    [CHECKER_REFUSES_ANSWER] = {N_("the checker %s refuses the very answer to the case %s."),
                                N_("Mend the checker, or else that answer.")},
    [FORMAT_REFUSES_CASE] = {N_("the format %s refuses the given case %s."),
                             N_("Mend the format, or else that case.")},
    [CASE_IS_NOT_VALUES] =
        {N_("the case %s is not a function's arguments and result."),
         N_("Write each value on a line of its own, as JSON does: a string needs its quotes.")},
    [NOTHING_TO_RUN] = {
        N_("%s gave no input that could be used."),
        N_("Make sure that it prints an input, and one that the format, the validator and the reference all take.")}};

void fault_set(struct fault *fault, enum fault_kind kind, const char *culprit, const char *other,
               const struct test_case *test, const struct judgement *run)
{
    enum { MOST_LINES = 20 };
    if (fault->kind != NO_FAULT) {
        return;
    }
    fault->kind = kind;
    text_add(&fault->culprit, culprit);
    text_add(&fault->other, other ? other : "");
    struct text input = {0};
    if (test) {
        case_read_input(test, false, &input);
        excerpt_lines(text_string(&input), input.size, MOST_LINES, 0, &fault->input);
    }
    text_free(&input);
    if (run) {
        fault->lacks_function = notes_have(&run->notes, note_no_solution);
        text_add(&fault->detail, text_string(&run->texts.errors));
        text_format(&fault->detail, "%s%s", fault->detail.size && run->signal_name ? "\n" : "",
                    run->signal_name ? run->signal_name : "");
        text_add(&fault->expected, text_string(&run->texts.expected.lines));
        text_add(&fault->got, text_string(&run->texts.got.lines));
    }
}

static void add_part(const char *title, const struct text *lines, struct text *out)
{
    if (lines->size > 0) {
        text_format(out, "\n\n%s%s%s", title, *title ? "\n" : "", lines->data);
    }
}

void fault_describe(const struct fault *fault, translator words, struct text *out)
{
    text_format(out, say(words, wordings[fault->kind].sentence), text_string(&fault->culprit),
                text_string(&fault->other));
    if (fault->lacks_function) {
        text_format(
            out, " %s",
            say(words, "It has no function called solution that takes this problem's arguments."));
    }
    add_part(say(words, "Input:"), &fault->input, out);
    if (fault->expected.size > 0) {
        add_part(say(words, "Expected:"), &fault->expected, out);
        add_part(say(words, "Got:"), &fault->got, out);
    }
    add_part("", &fault->detail, out);
    text_format(out, "\n\n%s %s", say(words, "The fault is in the problem's files."),
                say(words, wordings[fault->kind].next));
}

void fault_free(struct fault *fault)
{
    struct text *texts[] = {&fault->culprit, &fault->other,    &fault->input,
                            &fault->detail,  &fault->expected, &fault->got};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        text_free(texts[i]);
    }
}
