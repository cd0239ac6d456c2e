#include "cli/outputs.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/messages.h"
#include "languages/languages.h"

/* Of two uses of one file, a complaint names the one that comes first here as the one harmed. */
enum role { READ, ADDED_TO, ADDED_TO_BY_ERRORS, REPLACED };

struct file_use {
    struct text name;
    enum role role;
    struct file_identity identity;
    int refusal; /* an errno, or 0 */
    size_t order;
};

static bool is_standard_stream(const char *path)
{
    return strcmp(path, "-") == 0;
}

static void add_use(struct file_uses *uses, const char *name, struct file_use use)
{
    if (uses->count == uses->capacity) {
        size_t capacity = 2 * uses->capacity + 8;
        struct file_use *list = realloc(uses->list, capacity * sizeof *list);
        if (!list) {
            uses->out_of_memory = true;
            return;
        }
        uses->list = list;
        uses->capacity = capacity;
    }
    text_add(&use.name, name);
    uses->out_of_memory |= use.name.failed;
    use.order = uses->count;
    uses->list[uses->count++] = use;
}

static void add_stream(struct file_uses *uses, const char *name, FILE *stream, enum role role)
{
    struct file_use use = {.role = role};
    os_identify_stream(stream, &use.identity);
    add_use(uses, name, use);
}

void will_read(struct file_uses *uses, const char *path)
{
    if (path && is_standard_stream(path)) {
        add_stream(uses, _("standard input"), stdin, READ);
    } else if (path) {
        struct file_use use = {.role = READ};
        os_identify(path, &use.identity);
        add_use(uses, path, use);
    }
}

void file_uses_list(struct file_uses *uses, struct listing *paths)
{
    for (size_t i = 0; i < uses->count; i++) {
        uses->out_of_memory |= !listing_add(paths, text_string(&uses->list[i].name));
    }
}

void will_write(struct file_uses *uses, const char *path)
{
    if (path && !is_standard_stream(path)) {
        struct file_use use = {0};
        bool replaces = false;
        use.refusal = os_identify_output(path, &use.identity, &replaces) ? 0 : errno;
        use.role = replaces ? REPLACED : ADDED_TO;
        add_use(uses, path, use);
    }
}

static int compare_numbers(uint64_t left, uint64_t right)
{
    return (left > right) - (left < right);
}

static int compare_files(const struct file_identity *left, const struct file_identity *right)
{
    int order = compare_numbers(left->device, right->device);
    order = order ? order : compare_numbers(left->number, right->number);
    return order ? order : strcmp(left->new_name, right->new_name);
}

static int by_file_and_role(const void *one, const void *other)
{
    const struct file_use *left = one, *right = other;
    int order = compare_files(&left->identity, &right->identity);
    order = order ? order : compare_numbers(left->role, right->role);
    return order ? order : compare_numbers(left->order, right->order);
}

static void complain_of_write(const char *path, int reason)
{
    complain(_("cannot write %s: %s"), path, _(strerror(reason)));
}

/* A complaint that standard error is an input would itself be added to that input. */
static bool harms(const struct file_use *use, const struct file_use *earlier)
{
    return use->identity.is_file && compare_files(&use->identity, &earlier->identity) == 0 &&
           (use->role == REPLACED || (use->role == ADDED_TO && earlier->role == READ));
}

static void complain_of_clash(const struct file_use *use, const struct file_use *harmed)
{
    const char *name = text_string(&use->name);
    const char *other_name = text_string(&harmed->name);
    bool spelt_alike = strcmp(name, other_name) == 0;
    if (harmed->role == READ && spelt_alike) {
        complain(_("%s is the input, and would be overwritten; choose another name"), name);
    } else if (harmed->role == READ) {
        complain(_("%s is the same file as the input, %s; write to another file"), name,
                 other_name);
    } else if (spelt_alike) {
        complain(_("%s is named for two outputs, and one would be lost; choose another name"),
                 name);
    } else {
        complain(_("%s is the same file as %s, and one output would be lost; choose another name"),
                 name, other_name);
    }
}

static bool find_no_fault(struct file_use *list, size_t count, bool may_replace_programs)
{
    for (size_t i = 0; i < count; i++) {
        if (list[i].refusal) {
            complain_of_write(text_string(&list[i].name), list[i].refusal);
            return false;
        }
    }
    qsort(list, count, sizeof *list, by_file_and_role);
    for (size_t i = 1; i < count; i++) {
        if (harms(&list[i], &list[i - 1])) {
            complain_of_clash(&list[i], &list[i - 1]);
            return false;
        }
    }
    /* Such a name from the user is a slip, as in --html solution.py. */
    for (size_t i = 0; i < count && !may_replace_programs; i++) {
        const char *name = text_string(&list[i].name);
        if (list[i].role == REPLACED && !*list[i].identity.new_name && language_of(name)) {
            complain(_("%s looks like a program, and would be overwritten; choose another name"),
                     name);
            return false;
        }
    }
    return true;
}

void file_uses_free(struct file_uses *uses)
{
    for (size_t i = 0; i < uses->count; i++) {
        text_free(&uses->list[i].name);
    }
    free(uses->list);
    *uses = (struct file_uses){0};
}

bool outputs_are_safe(struct file_uses *uses)
{
    add_stream(uses, _("standard output"), stdout, ADDED_TO);
    add_stream(uses, _("standard error"), stderr, ADDED_TO_BY_ERRORS);
    if (uses->out_of_memory) {
        complain_of(MALPAN_NO_MEMORY);
    }
    bool safe =
        !uses->out_of_memory && find_no_fault(uses->list, uses->count, uses->may_replace_programs);
    file_uses_free(uses);
    return safe;
}

bool save_text(const char *path, const struct text *text)
{
    if (text->failed) {
        complain_of(MALPAN_NO_MEMORY);
        return false;
    }
    if (is_standard_stream(path)) {
        return print_bytes(text_string(text), text->size);
    }
    bool saved = os_save(path, text_string(text), text->size);
    if (!saved) {
        complain_of_write(path, errno);
    }
    return saved;
}

bool save_set(const struct file_change *changes, size_t count)
{
    struct file_uses uses = {.may_replace_programs = true};
    for (size_t i = 0; i < count; i++) {
        will_write(&uses, changes[i].path);
    }
    if (!outputs_are_safe(&uses)) {
        return false;
    }
    size_t failed;
    bool saved = os_save_all(changes, count, &failed);
    if (!saved) {
        complain_of_write(count > 0 ? changes[failed].path : "", errno);
    }
    return saved;
}
