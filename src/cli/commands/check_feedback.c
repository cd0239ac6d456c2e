#include "cli/commands/check_feedback.h"

#include <errno.h>
#include <string.h>

#include "base/pattern.h"
#include "base/utf8.h"
#include "cli/flags.h"
#include "cli/messages.h"
#include "cli/output_kinds.h"

/* ---- Names ---- */

static const char ending[] = ".html";

/* A name comes from a student or a zip, and must be one that any system can write and will show. It
 * is the end of a long one that goes, so the ids stay. */
static void add_safe_name(const char *name, size_t size, struct text *out)
{
    enum { LONGEST = 230 };
    bool is_special = fits_any_pattern(name, ".* con.* prn.* aux.* nul.* com?.* lpt?.*");
    text_add(out, is_special ? "_" : "");
    for (size_t i = 0, fitting = utf8_fit(name, size, LONGEST); i < fitting; i++) {
        text_add_bytes(out, strchr("<>:\"\\|?*[", name[i]) ? "_" : name + i, 1);
    }
}

/* Some systems take names that differ only in case for the same. */
static bool is_taken(const struct students *students, const struct student *student,
                     const char *name)
{
    bool found = false;
    for (const struct student *other = students->items; other < student && !found; other++) {
        found = pattern_matches(name, text_string(&other->feedback), true);
    }
    return found;
}

static void make_name_safe(const struct students *students, struct student *student)
{
    struct text stem = {0};
    const char *name = text_string(&student->feedback);
    const char *slash = strchr(name, '/');
    if (slash) {
        add_safe_name(name, (size_t)(slash - name), &stem);
        text_add(&stem, "/");
        name = slash + 1;
    }
    const char *dot = strrchr(name, '.');
    add_safe_name(name, dot ? (size_t)(dot - name) : strlen(name), &stem);
    text_clear(&student->feedback);
    text_format(&student->feedback, "%s%s", text_string(&stem), ending);
    for (int copy = 2; is_taken(students, student, text_string(&student->feedback)); copy++) {
        text_clear(&student->feedback);
        text_format(&student->feedback, "%s (%d)%s", text_string(&stem), copy, ending);
    }
    text_free(&stem);
}

/* ---- The folder ---- */

static bool complain_of_folder(const char *path, int error)
{
    complain(_("cannot write %s: %s"), path, _(strerror(error)));
    return false;
}

/* Whatever is in it will be sent back to the students. */
static bool suits_feedback(const struct call *call, const char *folder)
{
    bool is_in_use = call->folder && os_is_same_folder(folder, call->folder);
    for (const char *const *operand = call->operands; *operand; operand++) {
        is_in_use |= os_is_same_folder(folder, *operand);
    }
    if (is_in_use) {
        complain(_("%s has the problem or the submissions; give --feedback a folder of its own"),
                 folder);
        return false;
    }
    struct text first = {0};
    text_add(&first, folder);
    while (first.size > 0 && !os_exists(first.data)) { /* up to the first folder that is there */
        char *name = first.data + (os_last_name(first.data) - first.data);
        first.size = name > first.data ? (size_t)(name - first.data) - 1 : 0;
        first.data[first.size] = '\0';
    }
    bool can_be_made = *folder && (first.size == 0 || os_is_folder(first.data));
    text_free(&first);
    return can_be_made || complain_of_folder(folder, ENOTDIR);
}

/* Among a system's names, a stray file is nobody's. */
static void drop_strays(struct students *students)
{
    bool has_system = false;
    for (size_t i = 0; i < students->count; i++) {
        has_system |= students->items[i].layout != LAYOUT_PLAIN;
    }
    for (struct student *each = students->items; each < students->items + students->count; each++) {
        if (has_system && each->layout == LAYOUT_PLAIN && !each->language) {
            text_free(&each->feedback);
        }
    }
}

bool plan_feedback(const struct call *call, struct students *students, struct file_uses *uses)
{
    const char *folder = flag_text(call, &feedback_flag);
    struct student *end = students->items + students->count;
    if (!folder) {
        return true;
    }
    bool is_safe = suits_feedback(call, folder);
    drop_strays(students);
    for (struct student *each = students->items; each < end; each++) {
        if (each->feedback.size > 0) {
            make_name_safe(students, each);
        }
    }
    for (struct student *each = students->items; each < end && is_safe; each++) {
        if (each->feedback.size > 0) {
            struct text path = {0};
            os_join_path(folder, each->feedback.data, &path);
            text_free(&each->feedback);
            each->feedback = path;
            will_write(uses, os_exists(text_string(&path)) ? path.data : NULL);
            is_safe = may_replace(call, text_string(&path), OUTPUT_PAGE, NULL);
        }
    }
    return is_safe;
}

/* ---- The pages ---- */

static bool save_page(const struct call *call, const struct problem *problem,
                      const struct student *student, const struct class_row *row)
{
    const char *path = student->feedback.data;
    struct text folder = {0}, remark = {0}, page = {0};
    text_add_bytes(&folder, path, (size_t)(os_last_name(path) - path) - 1);
    text_add(&remark, text_string(&student->remark));
    text_replace_all(&remark, text_string(&student->folder), "");
    class_write_feedback(problem, row, text_string(&remark), flag_text(call, &show_fix_flag),
                         &page);
    bool is_saved =
        (os_make_folder(text_string(&folder)) || complain_of_folder(text_string(&folder), errno)) &&
        save_text(path, &page);
    text_free(&folder);
    text_free(&remark);
    text_free(&page);
    return is_saved;
}

bool save_feedback(const struct call *call, const struct students *students,
                   const struct class_table *table)
{
    bool are_saved = true;
    for (size_t i = 0; flag_text(call, &feedback_flag) && i < students->count && are_saved; i++) {
        if (students->items[i].feedback.size > 0 && table->rows[i].state != ROW_UNFINISHED) {
            are_saved = save_page(call, table->problem, &students->items[i], &table->rows[i]);
        }
    }
    return are_saved;
}
