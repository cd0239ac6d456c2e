#include "cli/commands/check_submissions.h"

#include <string.h>

#include "cli/flags.h"
#include "cli/messages.h"
#include "cli/output_kinds.h"

struct scan {
    const struct check_options *options;
    const char *marks;
    struct file_uses *uses;
    struct intake intake;
};

/* ---- What is no student's ---- */

static bool is_same_file(const struct file_identity *one, const struct file_identity *other)
{
    return one->is_file && other->is_file && one->device == other->device &&
           one->number == other->number;
}

static bool is_written_by(FILE *stream, const struct file_identity *file)
{
    struct file_identity written = {0};
    os_identify_stream(stream, &written);
    return is_same_file(file, &written);
}

/* The cases may lie among the submissions, and so the folder that is searched may be theirs. */
static bool has_cases_at(const char *cases, const char *path, const char *folder)
{
    struct file_identity file = {0}, given = {0};
    os_identify(path, &file);
    os_identify(cases, &given);
    const char *ending = strrchr(os_last_name(path), '.');
    bool is_case = ending && (strcmp(ending, ".in") == 0 || strcmp(ending, ".out") == 0 ||
                              strcmp(ending, ".ans") == 0);
    return is_same_file(&file, &given) || os_is_same_folder(path, cases) ||
           (is_case && os_is_same_folder(folder, cases));
}

static bool is_at(const char *path, const struct file_identity *file)
{
    struct file_identity other = {0};
    if (path) {
        os_identify(path, &other);
    }
    return is_same_file(file, &other);
}

/* What this check reads or writes besides the submissions, or an earlier one has written. */
static bool belongs_to_check(const struct scan *scan, const char *path, const char *folder)
{
    const struct call *call = scan->options->call;
    struct file_identity file = {0};
    os_identify(path, &file);
    bool found =
        !language_of(path) && (is_written_by(stdout, &file) || is_written_by(stderr, &file) ||
                               is_at(flag_text(call, &roster_flag), &file) ||
                               is_at(scan->marks, &file) || is_class_result(path));
    found = found || (call->folder && has_cases_at(call->folder, path, folder));
    int place = 0;
    for (const char *cases; !found && (cases = flag_next(call, &cases_flag, &place));) {
        found = has_cases_at(cases, path, folder);
    }
    return found;
}

/* A file may get no row, and yet be a student's work. */
static bool admit(void *user, const char *path, const char *folder)
{
    struct scan *scan = user;
    bool is_admitted = !belongs_to_check(scan, path, folder);
    will_read(scan->uses, is_admitted ? path : NULL);
    return is_admitted;
}

/* ---- The operands ---- */

/* How many bytes at the start of every path are folders that all the operands share. */
static size_t shared_size(const struct check_options *options)
{
    const char *const *operands = options->call->operands;
    const char *first = options->call->operand;
    if (!operands[1] && !options->command && os_is_folder(first)) {
        return strlen(first) + (*os_last_name(first) != '\0');
    }
    size_t shared = 0;
    for (size_t size = 1; first[size - 1]; size++) {
        for (const char *const *other = operands; *other; other++) {
            if ((*other)[size - 1] != first[size - 1] || (*other)[size] == '\0') {
                return shared;
            }
        }
        shared = os_is_separator(first[size - 1]) ? size : shared;
    }
    return shared;
}

static bool is_zip(const struct upload *upload)
{
    return !upload->is_folder && !upload->is_refused &&
           kind_of_file(upload_name(upload)) == FILE_ZIP;
}

/* Among several operands a zip is one student's, unless it is a system's download. */
static void open_if_download(struct scan *scan, struct upload *upload)
{
    struct upload opened = {0};
    struct text root = {0}, ignored = {0};
    struct intake intake = scan->intake;
    text_add(&opened.path, text_string(&upload->path));
    text_format(&root, "%s/", text_string(&upload->path));
    if (upload_open_zip(&intake, &opened, text_string(&root), &ignored) && has_senders(&opened)) {
        upload_free(upload);
        *upload = opened;
        scan->intake = intake;
    } else {
        upload_free(&opened);
    }
    text_free(&root);
    text_free(&ignored);
}

/* Several are taken as a folder's entries are, since a pattern such as * brings all of those. */
static void add_operands(struct scan *scan, struct upload *all)
{
    const char *const *operands = scan->options->call->operands;
    for (const char *const *operand = operands; *operand; operand++) {
        size_t place = all->count;
        will_read(scan->uses, operands[1] ? NULL : *operand);
        if (!operands[1] || admit(scan, *operand, ".")) {
            upload_add(&scan->intake, all, *operand);
        }
        if (operands[1] && all->count > place && is_zip(&all->items[place])) {
            open_if_download(scan, &all->items[place]);
        }
    }
}

/* The paths in a class's one zip do not have its name, which may differ at the next download. */
static bool search_operands(struct scan *scan, struct students *students)
{
    const struct check_options *options = scan->options;
    struct upload all = {.is_folder = true};
    struct upload *folder = &all;
    struct text trouble = {0};
    size_t shared = shared_size(options);
    add_operands(scan, &all);
    struct upload *only = !options->call->operands[1] && all.count == 1 ? all.items : NULL;
    if (only && is_zip(only)) {
        upload_open_zip(&scan->intake, only, "", &trouble);
        shared = 0;
    }
    folder = only && only->is_folder && !only->is_refused ? only : folder;
    if (trouble.size > 0) {
        complain("%s", trouble.data);
    } else {
        students_find(students, &scan->intake, folder, shared, options->problem.takes_function);
    }
    bool is_well = trouble.size == 0;
    text_free(&trouble);
    upload_free(&all);
    return is_well;
}

bool find_submissions(const struct check_options *options, const char *marks, translator words,
                      struct students *students, struct file_uses *uses)
{
    const struct call *call = options->call;
    struct scan scan = {options, marks, uses, {words, admit, .user = &scan}};
    if (!options->command && !search_operands(&scan, students)) {
        return false;
    }
    for (const char *const *operand = call->operands; options->command && *operand; operand++) {
        will_read(uses, *operand);
        students_add_file(students, &scan.intake, *operand, shared_size(options));
    }
    students_sort(students);
    if (scan.intake.out_of_memory) {
        complain_of(MALPAN_NO_MEMORY);
    } else if (students->count == 0 && call->operands[1]) {
        complain(
            "%s",
            _("none of these is a file of C, C++, Python, Java, JavaScript, Kotlin, C# or Go"));
    } else if (students->count == 0) {
        complain(
            _("the folder %s has no file of C, C++, Python, Java, JavaScript, Kotlin, C# or Go"),
            call->operand);
    }
    return students->count > 0 && !scan.intake.out_of_memory;
}
