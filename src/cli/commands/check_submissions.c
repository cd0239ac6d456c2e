/*
 * Every program in a folder is a submission, however deep it lies. And no student may drop out of
 * the table unseen, though nothing says which folders hold one student's work and which several's.
 * So whatever else is found gets a row, unless the names show that it goes with a program.
 */
#include "cli/commands/check_submissions.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/commands/check_by_products.h"
#include "cli/flags.h"
#include "cli/messages.h"
#include "cli/output_kinds.h"
#include "os/file_names.h"

struct scan {
    const struct check_options *options;
    struct submissions *list;
    struct file_uses *uses;
    bool out_of_memory;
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

/* What this check reads or writes besides the submissions, or an earlier one has written. */
static bool belongs_to_check(const struct scan *scan, const char *path, const char *folder)
{
    const struct call *call = scan->options->call;
    struct file_identity file = {0};
    os_identify(path, &file);
    bool found = !language_of(path) && (is_written_by(stdout, &file) ||
                                        is_written_by(stderr, &file) || is_class_result(path));
    found = found || (call->folder && has_cases_at(call->folder, path, folder));
    int place = 0;
    for (const char *cases; !found && (cases = flag_next(call, &cases_flag, &place));) {
        found = has_cases_at(cases, path, folder);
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

/* ---- Folders ---- */

struct entry {
    struct text path;
    bool is_folder;
    bool is_searched;
    size_t first, count; /* the rows that it has brought */
};

/* The entries of a folder, or the operands. */
struct group {
    const struct folder_trail *folder; /* NULL for the operands */
    bool is_class;                     /* it is known not to be one student's */
    struct entry *entries;
    size_t count;
};

static void add_entry(struct scan *scan, struct group *group, const char *path)
{
    bool is_missing = !group->folder && !os_exists(path);
    if (!is_missing && belongs_to_check(scan, path, group->folder ? group->folder->path : ".")) {
        return;
    }
    will_read(scan->uses, path); /* it may get no row, and yet be a student's work */
    if (!is_missing && is_tool_file(os_last_name(path))) {
        return;
    }
    struct entry *entries = array_grow(group->entries, group->count, sizeof *entries);
    if (!entries) {
        scan->out_of_memory = true;
        return;
    }
    group->entries = entries;
    struct entry *added = &entries[group->count++];
    *added = (struct entry){.is_folder = os_is_folder(path)};
    text_add(&added->path, path);
    scan->out_of_memory |= added->path.failed;
}

static const char *name_of(const struct entry *entry)
{
    return os_last_name(text_string(&entry->path));
}

static void search_folder(struct scan *scan, const struct folder_trail *folder, bool is_class);

/* A class that was unzipped lies one folder down, with nothing beside that. */
static void search_entry(struct scan *scan, const struct group *group, struct entry *entry)
{
    const char *path = text_string(&entry->path);
    entry->is_searched = true;
    entry->first = scan->list->count;
    if (entry->is_folder && !os_leads_back(path, group->folder)) {
        search_folder(scan, &(struct folder_trail){path, group->folder},
                      group->is_class && group->count == 1);
    } else if (!entry->is_folder && (language_of(path) || !os_exists(path))) {
        add_file(scan, path);
    }
    entry->count = scan->list->count - entry->first;
}

/* What the programs of a group say of the other entries. */
struct owner {
    size_t holders;                  /* entries that are programs, or hold some */
    bool is_one_student;             /* none of them is named after anybody */
    const struct language *language; /* of one of the programs */
};

static struct owner owner_of(const struct scan *scan, const struct group *group)
{
    struct owner owner = {.is_one_student = true};
    for (const struct entry *each = group->entries; each < group->entries + group->count; each++) {
        for (size_t i = 0; i < each->count && !owner.language; i++) {
            owner.language = language_of(text_string(&scan->list->items[each->first + i].path));
        }
        if (each->count > 0) {
            owner.holders++;
            owner.is_one_student &=
                !group->is_class && is_impersonal(name_of(each), os_last_name(group->folder->path));
        }
    }
    owner.is_one_student &= owner.holders > 0;
    return owner;
}

static bool goes_with_program(const struct group *group, struct owner owner,
                              const struct entry *entry)
{
    bool found = owner.is_one_student || (!group->is_class && owner.holders == 1 &&
                                          is_by_product(name_of(entry), owner.language));
    for (size_t i = 0; i < group->count && !found && !entry->is_folder; i++) {
        const struct entry *other = &group->entries[i];
        found = other->count > 0 && is_named_after(text_string(&entry->path),
                                                   text_string(&other->path), other->is_folder);
    }
    return found;
}

static void add_without_program(struct scan *scan, const struct group *group,
                                const struct entry *entry)
{
    const char *path = text_string(&entry->path);
    if (!entry->is_folder) {
        add_file(scan, path);
    } else if (os_leads_back(path, group->folder)) {
        add(scan, path, 0, N_("%s leads back to a folder that it is in"));
    } else {
        add(scan, path, 0,
            N_("the folder %s has no file of C, C++, Python, Java, JavaScript, Kotlin, C# or Go"));
    }
}

/* Frees the entries. A folder with no program gets one row, from the group that it is in. */
static void search_group(struct scan *scan, struct group *group)
{
    struct entry *end = group->entries + group->count;
    for (struct entry *each = group->entries; each < end; each++) {
        if (group->is_class || !is_hidden_or_generated(name_of(each))) {
            search_entry(scan, group, each);
        }
    }
    const struct owner owner = owner_of(scan, group);
    for (struct entry *each = group->entries; each < end; each++) {
        bool has_rows_to_give = group->is_class || owner.holders > 0;
        if (each->count > 0 || !has_rows_to_give || goes_with_program(group, owner, each)) {
            continue;
        }
        if (!each->is_searched) {
            search_entry(scan, group, each);
        }
        if (each->count == 0) {
            add_without_program(scan, group, each);
        }
    }
    for (struct entry *each = group->entries; each < end; each++) {
        text_free(&each->path);
    }
    free(group->entries);
}

static void search_folder(struct scan *scan, const struct folder_trail *folder, bool is_class)
{
    struct listing listing;
    if (!os_list_folder(folder->path, &listing)) {
        add(scan, folder->path, errno, NULL);
        return;
    }
    struct group group = {.folder = folder, .is_class = is_class};
    struct text path = {0};
    for (size_t i = 0; i < listing.count; i++) {
        os_join_path(folder->path, listing.names[i], &path);
        add_entry(scan, &group, text_string(&path));
    }
    scan->out_of_memory |= path.failed;
    text_free(&path);
    listing_free(&listing);
    if (group.count > 0) {
        search_group(scan, &group);
    }
}

/* Several are taken as a folder's entries are, since a pattern such as * brings all of those. */
static void search_operands(struct scan *scan)
{
    const char *const *operands = scan->options->call->operands;
    struct group group = {.is_class = true};
    for (const char *const *operand = operands; *operand; operand++) {
        if (scan->options->command || (!operands[1] && !os_is_folder(*operand))) {
            add_file(scan, *operand);
        } else if (operands[1]) {
            add_entry(scan, &group, *operand);
        } else {
            search_folder(scan, &(struct folder_trail){*operand, NULL}, true);
        }
    }
    if (group.count > 0) {
        search_group(scan, &group);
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
    search_operands(&scan);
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
