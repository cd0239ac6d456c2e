/* malpan gen --package: writes a problem package into a folder, whole or not at all. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/columns.h"
#include "base/visible.h"
#include "cli/commands/gen.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "gen/package.h"
#include "os/terminal.h"
#include "teaching/teaching.h"

/* ---- Refusals ---- */

/* The format has no place for a record of what malpan wrote, so nothing is ever removed. A case of
 * an older package would be judged with the new ones, and may be another game's. */
static bool leaves_no_other_set(const struct package *package, const char *folder)
{
    struct text path = {0};
    struct listing listing = {0};
    text_format(&path, "%s/" PACKAGE_SECRET_FOLDER, folder);
    size_t secret_size = path.size;
    bool is_clear = !os_is_folder(text_string(&path)) || os_list_folder(path.data, &listing);
    if (!is_clear) {
        complain(_("cannot read %s: %s"), path.data, _(strerror(errno)));
    }
    for (size_t i = 0; is_clear && !path.failed && i < listing.count; i++) {
        path.size = secret_size;
        text_add(&path, listing.names[i]);
        is_clear = path.failed || !test_set_skip_number(listing.names[i]) ||
                   package_has(package, path.data + strlen(folder) + 1);
        if (!is_clear) {
            complain(_("%s looks like part of another set, so nothing was written; remove that "
                       "set or choose another folder"),
                     path.data);
        }
    }
    is_clear = is_clear && (!path.failed || complain_of(MALPAN_NO_MEMORY) == EXIT_DONE);
    listing_free(&listing);
    text_free(&path);
    return is_clear;
}

static bool replaces_nothing(const struct file_change *changes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (os_exists(changes[i].path)) {
            complain(_("%s exists already, so nothing was written; --force replaces it"),
                     changes[i].path);
            return false;
        }
    }
    return true;
}

/* ---- Writing ---- */

/* Makes those that are missing. `made` gets the path of each, and a NUL after it. */
static bool make_folders_above(const char *file, struct text *made)
{
    for (const char *end = strpbrk(file + 1, os_separators); end;
         end = strpbrk(end + 1, os_separators)) {
        size_t start = made->size;
        text_format(made, "%.*s%c", (int)(end - file), file, '\0');
        if (made->failed) {
            made->size = start;
            return complain_of(MALPAN_NO_MEMORY) == EXIT_DONE;
        }
        const char *folder = made->data + start;
        if (os_is_folder(folder)) {
            made->size = start;
        } else if (!os_make_folder(folder)) {
            complain(_("cannot make the folder %s: %s"), folder, _(strerror(errno)));
            made->size = start;
            return false;
        }
    }
    return true;
}

/* The last first, since it may be inside an earlier one. */
static void remove_folders(const struct text *made)
{
    for (size_t start = made->size; start-- > 0;) {
        if (start == 0 || made->data[start - 1] == '\0') {
            os_remove_folder(made->data + start);
        }
    }
}

static bool save_in_new_folders(const struct file_change *changes, size_t count)
{
    struct text made = {0};
    bool saved = true;
    os_defer_signals();
    for (size_t i = 0; saved && i < count; i++) {
        saved = make_folders_above(changes[i].path, &made);
    }
    saved = saved && save_set(changes, count);
    if (!saved) {
        remove_folders(&made);
    }
    os_release_signals();
    text_free(&made);
    return saved;
}

enum exit_status save_package(const struct package *package, const char *folder, bool force)
{
    struct file_change *changes = calloc(package->count, sizeof *changes);
    struct text *paths = calloc(package->count, sizeof *paths);
    bool has_memory = changes && paths;
    for (size_t i = 0; has_memory && i < package->count; i++) {
        const struct package_file *file = &package->files[i];
        text_format(&paths[i], "%s/%s", folder, text_string(&file->path));
        changes[i] =
            (struct file_change){paths[i].data, text_string(&file->contents), file->contents.size};
        has_memory = !paths[i].failed;
    }
    bool saved = has_memory && (force || replaces_nothing(changes, package->count)) &&
                 leaves_no_other_set(package, folder) &&
                 save_in_new_folders(changes, package->count);
    for (size_t i = 0; paths && i < package->count; i++) {
        text_free(&paths[i]);
    }
    free(paths);
    free(changes);
    return !has_memory ? complain_of(MALPAN_NO_MEMORY) : saved ? EXIT_DONE : EXIT_TROUBLE;
}

static enum exit_status print_report(const char *folder, size_t samples, size_t secrets)
{
    struct text out = {0}, paragraph = {0}, name = {0};
    add_visible(folder, strlen(folder), &name);
    text_format(&paragraph,
                _("Wrote the package %s: statements in Korean and English, %zu samples, %zu secret "
                  "cases that catch every known mistake, an input validator and accepted "
                  "solutions."),
                text_string(&name), samples, secrets);
    columns_take_paragraph(&paragraph, 0, prose_width(), &out);
    text_add(&paragraph, _("Before you use it, add the author and the licence to problem.yaml. "
                           "For DOMjudge, zip what is in the folder, and not the folder itself."));
    columns_take_paragraph(&paragraph, 0, prose_width(), &out);
    text_free(&name);
    return print_and_free(&out);
}

static enum exit_status write_package(const malpan_game *game, const char *folder, bool force,
                                      size_t random_count, struct random *random)
{
    struct test_set set;
    struct package package = {0};
    malpan_status made = test_set_plan(&set, game, random_count);
    made = made == MALPAN_OK ? suite_add_random(&set.random, game, random, random_count) : made;
    made = made == MALPAN_OK ? package_make(&package, game, &set) : made;
    enum exit_status status =
        made == MALPAN_OK ? save_package(&package, folder, force) : complain_of(made);
    if (status == EXIT_DONE) {
        status = print_report(folder, package.sample_count, test_set_count(&set));
    }
    package_free(&package);
    test_set_free(&set);
    return status;
}

bool name_package_folder(const char *path, const char *example, struct text *folder)
{
    size_t size = strlen(path);
    while (size > 0 && os_is_separator(path[size - 1])) {
        size--;
    }
    text_add_bytes(folder, path, size);
    if (folder->failed) {
        complain_of(MALPAN_NO_MEMORY);
    } else if (!package_may_be_called(os_last_name(text_string(folder)))) {
        complain(_("a package's folder must have a name of only a to z and 0 to 9, such "
                   "as %s; '%s' is not one"),
                 example, os_last_name(text_string(folder)));
    } else {
        return true;
    }
    return false;
}

enum exit_status gen_package(const malpan_game *game, const char *path, bool force,
                             size_t random_count, struct random *random)
{
    if (!game->teaching->package) {
        return complain(_("%s has no statement or solution to make a package of; --suite writes "
                          "its test set"),
                        game->name);
    }
    struct text folder = {0};
    enum exit_status status = name_package_folder(path, game->name, &folder)
                                  ? write_package(game, folder.data, force, random_count, random)
                                  : EXIT_TROUBLE;
    text_free(&folder);
    return status;
}
