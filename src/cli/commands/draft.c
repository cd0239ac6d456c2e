/* malpan draft: a first input.format, or a first generator, from a folder's examples. */
#include <string.h>

#include "base/columns.h"
#include "base/utf8.h"
#include "base/visible.h"
#include "cli/flags.h"
#include "cli/messages.h"
#include "cli/problem_folder.h"
#include "cli/shell.h"
#include "format/draft.h"
#include "problem/drafting.h"
#include "problem/examples.h"
#include "problem/folder.h"
#include "problem/folder_files.h"

enum { MOST_SHOWN_LINES = 12, MOST_SHOWN_BYTES = 200 };

static const struct flag as_flag = {
    "as", "LANGUAGE", N_("write a generator instead, in python, java, javascript or cpp")};

struct drafting {
    const char *folder, *language;
    struct text path; /* of the file to write */
    struct text name;
    struct problem problem;
    struct examples pasted;
    struct text draft;
    struct format *format;
};

static bool choose_path(struct drafting *drafting)
{
    struct text name = {0};
    text_format(&name, drafting->language ? "generator.%s" : "input.%s",
                drafting->language ? generator_ending(drafting->language) : "format");
    os_join_path(drafting->folder, text_string(&name), &drafting->path);
    text_free(&name);
    bool exists = os_exists(text_string(&drafting->path));
    if (exists) {
        complain(
            _("%s is there already, and draft never overwrites it. Edit it, or delete it for a new draft"),
            drafting->path.data);
    }
    return !exists;
}

/* The folder's reader keeps only the examples, and the rest of the paste has the constraints. */
static bool read_folder(struct drafting *drafting)
{
    struct file_uses uses = {0};
    struct text text = {0}, trouble = {0};
    drafting->problem = problem_of_folder(drafting->folder, &drafting->name);
    bool is_read = read_folder_cases(&drafting->problem, drafting->folder, false, &uses);
    const char *path = drafting->problem.materials.examples_path.data;
    if (is_read && path &&
        !(read_own_file(path, translate, &text, &trouble) &&
          (examples_read(&drafting->pasted, text_string(&text), path, translate, &trouble) ||
           drafting->pasted.has_none))) {
        is_read = complain("%s", text_string(&trouble)) == EXIT_DONE;
    } else if (is_read && drafting->problem.cases[FROM_USER].count == 0) {
        is_read =
            complain(
                _("%s has no examples. Paste the statement's constraints and examples into examples.txt there, or add 1.in and 1.out"),
                drafting->folder) == EXIT_DONE;
    }
    file_uses_free(&uses);
    text_free(&text);
    text_free(&trouble);
    return is_read;
}

static void add_indented(const char *lines, int most_lines, struct text *out)
{
    const char *line = lines;
    for (int count = 0; *line && count < most_lines; count++, line = next_line(line)) {
        size_t size = strcspn(line, "\n"), shown = most_lines == MOST_SHOWN_LINES
                                                       ? utf8_fit(line, size, MOST_SHOWN_BYTES)
                                                       : size;
        text_add(out, "    ");
        add_visible(line, shown, out);
        text_add(out, shown < size ? " ...\n" : "\n");
    }
    text_add(out, *line ? "    ...\n\n" : "\n");
}

static void add_samples(const struct format *format, struct text *out)
{
    text_format(out, "%s\n\n", _("It makes inputs such as these:"));
    struct case_list inputs = {0};
    sample_inputs(format, &inputs);
    for (size_t i = 0; i < inputs.count; i++) {
        add_indented(inputs.items[i]->input, MOST_SHOWN_LINES, out);
    }
    case_list_cut(&inputs, 0);
}

static void add_paragraph(struct text *paragraph, struct text *out)
{
    struct text visible = {0};
    add_visible(text_string(paragraph), paragraph->size, &visible);
    columns_take_paragraph(&visible, 0, prose_width(), out);
    text_add(out, "\n");
    text_free(paragraph);
}

static void add_left_out(const struct text *lines, struct text *out)
{
    for (const char *line = text_string(lines); *line; line = next_line(line)) {
        struct text paragraph = {0};
        text_add_bytes(&paragraph, line, strcspn(line, "\n"));
        add_paragraph(&paragraph, out);
    }
}

/* A generator is often begun because the format was wrong, and yet that format would judge it. */
static void warn_of_format(const struct drafting *drafting, struct text *out)
{
    static const char *const names[] = {"input.format", "input.format.txt"};
    struct text path = {0}, paragraph = {0};
    for (size_t i = 0; drafting->language && i < COUNT_OF(names); i++) {
        os_join_path(drafting->folder, names[i], &path);
        if (os_exists(text_string(&path))) {
            text_format(
                &paragraph,
                _("Delete %s unless it is right. While it is there it decides what is legal, and any input of the generator's that it refuses is thrown away."),
                path.data);
            add_paragraph(&paragraph, out);
        }
    }
    text_free(&path);
}

static enum exit_status report(const struct drafting *drafting, size_t studied, bool is_whole)
{
    struct text out = {0}, paragraph = {0};
    text_format(&paragraph, _("Wrote %s. Examples studied: %zu of %zu."), drafting->path.data,
                studied, drafting->problem.cases[FROM_USER].count);
    add_paragraph(&paragraph, &out);
    if (!drafting->pasted.has_none) { /* or else the whole files are there already */
        add_left_out(&drafting->pasted.left_out, &out);
    }
    add_indented(next_line(drafting->draft.data), INT32_MAX, &out);
    add_samples(drafting->format, &out);
    if (!is_whole) {
        text_add(
            &paragraph,
            _("The generator does not yet keep every rule of those lines, so its inputs may be illegal until you add the rest."));
        add_paragraph(&paragraph, &out);
    }
    warn_of_format(drafting, &out);
    text_add(
        &paragraph,
        _("Next, compare the file with the statement and correct the guesses: a bound that is too wide gives counterexamples that the judge would never use. Then check your solution against a right one:"));
    add_paragraph(&paragraph, &out);
    text_add(&out, "    malpan check ");
    text_add(&paragraph,
             strpbrk(drafting->folder, os_separators) || !malpan_game_find(drafting->folder)
                 ? ""
                 : "./");
    text_add(&paragraph, drafting->folder);
    shell_add_word(text_string(&paragraph), &out);
    text_add(&out, " SOLUTION --against REFERENCE\n");
    text_free(&paragraph);
    return print_and_free(&out);
}

static enum exit_status draft(struct drafting *drafting)
{
    if (!choose_path(drafting) || !read_folder(drafting)) {
        return EXIT_TROUBLE;
    }
    struct text trouble = {0};
    size_t studied = draft_from_cases(&drafting->problem, drafting->pasted.rest.data, translate,
                                      &drafting->draft);
    if (studied > 0) {
        drafting->format =
            format_read(text_string(&drafting->draft), "input.format", translate, &trouble);
    }
    text_free(&trouble);
    if (!drafting->format) {
        return complain(
            _("could not tell what the examples in %s have in common, and wrote nothing. See that each is whole, with one blank between values, or write input.format yourself: its first line might be N=1..100"),
            drafting->folder);
    }
    struct text program = {0};
    bool is_whole = !drafting->language ||
                    draft_generator(drafting->format, drafting->language, translate, &program);
    bool is_saved =
        save_text(drafting->path.data, drafting->language ? &program : &drafting->draft);
    text_free(&program);
    return is_saved ? report(drafting, studied, is_whole) : EXIT_TROUBLE;
}

static enum exit_status run_draft(const struct call *call)
{
    struct drafting drafting = {call->operand, .language = flag_text(call, &as_flag)};
    if (drafting.language && !generator_ending(drafting.language)) {
        return complain(_("--as takes python, java, javascript or cpp, not '%s'"),
                        drafting.language);
    }
    if (!call->operand || !os_is_folder(call->operand)) {
        return call->operand
                   ? complain(_("%s is not a folder. Name the folder that has examples.txt"),
                              call->operand)
                   : complain(_(
                         "draft needs a folder, with the statement's examples pasted into examples.txt"));
    }
    enum exit_status status = draft(&drafting);
    format_free(drafting.format);
    text_free(&drafting.draft);
    examples_free(&drafting.pasted);
    problem_free(&drafting.problem);
    text_free(&drafting.name);
    text_free(&drafting.path);
    return status;
}

const struct command draft_command = {
    .name = "draft",
    .operand = "FOLDER",
    .takes_no_game = true,
    .summary = N_("write a first input.format, or a generator, from a problem's examples"),
    .details = N_(
        "Paste the statement into FOLDER/examples.txt, with its constraints and its examples. The input's shape comes from the examples, and its bounds from the constraints. Whatever is only a guess is marked in a comment. No file is ever overwritten."),
    .examples = "malpan draft maze/\n"
                "malpan draft maze/ --as python\n",
    .flags = (const struct flag *const[]){&as_flag, NULL},
    .run = run_draft,
};
