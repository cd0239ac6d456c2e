/* A problem of the visitor's own, before any check: what its examples hold, and its drafts. */
#include "engine.h"

#include "bridge/bilingual.h"
#include "bridge/page_check.h"
#include "format/draft.h"
#include "problem/drafting.h"
#include "problem/examples.h"
#include "problem/folder_files.h"
#include "reply.h"

static bool read_problem(struct problem *problem, struct text *trouble)
{
    const struct page_question question = {
        .folder = PROBLEM_FOLDER, .title = "", .in_browser = true};
    return page_read_folder(problem, &question, trouble);
}

/* The folder's reader keeps only the examples, and the rest of the paste has the constraints. */
static void add_draft(struct problem *problem, struct text *out)
{
    const char *path = problem->materials.examples_path.data;
    struct examples pasted = {0};
    struct text text = {0}, draft = {0}, trouble = {0};
    if (path && read_own_file(path, translate, &text, &trouble)) {
        examples_read(&pasted, text_string(&text), path, translate, &trouble);
    }
    bool is_drafted = problem->cases[FROM_USER].count > 0 &&
                      draft_from_cases(problem, pasted.rest.data, translate, &draft) > 0;
    json_string(out, "draft", is_drafted ? text_string(&draft) : "");
    examples_free(&pasted);
    text_free(&text);
    text_free(&draft);
    text_free(&trouble);
}

const char *engine_survey(int wants_draft)
{
    struct problem problem;
    struct text trouble = {0};
    struct text *out = reply_begin();
    bool is_read = read_problem(&problem, &trouble);
    json_begin_object(out, NULL);
    json_take_text(out, "trouble", &trouble);
    json_number(out, "cases", (long long)problem.cases[FROM_USER].count);
    json_string(out, "parameters", problem.parameters ? problem.parameters : "");
    json_string(out, "leftOut", text_string(&problem.materials.cut_short));
    if (is_read && wants_draft) {
        add_draft(&problem, out);
    }
    json_end_object(out);
    problem_free(&problem);
    return reply_end(true);
}

/* Adds a sentence on the first given case that the format refuses, if there is one. */
static void try_on_cases(const struct format *format, struct text *trouble)
{
    struct problem problem;
    struct text input = {0}, why = {0};
    bool is_read = read_problem(&problem, &why);
    const struct case_list *cases = &problem.cases[FROM_USER];
    for (size_t i = 0; is_read && i < cases->count && trouble->size == 0; i++) {
        text_clear(&input);
        case_read_input(cases->items[i], false, &input);
        if (!format_validate(format, text_string(&input), translate, &why)) {
            text_format(trouble, _("the format %s refuses the given case %s."), "input.format",
                        cases->items[i]->name);
            text_format(trouble, "\n%s", text_string(&why));
        }
    }
    problem_free(&problem);
    text_free(&input);
    text_free(&why);
}

const char *engine_sample(const char *text)
{
    struct text trouble = {0};
    struct case_list inputs = {0};
    struct format *format = format_read(text, "input.format", translate, &trouble);
    if (format) {
        sample_inputs(format, &inputs);
        try_on_cases(format, &trouble);
    }
    struct text *out = reply_begin();
    json_begin_object(out, NULL);
    json_take_text(out, "trouble", &trouble);
    json_begin_array(out, "inputs");
    for (size_t i = 0; i < inputs.count; i++) {
        json_sample(out, inputs.items[i]->input);
    }
    json_end_array(out);
    json_end_object(out);
    case_list_cut(&inputs, 0);
    format_free(format);
    return reply_end(true);
}

const char *engine_draft_generator(const char *draft, const char *language)
{
    struct text trouble = {0};
    struct format *format = format_read(draft, "input.format", NULL, &trouble);
    struct text *out = reply_begin();
    if (format) {
        draft_generator(format, language, translate, out);
    }
    format_free(format);
    text_free(&trouble);
    return reply_end(true);
}
