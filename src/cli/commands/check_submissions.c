/*
 * Every program in a folder is a submission, however deep it lies. But no student may drop out of
 * the table unseen. So in a folder that holds several students' work, whatever is neither a program
 * nor litter is listed too, and gets a row that says why it was not checked.
 */
#include "cli/commands/check_submissions.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/flags.h"
#include "cli/messages.h"
#include "languages/languages.h"
#include "os/file_names.h"

struct scan {
    const struct check_options *options;
    struct submissions *list;
    struct file_uses *uses;
    bool out_of_memory;
};

/* ---- Litter ---- */

/* In lower case. A * stands for any beginning. A folder called bin or out may be a student's. */
static const char *const litter[] = {
    /* Of systems, archives and editors */
    "__macosx", "thumbs.db", "desktop.ini", "*~", "*.bak", "*.iml", "*.sln", "*.vcxproj",
    "*.csproj",
    /* Of builds */
    "__pycache__", "node_modules", "site-packages", "cmakefiles", "cmakelists.txt", "makefile",
    "module-info.java", "package-info.java", "__init__.py", "stdafx.cpp", "pch.cpp", "*.class",
    "*.pyc", "*.o", "*.obj", "*.exe", "*.dsym", "*.dll", "*.pdb", "*assemblyinfo.cs",
    "*assemblyattributes.cs", "*.g.cs", "go.mod", "*_test.go", "*.gradle.kts",
    /* Cases, notes, and the results of an earlier check */
    "*.in", "*.out", "*.ans", "input.txt", "output.txt", "*.md", "*.csv", "*.xlsx", "*.html",
    "*.json", "*.jsonl", "*.log"};

static bool fits(const char *name, const char *pattern)
{
    if (*pattern == '*' && strlen(name) >= strlen(pattern + 1)) {
        name += strlen(name) - strlen(++pattern);
    }
    for (; *name && tolower((unsigned char)*name) == *pattern; name++) {
        pattern++;
    }
    return !*name && !*pattern;
}

static bool is_written_by(FILE *stream, const char *path)
{
    struct file_identity file = {0};
    struct file_identity written = {0};
    os_identify(path, &file);
    os_identify_stream(stream, &written);
    return file.is_file && written.is_file && file.device == written.device &&
           file.number == written.number;
}

/* The files that this very check has been given are no student's either. */
static bool is_litter(const struct scan *scan, const char *path)
{
    bool found = !language_of(path) && (is_written_by(stdout, path) || is_written_by(stderr, path));
    for (size_t i = 0; i < COUNT_OF(litter) && !found; i++) {
        found = fits(os_last_name(path), litter[i]);
    }
    const char *problem = scan->options->call->folder;
    found = found || (problem && os_is_same_folder(path, problem));
    int place = 0;
    for (const char *cases;
         !found && (cases = flag_next(scan->options->call, &cases_flag, &place));) {
        found = os_is_same_folder(path, cases);
    }
    return found;
}

/* ---- The list ---- */

static void add(struct scan *scan, const char *path, int error, const char *fault)
{
    struct submissions *list = scan->list;
    struct submission *items = array_grow(list->items, list->count, sizeof *items);
    if (!items) {
        scan->out_of_memory = true;
        return;
    }
    list->items = items;
    struct submission *added = &list->items[list->count++];
    *added = (struct submission){.error = error, .fault = fault};
    text_add(&added->path, path);
    will_read(scan->uses, path);
}

/* To read a pipe could hold up the whole class. */
static void add_file(struct scan *scan, const char *path)
{
    struct file_identity identity = {0};
    os_identify(path, &identity);
    bool is_missing = os_file_stamp(path) == 0;
    int error = is_missing ? errno : 0;
    bool is_fit = is_missing || identity.is_file || scan->options->command;
    add(scan, path, error, is_fit ? NULL : N_("%s is not an ordinary file"));
}

static void add_without_program(struct scan *scan, const char *path)
{
    if (os_is_folder(path)) {
        add(scan, path, 0,
            N_("the folder %s has no file of C, C++, Python, Java, JavaScript, Kotlin, C# or Go"));
    } else {
        add_file(scan, path);
    }
}

/* ---- Folders ---- */

enum holding { HOLDS_LITTER, HOLDS_PROGRAM, HOLDS_OTHER };

static bool search_folder(struct scan *scan, const struct folder_trail *folder);

static enum holding search_entry(struct scan *scan, const struct folder_trail *folder,
                                 const char *path)
{
    if (*os_last_name(path) == '.' || is_litter(scan, path)) {
        return HOLDS_LITTER;
    }
    if (os_is_folder(path)) {
        return os_leads_back(path, folder)                                 ? HOLDS_LITTER
               : search_folder(scan, &(struct folder_trail){path, folder}) ? HOLDS_PROGRAM
                                                                           : HOLDS_OTHER;
    }
    if (!language_of(path)) {
        will_read(scan->uses, path); /* it may get no row, and yet be a student's work */
        return HOLDS_OTHER;
    }
    add_file(scan, path);
    return HOLDS_PROGRAM;
}

static size_t stem_size(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot ? (size_t)(dot - name) : strlen(name);
}

/* As kim.zip goes with the folder kim, and the built kim with kim.c. */
static bool goes_with_program(const char *name, const struct listing *listing,
                              const enum holding *holdings)
{
    size_t size = stem_size(name);
    for (size_t i = 0; i < listing->count; i++) {
        const char *other = listing->names[i];
        if (holdings[i] == HOLDS_PROGRAM && strncmp(name, other, size) == 0 &&
            (stem_size(other) == size || other[size] == '\0')) {
            return true;
        }
    }
    return false;
}

/* True if it has added anything. */
static bool search_folder(struct scan *scan, const struct folder_trail *folder)
{
    struct listing listing;
    if (!os_list_folder(folder->path, &listing)) {
        add(scan, folder->path, errno, NULL);
        return true;
    }
    size_t before = scan->list->count;
    size_t students = 0;
    struct text path = {0};
    enum holding *holdings = calloc(listing.count + 1, sizeof *holdings);
    for (size_t i = 0; holdings && i < listing.count; i++) {
        os_join_path(folder->path, listing.names[i], &path);
        holdings[i] = search_entry(scan, folder, text_string(&path));
        /* Further down, programs that lie side by side are one student's. */
        students +=
            holdings[i] == HOLDS_PROGRAM && (!folder->parent || os_is_folder(text_string(&path)));
    }
    bool is_class = students > 1 || (!folder->parent && !scan->options->call->operands[1]);
    for (size_t i = 0; holdings && is_class && i < listing.count; i++) {
        const char *name = listing.names[i];
        os_join_path(folder->path, name, &path);
        if (holdings[i] == HOLDS_OTHER &&
            (os_is_folder(text_string(&path)) || !goes_with_program(name, &listing, holdings))) {
            add_without_program(scan, text_string(&path));
        }
    }
    scan->out_of_memory |= !holdings || path.failed;
    free(holdings);
    text_free(&path);
    listing_free(&listing);
    return scan->list->count > before;
}

/* A pattern such as * brings litter with it. */
static void search_operand(struct scan *scan, const char *path)
{
    bool is_alone = !scan->options->call->operands[1];
    bool is_for_command = scan->options->command != NULL;
    if (!is_for_command && !is_alone && os_exists(path) && is_litter(scan, path)) {
        return;
    }
    if (is_for_command || !os_is_folder(path)) {
        add_file(scan, path);
    } else if (!search_folder(scan, &(struct folder_trail){path, NULL}) && !is_alone) {
        add_without_program(scan, path);
    }
}

/* ---- Names and order ---- */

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

static int by_name(const void *one, const void *other)
{
    const struct submission *left = one, *right = other;
    int order = compare_naturally(text_string(&left->name), text_string(&right->name));
    return order ? order : strcmp(text_string(&left->path), text_string(&right->path));
}

static void submission_free(struct submission *submission)
{
    text_free(&submission->path);
    text_free(&submission->name);
}

/* A path that was named twice is kept once. */
static void put_in_order(struct scan *scan)
{
    struct submissions *list = scan->list;
    size_t shared = shared_size(scan->options);
    for (struct submission *each = list->items; each < list->items + list->count; each++) {
        add_file_name(text_string(&each->path) + (shared < each->path.size ? shared : 0),
                      &each->name);
        scan->out_of_memory |= each->path.failed || each->name.failed;
    }
    qsort(list->items, list->count, sizeof *list->items, by_name);
    size_t kept = 1;
    for (size_t i = 1; i < list->count; i++) {
        if (by_name(&list->items[i], &list->items[kept - 1]) == 0) {
            submission_free(&list->items[i]);
        } else {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
}

bool submissions_find(const struct check_options *options, struct submissions *list,
                      struct file_uses *uses)
{
    struct scan scan = {options, list, uses, false};
    *list = (struct submissions){0};
    for (const char *const *operand = options->call->operands; *operand; operand++) {
        search_operand(&scan, *operand);
    }
    if (list->count > 0) {
        put_in_order(&scan);
    }
    if (scan.out_of_memory) {
        complain_of(MALPAN_NO_MEMORY);
    } else if (list->count == 0 && options->call->operands[1]) {
        complain(
            "%s",
            _("none of these is a file of C, C++, Python, Java, JavaScript, Kotlin, C# or Go"));
    } else if (list->count == 0) {
        complain(
            _("the folder %s has no file of C, C++, Python, Java, JavaScript, Kotlin, C# or Go"),
            options->call->operand);
    }
    return list->count > 0 && !scan.out_of_memory;
}

void submissions_free(struct submissions *list)
{
    for (size_t i = 0; i < list->count; i++) {
        submission_free(&list->items[i]);
    }
    free(list->items);
    *list = (struct submissions){0};
}
